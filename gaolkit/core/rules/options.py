"""Rule options: named, validated, and able to describe themselves to a form or a command line."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import Field, dataclass, field, fields, replace
from functools import cache
from inspect import cleandoc
from typing import Any, ClassVar, NamedTuple, Self, TypeVar

from gaolkit.core.checks import instance, one_of, several, shown
from gaolkit.core.errors import MalformedInput
from gaolkit.core.rules.additions import RULES, SETTING, WORDS, Addable, Own, checked_additions
from gaolkit.core.text.words import counted, listed
from gaolkit.core.text.words import written as written

T = TypeVar("T")

YES_NO = {False: "no", True: "yes"}


class Option(NamedTuple):
    name: str
    label: str
    rule: str
    default: Any
    choices: Mapping[Any, str]
    """Each allowed value, with its label."""
    is_number: bool = False
    """One of the game's numbers, which forms fold away. Any other option is a reading."""
    also: tuple[str, ...] = ()
    """The ids of further rules that it changes."""

    @property
    def rules(self) -> tuple[str, ...]:
        return (self.rule, *self.also)

    def __str__(self) -> str:
        def explained(value: Any, label: str) -> str:
            return repr(value) if label in (written(value), f"D{value}") else f"{value!r} ({label})"

        values = [explained(*each) for each in self.choices.items()]
        if len(values) > 3 and values[0].isdigit():
            run = range(int(values[0]), int(values[0]) + len(values))
            values = [f"{run[0]} to {run[-1]}"] if values == list(map(str, run)) else values
        meaning = f"{self.label} [{self.rule}]. Takes {listed(values, 'or')}."
        return f"`{self.name}={self.default!r}`: {meaning}"


def option(default: T, label: str, rule: str, choices: Mapping[Any, str] | Iterable[int]) -> T:
    """Declare a field of a system's `Options` that chooses between readings of a rule."""
    return field(default=default, metadata={"about": (label, rule, default, _labelled(choices))})


def number(
    default: int,
    label: str,
    rule: str,
    choices: Mapping[int, str] | Iterable[int],
    also: Iterable[str] = (),
) -> int:
    """Declare a field of a system's `Options` that is one of the game's numbers."""
    about = (label, rule, default, _labelled(choices), True, tuple(also))
    return field(default=default, metadata={"about": about})


def _labelled(choices: Mapping[Any, str] | Iterable[int]) -> Mapping[Any, str]:
    return choices if isinstance(choices, Mapping) else {n: str(n) for n in choices}


