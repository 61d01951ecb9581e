"""Walkthroughs and lessons under an edition, and the edition in Reset, links and on paper."""

import json
import re
from html import unescape

import pytest

from gaolkit import gaol28
from gaolkit.browser.redrawing import redraw
from gaolkit.files.editions import BUILT_IN
from gaolkit.gaol28.panels import AttackOdds
from gaolkit.panels import HouseRules
from gaolkit.panels.frame.frame import Frame
from gaolkit.panels.learn.overview import exercise
from gaolkit.panels.saving.saves import saved_edition
from gaolkit.site.print.paper import on_paper
from gaolkit.systems.differences import differences
from gaolkit.systems.edition import Edition
from gaolkit.systems.registry import SYSTEMS
from tests.panels.helpers import fixture, opening, pressed


def save_of(toml):
    return pressed(HouseRules(), f"file:{toml}").save()


def house(settings):
    return "keep:house:" + save_of(f'name = "Club"\n[gaol28]\n{settings}')


def lesson(lesson_id):
    return Frame(exercise(lesson_id), exercise(lesson_id), lesson=lesson_id)


TIES = house('ties = "defender"')


def test_a_walkthrough_that_holds_has_the_editions_numbers():
    shown = pressed(Frame.of_rule("g28-brawler"), house("stance_bonus = 3"), "walk:show=0")
    end = pressed(shown, "walk:next", "walk:next").view()
    assert "The charge adds 3 to its roll." in end
    assert "Attack 6 + 3 = 9" in end
    assert "As printed" not in end


def test_one_that_fails_is_marked_and_its_example_still_follows():
    example = pressed(Frame.of_rule("g28-banish"), TIES)
    assert example.now.current_options().ties == "defender"
    card = str(example.guide.card(example.now))
    assert "“Show me” switches to the printed rules" in card
    assert "As printed" not in card
    assert "Following Club." in example.view()
    assert "As printed." in pressed(example, "walk:show=0").view()
    shown = pressed(example, "walk:show=1")
    assert shown.now.current_options().ties == "attacker"
    assert "As printed</b> What if the totals tie" in str(shown.guide.card(shown.now))
    assert pressed(shown, "walk:leave").now == example.now
    assert pressed(example, "walk:show=0", "walk:next", "reset").now == example.now


def test_an_edition_that_arrives_in_mid_walkthrough_is_followed():
    frame = pressed(Frame.of_rule("g28-brawler"), "walk:show=0", "walk:next")
    assert "Attack 6 + 3" in pressed(frame, house("stance_bonus = 3"), "walk:next").view()


@pytest.mark.parametrize("system", SYSTEMS)
def test_what_changes_no_game_breaks_nothing(system):
    (found,) = differences(Edition(), saved_edition(save_of(f'[{system}]\nrules = ["Smile."]')))
    assert found.as_printed == ()


def test_the_changes_list_what_is_broken_and_no_more():
    edition = Edition(options=(gaol28.Options(ties="defender"),))
    listed = [title for title, _ in differences(Edition(), edition)[0].as_printed]
    assert "Lesson 6: Who wins a tie?" in listed
    assert any("tie only after bonuses" in title for title in listed)
    assert not any("Is it dead?" in title for title in listed)


def test_a_question_is_asked_with_the_editions_dice():
    asked = pressed(lesson("gaol28-ties"), house("hunter_die = 8"))
    assert "D8 against D8" in asked.view()
    assert "or exactly 9/16" in str(pressed(asked, "guess:2").now.verdict)
    assert pressed(lesson("gaol28-ties"), opening(asked.now)).now == asked.now
    assert "As printed." in pressed(lesson("gaol28-ties"), TIES).view()


def test_a_task_is_played_under_it_and_its_link_opens_for_a_friend():
    task = pressed(lesson("gaol28-return"), house("return_debt = 3"), "fighter:0", "square:h5")
    assert "For 3 Debts a fighter returns" in task.view()
    assert task.now.table.state.debts == (3, 0)
    assert pressed(lesson("gaol28-return"), opening(task.now), "square:g5").now.verdict.passed


def test_the_guided_game_holds_while_the_rules_that_it_meets_do():
    added = house('[gaol28.factions]\nGuild = ["attack"]')
    frame = pressed(lesson("gaol28-first-game"), added)
    assert frame.save() == ""
    played = pressed(frame, "go_on")
    assert "Following Club." in played.view()
    assert pressed(lesson("gaol28-first-game"), f"keep:restore:{played.save()}").now == played.now
    assert "As printed." in pressed(lesson("gaol28-first-game"), house("turns = 3")).view()


def test_paper_follows_the_books_edition_and_is_marked_for_a_readers(monkeypatch):
    paper = on_paper("g28-banish")
    assert "As printed" not in paper
    sources = [unescape(each) for each in re.findall(r'data-living="([^"]*)"', paper)]
    parts = json.loads(redraw(TIES.removeprefix("keep:house:"), json.dumps(sources)))["html"]
    assert [part.count("As printed") for part in parts] == [1, 1]
    monkeypatch.setenv(BUILT_IN, '[gaol28]\nties = "defender"\nstance_bonus = 3')
    assert "As printed</b> The attack is higher" in on_paper("g28-banish")
    assert "Attack 6 + 3 = 9" in on_paper("g28-brawler")


@pytest.mark.parametrize("name", ["gaol28", "gaol72", "ghosts"])
def test_reset_starts_the_next_game_under_the_edition(name):
    save, system = save_of(fixture("everything.toml")), SYSTEMS[name]
    playing = pressed(system.lobby(options=system.options()), "set:opponent=random", "start:1")
    following = pressed(playing, f"keep:house:{save}", "reset", "start:2")
    assert following.now.current_options() == saved_edition(save).options_for(name)
    assert (following.now.edition, following.now.opponent) == ("Odd <club>", "random")
    dropped = pressed(following, "keep:house:", "reset")
    assert (dropped.now.options, dropped.now.edition) == (system.options(), "")


def test_a_calculators_link_carries_its_rules_and_says_so():
    follow = f"keep:house:{save_of(fixture('everything.toml'))}"
    mine = pressed(AttackOdds(), follow, "set:attacker=pikeman", "set:attacker_faction=guild")
    friend = pressed(AttackOdds(), opening(mine.now.for_link()), "dismiss")
    assert friend.now.describe() == mine.now.describe()
    assert "Pikeman D8" in friend.now.describe()
    assert "House rules here." in friend.view()
