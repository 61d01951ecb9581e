"""Values as text, and back: words, fields, positions and what a notebook shows."""
