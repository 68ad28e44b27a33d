"""The only entrance: screen, deduplicate, limit and enqueue."""
