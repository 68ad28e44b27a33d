"""Interpreting an event, and handing it to the right flow."""
