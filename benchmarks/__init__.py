"""Speed measurements and the fault drill. docs/figures.md has the method and the figures."""
