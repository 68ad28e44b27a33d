"""Training and measuring the local classifiers."""
