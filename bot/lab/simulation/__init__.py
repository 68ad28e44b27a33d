"""Simulated participants, who go through the whole bot as people do."""
