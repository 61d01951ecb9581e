"""The words of Gaol28: its rules, its log and its notation."""
