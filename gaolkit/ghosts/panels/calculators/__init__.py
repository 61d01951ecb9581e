"""Panels that answer a question with exact odds."""
