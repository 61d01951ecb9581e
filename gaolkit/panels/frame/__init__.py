"""What surrounds every panel: its tools, its drawers and the events that replace it."""
