"""Typing a stack in: its form, and the edits that the form sends."""

from dataclasses import replace
from typing import Any

import htpy as h

from gaolkit.kit.checks import MalformedInput, one_of, whole
from gaolkit.kit.controls import button, buttons, segments, text_field
from gaolkit.nomad import Unit
from gaolkit.nomad.engine.units import RANKS, check_stack

_FACTORS = {"cf": "CF", "mgf": "MgF", "mf": "MF"}
_EDITS = {word: word for word in ("name", *_FACTORS, "rank", "carries", "remove")}


def with_new_unit(units: tuple[Unit, ...]) -> tuple[Unit, ...]:
    names = {unit.name for unit in units}
    spare = (f"Unit {n}" for n in range(len(units) + 1, 2 * len(units) + 2))
    return check_stack([*units, Unit(next(name for name in spare if name not in names), 1)])


def edited(units: tuple[Unit, ...], edit: str) -> tuple[Unit, ...]:
    """The stack after an edit such as "2 cf=5", "2 carries=3" or "2 remove"."""
    number, _, setting = edit.partition(" ")
    field, _, value = setting.partition("=")
    if not units:
        raise MalformedInput("The stack is empty: add a unit first.")
    index = whole(number, "The unit", 1, len(units)) - 1
    stack, unit = list(units), units[index]
    match one_of(field, "something that a unit has", _EDITS):
        case "remove":
            del stack[index]
        case "carries":
            load = units[whole(value, "The carried unit", 1, len(units)) - 1].name
            stack[index] = replace(unit, carries=tuple({*unit.carries} ^ {load}))
        case "name":
            stack[index] = renamed = replace(unit, name=value)
            stack = [
                replace(u, carries=(*u.carries, renamed.name)) if u.can_carry(unit) else u
                for u in stack
            ]
        case field:
            typed: dict[str, Any] = {field: value.replace("−", "-")}
            stack[index] = replace(unit, **typed)
    # Nobody goes on carrying a unit that has gone, or that can now walk.
    baggage = {unit.name for unit in stack if unit.is_baggage}
    return tuple(replace(u, carries=tuple(baggage.intersection(u.carries))) for u in stack)


def stack_form(units: tuple[Unit, ...]) -> h.Node:
    loads = {unit.name: n for n, unit in enumerate(units, 1) if unit.is_baggage}

    def row(number: int, unit: Unit) -> h.Element:
        event = f"unit:{number} "

        def field(name: str, label: str) -> h.Node:
            # A phone's number pad has no minus sign, which MF may need.
            mode, value = name in ("cf", "mgf") and "numeric", str(getattr(unit, name))
            return text_field(f"{label} of unit {number}", f"{event}{name}=", value, inputmode=mode)

        carrying = [
            button(
                f"Can carry {name}", f"{event}carries={n}", "toggle", pressed=name in unit.carries
            )
            for name, n in loads.items()
            if not unit.is_baggage or name in unit.carries
        ]
        return h.div(".unit-form", role="group", aria_label=f"Unit {number}")[
            field("name", "Name"),
            (field(name, label) for name, label in _FACTORS.items()),
            buttons(
                segments(f"{event}rank=", unit.rank, {rank: rank for rank in RANKS}),
                button("Remove", f"{event}remove", "quiet", label=f"Remove {unit.name}"),
                carrying,
            ),
        ]

    return [
        h.div(data_key="units")[
            h.div(".unit-form.labels", aria_hidden="true")[
                (h.span[label] for label in ("Name", *_FACTORS.values()))
            ],
            (row(number, unit) for number, unit in enumerate(units, 1)),
        ],
        buttons(button("Add a unit", "add_unit")),
        not loads and h.p(".small")["Give a unit an MF below 0, and you can say who may carry it."],
    ]
