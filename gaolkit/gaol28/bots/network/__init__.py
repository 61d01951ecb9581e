"""The network that judges positions for the `expert` bot and the coach."""
