"""The coach beside any board: its chances, its hints and its review of a game."""
