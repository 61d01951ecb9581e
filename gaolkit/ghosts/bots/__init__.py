"""The bots of Commanding Ghosts."""
