"""The local reader: names the trap in a thought and the moves of a reply, with no model call."""
