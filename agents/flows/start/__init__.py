"""Arriving and leaving: the welcome, consent and the resting state."""
