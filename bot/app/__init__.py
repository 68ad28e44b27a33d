"""Putting a running bot together, and watching its health."""
