"""From the figures of a list or a sheet to one force: its sections, its title and its rules."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from typing import Any, NamedTuple

from gaolkit.core import BrokenRule, GaolkitError, MalformedInput, TooLarge
from gaolkit.core.checks import shown, whole
from gaolkit.core.rules.options import BaseOptions
from gaolkit.files import cells
from gaolkit.files.envelope import NumberedLine
from gaolkit.files.form import COUNT, Column, Form, Values
from gaolkit.files.grammar import Entry, nearest
from gaolkit.files.questions import A_REMARK, Asker
from gaolkit.files.text import at
from gaolkit.files.tokens import kinds, tokenised
from gaolkit.systems.registry import system_named

MOST_ENTRIES = 500

SUM = r"(?:sub-?)?total[es]?|totaal|sum[am]?|s[ou]mme|gesamt|razem|yhteensä|итого|σ"
_OF = r"grand|army|warband|stack|force|of|in|all|points?|cost|size|cf|figures|models|minis|units"
TOTAL = re.compile(
    rf"[^\w\"]*+(?:(?:{_OF}) )*(?:{SUM})\b(?: (?:{_OF})\b)*[^\w(]*(?:$|[\d(].*)", re.I
)
_FORCE = r"army|warband|force|stack|list|roster|team|gang|crew|faction|side|player"
LABELLED = re.compile(rf"(?:{_FORCE})(?: name)? ?:[^(]*$", re.I)
_NEW_FORCE = re.compile(
    rf"\W*+(?:\w+ )?(?:{_FORCE}|white|black|attackers?|defenders?|vs|versus)\b|\+\+.*\d ?p", re.I
)
_SURE_TITLE = re.compile(rf"(?:^|[^\w ] ?)(?:the )?\0 ?(?:[^\w ]|\d|$)|\0 (?:{_FORCE})", re.I)
# Over the kinds of a line's tokens: a count or a value, an open bracket, "18 Levy" or "Levy (18)".
_LIKE_A_FIGURE = re.compile(
    r".*[NUS]|.*\([^)]*[nV][^)]*$|[^(]*V\)|n~?[tw]{0,3}$|t{1,3}[~:(,]n\)?C?$"
)


class Listing(NamedTuple):
    entries: list[Entry]
    spare: list[NumberedLine]
    """The lines with no figure: titles, headings of sections, greetings and totals."""
    remarks: list[NumberedLine]


def check_entries(count: int) -> None:
    if count > MOST_ENTRIES:
        raise TooLarge(f"A roster can have at most {MOST_ENTRIES:,} entries.")


def title_in(line: str, form: Form) -> str:
    """What a line such as "Army: Reds" or "Faction: Chapel" names."""
    label, _, rest = line.partition(":")
    is_own = '"' not in label and cells.squeezed(label) in (c.key for c in form.of("title"))
    return rest.strip() if is_own else ""


def _sections(listing: Listing, form: Form, asker: Asker) -> Iterator[NumberedLine]:
    """The spare lines that head no section such as "Leaders". None may be a mistyped figure."""
    first, last = listing.entries[0].line.number, listing.entries[-1].line.number
    for line, (end, _) in pairwise([*listing.spare, NumberedLine(last + 1, "")]):
        is_title = title_in(line.text, form) or LABELLED.match(line.text)
        tokens = [] if is_title else tokenised(line.text, form)
        words = [t for t in tokens if t.kind == "w" and form.by_key[t.key].kind != "title"]
        under = [entry for entry in listing.entries if line.number < entry.line.number < end]
        if len(words) == 1 and under and not re.search("[tqVS]", kinds(tokens)):
            key, word = words[0].key, words[0].value
            cures = {word: f"put {word} in its brackets", f"no {word}": "put a heading above it"}
            for entry in (entry for entry in under if key not in entry.texts):
                question = f"Line {entry.line.number}: does {shown(line.text)} above hold here?"
                if entry is under[0] or end <= last or not asker.ask(question, question, cures):
                    entry.give(key, "yes" if form.by_key[key].kind == "tick" else word)
            continue
        slip = "".join(nearest(t.value, form) for t in tokens[:9] if t.inside and t.kind == "t")
        has_number = first < line.number < last and re.search("[nV]", kinds(tokens))
        is_odd = words or slip or has_number or _LIKE_A_FIGURE.match(kinds(tokens))
        if is_odd and not (TOTAL.fullmatch(line.text) or _NEW_FORCE.match(line.text)):
            asker.skip(*line, f"is not a figure like '{form.example}'.{slip or _slip(line, form)}")
        yield line


def _slip(line: NumberedLine, form: Form) -> str:
    """A sentence with the word that would have made a line a figure, if it was nearly there."""
    words = (t.value for t in tokenised(line.text, form)[:9] if t.kind == "t")
    return next(filter(None, (nearest(word, form, form.needed) for word in words)), "")


def _one_force(listing: Listing, form: Form, asker: Asker, options: BaseOptions) -> Listing:
    """The listing, or the part of it that the player chooses if it may hold several forces."""
    entries, game = listing.entries, system_named(form.system).title
    gaps = [range(a.line.number + 1, b.line.number + 1) for a, b in pairwise(entries)]
    between = [[line.text for line in listing.spare if line.number in gap] for gap in gaps]
    titled = [
        any(x == game or (_NEW_FORCE.match(x) and not TOTAL.match(x)) for x in xs) for xs in between
    ]
    # With no titles to say so, parts are taken for forces if each could start a game.
    spaced = [[*map(bool, between)], [len(gap) > 1 for gap in gaps]]
    for cuts in filter(any, [titled, *(spaced if type(form).check is not Form.check else [])]):
        starts = [0, *(n for n, is_cut in enumerate(cuts, 1) if is_cut), len(entries)]
        parts = [entries[start:end] for start, end in pairwise(starts)]
        with suppress(GaolkitError):
            for part in parts if cuts is not titled else ():
                _force(part, form, options, {}, [])
            break
    else:
        return listing
    edges = [0, *(part[-1].line.number for part in parts[:-1]), 10**9]
    spares = [[x for x in listing.spare if a < x.number <= b] for a, b in pairwise(edges)]
    cures = {f"the force on {_span(part).lower()}": "keep only that part" for part in parts}
    cures["one force of them all"] = "take out the titles and gaps between them"
    question = f"Line {parts[1][0].line.number}: a second force seems to start. Which is meant?"
    chosen = asker.ask("forces", question, cures, always=True)
    if chosen == len(parts):
        return listing
    return Listing(parts[chosen], spares[chosen], listing.remarks)


def _title(column: Column, listing: Listing, form: Form, asker: Asker) -> Any:
    """What the force is called, or its faction. The line that gives it is no longer spare."""
    found = [(e.line, e.texts[column.key]) for e in listing.entries if column.key in e.texts]
    found += [(line, text) for line in listing.spare if (text := title_in(line.text, form))]
    maybe = []
    for line in [] if found else listing.spare:
        for word in (t for t in tokenised(line.text, form) if t[:4:3] == ("w", column.key)):
            around = f"{line.text[: word.start]}\0{line.text[word.end :]}"
            if _SURE_TITLE.search(around):
                found.append((line, word.value))
            elif not re.search(r"\0 (?:out|this|me|it|your?|what|how)\b", around):  # "Watch out"
                maybe.append((line, word.value))
        is_above = line.number <= listing.entries[0].line.number
        if not found and is_above and re.fullmatch(r"\S+(?: \S+){0,3}:", line.text):
            with suppress(MalformedInput):
                found += [(line, line.text[:-1])] if column.value(line.text[:-1]) else []
    for line, name in [] if found else maybe:
        question = f"Line {line.number}: does {shown(line.text)} name the {column.key}?"
        cures = {name.title(): f"add '{column.label}: {name.title()}'"} | A_REMARK
        found += [] if asker.ask(question + name, question, cures) else [(line, name)]
    listing.spare[:] = [line for line in listing.spare if line not in dict(found[:1])]
    if column.words and not found:
        asker.notes.append(f"No {column.key} is named, so the force has none.")
    value = column.default
    for line, text in found if column.words else found[:1]:
        with at(f"Line {line.number}"):
            if (value or column.value(text)) != (value := column.value(text)):
                raise MalformedInput(f"A force has one {column.key}, and it is {found[0][1]}.")
    return value


def _span(entries: list[Entry]) -> str:
    first, last = entries[0].line.number, entries[-1].line.number
    return f"Line {first}" if first == last else f"Lines {first} to {last}"


def _force(
    entries: list[Entry], form: Form, options: BaseOptions | None, titles: Values, notes: list[str]
) -> Any:
    found: list[tuple[int, Any, Values]] = []
    for entry in entries:
        with at(f"Line {entry.line.number}"):
            row = {c.key: c.value(entry.texts.get(c.key, "")) for c in [*form.own, COUNT]}
            row |= {c.key: titles.get(c.key, c.default) for c in form.of("title")}
            times = whole(row.pop("count"), "Count", 0, MOST_ENTRIES)
            found += [(entry.line.number, form.figure(row), row)] * times
            check_entries(len(found))
    if not found:
        raise MalformedInput(f"{_span(entries)}: every count is 0.")
    lines, figures, rows = zip(*found, strict=True)

    def refusal(end: int) -> str:
        try:
            form.force(figures[:end], rows[:end])
        except GaolkitError as error:
            return str(error)
        return ""

    reason = refusal(len(lines))  # which belongs to the first line that brings it on
    first = reason and bisect_left(range(1, len(lines)), True, key=lambda n: refusal(n) == reason)
    with at(f"Line {lines[first or 0]}"):
        force = form.force(figures, rows)
    with at(_span(entries), *notes):  # what is missing may be among what was skipped
        if options:
            form.check(force, options)
    return force


def force_of(listing: Listing, form: Form, asker: Asker, options: BaseOptions | None) -> Any:
    """The engine's force. With no `options`, it need not be one that could start a game."""
    if not listing.entries:
        raise MalformedInput(f"Line 1: there is no figure like '{form.example}'.")
    listing = listing._replace(spare=list(_sections(listing, form, asker)))
    listing = _one_force(listing, form, asker, options) if options else listing
    titles = {column.key: _title(column, listing, form, asker) for column in form.of("title")}
    game = cells.squeezed(system_named(form.system).title)
    none = [entry.line for entry in listing.entries if entry.texts["count"] == "0"]
    for line in sorted(listing.spare + listing.remarks + none):
        if len(line.text) < 6 or cells.squeezed(line.text) not in game:
            asker.unused(*line)
    skipped = [note for note in asker.notes if note.endswith("not used.")]
    try:
        return _force(listing.entries, form, options, titles, skipped[:3])
    except BrokenRule as error:
        for line in listing.spare:
            if slip := _slip(line, form):
                cause = f"Line {line.number}: {shown(line.text)} is not understood.{slip}"
                without = error.reason.removesuffix(" ".join(skipped[:3])).strip()
                raise BrokenRule(error.rule, f"{cause} {without}") from None
        raise
