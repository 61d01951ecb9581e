"""What every outcome of a run can do: say how it was got, and be text, JSON, CSV or a chart."""

from __future__ import annotations

import csv
import io
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any

from gaolkit.balance.match import Match
from gaolkit.core.options import BaseOptions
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

    def _sheet(self) -> Sheet | None:
        """The report as a chart, if it has one."""
        return None

    def _repr_html_(self) -> str | None:
        sheet = self._sheet()
        return sheet._repr_html_() if sheet else None

    def __repr__(self) -> str:
        return str(self)


def rules_name(options: BaseOptions) -> str:
    return str(options) or "the printed rules"


def _cell(value: object) -> object:
    return guarded(value) if isinstance(value, str) else value
