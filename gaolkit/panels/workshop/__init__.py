"""Sampled figures: their charts, and a panel that plays games between bots."""
