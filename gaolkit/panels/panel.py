"""What every panel can do."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce
from operator import or_
from typing import Any, ClassVar, Self

from htpy import Node

from gaolkit.core import Game, GameState, MalformedInput, Side
from gaolkit.core.checks import one_of, shown
from gaolkit.core.fields import edited, hints
from gaolkit.core.rules.options import BaseOptions
from gaolkit.panels.saving.contents import Contents, contents_of
from gaolkit.systems.edition import Edition
from gaolkit.systems.registry import check_kind, system_of, system_of_kind

KINDS: dict[str, type[Panel]] = {}


@dataclass(frozen=True)
class Panel(ABC):
    """One interactive thing. An event such as "square:e4" calls `on_square("e4")`.

    A handler returns the next panel, or raises one of the package's errors to refuse.
    """

    kind: ClassVar[str]
    """The panel's name in links and saves, so it never changes: "<folder>.<name>"."""
    kept: ClassVar[bool] = False
    """Whether it holds work of the reader's, which has to outlive the page."""
    forces: ClassVar[tuple[str, ...]] = ()
    """The fields whose force a roster can replace."""
    passing: ClassVar[tuple[str, ...]] = ()
    """Fields that are not the reader's work, such as a selection, and so may be lost."""
    background: ClassVar[tuple[str, ...]] = ()
    """Events that its view sends by itself, and that leave an open drawer or a notice alone."""

    def __init_subclass__(cls, kind: str = "") -> None:
        super().__init_subclass__()
        if kind:
            check_kind(kind, cls.__module__)
            cls.kind = kind
            KINDS[kind] = cls

    @abstractmethod
    def view(self) -> Node:
        """The panel as HTML. Every control in it has a `data-event`."""

    @abstractmethod
    def describe(self) -> str:
        """The panel in plain text, with its exact figures. The last line is the headline."""

    def handle(self, event: str) -> Panel:
        """The panel after an event."""
        name, _, argument = event.partition(":")
        handler = getattr(self, f"on_{name}", None)
        if handler is None:
            raise MalformedInput(f"This panel has no control called {shown(name)}.")
        after: Panel = handler(argument)
        return after

    def announce(self, before: Panel) -> str:
        """What a screen reader says when `before` has become this panel."""
        return self.describe().rpartition("\n")[2]

    def shown_game(self) -> Game[Any] | None:
        """The game that the panel holds, as far as it is shown."""
        return None

    def whole_game(self) -> Game[Any] | None:
        """The game with any steps that a replay has yet to show."""
        return self.shown_game()

    def shown_position(self) -> GameState | None:
        """The position in view, if there is one."""
        game = self.shown_game()
        return game.state if game else None

    def system_name(self) -> str:
        """The game whose styles it needs, if any."""
        shown = self.current_options() or self.shown_position()
        system = system_of(shown) if shown else system_of_kind(self.kind)
        return system.name if system else ""

    @property
    def is_passed(self) -> bool:
        """Whether it is a lesson that the reader has just passed."""
        return False

    def expected_events(self) -> Sequence[str]:
        """What the book asks the reader to do next. The build stores the answers, and theirs."""
        return ()

    def contents(self) -> Contents:
        """All that an event could discard. The frame sees to it that this can be brought back."""
        names = (name for name in hints(self.__class__) if name not in self.passing)
        values = {name: getattr(self, name) for name in names}
        inner = {name: each for name, each in values.items() if isinstance(each, Panel)}
        own = contents_of({name: values[name] for name in values.keys() - inner.keys()})
        return reduce(or_, (each.contents() for each in inner.values()), own)

    def summary(self, start: Panel) -> str:
        """Its label under "Set aside", which should say how it differs from the book's `start`."""
        usual, lines = start.describe().splitlines(), self.describe().splitlines()
        return "; ".join([line for line in lines if line not in usual] or lines[-1:])

    def after(self, game: Game[Any]) -> Self:
        """This panel set up as a game was, if it is one that starts such games."""
        return self

    def bot_seat(self) -> tuple[str, Side] | None:
        """The bot that plays in its game, and for which side."""
        return None

    def reset_to(self, start: Panel) -> Panel:
        return start

    def for_link(self) -> Panel:
        """What a link to it should hold."""
        return self

    def arriving(self, here: Panel) -> Panel:
        """What it opens as when a link brings it to where `here` is."""
        return self

    def admits(self, other: Panel) -> bool:
        """Whether a link or a save may put `other` in this panel's place."""
        return True

    @property
    def follows_house_rules(self) -> bool:
        """Whether `with_options` may be called to bring it into line with them."""
        return True

    def current_options(self) -> BaseOptions | None:
        """The rule options that the panel obeys: by default, its field `options` if it has one."""
        return vars(self).get("options")

    def with_options(self, options: Any) -> Self:
        changes: dict[str, Any] = {"options": options}
        return replace(self, **changes)

    def with_edition(self, edition: Edition) -> Self:
        """The panel with whatever it takes from an edition besides the options."""
        return self

    def edition_named(self) -> str:
        """The title of the edition that its game was started under, if that has a name."""
        return ""

    def with_force(self, field: str, force: Any) -> Self:
        """The panel with the force from a roster in one of its fields."""
        return replace(self, **{field: force})

    def on_set(self, setting: str) -> Self:
        """Set a simple field: "set:debts=3"."""
        one_of(setting.partition("=")[0], "a setting", hints(self.__class__))  # none inside another
        return edited(self, setting)

    def on_option(self, setting: str) -> Self:
        """Flip a rule option: "option:ties=defender"."""
        options = self.current_options()
        if options is None:
            raise MalformedInput("This panel has no rule options.")
        name, _, word = setting.partition("=")
        return self.with_options(options.changed(name, word))

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        from importlib.metadata import entry_points  # slow to import, and a browser never needs it

        show = entry_points(group="gaolkit.display")["widget"].load()
        return show(self)._repr_mimebundle_(**kwargs)
