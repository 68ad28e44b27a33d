"""The gate: risk screen, output filter, disclaimers and help lines."""
