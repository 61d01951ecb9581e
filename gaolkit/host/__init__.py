"""Live tables: one process, one SQLite file, and a WebSocket for each visitor to a table."""
