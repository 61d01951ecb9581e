"""Reads the controls of a view, which is the only place where a panel names its buttons."""

from dataclasses import dataclass
from functools import lru_cache
from html.parser import HTMLParser

_VOID = ("input", "br", "hr", "img", "col", "wbr")


@dataclass
class Control:
    tag: str
    given: dict[str, str]
    group: str
    """The label of the group of controls that it is in."""
    text: str = ""

    @property
    def event(self) -> str:
        return self.given["data-event"]

    @property
    def is_field(self) -> bool:
        return self.tag in ("input", "textarea", "select")

    @property
    def is_open_ended(self) -> bool:
        """Whether the reader's text or a fresh seed is added to its event."""
        return self.is_field or "data-random" in self.given

    @property
    def name(self) -> str:
        return " ".join((self.given.get("aria-label") or self.text).split())


class _Controls(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.found: list[Control] = []
        self._open: list[tuple[str, Control | None]] = [("", None)]
        self.feed(str.__str__(html))  # Markup would escape what the parser adds to it

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        group, control = self._open[-1]
        if "data-event" in given:
            self.found.append(control := Control(tag, given, group))
        elif tag == "svg":
            control = None  # the letters in a picture are not its name
        elif given.get("class") == "control":
            group = given.get("aria-label", "")
        if tag not in _VOID:
            self._open.append((group, control))

    def handle_endtag(self, tag: str) -> None:
        if tag not in _VOID:
            self._open.pop()

    def handle_data(self, data: str) -> None:
        if control := self._open[-1][1]:
            control.text += f" {data}"


@lru_cache(maxsize=32)
def controls_in(html: str) -> list[Control]:
    return _Controls(html).found


def control_for(event: str, html: str) -> Control | None:
    """The control that sends an event. For a drag, it is the place to start from."""
    controls = controls_in(html)
    name, _, path = event.partition(":")
    if name == "drag":
        start = path.partition(" ")[0]
        held = (each for each in controls if "data-drag" in each.given)
        return next((each for each in held if each.given.get("data-square") == start), None)
    fields = (each for each in controls if each.is_open_ended and event.startswith(each.event))
    return next((each for each in controls if each.event == event), next(fields, None))
