"""What players write round their figures, in lists and sheets alike: counts, numbering, totals."""

import re
from collections.abc import Sequence

from gaolkit.core import MalformedInput
from gaolkit.core.checks import shown
from gaolkit.files import cells
from gaolkit.files.envelope import Line
from gaolkit.files.form import Entry, Form, Reading

_SUM = r"(?:sub-?)?total[es]?|totaal|sum[am]?|s[ou]mme|gesamt|razem|yhteensä|итого|σ"
_OF = r"grand|army|warband|stack|force|of|in|all|points?|cost|size|cf|figures|models|minis|units"
TOTAL = re.compile(
    rf"[^\w\"]*(?:(?:{_OF}) )*(?:{_SUM})\b(?: (?:{_OF})\b)*[^\w(]*(?:$|[\d(].*)", re.I
)
_NUMBERED = re.compile(r"[#(]?([0-9]{1,3})(?:[:)]| -)? (.*)")
_N, _X = "(?P<count>[0-9]{1,6})", "(?:[xX×✕✖*]\ufe0f?)"
_TIMES = (
    rf"{_N} ?(?:{_X}(?: |$)|[xX×✕✖](?![a-z])(?<! X)|(?<=\d)x)(?P<name>.*)",
    rf"[x×]{_N}(?: |$)(?P<name>.*)",
    rf"(?P<name>.*?)(?:^| |(?=[×(\[]))[(\[]?{_X} ?{_N}[)\]]?",
    rf"(?P<name>.*?)(?:^| )[(\[]?{_N} ?{_X}[)\]]?",
    rf"(?P<name>)[(\[]?(?P<count>[0-9]{{1,6}}|(?i:{'|'.join(cells.NUMBER_WORDS)}))[)\]]?",
)
_BARE = (
    rf"[(\[]?{_N}[)\]]?(?: [-–])? (?P<name>.*)",
    rf"(?P<name>.*?) ?[(\[]{_N}(?: (?i:models?|figures?|minis?|men|strong))?[)\]]",
    rf"(?P<name>.*?)(?::| [-–]) {_N}",
)
_LIKE_A_FIGURE = re.compile(
    r"""^\d+[ ]?[x×] | ^\d\d?$ | \([^()]*\d[^()]*$ | ^[^()]*[^\W\d][^()]*\d\)
    | ^\d{1,3}[ ](?!jan|feb|mar(?:ch)?$|apr|may|ju[nl]|aug|sep|oct|nov|dec|models|figures)[a-z]+$
    | (?<![\d/.:-])\d\d?(?:[ ]?[,;/\t][ ]?[+−-]?\d\d?)+(?![\d/.:]\d|\d)""",
    re.I | re.X,
)


def check_spare(line: Line, form: Form) -> Line:
    """Refuse to skip what looks like a figure that was mistyped."""
    labels = re.findall(r"(?<=\()\w\w+|\w\w+(?=[ :=]{1,2}[+−-]?\d\d?\b)", line.text[:400])
    valued = any((form.heading(label) or [""])[0] in form.numbers for label in labels[:9])
    if (valued or _LIKE_A_FIGURE.search(line.text[:400])) and not TOTAL.fullmatch(line.text):
        raise MalformedInput(
            f"Line {line.number}: {shown(line.text)} is not a name with its values in brackets, "
            f"such as '{form.example}'. Start a remark with #."
        )
    return line


def settle(reading: Reading, form: Form) -> None:
    """Leave only the entries that are figures, each with a bare name and its own count."""
    kept: list[Entry] = []
    for entry in reading.entries:
        if _is_total(entry, kept):
            reading.spare.append(Line(entry.line, " ".join(filter(None, entry.texts.values()))))
        else:
            kept.append(entry)
    names = [entry.texts.get("name", "") * (not entry.quoted) for entry in kept]
    numbered = [found for name in names if (found := _NUMBERED.fullmatch(name))]
    if names[2:] and [int(found[1]) for found in numbered] == list(range(1, len(names) + 1)):
        names = [found[2] for found in numbered]
        reading.notes.append("The numbers 1, 2, 3… before the names were taken for numbering.")
    elif names[1:] and all(cells.unbulleted(name) not in (name, "") for name in names):
        names = list(map(cells.unbulleted, names))
    reading.entries[:] = (_counted(*each, form, reading) for each in zip(kept, names, strict=True))


def _counted(entry: Entry, name: str, form: Form, reading: Reading) -> Entry:
    texts = dict(entry.texts) | ({} if entry.quoted else {"name": name})
    forms = _TIMES + _BARE * (form.bare_counts and not texts.get("count"))
    for key in [] if entry.quoted else ["name", "type"]:
        text = texts.get(key, "")
        if not (found := next(filter(None, (re.fullmatch(f, text) for f in forms)), None)):
            continue
        if texts.get("count") and cells.number(texts["count"]) != cells.number(found["count"]):
            raise MalformedInput(f"Line {entry.line}: {shown(text)} has two counts. Remove one.")
        texts |= {key: found["name"].strip(), "count": found["count"]}
        if not re.search(rf"^\d|{_X}", text.replace(found["name"], "")):
            reading.notes.append(f"Line {entry.line}: the number in {shown(text)} is its count.")
    if form.bare_counts and not entry.quoted:
        words = texts["name"].split()
        if any(cells.number(word) for word in words[:1] + words[-1:]):
            reading.notes.append(f"Line {entry.line}: the number in the name is not a count.")
    return entry._replace(texts=texts)


def _is_total(entry: Entry, above: Sequence[Entry]) -> bool:
    """A figure may be called Total, so a name in quotes must also add up the entries above."""
    words = [text for text in entry.texts.values() if text and cells.number(text) is None]
    if any(map(TOTAL.fullmatch, words[:1])) and not entry.quoted:
        return True
    if not above[1:] or words[1:] or (words and not re.search(rf"\b(?:{_SUM})\b", words[0], re.I)):
        return False
    if not (words or all(each.texts.get("name") for each in above)):
        return False
    sums = []
    for key, text in entry.texts.items():
        if value := cells.number(text):
            each = [cells.number(e.texts.get(key, "")) or 0 for e in above]
            counts = [cells.number(e.texts.get("count", "")) or 1 for e in above]
            sums.append(value in (sum(each), sum(a * b for a, b in zip(each, counts, strict=True))))
    return any(sums) and (all(sums) or any(map(TOTAL.fullmatch, words)))
