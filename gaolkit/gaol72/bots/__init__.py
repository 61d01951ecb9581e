"""The bots of Gaol72."""
