"""What every outcome of a run can do: say how it was got, and be text, JSON, CSV or a chart."""

from __future__ import annotations

import csv
import io
from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from gaolkit.balance.match import Match
from gaolkit.bots.contrasts import AT_THE_END, ON_THE_WAY, Contrast, Risk, allowance
from gaolkit.bots.intervals import Estimate
from gaolkit.core.rules.options import BaseOptions
from gaolkit.core.text.showing import axes, pandas
from gaolkit.files.cells import guarded
from gaolkit.panels.sheet import Sheet


@dataclass(frozen=True, repr=False)
class Report(ABC):
    _match: Match
    seed: int
    planned: int
    """How many games were asked for."""

    @property
    @abstractmethod
    def games(self) -> int:
        """How many games were played."""

    @property
    def stopped(self) -> bool:
        """Whether the run ended early, or is still going."""
        return self.games < self.planned

    @property
    def bots(self) -> tuple[str, str]:
        """The first seat's and the second's."""
        return self._match.bots

    @property
    def notes(self) -> tuple[str, ...]:
        """What was skipped or assumed in reading the rosters."""
        return self._match.notes

    @property
    def risk(self) -> Risk:
        """How often its verdict may find a difference between equal things."""
        return ON_THE_WAY if self.stopped else AT_THE_END

    @property
    def contrasts(self) -> tuple[Contrast, ...]:
        """What its verdict judges: each has a `figure`, `a`, `b`, `difference` and `clear`."""
        return ()

    @property
    def method(self) -> str:
        """The sentences that go with every figure."""
        games = f"{self.games:,} of {self.planned:,}" if self.stopped else f"{self.games:,}"
        plural = "" if self.planned == 1 else "s"
        sampled = (
            f"Sampled from {games} {self._match.system.title} game{plural}, "
            f"{' against '.join(self.bots)}, seed {self.seed}. Brackets hold 95% intervals."
        )
        strictness = allowance(self.contrasts, self.risk) if self.contrasts else ""
        return " ".join(filter(None, [sampled, strictness, *self.notes]))

    @abstractmethod
    def to_dict(self) -> dict[str, Any]:
        """What `gaolkit simulate --json` prints."""

    def to_csv(self) -> str:
        """A header, and a row for each set of figures."""
        rows, text = self._rows(), io.StringIO()
        writer = csv.DictWriter(text, rows[0], lineterminator="\n")
        writer.writeheader()
        writer.writerows({key: _cell(value) for key, value in row.items()} for row in rows)
        return text.getvalue()

    def to_pandas(self) -> Any:
        """The rows of `to_csv` as a pandas `DataFrame`."""
        return pandas().DataFrame(self._rows())

    def plot(self, ax: Any = None, **style: Any) -> Any:
        """Draw each figure and its 95% interval with matplotlib, and give the axes."""
        estimates, ax = dict(reversed(self._estimates().items())), axes(ax)
        values, lows, highs = np.array(list(estimates.values())).T
        margins = abs(values - lows), abs(highs - values)
        ax.errorbar(values, list(estimates), xerr=margins, **{"fmt": "o", **style})
        ax.set_xlabel(self.method.partition(" Brackets")[0])
        return ax

    def _estimates(self) -> dict[str, Estimate]:
        found = {}
        for row in self._rows():
            about = row.get("force") or row.get("figure")
            for name in (name for name in row if f"{name}_low" in row):
                label = (f"{about}: " if about else "") + name.replace("_", " ")
                found[label] = Estimate(row[name], row[f"{name}_low"], row[f"{name}_high"])
        return found

    def _rows(self) -> list[dict[str, Any]]:
        return [self.to_dict()]

    def _about(self) -> dict[str, Any]:
        return {
            "system": self._match.system.name,
            "first": self.bots[0],
            "second": self.bots[1],
            "simulator": "batch" if self._match.batches else "engine",
            "seed": self.seed,
            "games": self.games,
            "stopped": self.stopped,
        }

    @abstractmethod
    def sheet(self) -> Sheet:
        """The report as a notebook shows it."""

    def _repr_html_(self) -> str:
        return self.sheet()._repr_html_()

    def __repr__(self) -> str:
        return str(self)


def columns(**estimates: Estimate) -> dict[str, float]:
    """Each estimate as three figures, such as `score`, `score_low` and `score_high`."""
    return {
        name + suffix: figure
        for name, estimate in estimates.items()
        for suffix, figure in zip(("", "_low", "_high"), estimate, strict=True)
    }


def rules_name(options: BaseOptions) -> str:
    own = (f"+{each.name}" for each in options.own)
    return " ".join([*str(replace(options, own=())).split(), *own]) or "the printed rules"


def rules_in_words(options: BaseOptions) -> str:
    """For a chart. Text keeps to the names that `--option` takes."""
    return "; ".join(options.in_words()) or "the printed rules"


def _cell(value: object) -> object:
    return guarded(value) if isinstance(value, str) else value