@dataclass(frozen=True, kw_only=True)
class BaseOptions:
    own: tuple[Own, ...] = field(default=(), repr=False)
    """A group's own things, wording and rules, as `adding` gives them."""

    addable: ClassVar[Mapping[str, Addable]] = {}
    """The things that an edition can add, by the name of their table."""

    def __init_subclass__(cls) -> None:
        """Put each option's meaning where `help` finds it."""
        declared = {name: each for name, each in vars(cls).items() if isinstance(each, Field)}
        lines = (str(Option(name, *each.metadata["about"])) for name, each in declared.items())
        cls.__doc__ = "\n- ".join([cleandoc(cls.__doc__ or "") + "\n", *lines])

    def __post_init__(self) -> None:
        for about in _catalogue(self.__class__).values():
            value = getattr(self, about.name)
            # Comparing types keeps True from passing for 1.
            if not any(type(value) is type(ok) and value == ok for ok in about.choices):
                allowed = listed(map(repr, about.choices), "or")
                raise MalformedInput(f"Option {about.name} takes {allowed}, not {shown(value)}.")
        if self.own != ():
            given = [instance(each, Own) for each in several(self.own, "Additions")]
            object.__setattr__(self, "own", checked_additions(given, self.addable))
        if reason := self._impossible():
            raise MalformedInput(reason)

    def _impossible(self) -> str | None:
        """Why no game could be played with these values together, if that is so."""
        return None

    @classmethod
    def catalogue(cls) -> dict[str, Option]:
        """Every option by name, with its label, rule, default and choices."""
        return dict(_catalogue(cls))

    @classmethod
    def of_rule(cls, rule: str) -> list[str]:
        """The names of the options that change a rule."""
        return [name for name, about in _catalogue(cls).items() if rule in about.rules]

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read what `str` writes: settings such as `ties=defender bids=2`."""
        return cls().updated(SETTING.findall(text))

    def updated(self, settings: Iterable[str]) -> Self:
        """These options with settings such as "bids=2", made at once so that order is no matter."""
        words, added = parted(settings)
        own = {(each.table, each.name): each for each in (*self.own, *added)}
        values = dict(self._read(*each) for each in words.items())
        return replace(self, own=tuple(own.values()), **values)

    def added(self, table: str) -> dict[str, Any]:
        """The group's own entries of one table, such as "factions" or "words", by name."""
        return {each.name: each.value for each in self.own if each.table == table}

    def adding(self, table: str, entries: Mapping[str, object]) -> Self:
        """These options with these as the entries of a table, written as in an edition's file."""
        others = (each for each in self.own if each.table != table)
        return replace(self, own=(*others, *(Own.of(table, *each) for each in entries.items())))

    def enforced(self) -> Self:
        """These options without the wording and free rules, which change no game."""
        return replace(self, own=tuple(each for each in self.own if each.table in self.addable))

    def shifted(self, old: "BaseOptions", new: "BaseOptions") -> Self:
        """These options, with whatever differs between `old` and `new` set as in `new`."""
        before, after = vars(old), vars(new)
        changes = {n: after[n] for n in _catalogue(self.__class__) if after[n] != before[n]}
        # Things held here beyond the old rules stay, unless the new ones use their names.
        brought = (each for each in self.enforced().own if each not in old.own)
        own = {(each.table, each.name.lower()): each for each in (*brought, *new.own)}
        return replace(self, own=tuple(own.values()), **changes)

    def changed(self, name: str, word: str) -> Self:
        """These options, with one set from its written value."""
        return replace(self, **dict([self._read(name, word)]))

    def _read(self, name: str, word: str) -> tuple[str, Any]:
        about = one_of(name.replace("-", "_"), "an option", self.catalogue())
        values = {written(value): value for value in about.choices}
        return about.name, one_of(word, f"a value of {about.name}", values)

    def changes(self) -> dict[str, Any]:
        """The options that differ from the printed rules."""
        known = _catalogue(self.__class__).values()
        return {o.name: value for o in known if (value := getattr(self, o.name)) != o.default}

    def in_words(self) -> list[str]:
        """All that differs from the printed rules, as a reader would list it."""
        about = _catalogue(self.__class__)
        lines = [f"{about[k].label}: {about[k].choices[v]}" for k, v in self.changes().items()]
        for table, kind in self.addable.items():
            if names := list(self.added(table)):
                lines.append(f"Own {table if names[1:] else kind.noun}: {listed(names)}")
        counts = {"reworded rule": self.added(WORDS), "added rule": self.added(RULES)}
        return lines + [counted(len(texts), noun) for noun, texts in counts.items() if texts]

    def __str__(self) -> str:
        settings = (f"{name}={written(value)}" for name, value in self.changes().items())
        return " ".join([*settings, *map(str, self.own)])


def parted(settings: Iterable[str]) -> tuple[dict[str, str], list[Own]]:
    """Each option's word by its name, and the additions."""
    words, added = {}, []
    for setting in settings:
        name, equals, word = setting.partition("=")
        if not equals:
            raise MalformedInput(f"Write an option as name=value, not {shown(setting)}.")
        if "." in name:
            added.append(Own.parse(setting))
        else:
            words[name.lower().replace("-", "_")] = word
    return words, added


def _declared(kind: type[BaseOptions]) -> Mapping[str, Option]:
    return {f.name: Option(f.name, *f.metadata["about"]) for f in fields(kind) if f.metadata}


_catalogue: Callable[[Any], Mapping[str, Option]] = cache(_declared)
