"""A typed line as tokens, each with a letter for its kind, and the phrases that those make.

    n number    w game's word   l a number's label   k another label   r a text's label
    x times     m "models"      u "units"   g "unit"   o "of"   p "points"   y yes or no
    a "the"     q quoted name   t other text           ~ spaced dash   ( ) , / - : & . punctuation

A phrase becomes one token with a capital letter. A word that makes no phrase becomes text.
"""

import math
import re
from functools import cache, lru_cache
from typing import NamedTuple

from gaolkit.files import cells
from gaolkit.files.envelope import QUOTED
from gaolkit.files.form import Form

TOKEN = re.compile(
    rf"""(?P<q>{QUOTED})
    | (?P<t>\#\d+ | \d\d?:\d\d | \d\d?[./]\d\d?[./]\d{{4}} | \d{{4}}-[\d-]+ | \d+(?:st|nd|rd|th)\b
        | \d+-(?!man\b|strong|model|figure)[a-z]{{3,}})  # times, dates, "95th" and "6-pounder"
    | (?P<n>(?:(?<!\d)[-+−–] | (?:(?<=,)|(?<=,[ ]))[-−–][ ])? (?:\d\d?,\d{{3}}\b | \d+(?:\.\d+)?))
    | (?P<x>(?<=\d)(?:x|X(?![a-z])) | (?<=\d[ ])x(?=[A-Z]) | [×✕✖*])
    | (?P<word>[^\W\d_]+(?:['’-][^\W\d_]+)*) | \S""",
    re.X,
)
_SIGNS = {"(": "([{（", ")": ")]}）", ",": ",;|，", "/": "/", "-": "-–—−", ":": ":=", "&": "&+"}
_PUNCTUATION = {sign: kind for kind, signs in (_SIGNS | {"p": "£$€"}).items() for sign in signs}
_GROUPS = "unit squad group section mob band regiment team base stand"
_WORDS = {
    "x": "x times",
    "m": "model models figure figures figs mini minis miniatures man men strong copies",
    "g": _GROUPS,
    "u": _GROUPS.replace(" ", "s ") + "s",
    "o": "of",
    "p": "pt pts point points gc gp credits cost costs",
    "y": "yes no y n true false",
    "a": "a an the with each",
    "&": "and",
    "n": " ".join([*cells.NUMBER_WORDS, "dozen", "pair"]),
}
_PHRASES = r"""
      (?P<A>^[kg]n: | [kg]:(?!n))                                   # "Unit 3:", "Role:"
    | (?P<S>{stat} | w:y | (?<=,)y(?=,|$) | (?<=[,()n])r:?[^)]+)    # "CF 4", "Hero: yes"
    | (?P<N>(?:nx?)?[ug]on | (?<!t)nx(?!np) | nx(?!n) | xn          # "3 units of 8", "3 x", "x3"
        | n-m | nm$ | (?<!^)nm(?![tao]) | m:n)                      # "10-man", "10 models"
    | (?P<U>nx?(?:uo?|go))                                          # "3 units of", with no size
    | (?P<C>np | p:?n)                                              # "25 pts"
    | (?P<V>n(?:(?:,n)+(?!n) | (?:,?n)+(?!t) | (?:/n)+             # "1,1,2", "1 1 2", "1/1/2"
        | (?:(?:-n)+ | (?:~n)+)(?![,/-]?n(?![xpm]) | l))            # "4-0-5", not "Thug 2 - 4,5"
        (?![pmu] | x(?!n)))
"""
_LABEL_FIRST, _LABEL_LAST = (re.compile(_PHRASES.format(stat=x), re.X) for x in ("l[:~-]?n", "nl"))


class Token(NamedTuple):
    kind: str
    start: int
    end: int
    key: str = ""
    """The column that it names, or has a value for."""
    value: str = ""
    inside: bool = False
    """Whether it stands in brackets."""


def kinds(tokens: list[Token]) -> str:
    return "".join(token.kind for token in tokens)


@cache
def vocabulary(form: Form) -> dict[str, tuple[str, str, str]]:
    """The kind, the column and the value of each squeezed word that is more than text."""
    labels = {word: form.by_key[key] for word, (_, key) in form.headings.items()}
    found = {word: ("r" if c.kind == "text" else "k", c.key, "") for word, c in labels.items()}
    found |= {word: (kind, "", word) for kind, words in _WORDS.items() for word in words.split()}
    found |= {word: ("l", c.key, "") for word, c in labels.items() if c.kind == "number"}
    found |= dict.fromkeys(["count", "qty", "quantity", "size"], ("l", "count", ""))
    for column in form.columns:
        endings = [""] if column.kind == "title" else ["es", "s", ""]
        found |= {w + end: ("w", column.key, w) for end in endings for w in column.words}
    return found


def _words(line: str, form: Form) -> list[Token]:
    tokens: list[Token] = []
    known, depth = vocabulary(form), 0
    for found in TOKEN.finditer(line):
        start, end = found.span()
        kind, key, value = found.lastgroup or _PUNCTUATION.get(found[0], "."), "", found[0]
        if kind == "word":
            last = tokens[-1].start if tokens and line[tokens[-1].start].isalpha() else start
            if last < start and cells.squeezed(line[last:end]) in known:  # as in "Fire Power"
                start = tokens.pop().start
            kind, key, value = known.get(cells.squeezed(line[start:end]), ("t", "", value))
        kind = "~" if kind == "-" and line[start - 1] == " " else kind
        depth += (kind == "(") - (kind == ")")
        value = {"dozen": "12", "pair": "2"}.get(value, value)
        tokens.append(Token(kind, start, end, key, value, depth > 0 or kind == ")"))
    return tokens


@lru_cache(maxsize=2_000)
def tokenised(line: str, form: Form) -> list[Token]:
    """A line's phrases, with the tokens between them."""
    words = _words(line, form)
    letters, tokens, done = kinds(words), [], 0
    phrases = _LABEL_LAST if re.search(r"nl(?:[,)]|$)", letters) else _LABEL_FIRST
    for found in phrases.finditer(letters):
        tokens += words[done : found.start()]
        tokens.append(_phrase(str(found.lastgroup), words[found.start() : found.end()], line, form))
        done = found.end()
    tokens += words[done:]
    if len(form.numbers) == 1:  # a game's only value needs no other beside it
        tokens = [t._replace(kind="V") if t.kind == "n" and t.inside else t for t in tokens]
    return [t._replace(kind="t") if t.kind in "lkrxmugopy" else t for t in tokens]


def _phrase(kind: str, parts: list[Token], line: str, form: Form) -> Token:
    numbers = [part.value.replace(" ", "") for part in parts if part.kind == "n"]
    key, value = next((part.key for part in parts if part.key), ""), " ".join(numbers)
    if parts[0].kind == "r":
        value = line[parts[0].end : parts[-1].end].lstrip(" :")
    elif parts[-1].kind == "y":  # alone in a cell, it answers the first column that asks
        key = key or next((column.key for column in form.of("tick")), "")
        value = parts[-1].value
        if key and form.by_key[key].kind != "tick":
            value = parts[0].value if cells.yes_or_no(value, "") else ""
    elif kind == "N" and numbers[1:]:
        value = str(math.prod(cells.number(each) or 0 for each in numbers))
    kind = "N" if kind == "S" and key == "count" else "t" if kind == "S" and not key else kind
    return Token(kind, parts[0].start, parts[-1].end, key, value, parts[0].inside)
