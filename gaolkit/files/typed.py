"""A roster typed as a list, in the style "Chopper (1,3), Gunter (4,5) and Greta (4,5)"."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gaolkit.core import MalformedInput
from gaolkit.core.checks import shown
from gaolkit.core.words import listed
from gaolkit.files import cells
from gaolkit.files.bullets import unbulleted, unnumbered
from gaolkit.files.form import Entry, Form, check_count
from gaolkit.files.text import at

_QUOTED = r'(?<!\\)"(?:[^"\\]|\\.){0,200}"'
# A quoted name is passed over, so that brackets inside it are not taken for a figure's.
_BRACKETS = re.compile(rf"{_QUOTED}(?= ?[(\[（])|[(\[（]([^()\[\]（）]++)[)\]）]")
_CELL = r'"((?:[^"]|"")*[)\]])"'
_CELLS = re.compile(rf"(?:[,; ]*+{_CELL})++[,; ]*+")  # a list that a spreadsheet has saved
_BOLD = re.compile(r"\*\*(.+)\*\*")
_JOINER = re.compile(r"[\s,;.|]*(?:(?:and|[&+/])(?: |$))?", re.I)
_REMARK = re.compile(r"#(?![0-9])|//|[-–—] ")
_COUNT = re.compile(
    r"([0-9]{1,6}) ?[x×] (.*)|(.*) [x×] ?([0-9]{1,6})|([0-9]{1,6})(?: |$)(.*)", re.I
)
_CARRIES = re.compile(r"\bcarries\b:?", re.I)
_TITLE = re.compile(r"(?:faction|warband|army) ?:", re.I)
_AFTER = re.compile(r" ?[x×] ?([0-9]{1,6})\b", re.I)
_TOKEN = re.compile(r"[+\-−]?\d+(?:\.\d+)?|[^\W\d_]+(?:-[^\W\d_]+)?|[^\s,;/|:=]")
_SIMPLE_NAME = re.compile(r"(?!and\b)[^\W\d_](?:[^\W\d_]|[ '’-](?=[^\W\d_]))*", re.I)

_A_WARBAND = 5


class Item(NamedTuple):
    """A figure in a list, before it is known which system it belongs to."""

    line: int
    name: str
    inside: str
    times: str = ""
    quoted: bool = False


class TypedList(NamedTuple):
    items: list[Item]
    titles: list[str]
    notes: list[str]


def written_name(name: str) -> str:
    """A name as it must be typed to be read back."""
    return (
        name if not name or _SIMPLE_NAME.fullmatch(name) else json.dumps(name, ensure_ascii=False)
    )


def tokens_in(text: str) -> list[str]:
    return _TOKEN.findall(text.lower())


def split_list(text: str, forms: Sequence[Form]) -> TypedList:
    found = TypedList([], [], [])
    carried, carried_from = "", 0  # the start of a name that a line's end cut in two
    last = 0
    for number, line in enumerate(map(_bare, text.split("\n")), 1):
        if not any(map(str.isalnum, line)) and "(" not in line:
            continue
        after_gap, last = number > last + 1, number
        is_title = not found.items and _TITLE.match(line) and not _is_several(line, forms)
        groups = [] if is_title else list(_groups(f"{carried} {line}".strip(), forms))
        if not groups or _REMARK.match(line):
            if not found.items:
                found.titles.append(line)
            elif _REMARK.match(line) or (after_gap and not {*line} & {*"()[],"}):
                found.notes.append(f"Line {number} was skipped: {shown(line)}.")
            else:
                raise _unfinished(number, line)
            continue
        line, start = groups[0].string, 0
        for group in groups:
            before = line[start : group.start()]
            if not start and not found.items and len(groups) > 1 and '"' not in before:
                title, _, before = before.rpartition(": ")
                found.titles.append(title)
            count = _AFTER.match(line, group.end())
            start = count.end() if count else group.end()
            found.items.append(_item(number, before, group[1], count[1] if count else ""))
        check_count(len(found.items))
        carried, carried_from = _unjoined(line[start:]), number
        if _REMARK.match(carried):
            carried = ""
        elif carried and carried == line[start:].strip():
            raise _unfinished(number, carried)
    if carried:
        raise _unfinished(carried_from, carried)
    if not any(item.quoted for item in found.items) and (
        names := unnumbered([item.name for item in found.items])
    ):
        found.items[:] = (i._replace(name=n) for i, n in zip(found.items, names, strict=True))
        found.notes.append("The numbers 1, 2, 3… before the names were taken for numbering.")
    return found


def _bare(line: str) -> str:
    line = cells.tidy(unbulleted(line))
    if _CELLS.fullmatch(line):
        return ", ".join(cell.replace('""', '"') for cell in re.findall(_CELL, line))
    return line


def stated_order(titles: Sequence[str], form: Form) -> tuple[str, ...]:
    """The order of the numbers, if a title such as "Name (Speed, Attack)" gives one."""
    for title in titles:
        named = (form.heading(part) for part in re.split(r"[,;/|()\[\]]", title[:200]))
        keys = tuple(found[0] for found in named if found and found[0] in form.numbers)
        if keys and sorted(keys) == sorted(form.numbers):
            return keys
    return ()


def _groups(line: str, forms: Sequence[Form]) -> Iterator[re.Match[str]]:
    """The brackets that hold a figure's values, and not part of a name or a title."""
    for count, group in enumerate(_BRACKETS.finditer(line)):
        check_count(count)
        tokens = tokens_in(_CARRIES.split((group[1] or "")[:400])[0])
        numbers = sum(cells.number(token) is not None for token in tokens)
        known = any(form.word(token) for form in forms if not form.numbers for token in tokens)
        is_date = any(len(token) == 4 and token.isdigit() for token in tokens)
        followed = _BRACKETS.match(line[group.end() : group.end() + 204].lstrip())
        if (
            known or (numbers > 1 and not is_date) or (numbers and _labelled(tokens, forms))
        ) and not followed:
            yield group


