"""A panel's HTML as a picture for paper: its settings stay as words, and its controls go."""

from bs4 import BeautifulSoup, Tag

_LEFT_OUT = (
    ".panel-tools, .hint, .guide, .extras, .flips, .notice, .shares, details, textarea, "
    ".segments > [aria-pressed=false], .faces > :not([aria-pressed=true]), .stepper > button, "
    ".buttons > button:not(.toggle), .buttons > [data-key] > button, input[type=file]"
)
_LIVE = ("data-event", "data-drag", "data-random", "data-repeats", "data-auto", "tabindex", "role")


def parsed(html: str) -> BeautifulSoup:
    return BeautifulSoup(html, "html.parser")


def still(part: Tag) -> None:
    for control in part.select(_LEFT_OUT):
        control.decompose()
    for field in part.select("input"):
        field.string = str(field.get("value", ""))
    for control in part.select("button, input, select"):
        is_on = control.get("aria-pressed") == "true"
        control.name, control.can_be_empty_element = "span", False
        control.attrs = {"class": " ".join([*control.get_attribute_list("class"), "still"])}
        if is_on:
            control["data-on"] = ""
    for element in part.select(", ".join(f"[{name}]" for name in _LIVE)):
        element.attrs = {key: value for key, value in element.attrs.items() if key not in _LIVE}
    for group in reversed(part.select(".segments, .faces, .control, .buttons, .controls")):
        if not group.select(".still, p, svg, table"):
            group.decompose()
