"""The exercise in a terminal, for a person or for a script."""
