"""The four agents and the risk judge."""
