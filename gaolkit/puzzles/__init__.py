"""Puzzles for any game: goals with exact answers, a stored set, and the miner that fills it."""
