"""Scripted games: the controller, and the lessons, guided games and problems that it plays."""
