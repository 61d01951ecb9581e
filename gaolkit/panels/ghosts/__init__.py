"""The panels of Commanding Ghosts."""
