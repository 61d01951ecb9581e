"""A roster typed as a list, in the style "Chopper (1,3), Gunter (4,5) and Greta (4,5)"."""

import csv
import re
from collections.abc import Iterator
from itertools import islice

from gaolkit.core import MalformedInput, TooLarge
from gaolkit.core.checks import shown
from gaolkit.core.text.words import listed
from gaolkit.files.envelope import QUOTED, NumberedLine, undecorated, unwrapped
from gaolkit.files.forces import LABELLED, TOTAL, Listing, check_entries, title_in
from gaolkit.files.form import Form
from gaolkit.files.grammar import Entry, anchors
from gaolkit.files.questions import A_REMARK, Asker
from gaolkit.files.tokens import TOKEN, Token, kinds, tokenised

MOST_TOKENS = 12_000

_REMARK = re.compile(rf"{QUOTED}|(~~.*?~~|^~.*|(?<!\S)(?:#(?!\d)|//).*)")
_PLURAL = re.compile(r"\W*+\w+s\b(?:\W|\d+ ?p\w+)*+")  # as in "Hunters [40 pts]"
_CELLS = re.compile(r'(?:[,; ]*+"(?:[^"]|"")*+")++[,; ]*+')  # a list that a spreadsheet saved


def split_list(text: str, form: Form) -> Listing:
    """The figures, not yet read, and the lines that have none."""
    if len(text) > 16 * MOST_TOKENS or any(islice(TOKEN.finditer(text), MOST_TOKENS, None)):
        raise TooLarge(f"A roster can be at most {MOST_TOKENS:,} words and signs long.")
    found = Listing([], [], [])
    for line in _lines(text, form, found.remarks):
        tokens = tokenised(line.text, form)
        figures = [] if TOTAL.fullmatch(line.text) else list(_figures(tokens, form))
        is_plural = line.text.endswith(":") or _PLURAL.fullmatch(line.text)
        is_heading = is_plural and not re.search("[tqnNUVS]", kinds(tokens))
        is_title = title_in(line.text, form) or LABELLED.match(line.text)
        if is_heading or not figures or (is_title and not figures[1:]):
            found.spare.append(line)
            continue
        # Words before a colon are a title, unless they are the figure's own name.
        if title := re.match(r"([^VS(q]*?[tw]\.?):(?=([^VSw(]*[tq])?)", kinds(figures[0])):
            head = figures[0][: title.end()]
            is_own = any(t.kind == "w" and form.by_key[t.key].kind != "title" for t in head)
            is_shared = figures[1:] and kinds(tokens).count(":") == 1
            if not is_own and (title[2] or is_shared or title[1] == "w"):
                found.spare.append(line._replace(text=line.text[: head[-1].end]))
                figures[0] = figures[0][title.end() :]
        found.entries.extend(Entry(line, figure, form) for figure in figures)
    return found


def _lines(text: str, form: Form, remarks: list[NumberedLine]) -> list[NumberedLine]:
    """The lines with no bullets, markup or remarks. A figure that runs over several is joined."""
    lines: list[NumberedLine] = []
    indent = 0
    for number, whole in unwrapped(enumerate(text.split("\n"), 1), _goes_on):
        if _CELLS.fullmatch(whole):
            row = next(csv.reader([whole.replace('";"', '","')]))
            whole = ", ".join(x if n or x.endswith(")") else f'"{x}"' for n, x in enumerate(row))
        line = undecorated(re.sub(r"(?<=\S\S)\t", " | ", whole), number)
        remarks += [NumberedLine(number, x) for x in _REMARK.findall(line) if x]
        line = _REMARK.sub(lambda found: "" if found[1] else found[0], line).strip()
        tokens, depth = tokenised(line, form), len(whole) - len(whole.lstrip())
        if lines and re.fullmatch("[^tq]+", kinds(tokens)) and not title_in(line, form):
            above = tokenised(lines[-1].text, form)
            keys = [{t.key or t.kind for t in x if t.kind in "VNSw"} for x in (above, tokens)]
            is_under = depth > indent or kinds(tokens) == "N"
            is_under = is_under and any(anchors(token, form) for token in above)
            if (is_under or re.match("[SA]|V$", kinds(tokens))) and not keys[0] & keys[1]:
                lines[-1] = lines[-1]._replace(text=f"{lines[-1].text} | {line}")
                continue
        if line:
            lines.append(NumberedLine(number, line))
            indent = depth
    return lines