def _is_several(line: str, forms: Sequence[Form]) -> bool:
    return len(list(_groups(line, forms))) >= _A_WARBAND


def _labelled(tokens: list[str], forms: Sequence[Form]) -> bool:
    return len(tokens) > 1 and any(form.heading(tokens[0]) for form in forms if form.numbers)


def _unjoined(text: str) -> str:
    joiner = _JOINER.match(text)
    return text[joiner.end() if joiner else 0 :].strip()


def _item(line: int, before: str, inside: str, count: str) -> Item:
    name = _unjoined(before).rstrip(" :–—-")
    if quoted := re.fullmatch(rf"(?:([0-9]{{1,6}}) ?[x×] )?({_QUOTED})", name):
        try:
            return Item(line, json.loads(quoted[2]), inside, quoted[1] or count, True)
        except ValueError:
            pass  # a backslash of the name's own
    return Item(line, bold[1] if (bold := _BOLD.fullmatch(name)) else name, inside, count)


def _unfinished(line: int, text: str) -> MalformedInput:
    return MalformedInput(
        f"Line {line}: {shown(text)} is not a name with its values in brackets, such as "
        "'Chopper (1,3)'. Start a remark with #."
    )


def as_entry(item: Item, form: Form, order: Sequence[str]) -> Entry:
    """What an item says, read as a figure of one system."""
    name, count = item.name, item.times
    has_counts = any(column.key == "count" for column in form.columns)
    counted = has_counts and not (count or item.quoted) and _COUNT.fullmatch(name)
    if counted and (form.bare_counts or not counted[5]):
        count = counted[1] or counted[4] or counted[5]
        name = counted[2] or counted[3] or counted[6] or ""
    with at(f"Line {item.line}"):
        if count and not has_counts:
            raise MalformedInput("List each figure by itself, with no count.")
        values, *load = _CARRIES.split(item.inside, 1)
        texts = _texts(tokens_in(values), form, order or form.numbers) | (
            {"carries": load[0].strip()} if load else {}
        )
    return Entry(item.line, {"name": cells.tidy(name), "count": count} | texts)


def _texts(tokens: list[str], form: Form, order: Sequence[str]) -> dict[str, str]:
    texts: dict[str, str] = {}
    bare: list[str] = []
    label = ""
    for token in tokens:
        if cells.number(token) is None and not label and (meant := form.word(token)):
            key, token = meant
        elif cells.number(token) is None:
            label = f"{label} {token}".strip()
            continue
        elif not label:
            bare.append(token)
            continue
        elif named := form.heading(label):
            key, label = named[0], ""
        else:
            break
        if texts.setdefault(key, token) != token:
            raise MalformedInput(f"The brackets give both {texts[key]} and {token}.")
    if label:
        raise MalformedInput(f"{shown(label)} is not understood. Write like '{form.example}'.")
    if bare and (len(bare) != len(form.numbers) or texts.keys() & form.numbers):
        wanted = listed(column.label for column in form.columns if column.key in form.numbers)
        raise MalformedInput(
            f"The brackets should hold {wanted or 'no numbers'}, as in '{form.example}'."
        )
    return texts | dict(zip(order, bare, strict=False))
