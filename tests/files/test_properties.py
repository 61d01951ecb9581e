"""Whatever is written reads back, and whatever is read raises only the package's own errors."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gaolkit import Game, GaolkitError, gaol28, gaol72, ghosts
from gaolkit.files import Roster, read_record, read_roster, write_record
from gaolkit.files.cells import tidy
from gaolkit.nomad.engine.units import RANKS, Unit
from gaolkit.storage.links import read_json, read_link, write_link

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=150)

AWKWARD = [*"\"'=+-@,;|()[]<>&#:\\ 1é", "//", " and ", "2 x ", "(1,2)", "Total", "name", "```"]
AWKWARD += ["hero", "Faction: ", "carries", "gaol72", "watch", "none", "Steps:"]
letters = st.characters(exclude_categories=["Cc", "Cs", "Zl", "Zp"])
names = st.lists(st.sampled_from(AWKWARD) | letters, max_size=5).map("".join).map(tidy)


@st.composite
def rosters(draw):
    five = [draw(names) for _ in range(5)]
    system = draw(st.sampled_from(["gaol28", "gaol72", "ghosts", "nomad"]))

    def number(low, high):
        return draw(st.integers(low, high))

    if system == "gaol28":
        kinds, hero = st.sampled_from(gaol28.FighterType), number(0, 4)
        factions = [None, *gaol28.FACTIONS, gaol28.Faction(draw(names), ["attack"])]
        fighters = [gaol28.Fighter(draw(kinds), n == hero, name) for n, name in enumerate(five)]
        return Roster(system, gaol28.Warband(draw(st.sampled_from(factions)), fighters))
    if system == "gaol72":
        minis = [gaol72.Mini(number(1, 5), number(2, 6), name) for name in five]
        return Roster(system, gaol72.Warband(draw(names), minis))
    if system == "ghosts":
        troops = [
            ghosts.Troop(name, number(1, 9), role, number(0, 3), number(0, 3), number(-1, 3))
            for name, role in zip(five, ghosts.Role, strict=False)
        ]
        return Roster(system, ghosts.Army(draw(names), troops))
    units = [
        Unit(
            name or "Herd", number(0, 9), number(0, 9), number(-1, 3), draw(st.sampled_from(RANKS))
        )
        for name in five
    ]
    loads = tuple(unit.name for unit in units if unit.is_baggage)
    return Roster(system, (replace(units[0], carries=loads), *units[1:]))


@pytest.mark.slow
@seeded
@given(rosters())
def test_a_roster_reads_back(roster):
    assert read_roster(roster.to_csv()) == roster
    assert read_roster(str(roster)) == roster


@seeded
@given(st.lists(names, min_size=5, max_size=5), names)
def test_a_record_keeps_any_names(five, title):
    warband = gaol72.Warband(title, [gaol72.Mini(1, 2, name) for name in five])
    game = Game(gaol72.new_game(warband))
    assert read_record(write_record(game)) == game


@seeded
@given(st.recursive(st.none() | st.integers() | st.text(), st.lists, max_leaves=8))
def test_a_link_reads_back(data):
    assert read_link("https://example.org/a.html" + write_link("place", data)) == data


@st.composite
def damaged(draw):
    roster, record = draw(rosters()), write_record(Game(gaol28.new_game(), "[1,2]"))
    text = draw(st.sampled_from([roster.to_csv(), str(roster), record, write_link("a", [1]), ""]))
    for _ in range(draw(st.integers(1, 3))):
        cut = draw(st.integers(0, len(text)))
        patch = draw(st.sampled_from([*AWKWARD, "\n", "\t", "9" * 30, "²"]) | st.text(max_size=9))
        text = text[:cut] + patch + text[cut + draw(st.integers(0, 9)) :]
    return text


def outcome(read, data):
    try:
        return read(data)
    except GaolkitError:
        return None


@pytest.mark.slow
@settings(seeded, max_examples=200)
@given(damaged())
def test_a_damaged_text_is_refused_or_gives_something_sound(text):
    if roster := outcome(read_roster, text):
        assert read_roster(str(roster)) == roster
    assert outcome(read_record, text) in (None, Game(gaol28.new_game(), "[1,2]"))
    assert outcome(read_link, text) in (None, [1])
    outcome(read_json, text)


@seeded
@given(st.text() | st.binary())
def test_anything_else_is_refused_in_the_packages_own_way(data):
    for read in [read_roster, read_record] + [read_link] * isinstance(data, str):
        with pytest.raises(GaolkitError):
            read(data)
