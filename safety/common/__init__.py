"""Text, language, country and data-file helpers that every layer uses."""