def _goes_on(before: str, line: str) -> bool:
    """Whether a line's end has cut a figure's brackets, or the name after a comma, in two."""
    if re.search(r"\([^()\"]*$", before[-200:]):
        return bool(re.match(r"[^()]*\)", line))
    return "(" in line and bool(re.search(r"\)(?:[,;]| and| &) [A-Z][^().!?#\d]*$", before[-200:]))


def _figures(tokens: list[Token], form: Form) -> Iterator[list[Token]]:
    """A line's tokens, cut wherever a column that every figure has is given again."""
    letters = "".join("_" if token.inside else token.kind for token in tokens)
    start, seen = 0, dict[str, int]()
    for n, token in enumerate(tokens):
        if again := [seen[key] for key in anchors(token, form) if key in seen]:
            # The next figure starts at the last comma before a name, or else at the name itself.
            name = r"|_+(?=[^_]*[tq])" if token.inside else ""
            if found := re.compile(rf"[^tq]*[,&./]|.*?[,&]{name}").match(letters, max(again), n):
                yield tokens[start : found.end()]
                start, seen = found.end(), {}
        seen |= dict.fromkeys(anchors(token, form), n)
    if seen:
        yield tokens[start:]


def fit(listing: Listing, form: Form) -> int:
    """How like this game's a list is: by its figures' values, and then by its words."""
    tokens = [token for entry in listing.entries for token in entry.tokens]
    values = [t for t in tokens if t.kind != "V" or len(t.value.split()) == len(form.numbers)]
    if tokens:
        values += [t for x in listing.spare for t in tokenised(x.text, form) if t.kind == "w"]
    return sum(3 * bool(anchors(t, form)) + (t.kind in "Sw") for t in values) + bool(tokens)


def read_list(text: str, form: Form, asker: Asker) -> Listing:
    found = split_list(text, form)
    check_entries(len(entries := found.entries))
    # A title such as "Name (Speed, Attack)" gives the order of the values.
    keys = ([t.key for t in tokenised(x.text, form) if t.key in form.numbers] for x in found.spare)
    stated = next((each for each in keys if sorted(each) == sorted(form.numbers)), [])
    own = {entry: next(t for t in entry.tokens[::-1] if anchors(t, form)) for entry in entries}
    is_bracketed = any(token.inside for token in own.values())
    for entry, token in own.items():
        number, line = entry.line
        if entry.kinds.count("(") != entry.kinds.count(")"):
            raise MalformedInput(f"Line {number}: the brackets in {shown(line)} do not match.")
        is_prose = is_bracketed if token.kind == "V" else re.search("t[an]*w|w[an]*t", entry.kinds)
        is_doubted = is_prose and not token.inside and token.kind != "S"
        cures = {"a figure": f"write like '{form.example}'"} | A_REMARK
        question = f"Line {number}: what is {shown(line)}?"
        if is_doubted and asker.ask(question, question, cures, form.bare_counts):
            entries.remove(entry)
            found.remarks.append(entry.line)
        elif not stated and not token.inside and re.search(",V", entry.kinds):
            orders = [form.numbers, form.numbers[::-1]][: 1 + (len(form.numbers) == 2)]
            labels = [[form.by_key[key].label for key in order] for order in orders]
            cures = {listed(x, "then"): f"add a first row 'Name,{','.join(x)}'" for x in labels}
            stated = orders[asker.ask("order", f"Line {number}: what are the columns?", cures)]
    leads = {n: entry for n, entry in enumerate(entries, 1) if entry.kinds[0] == "n"}
    if len(leads) > 2 and all(entry.tokens[0].value == str(n) for n, entry in leads.items()):
        question = f"Line {entries[0].line.number}: what are the 1, 2, 3… before the names?"
        is_named = not form.bare_counts and all("t" in entry.kinds for entry in entries)
        cures = {"counts": "write '2 x'", "numbering": "write '2.'"}
        if is_named or asker.ask("1, 2", question, cures):
            entries[:] = (Entry(e.line, e.tokens[e.kinds[0] == "n" :], form) for e in entries)
    for entry in entries:
        entry.read(asker, stated or form.numbers)
    return found
