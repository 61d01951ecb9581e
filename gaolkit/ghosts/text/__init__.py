"""The words of Commanding Ghosts: its rules, its log and its notation."""
