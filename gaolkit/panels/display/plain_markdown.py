"""The book's MyST as the plain Markdown that Jupyter draws."""

import inspect
import re
from collections.abc import Callable
from enum import Enum
from importlib import import_module
from itertools import pairwise
from pkgutil import resolve_name
from typing import Any, Protocol
from urllib.parse import unquote, urlsplit

from markdown_it import MarkdownIt
from mdit_py_plugins.colon_fence import colon_fence_plugin
from mdit_py_plugins.deflist import deflist_plugin

_MYST = MarkdownIt("commonmark").enable("table").use(colon_fence_plugin).use(deflist_plugin)
_AUTODOC = re.compile(r"^\.\. auto(\w+):: ([\w.]+).*((?:\n +:.*)*)", re.M)


def plain(myst: str, address: Callable[[str], str]) -> str:
    """`address` gives what each link within the book should become."""
    lines = myst.split("\n")
    # From the end, so that the lines of the tokens still to come stay where they are.
    for token in reversed([token for token in _MYST.parse(myst) if token.map]):
        start, end = token.map or (0, 0)
        if token.type in ("fence", "colon_fence") and token.info.startswith("{"):
            lines[start:end] = [_directive(token.info, token.content, address)]
        elif token.type == "dt_open":
            lines[start] = f"**{lines[start]}**:"
        elif token.type == "dd_open":
            lines[start] = lines[start].lstrip(": ")
        for child in token.children or ():
            link = unquote(str(child.attrs.get("href", "")))
            if link and not urlsplit(link).scheme:
                for n in range(start, max(end, start + 1)):
                    lines[n] = lines[n].replace(f"]({link})", f"]({address(link)})")
    return "\n".join(lines)


def sections(markdown: str) -> list[tuple[str, str]]:
    """The text cut before each heading, each piece with the anchor that the site gives it."""
    lines, anchors = markdown.split("\n"), {0: ""}
    for token, words in pairwise(_MYST.parse(markdown)):
        if token.type == "heading_open" and token.map and not token.level:
            anchors[token.map[0]] = "-".join(
                re.sub(r"[^a-z0-9 -]", "", words.content.lower()).split()
            )
    cuts = pairwise([*anchors, len(lines)])
    found = ((anchors[start], "\n".join(lines[start:end]).strip("\n")) for start, end in cuts)
    return [(anchor, text) for anchor, text in found if text.strip()]


def _directive(info: str, body: str, address: Callable[[str], str]) -> str:
    name, _, argument = info.removeprefix("{").partition("}")
    if name == "eval-rst":
        return "\n".join(map(_names, _AUTODOC.finditer(body)))
    body = plain(re.sub(r"\A(:[\w-]+:.*\n)+", "", body), address)  # without its options
    return body if name == "container" else f"**{argument.strip() or name.capitalize()}**\n\n{body}"


def _names(directive: re.Match[str]) -> str:
    """A line for each name that autodoc would describe."""
    kind, path, options = directive.groups()
    if kind != "module":
        return _summary(path)
    chosen = re.search(r":members: (.+)", options)
    names = chosen[1].split(", ") if chosen else import_module(path).__all__
    return "".join(_summary(f"{path}.{name}") for name in names)


def call_of(value: Any) -> str:
    """Its parameters in brackets, or nothing for what readers are given and never make."""
    if not callable(value) or (inspect.isclass(value) and not _is_made_by_readers(value)):
        return ""
    parameters = map(_bare, inspect.signature(value).parameters.values())
    return str(inspect.Signature(list(parameters))).replace("=Ellipsis", "=...")


def _is_made_by_readers(kind: type) -> bool:
    if issubclass(kind, Enum | BaseException) or Protocol in kind.__bases__:
        return False
    return not any(name.startswith("_") for name in inspect.signature(kind).parameters)


def _summary(path: str) -> str:
    value = resolve_name(path)
    call = call_of(value)
    words = value.__doc__ if callable(value) or inspect.ismodule(value) else ""
    summary = " ".join((words or "").strip().partition("\n\n")[0].split())
    return f"- `{path}{call}`: {summary}\n" if summary else f"- `{path}{call}`\n"


def _bare(parameter: inspect.Parameter) -> inspect.Parameter:
    """Without its type, or a default that could not be typed or would bury the rest."""
    default, written = parameter.default, repr(parameter.default)
    is_plain = default is parameter.empty or (len(written) < 25 and not written.startswith("<"))
    return parameter.replace(annotation=parameter.empty, default=default if is_plain else ...)
