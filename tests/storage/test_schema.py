"""What is stored keeps its meaning, and a change that would alter it is caught."""

import json
from dataclasses import dataclass, replace
from typing import Annotated, Literal

import pytest

from gaolkit import Game, MalformedInput, gaol28
from gaolkit.core.fields import Between
from gaolkit.core.rules.options import _catalogue
from gaolkit.files import read_record, write_record
from gaolkit.gaol28.panels.calculators.attack_odds import AttackOdds
from gaolkit.gaol28.upgrades import UPGRADES
from gaolkit.panels import Panel, board
from gaolkit.panels.frame.frame import Frame
from gaolkit.panels.learn.overview import exercise
from gaolkit.panels.panel import KINDS
from gaolkit.panels.saving.codec import decode, encode
from gaolkit.panels.saving.saves import link_to, opened
from gaolkit.panels.schema_check import review
from gaolkit.storage.links import write_link
from gaolkit.storage.schema import schema_of
from gaolkit.systems.registry import SYSTEMS
from tests.panels.helpers import pressed

GAOL28 = SYSTEMS["gaol28"]
TIE = Game(gaol28.arrange("hunter c3", "hunter f6"), "#1 xf6 [4,4]")


@pytest.mark.parametrize("system", [None, *SYSTEMS.values()], ids=["framework", *SYSTEMS])
def test_the_schema_holds(system):
    assert system is None or system.schema
    assert review(system).faults == []


@pytest.fixture
def declare(monkeypatch, tmp_path):
    """Changes Gaol28's declaration for one test, and gives it a schema that may be written to."""

    def change(**parts):
        if "upgrades" in parts:
            parts["upgrades"] = UPGRADES | (parts["upgrades"] or {})
        for name, part in parts.items():
            monkeypatch.setitem(vars(GAOL28), name, part)
        schema_of.cache_clear()

    copy = tmp_path / "schema.json"
    copy.write_bytes(GAOL28.schema.read_bytes())
    change(schema=copy)
    yield change
    KINDS.pop("gaol28.memo", None)
    schema_of.cache_clear()


@pytest.fixture
def ties_change(monkeypatch):
    """Makes the defender's winning of ties the printed rule."""

    def change():
        field = gaol28.Options.__dataclass_fields__["ties"]
        label, rule, _, *rest = field.metadata["about"]
        monkeypatch.setattr(field, "default", "defender")
        monkeypatch.setattr(field, "metadata", {"about": (label, rule, "defender", *rest)})
        monkeypatch.setitem(gaol28.Options.__init__.__kwdefaults__, "ties", "defender")
        _catalogue.cache_clear()
        assert str(gaol28.Options(ties="attacker")) == "ties=attacker"

    yield change
    _catalogue.cache_clear()


def memo(**fields):
    """A panel of Gaol28's with these fields, each a type or a type and a default."""
    pairs = {name: each if type(each) is tuple else (each,) for name, each in fields.items()}
    members = {name: pair[1] for name, pair in pairs.items() if pair[1:]}
    members |= {"__annotations__": {name: pair[0] for name, pair in pairs.items()}}
    members |= {"view": lambda _: "", "describe": lambda _: ""}
    made = type(Panel)("Memo", (Panel,), members, kind="gaol28.memo")
    return dataclass(frozen=True, kw_only=True)(made)


def record_schema():
    found = review(GAOL28)
    assert found.breaks == []
    found.record()
    schema_of.cache_clear()
    assert review(GAOL28).faults == []


SIZE = Annotated[int, Between(0, 9)]


def test_a_changed_default_leaves_old_games_as_they_were(ties_change):
    record, link, odds = write_record(TIE), link_to("p", board(TIE)), link_to("p", AttackOdds())
    ties_change()
    for game in read_record(record), opened(link).game:
        assert (game.state.options.ties, game.state.to_act) == ("attacker", TIE.state.to_act)
    assert opened(odds).options.ties == "attacker"
    assert write_record(read_record(record)) == record
    assert review(GAOL28).faults == []


