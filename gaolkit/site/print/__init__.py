"""The rulebook on paper."""
