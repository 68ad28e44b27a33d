"""A study with people: its design, its allocation and what it keeps."""
