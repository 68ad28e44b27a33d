"""Training and measurement, through the product's own parts."""
