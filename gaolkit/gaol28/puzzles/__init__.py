"""Puzzles: last turns from bot games, in which one plan is provably the best."""
