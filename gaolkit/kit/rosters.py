"""What a game declares so that its forces are read from lists, sheets and workbooks.

    class Band(Form):
        system = "moat"
        columns = (NAME, word_column("type", Type), COUNT)
        figure_class = Fighter
        example = "Mags (spear)"

Name an instance in the game's `System`, as `roster="moat.roster:FORM"`. A column's `aliases` are
its other headings, in lower case with no spaces, the likeliest first: "attackvalue att atk".
"""

from collections.abc import Callable, Iterable
from typing import Any

from gaolkit.core.checks import plain_name
from gaolkit.core.text.words import plural
from gaolkit.files import cells
from gaolkit.files.form import COUNT, NAME, NEEDED, Column, Form, Values
from gaolkit.files.rosters import Roster, read_own_list

__all__ = [
    "COUNT",
    "NAME",
    "Form",
    "Roster",
    "Values",
    "number_column",
    "read_own_list",
    "text_column",
    "tick_column",
    "title_column",
    "word_column",
]


def number_column(key: str, aliases: str = "", *, label: str = "", default: Any = NEEDED) -> Column:
    """A whole number. A list gives these by their labels, or bare and in the columns' order."""
    return Column(key, label or _label(key), cells.whole_number, default, aliases, "number")


def word_column(key: str, words: Iterable[str], aliases: str = "", default: Any = NEEDED) -> Column:
    """One of the game's own words, such as the members of a `StrEnum`."""
    known = {cells.squeezed(getattr(word, "value", word)): word for word in words}
    known |= {plural(word): known[word] for word in known if word.endswith("man")}

    def read(text: str, label: str) -> Any:
        return cells.keyword(text, f"a {label.lower()}", known)

    return Column(key, _label(key), read, default, aliases, "word", tuple(known))


def tick_column(key: str, aliases: str = "", *, word: str = "") -> Column:
    """Yes or no. In a list, its word means yes: the key, unless another is given."""
    words = (cells.squeezed(word or key),)
    return Column(key, _label(key), cells.yes_or_no, False, aliases, "tick", words)


def text_column(key: str, aliases: str = "") -> Column:
    """Any text. In a list it follows its key, and runs to the end of the figure's brackets."""
    return Column(key, _label(key), lambda text, _: text, "", aliases, "text")


def title_column(
    key: str,
    aliases: str = "",
    read: Callable[[str], Any] = plain_name,
    words: Iterable[str] = (),
) -> Column:
    """Something about the whole force, in a column or in a line such as "Army: Reds".

    With `words`, any title may give it: "My Chapel warband". Every row gets what `read` returns.
    """
    known = tuple(map(cells.squeezed, words))
    return Column(key, _label(key), lambda text, _: read(text), "", aliases, "title", known)


def _label(key: str) -> str:
    return key.replace("_", " ").title()
