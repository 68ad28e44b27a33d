"""A study from the researcher's side: reading its file, exporting, summing up and rehearsing."""
