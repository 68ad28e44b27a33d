"""Versioned, encrypted records and queues in Redis."""
