"""The rules of Gaol72 as code, a file for each area."""
