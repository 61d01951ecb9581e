"""The rules in force: their options and wording, and what an edition adds to them."""
