"""Tools for a game's author: writing a new game, and checking any game."""
