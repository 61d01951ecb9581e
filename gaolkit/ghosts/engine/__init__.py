"""The rules of Commanding Ghosts as code, a file for each area."""
