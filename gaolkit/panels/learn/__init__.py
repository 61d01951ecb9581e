"""Lessons for every system, and a guided first game of Gaol28."""
