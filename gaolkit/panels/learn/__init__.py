"""The panels that run any game's lessons."""
