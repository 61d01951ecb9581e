"""Rules and terms as HTML."""
