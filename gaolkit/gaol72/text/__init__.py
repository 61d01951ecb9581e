"""The words of Gaol72: its rules, its log and its notation."""
