"""What every outcome of a run can do: say how it was got, and be text, JSON, CSV or a chart."""

from __future__ import annotations

import csv
import io
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any

import numpy as np

from gaolkit.balance.match import Match
from gaolkit.bots.intervals import Estimate
from gaolkit.core.options import BaseOptions
from gaolkit.core.showing import axes, pandas
from gaolkit.files.cells import guarded
from gaolkit.panels.controls.charts import data_table
from gaolkit.panels.sheet import Sheet
from gaolkit.panels.workshop.charts import sampled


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
    def method(self) -> str:
        """The sentence that goes with every figure."""
        games = f"{self.games:,} of {self.planned:,}" if self.stopped else f"{self.games:,}"
        return (
            f"Sampled from {games} {self._match.system.title} game{'s' * (self.planned != 1)}, "
            f"{' against '.join(self.bots)}, seed {self.seed}. Brackets hold 95% intervals."
        )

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
                label = f"{about}: " * bool(about) + name.replace("_", " ")
                found[label] = Estimate(row[name], row[f"{name}_low"], row[f"{name}_high"])
        return found

    def _rows(self) -> list[dict[str, Any]]:
        return [self.to_dict()]

    def _about(self) -> dict[str, Any]:
        return {
            "system": self._match.system.name,
            "first": self.bots[0],
            "second": self.bots[1],
            "simulator": "batch" if self._match.batch else "engine",
            "seed": self.seed,
            "games": self.games,
            "stopped": self.stopped,
        }

    def _sheet(self) -> Sheet:
        """The report as a chart, or else as a table."""
        rows = [(name.capitalize(), str(each)) for name, each in self._estimates().items()]
        return sampled(
            data_table("What was counted", ["", "Average"], rows), str(self), self.method
        )

    def _repr_html_(self) -> str:
        return self._sheet()._repr_html_()

    def __repr__(self) -> str:
        return str(self)


def rules_name(options: BaseOptions) -> str:
    return str(options) or "the printed rules"


def _cell(value: object) -> object:
    return guarded(value) if isinstance(value, str) else value
