"""One figure from its tokens. Every number and every word of the game is used, or asked about.

Its *anchor* is what makes it a figure: its values, or a word that it needs, such as a type. The
text that is left before the anchor is its name, and any after it is a remark.
"""

import difflib
import json
import math
import re
from collections.abc import Collection
from contextlib import suppress

from gaolkit.core import MalformedInput
from gaolkit.core.checks import shown
from gaolkit.core.text.words import counted, listed
from gaolkit.files import cells
from gaolkit.files.envelope import QUOTED, NumberedLine
from gaolkit.files.form import Form
from gaolkit.files.questions import Asker
from gaolkit.files.text import at
from gaolkit.files.tokens import Token, kinds

_LEFT_OVER = re.compile(rf"({QUOTED})|[(\[（][^\w\s()\[\]]*\s[^\w()\[\]]*[)\]）]")


def anchors(token: Token, form: Form) -> set[str]:
    """The columns that a token fills, of those that every figure has."""
    if token.kind == "V":
        return set(form.numbers)
    return {token.key} & {*form.needed, *form.numbers} if token.kind in "Sw" else set()


def nearest(word: str, form: Form, keys: Collection[str] | None = None) -> str:
    """A sentence with the game's word that some text may be a slip for, in any of some columns."""
    known = [each for c in form.columns if keys is None or c.key in keys for each in c.words]
    near = difflib.get_close_matches(word.lower(), known, 1, 0.8)
    return f" Did you mean {near[0]!r}?" if near else ""


