"""The exercise, from the worry to the other chair."""
