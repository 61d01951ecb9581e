"""Running text that cites rules, for sheets whose words follow the options."""

import re

import htpy as h

from gaolkit.panels.sheet import Sheet
from gaolkit.panels.text.statements import ROOT
from gaolkit.systems import find_rule

_MARKS = re.compile(r"\[([^]]+)\]\(#([\w-]+)\)|\*\*(.+?)\*\*|\*(.+?)\*")


def primer(*blocks: str | list[str] | tuple[str, ...]) -> Sheet:
    """A text is a paragraph, a list has bullets and a tuple has numbers.

    Each can hold `[a link](#rule-id)`, `**bold**` and `*italics*`. Never give it a user's words.
    """

    def block(each: str | list[str] | tuple[str, ...]) -> h.Element:
        if isinstance(each, str):
            return h.p[_inline(each)]
        return (h.ul if isinstance(each, list) else h.ol)[(h.li[_inline(item)] for item in each)]

    lines = [line for each in blocks for line in ([each] if isinstance(each, str) else each)]
    text = _MARKS.sub(lambda found: found[1] or found[3] or found[4], "\n".join(lines))
    return Sheet(h.div(".primer")[map(block, blocks)], text)


def _inline(text: str) -> list[h.Node]:
    parts: list[h.Node] = []
    while found := _MARKS.search(text):
        if found[1]:
            rule = find_rule(found[2])
            marked = h.a(href=ROOT + rule.address, data_cite=rule.id)[found[1]]
        else:
            marked = h.b[found[3]] if found[3] else h.i[found[4]]
        parts += [text[: found.start()], marked]
        text = text[found.end() :]
    return [*parts, text]
