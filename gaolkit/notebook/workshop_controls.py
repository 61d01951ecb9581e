"""The workshop's ipywidgets forms: a system's options, and a seat's bot and force."""

from collections.abc import Callable
from functools import partial
from os import PathLike
from typing import Any

import ipywidgets as w

from gaolkit import bots
from gaolkit.bots.simulation import simulation_of, usual_bot
from gaolkit.core.rules.options import BaseOptions
from gaolkit.files import Roster, read_roster
from gaolkit.files.text import at
from gaolkit.systems.system import System, resolved

_ROSTER_FILES = ".csv,.tsv,.txt,.xlsx,.ods"


def labelled(kind: Any, label: str, **settings: Any) -> Any:
    """A control with its whole label showing, which fills its cell of a `grid`."""
    style, layout = {"description_width": "initial"}, {"width": "auto"}
    return kind(description=label, style=style, layout=layout, **settings)


def grid(*controls: Any) -> Any:
    columns = "repeat(auto-fit, minmax(min(100%, 300px), 1fr))"
    return w.GridBox(controls, layout={"grid_template_columns": columns, "grid_gap": "2px 24px"})


def upload(label: str, accept: str, take: Callable[[str, bytes], None]) -> Any:
    """A button that hands a file's name and bytes to `take`."""
    button = w.FileUpload(description=label, accept=accept, layout={"width": "auto"})

    def picked(_change: object) -> None:
        if isinstance(button.value, dict):  # ipywidgets 7, which Colab has
            for name, file in button.value.items():
                take(name, file["content"])
        else:
            for file in button.value:
                take(file["name"], bytes(file["content"]))
            button.value = ()  # so that the same file can be picked again

    button.observe(picked, "value")
    return button


class OptionsForm:
    """A list for each of a system's options, with the numbers folded away."""

    def __init__(self, options: BaseOptions) -> None:
        self._kind, catalogue = (
            partial(type(options), own=options.enforced().own),
            options.catalogue(),
        )
        self._lists = {
            name: labelled(
                w.Dropdown,
                about.label,
                options=[(label, value) for value, label in about.choices.items()],
                value=getattr(options, name),
            )
            for name, about in catalogue.items()
        }
        numbers = [self._lists[name] for name, about in catalogue.items() if about.is_number]
        readings = grid(*(each for each in self._lists.values() if each not in numbers))
        folded = w.Accordion([grid(*numbers)], selected_index=None)
        folded.set_title(0, "Numbers")
        self.box = w.VBox([readings, folded] if numbers else [readings])

    @property
    def value(self) -> Callable[[], BaseOptions]:
        """Makes the options as they are set now, or refuses them if they do not go together."""
        return partial(self._kind, **{name: each.value for name, each in self._lists.items()})


class SeatForm:
    """A bot, and a force in words, from a file, or else from the game's own form."""

    def __init__(self, system: System, title: str, force: object) -> None:
        self._system, simulation = system, simulation_of(system)
        self._given: dict[str, object] = {}
        self.bot = labelled(
            w.Dropdown, "Bot", options=bots.names(system.name), value=usual_bot(system)
        )
        self._words = labelled(w.Text, "Force", placeholder="A preset, a list or a file's path")
        self._words.layout.flex = "1"
        self._form: Any = None
        self._things: object = None
        controls = [w.HTML(f"<b>{title}</b>"), self.bot]
        if simulation.has_forces:
            file = upload("Roster file", _ROSTER_FILES, self._take_roster)
            controls.append(w.HBox([self._words, file]))
        self._holder = w.VBox()
        controls.append(self._holder)
        display = self._holder.layout, "display"
        w.dlink((self._words, "value"), display, lambda words: "none" if words.strip() else None)
        self.box = w.VBox(controls)
        if force is not None:
            self._name(force, str(force) if isinstance(force, str | PathLike) else "As given")

    def follow(self, options: BaseOptions) -> None:
        """Offer the things of these rules. The form starts afresh only if those have changed."""
        form, things = simulation_of(self._system).force_form, options.enforced().own
        if form and things != self._things:
            self._form, self._things = resolved(form)(labelled, options), things
            self._holder.children = [self._form.box]

    @property
    def force(self) -> object:
        if words := self._words.value.strip():
            return self._given.get(words, words)
        return self._form.value if self._form else None

    def _take_roster(self, name: str, content: bytes) -> None:
        def under(options: BaseOptions) -> Roster:
            with at(name):
                return read_roster(content, self._system.name, options=options)

        self._name(under, name)

    def _name(self, force: object, name: str) -> None:
        """The force plays for as long as the field holds its name."""
        self._given[name.strip()], self._words.value = force, name
