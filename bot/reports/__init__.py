"""Totals for the operator, and a study's export and summary."""
