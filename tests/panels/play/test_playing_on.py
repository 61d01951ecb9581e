"""A rematch, a friend's link, and things that are opened in the wrong place."""

import re
from dataclasses import replace
from html import escape, unescape

import pytest

from gaolkit import Game, gaol28, gaol72
from gaolkit.core import Side
from gaolkit.files import load_roster, write_record
from gaolkit.gaol28.panels import Play
from gaolkit.gaol28.panels.play import skirmish
from gaolkit.gaol28.panels.print_and_play import print_and_play
from gaolkit.gaol72.panels.play import Play as Play72
from gaolkit.gaol72.panels.report import report
from gaolkit.ghosts.panels.melee import Melee
from gaolkit.panels import Cards, HouseRules, Opener, board
from gaolkit.panels.saving.saves import link_to, read_save, record_of
from gaolkit.systems.registry import SYSTEMS
from tests.panels.helpers import FILES, opening, played_out, pressed


def recent(frame, labels="What just happened|The roll"):
    return "".join(re.findall(rf'aria-label="(?:{labels})">(.*?)</ol>', frame.view(), re.S))


def ways_in(frame):
    return [
        unescape(each)
        for each in re.findall(r'href="[^"]*?(\w+/[\w-]+.html#gaol/.*?)"', frame.view())
    ]


def test_play_again_keeps_the_bot_the_options_and_the_battlefield():
    setup = "set:opponent=random", "option:rounds=2", "battlefield:7"
    started = pressed(Play72(), *setup, "start:1")
    over = replace(started.now, game=played_out(started.now.game.start))
    frame = replace(started, now=over)
    assert "play_again:" in frame.view()
    assert frame.handle("play_again:9").now == pressed(Play72(), *setup, "start:9").now
    lobby = frame.handle("reset").now
    assert (lobby.opponent, lobby.options.rounds) == ("random", 2)


@pytest.mark.parametrize("start", ["start", "quick_start"])
@pytest.mark.parametrize("name", ["gaol28", "gaol72", "ghosts"])
def test_play_again_deploys_as_the_reader_did_even_after_a_reload(name, start):
    lobby = SYSTEMS[name].lobby(options=SYSTEMS[name].options(), opponent="random")
    table = read_save(pressed(lobby, f"{start}:1").save()).panel
    assert table.handle("play_again:9") == lobby.handle(f"{start}:9")
    if start == "quick_start":
        again = table.handle("set:real_dice=yes").handle("play_again:9")
        assert again == replace(lobby.handle("quick_start:9"), real_dice=True)


@pytest.mark.parametrize("name", ["gaol28", "gaol72", "ghosts"])
def test_a_link_shows_all_that_happened_since_the_receiver_last_chose(name):
    game, last, checked = played_out(SYSTEMS[name].new_game(), seed=3), {}, 0
    for number, state in enumerate(game.states[:200]):
        if len(state.actions()) < 2:
            continue
        if last.get(state.to_act.other, -1) > last.get(state.to_act, number):
            table = board(game.rewound(number))
            shown = recent(pressed(table))
            since = game.rewound(number).log()[len(game.rewound(last[state.to_act]).log()) :]
            assert all(escape(line.text, quote=False) in unescape(shown) for line in since)
            checked += 1
        last[state.to_act] = number
    assert checked > 3


def test_a_link_that_asks_for_a_bid_shows_the_dice():
    start = gaol28.arrange("hunter c3", "hunter f6", options=gaol28.Options(bids=2))
    for steps in "#1 xf6 [4,4]", "#1 xf6 [4,4] bid", "#1 xf6 [4,4] bid bid":
        table = board(Game(start, steps))
        assert "bid" in map(str, table.state.actions())
        assert 'class="dice"' in recent(pressed(Opener(), opening(table)), "The roll")


def test_a_bid_stands_by_its_own_roll_and_the_log_still_starts_with_the_readers_attack():
    frame = pressed(skirmish(), "square:d4", "square:e5")
    while frame.now.opponent_to_act:
        frame = frame.handle("opponent")
    ours, theirs = (line for line in frame.now.game.log() if line.text.startswith("Attack"))
    asked, told = recent(frame, "The roll"), recent(frame, "What just happened")
    assert (ours.text in asked, theirs.text in asked) == (False, True)
    assert (ours.text in told, theirs.text in told) == (True, False)
    assert "Brawler 1 attacks" in told.partition("</li>")[0]


