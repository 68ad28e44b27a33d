"""What comes in and what goes out, in terms that belong to no platform."""
