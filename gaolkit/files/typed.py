"""A roster typed as a list, in the style "Chopper (1,3), Gunter (4,5) and Greta (4,5)"."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from gaolkit.core import MalformedInput
from gaolkit.core.checks import shown
from gaolkit.core.words import listed
from gaolkit.files import cells
from gaolkit.files.cells import QUOTED
from gaolkit.files.entries import TOTAL, check_spare
from gaolkit.files.envelope import Line, unwrapped
from gaolkit.files.form import Entry, Form, Reading, check_count
from gaolkit.files.text import at
from gaolkit.systems.registry import system_named

# A quoted name is passed over, so that brackets inside it are not taken for a figure's.
_BRACKETS = re.compile(rf"{QUOTED}(?= ?[(\[（])|[(\[（]([^()\[\]（）]++)[)\]）]")
_CELL = r'"((?:[^"]|"")*[)\]])"'
_CELLS = re.compile(rf"(?:[,; ]*+{_CELL})++[,; ]*+")  # a list that a spreadsheet has saved
_JOINER = re.compile(r"^[\s,;.|]*(?:(?:and|[&+/])(?: |$))?", re.I)
_REMARK = re.compile(r"#(?![0-9])|//|[-–—] |~")
_PRICE = r"(?:\d[\d.,]{0,6} ?(?:pts?|points?|gc|gp|credits)\b\.?|(?:cost|points|pts):? ?\d{1,6})"
_COST = re.compile(rf"({QUOTED})| ?(?:[(\[]{_PRICE}[)\]]|(?:[-–—,:=@] ?)?\b{_PRICE})", re.I)
_CARRIES = re.compile(r"\bcarries\b:?", re.I)
_TITLE = re.compile(r"(?:faction|warband|army) ?:", re.I)
_AFTER = re.compile(r" ?(?:[(\[]?[x×] ?|[(\[])([0-9]{1,6})\b[)\]]?", re.I)
_TOKEN = re.compile(r"[+\-−–]?\d+(?:\.\d+)?|[^\W\d_]+(?:-[^\W\d_]+)?|[^\s,;/|:=]")
_SIMPLE_NAME = re.compile(r"(?!and\b)[^\W\d_](?:[^\W\d_]|[ '’-](?=[^\W\d_]))*", re.I)
_EXPORTED_NAME = re.compile(rf"^((?:\d+ x )?)({_SIMPLE_NAME.pattern})(?= \()", re.I | re.M)
_UNBRACKETED = re.compile(
    r"""(?:^|(?<=[,;:=–—&+])|(?<=[ ]-)|(?<=[ ]and[ ]))([ ]?(?:\d+[ ]?[x×]?[ ]?|(?:an?|one|two|three
    |four|five|six)[ ])?)((?!and\b)[a-z][a-z ]{0,30}?)((?:[ ]?[x×][ ]?\d+|[ ]\(x?\d+\))?)
    (?=[ ]?(?:[,;.&+]|$)|[ ]and\b)(?![^(]*\))""",
    re.I | re.X,
)
_A_WARBAND = 5


def written_name(name: str) -> str:
    """A name as it must be typed to be read back."""
    is_plain = _SIMPLE_NAME.fullmatch(name) and not TOTAL.fullmatch(name)
    is_plain = is_plain and cells.number(name) is None
    return name if is_plain or not name else json.dumps(name, ensure_ascii=False)


def split_list(text: str, forms: Sequence[Form]) -> Reading:
    """The figures of any system, each with what its brackets hold under the key "values"."""
    found = Reading([], [], [])
    if text.partition("\n")[0] in {system_named(form.system).title for form in forms}:
        # Format 1 exported "Total" and "Three" without the quotes that mark them as names.
        text = _EXPORTED_NAME.sub(lambda name: name[1] + written_name(name[2]), text)
    for number, whole in unwrapped(enumerate(map(str.strip, text.split("\n")), 1), _goes_on):
        if _CELLS.fullmatch(whole):
            whole = ", ".join(cell.replace('""', '"') for cell in re.findall(_CELL, whole))
        line = cells.unbulleted(cells.undecorated(re.sub(r"^[o§]\t", "", whole)))
        is_title = _TITLE.match(line) and len(list(_groups(line, forms))) < _A_WARBAND
        if is_title or _REMARK.match(line) or TOTAL.fullmatch(line):
            found.spare.append(Line(number, cells.tidy(whole) if _TITLE.match(whole) else line))
            continue
        bare = _bracketed(_COST.sub(lambda cost: cost[1] or "", line), forms)
        groups, start = list(_groups(bare, forms)), 0
        costs = [cost[0].strip() for cost in _COST.finditer(line) if groups and not cost[1]]
        found.spare.extend(Line(number, cost) for cost in costs)
        for group in groups:
            name = _JOINER.sub("", bare[start : group.start()])
            title, _, rest = name.partition('"')[0].rpartition(": ")
            is_first = not start and groups[1:] and bare.count(": ") == 1
            if re.search("[^#0-9]", title) and (
                is_first or '"' in name or (rest.strip() and not rest.strip().isdigit())
            ):
                found.spare.append(Line(number, title + ":" * bool(is_first)))
                name = name[len(title) + 2 :]
            count = _AFTER.match(bare, group.end())
            start = count.end() if count else group.end()
            found.entries.append(_entry(number, name, group[1], count[1] if count else ""))
        check_count(len(found.entries))
        if rest := _JOINER.sub("", bare[start:]) if groups else line:
            found.spare.append(Line(number, rest))
    return found


def _goes_on(before: str, line: str) -> bool:
    """Whether a line's end has cut a figure's brackets, or the name after a comma, in two."""
    if re.search(r"\([^()\"]*$", before[-200:]) and not _TITLE.match(before):
        return bool(re.match(r"[^()]*\)", line))
    return "(" in line and bool(re.search(r"\)(?:[,;]| and| &) [^().!?#]+$", before[-200:]))


def _bracketed(line: str, forms: Sequence[Form]) -> str:
    """Puts in the brackets that "2 Hunters" and "Ash: hero Brawler" leave out."""

    def bracket(found: re.Match[str]) -> str:
        before, words = found[1], found[2]
        for form in forms if before.strip() or found[3] or not words.endswith("s") else ():
            keys = {(form.word(word) or [""])[0] for word in words.lower().split()}
            if "" not in keys and keys >= {column.key for column in form.needed}:
                return f"{re.sub(r'(?i)^ ?an? $', '', before)} ({words}){found[3]}"
        return found[0]  # and a plural with no count, such as "Hunters", heads a section

    return line if '"' in line else _UNBRACKETED.sub(bracket, line)


def _groups(line: str, forms: Sequence[Form]) -> Iterator[re.Match[str]]:
    """The brackets that hold a figure's values, and not part of a name or a title."""
    earlier = None
    for count, group in enumerate(_BRACKETS.finditer(line)):
        check_count(count)
        tokens = _TOKEN.findall(_CARRIES.split((group[1] or "")[:400].lower())[0])
        numbers = sum(cells.number(token) is not None for token in tokens)
        known = any(form.word(token) for form in forms if not form.numbers for token in tokens)
        is_date = any(len(token) == 4 and token.isdigit() for token in tokens)
        labelled = numbers and any(form.heading(tokens[0]) for form in forms if form.numbers)
        if known or (numbers > 1 and not is_date) or labelled:
            if earlier and line[earlier.end() : group.start()].strip():
                yield earlier
            earlier = group
    yield from filter(None, [earlier])


