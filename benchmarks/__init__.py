"""Speed measurements and the fault drill. docs/performance.md has the method and the figures."""
