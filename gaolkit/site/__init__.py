"""Building and serving the book. The `gaolkit` command is the way in."""

__all__: list[str] = []