def test_a_game_under_a_changed_default_spells_it_out(ties_change):
    ties_change()
    game = Game(gaol28.new_game(options=gaol28.Options()))
    assert "Options: ties=defender" in write_record(game)
    assert read_record(write_record(game)) == game
    assert encode(gaol28.Options()) == ["gaol28", "ties=defender"]


def test_a_field_that_is_left_out_has_its_first_default(declare):
    memo(size=(SIZE, 1))
    assert "Record it with" in review(GAOL28).faults[0]
    record_schema()
    memo(size=(SIZE, 2), note=(str, "new"))
    record_schema()
    assert vars(decode(Panel, {"kind": "gaol28.memo"})) == {"size": 1, "note": "new"}


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ({"length": (SIZE, 1), "way": Literal["a", "b"]}, "size is gone"),
        ({"size": str, "way": Literal["a", "b"]}, "size no longer"),
        ({"size": Annotated[int, Between(0, 8)], "way": Literal["a", "b"]}, "size no longer"),
        ({"size": SIZE, "way": Literal["a"]}, "way no longer"),
        ({"size": SIZE, "way": Literal["a", "b"], "more": int}, "more is new and has no default"),
    ],
)
def test_a_change_that_would_refuse_old_data_is_caught(declare, fields, fault):
    memo(size=SIZE, way=Literal["a", "b"])
    record_schema()
    memo(**fields)
    (found,) = review(GAOL28).breaks
    assert fault in found


def test_an_upgrade_lets_a_field_be_renamed(declare):
    old = encode(memo(size=SIZE)(size=7))
    record_schema()
    renamed = memo(length=SIZE)
    declare(upgrades={"gaol28.memo": [lambda data: {"kind": data["kind"], "length": data["size"]}]})
    record_schema()
    new = encode(renamed(length=7))
    assert decode(Panel, old) == decode(Panel, new) == renamed(length=7)
    declare(upgrades=None)
    assert "lost an upgrade" in review(GAOL28).breaks[0]
    with pytest.raises(MalformedInput, match="newer book"):
        decode(Panel, new)


def test_a_change_in_play_needs_a_rules_version_and_an_upgrade(declare):
    written = json.loads(GAOL28.schema.read_bytes())
    written["options"]["hunter_die"]["default"] = "8"  # as if the engine had changed its die
    GAOL28.schema.write_text(json.dumps(written))
    assert "no longer plays as it did" in review(GAOL28).breaks[0]
    declare(rules_version=2)
    assert "needs one upgrade" in review(GAOL28).breaks[0]
    declare(upgrades={"rules": [lambda options: {"hunter_die": "6"} | options]})
    record_schema()


def test_only_older_games_are_upgraded_and_newer_ones_are_refused(declare):
    stored = [write_record(TIE), link_to("p", board(TIE)), link_to("p", AttackOdds())]
    declare(rules_version=2, upgrades={"rules": [lambda options: {"bids": "2"} | options]})
    newer = [write_record(TIE), link_to("p", board(TIE)), link_to("p", AttackOdds())]
    assert [opened(each).current_options().bids for each in stored + newer] == [2, 2, 2, 1, 1, 1]
    declare(rules_version=1, upgrades=None)
    for each in newer:
        with pytest.raises(MalformedInput, match="version 2 of the rules of Gaol28"):
            opened(each)


def test_a_game_with_no_schema_still_saves(declare):
    declare(schema=None)
    game = Game(gaol28.new_game(options=gaol28.Options(bids=2)), "[5,2]")
    assert read_record(write_record(game)) == opened(link_to("p", board(game))).game == game


@pytest.mark.parametrize("lesson", ["gaol28-nearest", "gaol28-no-more", "gaol28-first-game"])
def test_a_link_to_a_lesson_that_has_changed_opens_as_a_plain_board(lesson):
    here = exercise(lesson.replace("no-more", "nearest"))
    data = encode(here) | {"table": encode(replace(here.table, game=TIE))}
    data |= {"lesson": lesson} if "lesson" in data else {}
    frame = pressed(Frame(here, here, lesson=lesson), f"keep:open:{write_link(lesson, data)}")
    assert (frame.now.kind, frame.now.game) == ("gaol28.board", TIE)
    assert "The lesson has changed" in frame.told
    assert frame.handle("reset").now == here
