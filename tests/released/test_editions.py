"""Editions stored with a release open whole, with all that was made under them."""

from gaolkit import gaol28
from gaolkit.files import read_edition, read_record
from gaolkit.gaol28.panels import Play
from gaolkit.panels import EditionTrial
from gaolkit.panels.saving.saves import opened, read_save
from tests.panels.helpers import pressed
from tests.released.frozen import frozen

STORED = dict(frozen("editions.json"))
FOLLOW = f"keep:house:{STORED['house']}"
GUILD = gaol28.Faction("The Guild", ["attack", "defence"])


def test_a_file_a_save_and_a_link_keep_their_factions_and_rules():
    saved = read_save(STORED["house"]).panel
    assert opened(f"#{STORED['house link']}") == saved
    for edition in read_edition(STORED["file"]), saved.edition:
        options = edition.set_for("gaol28")
        assert (edition.title, options.hunter_range) == ("Tuesday club (2026-03-14)", 5)
        assert edition.rules == ("The loser packs up.",)
        assert options.added("rules") == {"1": 'No "takebacks", ever.'}
        assert options.added("factions")["The Guild"] == ["attack", "defence"]
        assert edition.set_for("ghosts").added("rules") == {"1": "Measure twice."}
    assert options.added("factions")["Watch (ours)"] == ["attack"]


def test_a_file_whose_faction_has_a_printed_name_opens_with_it_renamed():
    options = read_edition('[gaol28.factions]\nWatch = ["attack"]').set_for("gaol28")
    assert options.added("factions") == {"Watch (ours)": ["attack"]}


def test_warbands_and_games_keep_the_perks_that_they_had():
    lobby, table = (
        pressed(Play(), FOLLOW, f"keep:restore:{STORED[name]}").now for name in ("lobby", "game")
    )
    theirs = (GUILD, gaol28.Faction("Watch", ["attack"]))
    assert (lobby.white.faction, lobby.black.faction) == table.state.setup.factions == theirs
    assert read_record(STORED["record"]) == table.game


def test_a_trial_keeps_the_games_of_its_edition():
    run = pressed(EditionTrial(), FOLLOW, f"keep:restore:{STORED['trial']}").now.run
    printed, changed = zip(*run.records, strict=True)
    assert [line.tally.games for line in changed] == [2, *[1] * 10]
    assert [line.tally.games for line in printed] == [2, *[1] * 8, 0, 0]
