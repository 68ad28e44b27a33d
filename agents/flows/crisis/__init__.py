"""Answering risk: the crisis conversation, help lines, grounding and the safety plan."""
