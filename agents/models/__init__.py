"""The OpenAI-compatible client and the local encoder."""
