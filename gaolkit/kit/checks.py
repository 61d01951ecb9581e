"""Checks on what users give, with refusals that name the cure."""

from gaolkit.core.checks import flag, instance, one_of, plain_name, several, shown, whole
from gaolkit.core.errors import MalformedInput, TooLarge

__all__ = [
    "MalformedInput",
    "TooLarge",
    "flag",
    "instance",
    "one_of",
    "plain_name",
    "several",
    "shown",
    "whole",
]
