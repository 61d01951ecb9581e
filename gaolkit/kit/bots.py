"""For a game's own bots and its coach."""

from gaolkit.bots.bot import check_choice, check_system
from gaolkit.bots.catalogue import make
from gaolkit.bots.plans import every_plan, plan_in
from gaolkit.bots.scoring import scoring

__all__ = ["check_choice", "check_system", "every_plan", "make", "plan_in", "scoring"]
