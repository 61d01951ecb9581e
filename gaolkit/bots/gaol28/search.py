"""Gaol28's search bot: the step with the best chances, once the whole turn is played out."""

from gaolkit.bots.gaol28.analysis import step_values as weigh

__all__ = ["weigh"]
