"""The coach beside the board: its hints, its chances and its review of a game."""