class Entry:
    """A figure as it was written. `read` turns its tokens into the text of each column."""

    def __init__(self, line: NumberedLine, tokens: list[Token], form: Form) -> None:
        self.line, self.tokens, self.form, self.kinds = line, tokens, form, kinds(tokens)
        self.texts: dict[str, str] = {}
        self.used: set[Token] = set()

    def read(self, asker: Asker, order: list[str]) -> None:
        """`order` is that of the columns which bare values fill."""
        tokens, self.asker = self.tokens, asker

        def doubt(n: int) -> tuple[bool, bool]:
            return self.kinds[n] == "w" and self._is_amid_text(n), not tokens[n].inside

        own = [n for n, token in enumerate(tokens) if anchors(token, self.form)]
        self.anchor = min(own, key=doubt) if self.kinds[own[0]] == "w" else own[0]
        if tokens[self.anchor].inside:
            self.anchor = self.kinds.rfind("(", 0, self.anchor)
        self.is_named = bool(re.search("[tq]", self.kinds[: self.anchor]))
        self._values(order)
        for n in sorted((n for n, kind in enumerate(self.kinds) if kind == "w"), key=doubt):
            self._word(n)
        self._count()
        self._name()

    def _is_amid_text(self, n: int) -> bool:
        """Whether no punctuation parts a token from plain text."""
        return bool(re.search("t[anw]*$", self.kinds[:n]) or re.match("[anw]*t", self.kinds[n:]))

    def _text(self, tokens: list[Token]) -> str:
        return self.line.text[tokens[0].start : tokens[-1].end] if tokens else ""

    def _ask(self, topic: str, token: Token, cures: dict[str, str], always: bool = False) -> int:
        about = f"{shown(self._text([token]))} in {shown(self._text(self.tokens))}"
        return self.asker.ask(topic, f"Line {self.line.number}: what is {about}?", cures, always)

    def give(self, key: str, text: str) -> None:
        if text and (given := self.texts.setdefault(key, text)) != text:
            raise MalformedInput(f"Line {self.line.number} gives both {given} and {text}.")

    def _values(self, order: list[str]) -> None:
        for token in self.tokens:
            values, text = token.value.split(), self._text([token])
            if token.kind == "C":
                self.asker.unused(self.line.number, text)
            elif token.kind == "S":
                self.give(token.key, token.value)
            elif token.kind == "V" and len(values) != len(order):
                wanted = listed(self.form.by_key[key].label for key in order) or "no numbers"
                cure = f"should be {wanted}, as in '{self.form.example}'."
                raise MalformedInput(f"Line {self.line.number}: {shown(text)} {cure}")
            for key, value in zip(order, values, strict=True) if token.kind == "V" else ():
                self.give(key, value)
        self.used |= {token for token in self.tokens if token.kind in "ACNSUV"}

    def _word(self, n: int) -> None:
        token, is_amid = self.tokens[n], self._is_amid_text(n)
        column = self.form.by_key[token.key]
        is_name = n < self.anchor and not self.is_named and not token.inside
        if self.texts.get(token.key) and (is_amid or is_name):
            return  # as in "Hunter Bob (Brawler)", which says what he is
        cures = {
            f"the rules' word '{token.value}'": f"put {token.value} alone in brackets",
            "just a word": "put the name in quotes, or # before a remark",
        }
        is_asked = is_amid and token.key not in self.form.needed
        if is_asked and self._ask(f"{self.line} {n}", token, cures, self.form.bare_counts):
            return
        self.give(token.key, "yes" if column.kind == "tick" else token.value)
        stays = is_amid and n < self.anchor and column.kind != "tick"  # as in "Squad Leader"
        if not (stays or (is_name and self.form.numbers)):
            self.used.add(token)

    def _count(self) -> None:
        sure = [token for token in self.tokens if token.kind in "NU"]
        bare = [n for n, kind in enumerate(self.kinds) if kind == "n"]
        if bare and re.fullmatch(r"[Aa(]*", self.kinds[: bare[0]]):
            lead = self.tokens[bare[0]]
            is_plain = self._text([lead]).isdigit() and (self.form.bare_counts or lead.value == "1")
            is_alone = all(token.kind == "U" or token.value == lead.value for token in sure)
            if (is_plain and is_alone) or "t" not in self.kinds[: self.anchor]:
                sure.insert(0, self.tokens[bare.pop(0)])
        self.used |= {*sure}
        with at(f"Line {self.line.number}"):
            counts = [cells.whole_number(token.value, "Count") for token in sure]
        count = math.prod(counts)
        if count not in (*counts, 1) or (kinds(sure) == "U" and not bare):
            cures = {counted(n, "figure"): f"write only '{n} x'" for n in (count, max(counts))}
            topic = re.sub(r"\d", "", " ".join(self._text([token]) for token in sure))
            count = max(counts) if self._ask(topic, sure[-1], cures) else count
        for n in bare:
            count *= self._bare_number(n, count, bool(counts))
        self.texts["count"] = str(count)

    def _bare_number(self, n: int, count: int, is_counted: bool) -> int:
        """What the count is multiplied by, for a number with nothing to say what it is."""
        token, form, before = self.tokens[n], self.form, self.line.text[: self.tokens[n].start]
        value, is_amid = abs(int(cells.number(token.value) or 0)), self._is_amid_text(n)
        is_code = re.search(r"(?<![^\W\d])[^\W\d]{1,2}$", before[-3:])  # as in "R2D2"
        is_idiom = "t" in self.kinds[:n] or (value == 1 and not form.bare_counts)  # "One Eye"
        if is_amid and (
            is_code or (self._text([token]).isalpha() and is_idiom and n < self.anchor)
        ):
            return 1
        # Forty leaders are likelier to be one leader who costs forty.
        is_odd = value > 9 and any(
            self.texts.get(c.key, c.default) != c.default for c in form.of("word")
        )
        is_name = n < self.anchor and (is_amid or (value < 10 and not form.bare_counts))
        if is_name or is_odd or is_counted or n > self.anchor or not form.bare_counts:
            cures = {counted(count * value, "figure"): f"write only '{count * value} x'"}
            name = re.sub(r"[\W\d]", "", self._text(self.tokens[: self.anchor]))
            other = {"a cost or a remark": f"write '{value} pts', or put # before it"}
            cures |= {"part of the name": "put the name in quotes"} if is_name else other
            always = form.bare_counts and not is_counted and value < 1000
            # Numbers that stand alike share an answer, which spares trying each against the rules.
            alike = f"{self.line.number if always else 0} {self.kinds[self.anchor : n].count('n')}"
            topic = name if is_name else f"{alike} {n < self.anchor} {before[-1:]}"
            if self._ask(topic, token, cures, always):
                self.used |= set() if is_name else {token}
                return 1
        self.used.add(token)
        return value

    def _left(self, start: int, end: int) -> str:
        """The text of some tokens, without those that were used or the words that led to them."""
        text, is_gone = self.line.text, self.kinds[end : end + 1] != "("
        for token in reversed(self.tokens[start:end]):
            is_link = token.kind in "a&" and (is_gone or token.value == "each")
            if is_gone := is_link or token in self.used:
                text = text[: token.start] + " " * (token.end - token.start) + text[token.end :]
        text = text[self.tokens[start].start : self.tokens[end - 1].end] if end > start else ""
        text = _LEFT_OVER.sub(lambda found: found[1] or " ", text)
        return cells.tidy(text).strip(" ,;:|=@–—-/&+").lstrip(". ").removeprefix("a ")

    def _name(self) -> None:
        name, rest = self._left(0, self.anchor), self._left(self.anchor, len(self.tokens))
        if not name and not self.form.numbers and self.kinds[self.anchor] != "(":
            name, rest = rest.strip("(). "), ""  # as in "Brawler: Ash"
        own_bracket = re.match(r"(?:\([^)]*)?", self.kinds[self.anchor :])
        for n, token in enumerate(self.tokens):
            if token.kind == "t" and (token.inside or n > self.anchor):
                cure = nearest(word := self._text([token]), self.form)
                if cure or (own_bracket and 0 < n - self.anchor < own_bracket.end()):
                    self.asker.skip(self.line.number, word, f"is not understood.{cure}")
        self.asker.unused(self.line.number, rest)
        with suppress(ValueError):  # a backslash of the name's own
            name = cells.tidy(json.loads(name)) if re.fullmatch(QUOTED, name) else name
        self.texts["name"] = name
