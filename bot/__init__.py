"""The outside: command line, settings, and the way of a message in and out."""
