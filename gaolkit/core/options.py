"""Rule options: named, validated, and able to describe themselves to a form or a command line."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, NamedTuple, Self, TypeVar

from gaolkit.core.checks import one_of, shown
from gaolkit.core.errors import MalformedInput
from gaolkit.core.words import listed

T = TypeVar("T")

YES_NO = {False: "no", True: "yes"}


class Option(NamedTuple):
    name: str
    label: str
    rule: str
    default: Any
    choices: Mapping[Any, str]
    """Each allowed value, with its label."""


def option(default: T, label: str, rule: str, choices: Mapping[Any, str] | Iterable[int]) -> T:
    """Declare a field of a system's `Options`."""
    labelled = choices if isinstance(choices, Mapping) else {n: str(n) for n in choices}
    return field(default=default, metadata={"about": (label, rule, default, labelled)})


def written(value: object) -> str:
    """An option's value as one word."""
    return YES_NO[value] if isinstance(value, bool) else str(value).lower()


@dataclass(frozen=True, kw_only=True)
class BaseOptions:
    def __post_init__(self) -> None:
        for about in self.catalogue().values():
            value = getattr(self, about.name)
            # Comparing types keeps True from passing for 1.
            if not any(type(value) is type(ok) and value == ok for ok in about.choices):
                allowed = listed(map(repr, about.choices), "or")
                raise MalformedInput(f"Option {about.name} takes {allowed}, not {shown(value)}.")

    @classmethod
    def catalogue(cls) -> dict[str, Option]:
        """Every option by name, with its label, rule, default and choices."""
        return {f.name: Option(f.name, *f.metadata["about"]) for f in fields(cls)}

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read what `str` writes: settings such as `ties=defender bids=2`."""
        options = cls()
        for setting in text.replace(",", " ").split():
            name, equals, value = setting.partition("=")
            if not equals:
                raise MalformedInput(f"Write an option as name=value, not {shown(setting)}.")
            options = options.changed(name, value)
        return options

    def changed(self, name: str, word: str) -> Self:
        """These options, with one set from its written value."""
        about = one_of(name.replace("-", "_"), "an option", self.catalogue())
        value = one_of(word, f"a value of {about.name}", {written(v): v for v in about.choices})
        return replace(self, **{about.name: value})

    def changes(self) -> dict[str, Any]:
        """The options that differ from the printed rules."""
        return {f.name: v for f in fields(self) if (v := getattr(self, f.name)) != f.default}

    def __str__(self) -> str:
        return " ".join(f"{name}={written(value)}" for name, value in self.changes().items())