def _entry(line: int, name: str, values: str, count: str) -> Entry:
    name = name.rstrip(" :,=–—-").strip()
    if quoted := re.fullmatch(rf"(?:([0-9]{{1,6}}) ?[x×]? ?)?({QUOTED})", name):
        with suppress(ValueError):  # a backslash of the name's own
            texts = {"name": cells.tidy(json.loads(quoted[2])), "count": quoted[1] or count}
            return Entry(line, texts | {"values": values}, True)
    return Entry(line, {"name": name, "count": count, "values": values})


def read_list(listing: Reading, form: Form) -> Reading:
    """A list's figures, read as those of one system."""
    title, order = stated_order(listing, form)
    spare = [line for line in listing.spare if line.text != title]
    for line in spare:
        if not (_REMARK.match(line.text) or _TITLE.match(line.text) or _COST.fullmatch(line.text)):
            check_spare(line, form)
    return Reading([as_figure(entry, form, order) for entry in listing.entries], spare, [])


def stated_order(listing: Reading, form: Form) -> tuple[str, Sequence[str]]:
    """The order of the numbers, with any title such as "Name (Speed, Attack)" that gives it."""
    for _, title in listing.spare:
        named = (form.heading(part) for part in re.split(r"[,;/|()\[\]]", title[:200]))
        keys = [found[0] for found in named if found and found[0] in form.numbers]
        if keys and sorted(keys) == sorted(form.numbers):
            return title, keys
    return "", form.numbers


def as_figure(entry: Entry, form: Form, order: Sequence[str]) -> Entry:
    texts = {key: text for key, text in entry.texts.items() if text}
    values, *load = _CARRIES.split(texts.pop("values"), 1)
    bare, label = [], ""
    with at(f"Line {entry.line}"):
        for token in _TOKEN.findall(values.lower()):
            if cells.number(token) is None and not label and (meant := form.word(token)):
                key, token = meant
            elif cells.number(token) is None:
                label = f"{label} {token}".strip()
                continue
            elif not label:
                bare.append(token)
                continue
            elif named := form.heading("count" if label in "x×" else label):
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
    texts |= dict(zip(order, bare, strict=False)) | ({"carries": load[0].strip()} if load else {})
    return entry._replace(texts=texts)
