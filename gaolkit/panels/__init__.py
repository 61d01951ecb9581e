"""Interactive things as immutable values. They hold no rules: they ask the engines."""

from gaolkit.panels.edition.house_rules import HouseRules
from gaolkit.panels.panel import Panel
from gaolkit.panels.play.rosters import Cards
from gaolkit.panels.registry import board
from gaolkit.panels.saving.opener import Opener
from gaolkit.panels.workshop.trial import EditionTrial, Trial

__all__ = ["Cards", "EditionTrial", "HouseRules", "Opener", "Panel", "Trial", "board"]
