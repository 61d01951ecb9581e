"""The book's MyST as the plain Markdown that Jupyter draws."""

import inspect
import re
from collections.abc import Callable
from importlib import import_module
from pkgutil import resolve_name

_RST = re.compile(r"^```\{eval-rst\}\n(.*?)^```$", re.M | re.S)
_AUTODOC = re.compile(r"^\.\. auto(\w+):: ([\w.]+).*((?:\n +:.*)*)", re.M)
_DIRECTIVE = re.compile(r"^(:{3,}|`{3,})\{([\w-]+)\} *(.*?)\n(.*?)^\1 *$", re.M | re.S)
_DEFINITION = re.compile(r"^(\S.*)\n: ", re.M)
_LINK = re.compile(r"(?<=\]\()(?![a-z]+:)([^)\s]+)(?=\))")
_CODE = re.compile(r"(^```.*?^```|`[^`\n]+`)", re.M | re.S)
_HEADING = re.compile(r"^#{1,6} +(.+)")


def plain(myst: str, address: Callable[[str], str]) -> str:
    """`address` gives what each link within the book should become."""
    text = _RST.sub(lambda found: "\n".join(map(_names, _AUTODOC.finditer(found[1]))), myst)
    while _DIRECTIVE.search(text):
        text = _DIRECTIVE.sub(_unwrapped, text)
    parts = _CODE.split(text)
    for n in range(0, len(parts), 2):
        parts[n] = _LINK.sub(lambda found: address(found[1]), parts[n])
        parts[n] = _DEFINITION.sub(r"**\1**: ", parts[n])
    return "".join(parts)


def sections(markdown: str) -> list[tuple[str, str]]:
    """The text cut before each heading, each piece with the anchor that the site gives it."""
    found, is_code = [("", "")], False
    for line in markdown.splitlines(keepends=True):
        is_code ^= line.startswith("```")
        if not is_code and (heading := _HEADING.match(line)):
            found.append(("-".join(re.sub(r"[^a-z0-9 -]", "", heading[1].lower()).split()), ""))
        found[-1] = found[-1][0], found[-1][1] + line
    return [(anchor, text.strip("\n")) for anchor, text in found if text.strip()]


def _unwrapped(directive: re.Match[str]) -> str:
    _, name, argument, body = directive.groups()
    body = re.sub(r"\A(:[\w-]+:.*\n)+", "", body)
    return body if name == "container" else f"**{argument or name.capitalize()}**\n\n{body}"


def _names(directive: re.Match[str]) -> str:
    """A line for each name that autodoc would describe."""
    kind, path, options = directive.groups()
    if kind == "module":
        chosen = re.search(r":members: (.+)", options)
        names = chosen[1].split(", ") if chosen else import_module(path).__all__
        paths = [f"{path}.{name}" for name in names]
    else:
        paths = [path]
    lines = []
    for each in paths:
        value = resolve_name(each)
        is_described = callable(value) or inspect.ismodule(value)
        words = inspect.cleandoc(value.__doc__ or "") if is_described else ""
        summary = " ".join(words.partition("\n\n")[0].split())
        lines.append(f"- `{each}`" + f": {summary}" * bool(summary))
    return "\n".join([*lines, ""])
