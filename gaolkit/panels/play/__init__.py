"""A game on the table: setting it up, playing it and editing its position."""
