"""What a reader sees of a rule's walkthroughs: the card above the example, and the what-ifs."""

from collections.abc import Mapping
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from gaolkit.panels.controls.inputs import button
from gaolkit.panels.edition.replaying import mark
from gaolkit.panels.learn.leading import instruction, rolls_shown
from gaolkit.panels.text.statements import cite
from gaolkit.panels.walk.script import Walkthrough
from gaolkit.panels.walk.transcript import try_it
from gaolkit.systems import find_rule

_UNLED = "Explore as you like. “Show me” switches to the printed rules, as yours change its steps."
"""An example follows an edition even where its walkthrough cannot, so those taps may not work."""


def invitation(walk: Walkthrough, buttons: Mapping[str, str]) -> h.Element:
    """The card of a reader who is not being led."""
    words = [_subject(walk), h.p[walk.answer]] if walk.question else _hint(walk)
    return h.div(".guide", data_key="guide")[_buttons(buttons), words]


def leading(walk: Walkthrough, done: int, buttons: Mapping[str, str]) -> h.Element:
    """The card after `done` taps. It stays on the screen when the rule has scrolled off."""
    # Every caption is laid in the same place, so that the board does not shift between them.
    captions = (
        h.div(class_=number != done and "unsaid")[caption]
        for number, caption in enumerate(_captions(walk))
    )
    count, order = "✓", "now try it your own way."
    if done < len(walk.taps):
        count = f"{done + 1}/{len(walk.taps)}"
        order = instruction(walk.taps[done], walk.moments[done].panel)
    return h.div(".guide.leading", data_key="guide")[
        _subject(walk),
        h.div(".captions")[captions],
        _buttons(buttons),
        h.p(".order")[h.span(".small")[count], f" {order[0].upper()}{order[1:]}"],
    ]


@lru_cache(maxsize=128)
def what_ifs(cases: tuple[Walkthrough, ...]) -> Markup:
    entries = (
        h.li(id=case.anchor)[
            h.p[mark(case.as_printed), h.b[case.question], " ", case.answer],
            button("Play it", f"walk:show={number}", label=f"Play it: {case.question}"),
        ]
        for number, case in enumerate(cases, 1)
    )
    fold = h.details(".folded.what-ifs", data_key="what-ifs")[
        h.summary["What if…? ", h.span(".small")[len(cases)]], h.ul[entries]
    ]
    return Markup(fold if cases else "")


@lru_cache(maxsize=64)
def _hint(walk: Walkthrough) -> h.Element:
    return h.p(".hint")[h.b["Try it"], " ", _UNLED if walk.as_printed else try_it(walk)]


def _subject(walk: Walkthrough) -> h.Element:
    rule = find_rule(walk.rule)
    return h.p(".subject")[
        h.span[f"{rule.number}. {rule.title}"], " ", mark(walk.as_printed), walk.question
    ]


def _buttons(events: Mapping[str, str]) -> h.Element:
    *others, (words, event) = events.items()
    # One button leads all the way through, so it keeps its place and the focus.
    lead = h.button(
        ".primary", type="button", data_key="lead", data_event=event, data_repeats=words == "Next"
    )
    return h.div(".guide-buttons")[(_side_button(*each) for each in others), lead[words]]


def _side_button(name: str, event: str) -> h.Element:
    if name == "Back":
        return button(name, event, "quiet", repeats=True)
    return button("×", event, "quiet", label=name)


@lru_cache(maxsize=16)
def _captions(walk: Walkthrough) -> list[Markup]:
    found = [h.fragment[h.p[walk.answer]]]
    for tap, moment, caption in zip(walk.taps, walk.moments[1:], walk.captions[1:], strict=True):
        refusal = moment.refusal
        words = h.p[
            refusal and [h.b(".refusal")[refusal.text], " "],
            caption,
            refusal and refusal.rule and [" ", cite(refusal.rule)],
        ]
        found.append(h.fragment[rolls_shown(moment.lines, walk.rule, tap.rolls), words])
    return list(map(Markup, found))
