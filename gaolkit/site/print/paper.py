"""A rule's example on paper: its walkthrough as a few captioned diagrams, then its what-ifs."""

import re
from collections.abc import Sequence
from itertools import chain, pairwise

import htpy as h
from markupsafe import Markup

from gaolkit.core import Line
from gaolkit.panels.controls.log import log
from gaolkit.panels.walk.cropping import cropped
from gaolkit.panels.walk.playing import Moment, moments
from gaolkit.panels.walk.pointing import drawn
from gaolkit.panels.walk.script import Walkthrough, walkthroughs_of
from gaolkit.site.print.arrows import arrows, overlay, slides
from gaolkit.site.print.stills import parsed, still

MOST_DIAGRAMS = 3
_MOST_LINES = 4
_ID = re.compile(r'(?<= id=")|(?<=url\(#)|(?<= href="#)')


def on_paper(rule_id: str) -> str:
    if not (walks := walkthroughs_of(rule_id)):
        return ""
    walk, *what_ifs = walks
    system = moments(walk)[0].panel.system_name()
    return str(
        h.div(".gaol.on-paper")[
            h.div(".example")[
                h.p[h.b(".mark")["Example"], " ", walk.answer],
                h.div(".diagrams", data_system=system)[(_figure(walk, n) for n in _groups(walk))],
            ],
            h.div(".questions")[(h.p[h.b[each.question], " ", each.answer] for each in what_ifs)],
        ]
    )


def _groups(walk: Walkthrough) -> list[range]:
    """The taps of each diagram. One that only picks or aims goes with the next."""
    stops = moments(walk)
    ends = [
        number
        for number, (before, after) in enumerate(pairwise(stops), 1)
        if number == len(walk.taps) or not _only_prepares(before, after)
    ]
    count = min(len(ends), MOST_DIAGRAMS)
    cuts = [0, *(ends[-(-len(ends) * (n + 1) // count) - 1] for n in range(count))]
    return [range(start, end) for start, end in pairwise(cuts)]


def _only_prepares(before: Moment, after: Moment) -> bool:
    game = after.panel.shown_game()
    return game is not None and game == before.panel.shown_game() and not after.refusal


def _figure(walk: Walkthrough, taps: range) -> h.Element:
    stops = moments(walk)[taps.start : taps.stop + 1]
    told = (
        [
            log(_gist(stop.lines), "What happens"),
            h.p[stop.refusal and [h.b(".refusal")[stop.refusal.text], " "], stop.caption],
        ]
        for stop in stops[1:]
    )
    return h.figure[h.div(".picture")[_picture(walk, taps, stops)], h.figcaption[told]]


def _gist(lines: tuple[Line, ...]) -> Sequence[Line]:
    """Of a long run of rolls, only what came of them."""
    outcomes = [line for line in lines if not line.dice]
    return lines if len(lines) <= _MOST_LINES else (outcomes or lines)[-_MOST_LINES:]


def _picture(walk: Walkthrough, taps: range, stops: tuple[Moment, ...]) -> Markup:
    """A game as it stands before its first arrow. Anything else, as it stands afterwards."""
    views = [parsed(cropped(drawn(stop.panel), walk)) for stop in stops]
    marks = [
        list(arrows(before, walk.taps[number].event, after, bool(stop.refusal)))
        for number, (before, after), stop in zip(taps, pairwise(views), stops[1:], strict=True)
    ]
    is_table = stops[-1].panel.shown_game() is not None
    before = (view for view, made in zip(views, marks, strict=False) if made and is_table)
    view = next(before, views[-1])
    if any(marks):
        drawing: h.Element | None = overlay(view, dict.fromkeys(chain(*marks)))
    elif (drawing := slides(views[0], views[-1])) is not None and is_table:
        view = views[0]
    if drawing is not None:
        view.select(".board")[0].append(parsed(str(drawing)))
    part = (is_table and view.select_one(".main:has(.board)")) or view
    for log_in_view in part.select("[data-key=recent]"):
        log_in_view.decompose()
    still(part)
    # A drawing's patterns cannot be borrowed from the live panel, which paper hides.
    return Markup(_ID.sub(f"{walk.rule}-{taps.start}-", str(part)))
