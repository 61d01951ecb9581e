"""Players' own things: links, saved games, rosters, house rules and set positions."""
