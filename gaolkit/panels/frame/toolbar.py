"""The row under every panel, and the drawers that it opens."""

from __future__ import annotations

from typing import Any

import htpy as h

from gaolkit.core import Game, TooLarge
from gaolkit.panels.controls.inputs import button, buttons, folded
from gaolkit.panels.controls.transfer import (
    copy_button,
    download_button,
    invitation_place,
    shown_text,
)
from gaolkit.panels.frame.sharing import for_a_blog
from gaolkit.panels.frame.state import FrameState
from gaolkit.panels.play.lobby import Lobby
from gaolkit.panels.saving import opener
from gaolkit.panels.saving.saves import link_to, record_of
from gaolkit.systems.registry import system_of


def row(frame: FrameState) -> h.Element:
    has_game, shown = frame.is_own and frame.now.shown_game() is not None, frame.drawer
    opens = has_game or (frame.is_own and isinstance(frame.now, Lobby))
    return h.div(".panel-tools", data_key="tools")[
        _can_be_played_on(frame) and invitation_place("quiet"),
        _way_back(frame),
        bool(frame.aside) and tool(f"Set aside ({len(frame.aside)})", "aside", shown),
        opens and tool("Open", "open", shown),
        has_game and tool("Save", "save", shown),
        tool("Link", "link", shown),
        button("Reset", "reset", "quiet"),
    ]


def more(*content: h.Node) -> h.Element:
    """The one control under an example or a lesson, with all that a learner can do without."""
    return h.details(".folded.more", data_key="more")[h.summary["More"], content]


def tool(label: str, drawer: str, open_drawer: str) -> h.Node:
    is_open = open_drawer == drawer
    event = f"keep:drawer:{'' if is_open else drawer}"
    return button(label, event, "quiet", data_key=drawer, aria_expanded=str(is_open).lower())


def _can_be_played_on(frame: FrameState) -> bool:
    """Whether Play or the position editor shows a game that two people could go on with."""
    position = frame.now.shown_position() if isinstance(frame.start, Lobby) else None
    return frame.is_own and position is not None and not position.is_over


def _way_back(frame: FrameState) -> h.Node:
    if frame.undone is None:
        return None
    was, now = frame.undone.shown_game(), frame.now.shown_game()
    is_undo = was and now and was.rewound(len(now.steps)) == now
    return button("Redo" if is_undo else "Change back", "keep:undone", "quiet")


def drawer(frame: FrameState) -> h.Node:
    content = {"link": _link, "save": save_drawer, "open": _open, "aside": _aside}
    inside = content[frame.drawer](frame) if frame.drawer else None
    return inside and h.div(".drawer", data_key=f"drawer {frame.drawer}")[inside]


def turn_link(frame: FrameState) -> h.Node:
    """What “Send your turn” shares. A share sheet opens only within the tap, so it is ready."""
    try:
        return h.span(hidden=True, data_turn=True, data_link=True)[_fragment(frame)]
    except TooLarge:
        return None  # the button then opens the drawer, which says so


def _fragment(frame: FrameState) -> str:
    return link_to(frame.place, frame.now.for_link(), with_seed=not frame.is_own)


def _link(frame: FrameState) -> h.Node:
    fragment = _fragment(frame)
    return [
        h.p(".small")["Whoever opens this link sees what you see now."],
        h.p(".small.notebook-only")[
            "It leads to the site, which ", h.code["gaolkit book"], " serves."
        ],
        shown_text("The link", fragment, copy_button("Copy link", "primary"), is_link=True),
        folded("QR code", h.div(data_qr=True)),
        for_a_blog(frame, fragment),
    ]


def save_drawer(frame: FrameState) -> h.Node:
    if not (game := frame.now.whole_game()):
        return None
    download = download_button("Download", record_name(game), style="primary")
    return shown_text("The saved game", record_of(frame.now, game), download, copy_button("Copy"))


def record_name(game: Game[Any]) -> str:
    return f"{system_of(game.start).name}-game.txt"


def _open(_: FrameState) -> h.Node:
    return opener.intake()


def _aside(frame: FrameState) -> h.Node:
    def actions(number: int) -> h.Node:
        if number == frame.deleting:  # a second tap on Delete lands on "Keep it"
            return buttons(
                button("Delete for good", f"keep:delete_for_good:{number}"),
                button("Keep it", "dismiss", "quiet"),
            )
        return buttons(
            button("Go back to it", f"keep:back:{number}"),
            button("Delete", f"keep:delete:{number}", "quiet"),
        )

    return bool(frame.aside) and [
        h.p(".small")["What was reset, cleared or replaced here, newest first."],
        h.ul(".set-aside")[
            (h.li[h.span[item.label], actions(n)] for n, item in enumerate(frame.aside, 1))
        ],
    ]
