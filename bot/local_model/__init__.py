"""A small model on the operator's own processor. It needs the `local` extra."""
