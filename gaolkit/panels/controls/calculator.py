"""A panel whose fields declare their own controls."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, replace
from fractions import Fraction
from typing import Any, NamedTuple, Self, TypeAlias, TypeVar

import htpy as h

from gaolkit.core.fields import bounds, hints
from gaolkit.core.text.words import written
from gaolkit.panels.controls.inputs import choice, controls, stepper, toggle
from gaolkit.panels.panel import Panel

T = TypeVar("T")
Choices: TypeAlias = range | Mapping[Any, str]


class _Setting(NamedTuple):
    label: str
    choices: Choices | Callable[[Any], Choices] | None
    stays_full: bool

    def among(self, options: Any) -> Choices | None:
        return self.choices(options) if callable(self.choices) else self.choices


def setting(
    default: T,
    label: str,
    choices: Choices | Callable[[Any], Choices] | None = None,
    stays_full: bool = False,
) -> T:
    """Declares a `Calculator`'s field. A switch, or a number with bounds, needs no `choices`.

    They are a range, or the words for each value, or a function of the options that gives either.
    A number that `stays_full` keeps to the top of its range when the options change that.
    """
    return field(default=default, metadata={"setting": _Setting(label, choices, stays_full)})


@dataclass(frozen=True)
class Calculator(Panel):
    """Each field that is a `setting` gets a control, and stays valid under other options."""

    def control(self, name: str) -> h.Node:
        about, event, value = self._settings()[name], f"set:{name}=", getattr(self, name)
        choices = about.among(self.current_options())
        if isinstance(choices, Mapping):
            return choice(about.label, event, value, choices)
        if isinstance(value, bool):
            return toggle(about.label, event, value)
        low, high = (choices[0], choices[-1]) if choices else bounds(hints(type(self))[name])
        return stepper(about.label, event, value, low, high)

    def controls(self, *names: str) -> h.Node:
        """A row of the named settings' controls, or of all."""
        return controls(map(self.control, names or self._settings()))

    def with_options(self, options: Any) -> Self:
        fitted = {name: self._fitted(name, options) for name in self._settings()}
        return replace(self, **fitted | {"options": options})

    def _settings(self) -> dict[str, _Setting]:
        return {f.name: f.metadata["setting"] for f in fields(self) if "setting" in f.metadata}

    def _fitted(self, name: str, options: Any) -> Any:
        """A number is brought into range. A choice that has gone becomes None, or the default."""
        about, value = self._settings()[name], getattr(self, name)
        was, now = about.among(self.current_options()), about.among(options)
        if was is None or now is None:
            return value
        if type(value) is int and None not in now:
            is_full = about.stays_full and value == max(was)
            return max(now) if is_full else min(max(value, min(now)), max(now))
        if written(value) in {*map(written, was)} - {*map(written, now)}:
            return None if None in now else getattr(type(self), name)
        return value


def chances_in_words(chances: Mapping[Any, Fraction]) -> str:
    """For `describe`: "hit 2/3, miss 1/3"."""
    return ", ".join(f"{outcome} {chance}" for outcome, chance in chances.items())
