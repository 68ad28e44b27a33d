"""A person's own data and choices: privacy, export, deletion, settings and the journal."""
