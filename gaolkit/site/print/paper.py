"""A rule's example on paper: its walkthrough as a few captioned diagrams, then its what-ifs."""

import re
from collections.abc import Iterator
from itertools import chain, pairwise

import htpy as h
from markupsafe import Markup

from gaolkit.files.editions import built_in
from gaolkit.panels.boards.marks import Arrow, Layout, Marks
from gaolkit.panels.controls.log import log
from gaolkit.panels.learn.leading import MOST_ROLLS_IN_WORDS, dice_row, drawn
from gaolkit.panels.learn.script import Moment, Tap
from gaolkit.panels.walk.on_paper import introduction, questions, walks_under
from gaolkit.panels.walk.walkthroughs import Walkthrough, places_in
from gaolkit.site.print.stills import parsed, still

MOST_DIAGRAMS = 3
_ID = re.compile(r'(?<= id=")|(?<=url\(#)|(?<= href="#)')


def on_paper(rule_id: str) -> str:
    if not (walks := walks_under(built_in(), rule_id)):
        return ""
    walk = walks[0]
    system = walk.moments[0].panel.system_name()
    return str(
        h.div(".gaol.on-paper")[
            h.div(".example")[
                introduction(rule_id).content,
                h.div(".diagrams", data_system=system)[(_figure(walk, n) for n in _groups(walk))],
            ],
            questions(rule_id).content,
        ]
    )


def _groups(walk: Walkthrough) -> list[range]:
    """The taps of each diagram. One that only picks or aims goes with the next."""
    stops = walk.moments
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
    def told(number: int) -> h.Node:
        _, lines, refusal = walk.moments[number + 1]
        is_long = sum(bool(line.dice) for line in lines) > MOST_ROLLS_IN_WORDS
        return [
            is_long and dice_row(lines),
            log([line for line in lines if not (is_long and line.dice)], "What happens"),
            h.p[refusal and [h.b(".refusal")[refusal.text], " "], walk.captions[number + 1]],
        ]

    return h.figure[h.div(".picture")[_picture(walk, taps)], h.figcaption[map(told, taps)]]


def _arrows(before: Layout, tap: Tap, after: Layout, is_refused: bool) -> Iterator[Arrow]:
    """The tap itself, whatever else moved because of it, and whatever left the board."""
    old, new = before.pieces, after.pieces
    named = [place for place in places_in(tap) if place in before.centres]
    path = tuple(filter(None, [before.held, *named]))[-2:] if named else ()
    moves = {(at, new[key]): key for key, at in old.items() if new.get(key, at) != at}
    if len(set(path)) == 2:
        start, end = path
        is_attack = end in old.values() and path not in moves
        piece = moves.pop((start, end), "")
        yield Arrow(
            "refused" if is_refused else "attack" if is_attack else "move", start, end, piece
        )
    elif named and is_refused:
        yield Arrow("refused", named[0], named[0])
    yield from (Arrow("drift", *move, key) for move, key in sorted(moves.items()))
    gone = {at: key for key, at in old.items() if key not in new}
    emptied = gone.keys() - set(new.values()) - set(path[:1])
    yield from (Arrow("gone", at, at, gone[at]) for at in sorted(emptied))


def _picture(walk: Walkthrough, taps: range) -> Markup:
    """A game as it stands before its first arrow. Anything else, as it stands afterwards."""
    stops = walk.moments[taps.start : taps.stop + 1]
    layouts = pairwise(drawn(stop.panel).layout for stop in stops)
    arrows = [
        list(_arrows(before, walk.taps[number], after, bool(stop.refusal)))
        for number, (before, after), stop in zip(taps, layouts, stops[1:], strict=True)
    ]
    is_table = stops[-1].panel.shown_game() is not None
    before = (stop for stop, made in zip(stops, arrows, strict=False) if made and is_table)
    marks = Marks(arrows=tuple(dict.fromkeys(chain(*arrows))), crop_to=walk.places)
    view = parsed(drawn(next(before, stops[-1]).panel, marks).html)
    part = (is_table and view.select_one(".main:has(.board)")) or view
    for log_in_view in part.select("[data-key=recent]"):
        log_in_view.decompose()
    still(part)
    # A drawing's patterns cannot be borrowed from the live panel, which paper hides.
    return Markup(_ID.sub(f"{walk.rule}-{taps.start}-", str(part)))
