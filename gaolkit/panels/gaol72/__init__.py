"""The panels of Gaol72."""
