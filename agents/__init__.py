"""The conversation: the orchestrator, its flows and the character."""
