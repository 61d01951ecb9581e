"""A question in a player's words finds its rule, in Python and in the page alike."""

import json
import re
import subprocess

import pytest

from gaolkit.core.data import data_path
from gaolkit.site.extension.search import write_search
from gaolkit.systems import search_rules, system_of_rule
from gaolkit.systems.registry import SYSTEMS
from gaolkit.systems.search.index import index_of
from gaolkit.systems.search.ranking import answers
from tests.search.questions import QUESTIONS

RULES = [rule for system in SYSTEMS.values() for rule in system.rules.values()]
FLOORS = {"tuning": 0.95, "held-out": 0.88, "fresh": 0.9}


def found(words, system=None):
    return [rule.id for rule in search_rules(words, system)]


def best(words, **scope):
    return answers(index_of(tuple(SYSTEMS.values())), words, **scope)[0]


@pytest.mark.parametrize("name", QUESTIONS)
def test_the_right_rule_comes_first(name):
    questions = QUESTIONS[name]
    assert all(set(each.rules) <= set(SYSTEMS[each.system].rules) for each in questions)
    assert sum(each.is_answered(within=1) for each in questions) / len(questions) >= FLOORS[name]


@pytest.mark.parametrize(
    ("words", "rule"),
    [
        ("what happens on a tie", "g28-banish"),
        ("how far can a hunter shoot", "g28-range"),
        ("when does the game end", "g28-length"),
        ("can I move after attacking", "g28-activate"),
        ("how many models", "g28-warband"),
        ("how many guys do I get", "g28-warband"),
        ("Defense bonus", "g28-defence-allies"),
        ("what do I need to play", "g28-warband"),
        ("can two fighters be on the same square", "g28-board"),
        ("kill", "g28-banish"),
        ("charge", "g28-brawler"),
        ("line of sight", "g28-range"),
        ("rout", "g72-brutal"),
        ("armor", "g72-save"),
        ("Mêlée bonus", "gh-fight"),
        ("what is the Ether", "g28-return"),
    ],
)
def test_wargamers_words_put_their_rule_first(words, rule):
    assert found(words, system_of_rule(rule).name)[0] == rule


def test_the_word_game_does_not_outweigh_what_is_asked():
    assert set(found("what happens if the game is a draw")[:3]) == {
        "g28-score",
        "g72-end",
        "gh-victory",
    }


@pytest.mark.parametrize("slip", ["mortaury", "mortary", "mortuarry", "mortuery", "mortu"])
def test_a_slip_or_half_a_word_is_forgiven(slip):
    assert found(slip)[0] == "g28-mortuary"


def test_a_number_may_be_spelt():
    assert found("rolled a six to hit") == found("rolled a 6 to hit")
    assert found("rolled a six to hit", "gaol72")[0] == "g72-critical"


@pytest.mark.parametrize("words", ["pizza recipe", "what is the weather in paris", "(?", "zzzz"])
def test_nothing_fits_a_question_on_something_else(words):
    assert found(words) == []


def test_the_readers_game_goes_first_unless_the_question_names_another():
    assert best("when does the game end", first="ghosts").rule.id == "gh-victory"
    assert best("when does the game end in Gaol72", first="ghosts").rule.id == "g72-end"
    assert best("riposte", first="ghosts").rule.id == "g72-parry"
    assert found("Commanding Ghosts") == list(SYSTEMS["ghosts"].rules)


def test_the_answer_is_the_passage_that_fits():
    assert best("can both players take the same faction").passage.kind != "rule"
    index = index_of(tuple(SYSTEMS.values()))
    assert len({each.kind for each in index.passages}) == 6
    cases = [each for each in index.passages if each.kind == "what-if"]
    asked = [(case, answers(index, case.lead, system_of_rule(case.rule).name)) for case in cases]
    assert sum(case in [a.passage for a in top[:3]] for case, top in asked) >= 0.85 * len(cases)


@pytest.mark.parametrize("words", ["how far can a hunter shoot", "how many turns"])
def test_a_variant_answers_only_a_question_about_one(words):
    assert best(words, first="gaol28").passage.kind != "variant"
    assert best(f"house rules: {words}", first="gaol28").passage.kind == "variant"


def test_a_rule_is_found_by_the_starts_of_any_of_its_words():
    assert found("") == [rule.id for rule in RULES]
    for rule in RULES:
        words = re.findall(r"\w+", f"{rule} {rule.summary} {rule.keywords}")
        for asked in (words[-1], f"{words[len(words) // 2][:3]} {words[2]}"):
            assert rule.id in found(asked), asked


RANK_IN_NODE = """
import { readFileSync } from "node:fs";
const [ranking, folder] = process.argv.slice(1);
const { stemWord } = await import(`${folder}/stemmer.mjs`);
const index = JSON.parse(readFileSync(new URL(`${folder}/search.json`)));
const { answers } = (await import(ranking)).ranker(index, stemWord);
const ranked = JSON.parse(readFileSync(0)).map((asked) => answers(...asked).found);
console.log(JSON.stringify(ranked.map((all) => all.map((a) => [a.rule.id, a.passage?.text]))));
"""


@pytest.mark.slow
def test_the_page_ranks_exactly_as_python_does(tmp_path):
    write_search(tmp_path)
    odd = [
        "",
        "the",
        "+1",
        "(?",
        "¾",
        "Mêlée",
        "constructor",
        "g28-ret",
        "nomad gods",
        "can't",
        "what if we want a shorter game",
        "a-",
    ]
    asked = [(words, None, None) for words in odd]
    for system, _, words in QUESTIONS["tuning"][::2]:
        slipped = words[:7] + words[8:-2]
        asked += [(words, None, system), (slipped, system, None)]
    paths = data_path("widgets/site/ranking.mjs").as_uri(), tmp_path.as_uri()
    command = ["node", "--input-type=module", "--eval", RANK_IN_NODE, *paths]
    done = subprocess.run(
        command, input=json.dumps(asked).encode(), capture_output=True, check=True
    )
    index = index_of(tuple(SYSTEMS.values()))
    for question, in_page in zip(asked, json.loads(done.stdout), strict=True):
        in_python = [[a.rule.id, a.passage and a.passage.text] for a in answers(index, *question)]
        assert in_page == in_python, question
