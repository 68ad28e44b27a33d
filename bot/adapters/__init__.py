"""Translate platforms to and from neutral events, and decide nothing."""
