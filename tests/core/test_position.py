"""A `Position` writes and reads any records that it holds."""

from dataclasses import dataclass
from enum import Enum
from typing import Annotated, NamedTuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gaolkit.kit import BaseOptions, Between, Line, MalformedInput, Position, Side

PRINTED = BaseOptions()


class Kind(Enum):
    SPEAR = 1
    BOW = 2


class Gear(NamedTuple):
    kind: Kind
    marks: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Unit:
    side: Side
    gear: Gear
    hp: Annotated[int, Between(1, 9)] = 3
    name: str | None = None


@dataclass(frozen=True)
class Field(Position):
    title = "Field"
    units: tuple[Unit, ...] = ()
    chosen: Unit | None = None
    spots: tuple[str, ...] = ()
    turn: Side = Side.WHITE
    options: BaseOptions = PRINTED

    winner = None

    def moves(self):
        return []

    def after_move(self, move):
        raise NotImplementedError

    def prompt(self):
        return Line("", "")


WORDS = st.text(' -()"\\:,aé1', max_size=5)
GEAR = st.builds(Gear, st.sampled_from(Kind), st.frozensets(WORDS, max_size=2))
UNITS = st.builds(Unit, st.sampled_from(Side), GEAR, st.integers(1, 9), st.none() | WORDS)


@given(st.lists(UNITS, max_size=3), st.none() | UNITS)
def test_records_read_back_whatever_their_names(units, chosen):
    field = Field(tuple(units), chosen, ("(1,2)", 'a"'))
    assert Field.parse(str(field)) == field


def test_a_records_last_values_can_be_left_out():
    field = Field.arrange(units='(white (bow)) (black (spear (x)) 2 "Mad Mags")')
    assert str(field).splitlines()[1] == (
        'Units: (white (bow ()) 3 -) (black (spear (x)) 2 "Mad Mags")'
    )


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("(white (bow) 12)", "Hp must be a whole number from 1 to 9"),
        ("(white)", r"write each Unit as \(side gear hp name\)"),
        ("(white (bow) 1 a b)", "write each Unit as"),
        ("(white (bow)", "brackets or quotes in Units do not match"),
        ("(white (bow)))", "do not match"),
        ('(white (bow) 1 "a)', "do not match"),
        ("white", "needs brackets"),
        ("((white) (bow))", "takes no brackets"),
        ("(" * 20_000 + ")" * 20_000, "takes no brackets"),
    ],
    ids=range(9),
)
def test_a_slip_in_a_record_is_named(text, said):
    with pytest.raises(MalformedInput, match=said):
        Field.arrange(units=text)


def test_a_field_that_text_cannot_hold_is_blamed_on_its_own_class():
    @dataclass(frozen=True)
    class Cart:
        load: float

    @dataclass(frozen=True)
    class Road(Field):
        carts: tuple[Cart, ...] = ()

    with pytest.raises(TypeError, match="The field load of Cart is a float"):
        Road.parse(str(Road(carts=(Cart(0.5),))))
