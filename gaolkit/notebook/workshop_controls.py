"""The workshop's ipywidgets forms: a system's options, and a seat's bot and force."""

from typing import Any

import ipywidgets as w

from gaolkit import bots
from gaolkit.bots.simulation import simulation_of
from gaolkit.core.options import BaseOptions
from gaolkit.systems.system import System, resolved


def labelled(kind: Any, label: str, **settings: Any) -> Any:
    """A control with its whole label showing, which fills its cell of a `grid`."""
    style, layout = {"description_width": "initial"}, {"width": "auto"}
    return kind(description=label, style=style, layout=layout, **settings)


def grid(*controls: Any) -> Any:
    columns = "repeat(auto-fit, minmax(min(100%, 300px), 1fr))"
    return w.GridBox(controls, layout={"grid_template_columns": columns, "grid_gap": "2px 24px"})


class OptionsForm:
    """A list for each of a system's options, with the numbers folded away."""

    def __init__(self, system: System) -> None:
        self._kind = system.options
        self.lists = {
            name: labelled(
                w.Dropdown,
                about.label,
                options=[(label, value) for value, label in about.choices.items()],
                value=about.default,
            )
            for name, about in system.options.catalogue().items()
        }
        numbers = [name for name, about in system.options.catalogue().items() if about.is_number]
        readings = grid(*(each for name, each in self.lists.items() if name not in numbers))
        folded = w.Accordion([grid(*map(self.lists.__getitem__, numbers))], titles=["Numbers"])
        self.box = w.VBox([readings, *[folded] * bool(numbers)])

    @property
    def value(self) -> BaseOptions:
        return self._kind(**{name: control.value for name, control in self.lists.items()})


class RosterForm:
    """A force of any system, in words or from a file."""

    def __init__(self) -> None:
        self.box = labelled(w.Text, "Force", placeholder="The sample, a preset or a roster file")

    @property
    def value(self) -> str | None:
        return self.box.value.strip() or None


class SeatForm:
    def __init__(self, system: System, title: str) -> None:
        names = bots.names(system.name)
        usual = "greedy" if "greedy" in names else "random"
        self.bot = labelled(w.Dropdown, "Bot", options=names, value=usual)
        form = simulation_of(system).force_form
        self.force = resolved(form)(labelled) if form else RosterForm()
        force = [self.force.box] * simulation_of(system).has_forces
        self.box = w.VBox([w.HTML(f"<b>{title}</b>"), self.bot, *force])
