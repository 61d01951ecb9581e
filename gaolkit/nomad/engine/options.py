"""The two things that the variant leaves to the base game, and so to its players."""

from dataclasses import dataclass

from gaolkit.kit.rules import BaseOptions, option


@dataclass(frozen=True, kw_only=True)
class Options(BaseOptions):
    """House rules for Nomad Gods casualties."""

    fractions: str = option(
        "exact",
        "A fractional CF is",
        "ng-terrain",
        {"exact": "kept exact", "up": "rounded up", "down": "rounded down"},
    )
    stacking_limit: int | None = option(
        None, "Stacking limit", "ng-stacking", {n: str(n or "none") for n in (None, *range(1, 13))}
    )


PRINTED = Options()
