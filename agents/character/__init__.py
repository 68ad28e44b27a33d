"""How a character changes with what is said to it, and how the Guide learns which hints help."""
