"""Characters, stories and story-neutral lines, as data."""
