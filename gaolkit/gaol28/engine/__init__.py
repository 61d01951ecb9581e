"""The rules of Gaol28 as code, a file for each area."""
