"""Gaol28's first level: the greedy bot, blind to most of its choices."""

from gaolkit.gaol28.bots import greedy
from gaolkit.kit.bots import overlooking

weigh = overlooking(greedy.weigh, 0.3)
