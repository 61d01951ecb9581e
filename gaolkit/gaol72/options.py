"""The ways in which a group can vary Gaol72."""

from dataclasses import dataclass

from gaolkit.core.options import YES_NO, BaseOptions, option


@dataclass(frozen=True, kw_only=True)
class Options(BaseOptions):
    """House rules for Gaol72. The defaults are this book's rules."""

    objectives: int = option(3, "Objectives", "g72-terrain", range(1, 7))
    obstructions: int = option(4, "Obstructions", "g72-terrain", range(9))
    start_on_terrain: bool = option(
        True,
        "Starting on terrain",
        "g72-deploy-on-terrain",
        {True: "allowed", False: "forbidden"},
    )
    counter_parry: bool = option(True, "A parried attacker can parry back", "g72-parry", YES_NO)
    holding: str = option(
        "standing",
        "An objective is held by",
        "g72-end",
        {"standing": "who stands on it", "last": "who last stood on it"},
    )
    rounds: int = option(3, "Rounds", "g72-end", range(1, 7))


PRINTED = Options()
