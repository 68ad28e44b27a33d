"""Everything that is stored about a person or a circle."""
