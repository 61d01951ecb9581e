"""Where the procedure has got to, and what has become of each unit."""

from enum import StrEnum

from gaolkit.kit.rules import Side

SELECTOR, OWNER = Side.WHITE, Side.BLACK
ROLES = {SELECTOR: "Selecting player", OWNER: "Owner"}


class Stage(StrEnum):
    ROLLING = "rolling"
    SELECTING = "selecting"
    REFUSING = "refusing"
    LOSING = "losing"
    RETREATING = "retreating"
    CARRYING = "carrying"
    OVER = "over"


DECIDED_BY = {
    Stage.SELECTING: SELECTOR,
    Stage.REFUSING: OWNER,
    Stage.LOSING: OWNER,
    Stage.RETREATING: SELECTOR,
    Stage.CARRYING: OWNER,
}


class Fate(StrEnum):
    UNHARMED = "unharmed"
    ELIMINATED = "eliminated"
    DISRUPTED = "disrupted"
    ASKED = "may refuse"
    REFUSED = "refused"
    RETREATING = "retreating"
    RETREATED = "retreated"
    TRAPPED = "trapped"


DESTROYED = (Fate.ELIMINATED, Fate.TRAPPED)
