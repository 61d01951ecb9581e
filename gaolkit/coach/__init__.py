"""A coach for any game: the chances, a hint with its reason, and a review."""
