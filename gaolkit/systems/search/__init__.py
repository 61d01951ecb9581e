"""Answers a player's question with rules. Its public door is `gaolkit.systems.search_rules`."""
