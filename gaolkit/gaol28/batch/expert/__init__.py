"""The `expert` bot for many games at once. Tests hold its values to those of `bots.network`."""
