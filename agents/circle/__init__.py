"""A channel comforts one character together. A circle is a conversation of its own, apart from any member's."""
