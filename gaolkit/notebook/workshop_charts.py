"""Charts of runs of your own. Each ends by saying how its games were played."""

from collections import Counter
from collections.abc import Iterable
from math import ceil

import htpy as h

from gaolkit.balance import Ranking
from gaolkit.balance.report import Report
from gaolkit.core.text.words import listed
from gaolkit.panels.sheet import Sheet
from gaolkit.panels.workshop.scoreboard import EVEN, Rows, Scoreboard

__all__ = ["chart", "match_ups"]

_DARKEST_LEAD = 0.15


class _Chart(Sheet):
    """A notebook that is stored without its HTML still has the figures as a table."""

    def __init__(self, board: Scoreboard) -> None:
        super().__init__(board.view(), board.sheet().text)
        self._board = board

    def _repr_markdown_(self) -> str:
        rows = self._board.rows
        series = list(dict.fromkeys(name for row in rows.values() for name in row))
        table = [[self._board.title, *series], [":--"] * (1 + len(series))]
        for label, row in rows.items():
            table.append([label, *(row[n].as_percent() if n in row else "" for n in series)])
        lines = (" | ".join(cell.replace("|", r"\|") for cell in cells) for cells in table)
        return "".join(f"| {line} |\n" for line in lines) + f"\n{self._board.method}"


def chart(title: str, rows: Rows, reports: Iterable[Report], mark: float | None = EVEN) -> Sheet:
    """Shares by label and then by series, from these runs, against a line at `mark`."""
    method = f"{_played(reports)} Bands and brackets are 95% intervals."
    return _Chart(Scoreboard(title, rows, method, mark=mark))


def match_ups(title: str, ranking: Ranking) -> Sheet:
    """Every pairing of a ranking in which all played all. Only a clear lead is shaded."""
    names, scores, clear = list(ranking.scores), ranking.pairings, ranking.clear_pairings

    def figure(name: str, rival: str) -> str:
        return f"{100 * scores[name, rival].value:.0f}" if (name, rival) in scores else "·"

    def cell(name: str, rival: str) -> h.Element:
        if (score := scores.get((name, rival))) is None:
            return h.td["·"]
        lead = score.value - EVEN
        return h.td(
            class_=(name, rival) in clear and ("ahead" if lead > 0 else "behind"),
            style=f"--heat:{min(abs(lead) / _DARKEST_LEAD, 1):.2f}",
            title=f"{name} against {rival}: {score.as_percent()}",
        )[figure(name, rival)]

    numbered = list(enumerate(names, 1))
    table = h.table[
        h.caption[title],
        h.thead[h.tr[h.td, (h.th(scope="col", aria_label=name)[n] for n, name in numbered)]],
        h.tbody[
            (
                h.tr[h.th(scope="row")[h.b[n], " ", name], (cell(name, r) for r in names)]
                for n, name in numbered
            )
        ],
    ]
    key = [h.span[h.i(class_=way), f"clearly {way}"] for way in ("ahead", "behind")]
    margin = max(max(high - value, value - low) for value, low, high in scores.values())
    method = f"{_played([ranking])} Each 95% interval is within ±{ceil(1000 * margin) / 10} points."
    lines = [f"{name}: {' '.join(figure(name, rival) for rival in names)}" for name in names]
    content = h.div(".sampled")[h.div(".matrix")[table, h.p(".key")[key]], h.p(".small")[method]]
    return Sheet(content, "\n".join([title, *lines, method]))


def _played(reports: Iterable[Report]) -> str:
    games: Counter[str] = Counter()
    seeds = set()
    for report in reports:
        games[" against ".join(sorted(report.bots, reverse=True))] += report.games
        seeds.add(report.seed)
    played = listed(f"{count:,} games of {bots}" for bots, count in games.items())
    return (
        f"Sampled from {played}, {'seeds' if len(seeds) > 1 else 'seed'} {listed(sorted(seeds))}."
    )