def test_a_replay_can_go_back_from_its_last_step():
    over = board(played_out(gaol28.new_game()))
    for replay in report(), over:
        assert 'data-event="seek:back"' in pressed(replay, "seek:start", "seek:end").view()


def test_a_link_says_when_it_brings_other_rules():
    plain, other = (board(gaol28.new_game(options=gaol28.Options(bids=n))) for n in (1, 2))
    assert "other rules" not in pressed(Play(), opening(plain)).told
    assert "other rules than yours" in pressed(Play(), opening(other)).told
    assert "other rules than the game" in pressed(Play(), opening(other), opening(plain)).told
    assert "other rules" not in pressed(Play(), opening(other), opening(other)).told


def test_a_saved_game_keeps_its_bot_or_says_that_it_has_none():
    table = pressed(Play(), "set:opponent=greedy", "set:opponent_side=white", "quick_start:1").now
    frame = pressed(Opener(), f"keep:open:{record_of(table, table.game)}")
    assert frame.now.bot_seat() == ("greedy", Side.WHITE)
    assert "The Casual bot plays White." in frame.told
    assert "two people play" in pressed(Opener(), f"keep:open:{write_record(table.game)}").told


def test_another_games_save_is_sent_to_its_own_page():
    game = played_out(gaol28.new_game())
    frame = pressed(Play72(), f"keep:open:{write_record(game)}")
    assert (frame.now, "this page is for Gaol72" in frame.notice) == (Play72(), True)
    (way,) = ways_in(frame)
    assert way.startswith("gaol28/play.html")
    assert pressed(Play(), f"keep:open:{way}").now.game == game


def test_what_was_once_stored_on_the_wrong_page_still_opens_there():
    table = pressed(Play(), "quick_start:1")
    for event in f"open:{link_to(pressed(Play72()).place, table.now)}", f"restore:{table.save()}":
        assert pressed(Play72(), f"keep:{event}").now.game == table.now.game


def test_house_rules_are_not_opened_as_a_game():
    rules = HouseRules((gaol72.Options(rounds=2),))
    frame = pressed(Opener(), f"keep:open:{link_to(rules.kind, rules)}")
    assert (frame.now, "Yours have not changed" in frame.notice) == (Opener(), True)
    assert pressed(HouseRules(), f"keep:open:{ways_in(frame)[0]}").now == rules


@pytest.mark.parametrize("name", ["gaol28", "gaol72", "ghosts", "nomad"])
def test_a_roster_on_cards_is_taken_into_a_game(name):
    system, roster = SYSTEMS[name], load_roster(FILES / f"rosters/{name}.csv")
    ways = ways_in(pressed(Cards.of(roster)))
    assert [way.partition("#")[0] for way in ways] == [system.play_page] * len(system.lobby.forces)
    lobby = pressed(system.lobby(), *(f"keep:open:{way}" for way in ways)).now
    assert {getattr(lobby, slot) for slot in lobby.forces} == {roster.force}


def test_the_resolver_offers_no_bots_and_reset_keeps_its_groups():
    groups = pressed(Melee(), "edit:White count 3=5")
    fighting = groups.handle("real_fight:1")
    assert "Who plays" not in fighting.view()
    assert (fighting.handle("reset").now, fighting.aside) == (groups.now, ())


def test_every_printed_token_has_a_number():
    tokens = re.findall(r'<svg class="token white".*?</svg>', str(print_and_play().content))
    assert len(set(tokens)) == len(tokens) == 3 * 2 * 5
    assert {re.search(r">(\d)</text>", each)[1] for each in tokens} == set("12345")


def test_reset_drops_the_numbers_of_an_unnamed_edition_that_has_gone_and_keeps_a_games_own():
    lobby, short = Play(), gaol28.Options(turns=2)
    house = pressed(HouseRules(), "file:[gaol28]\nturns = 2").save()
    under = pressed(lobby, f"keep:house:{house}", "quick_start:1", "keep:house:")
    assert under.now.state.options == short
    assert under.handle("reset").now.options == lobby.options
    assert pressed(lobby, "option:turns=2", "quick_start:1", "reset").now.options == short
