"""A rule's words follow its options."""

import htpy as h
import pytest

from gaolkit import gaol28
from gaolkit.core.rules.rulebook import Mark
from gaolkit.panels.text.statements import marked, statement, summaries
from gaolkit.systems import find_rule
from gaolkit.systems.registry import SYSTEMS

OPTIONS = [(s, about) for s in SYSTEMS.values() for about in s.options.catalogue().values()]


@pytest.mark.parametrize(("system", "about"), OPTIONS, ids=lambda each: each.name)
def test_every_value_of_an_option_gives_its_rules_other_words(system, about):
    for rule_id in about.rules:
        rules = [find_rule(rule_id, system.options(**{about.name: v})) for v in about.choices]
        statements = {(rule.text, *(each.text for each in rule.rulings)) for rule in rules}
        assert len(statements) == len(about.choices)
        assert [not rule.printed for rule in rules] == [v == about.default for v in about.choices]


def test_a_changed_rule_marks_its_new_words_and_keeps_the_printed_ones():
    rule = find_rule("g28-range", gaol28.Options(hunter_range=5))
    html = str(statement(rule))
    assert "a Hunter up to <ins>5</ins>." in html
    assert "a Hunter up to 6." in html.partition("Show the printed rule")[2]
    assert "Hunter <ins>5</ins>" in str(summaries([rule]))


def test_a_changed_ruling_is_no_longer_given_as_a_reading_of_the_author():
    (ruling,) = find_rule("g28-attack-allies", gaol28.Options(own_ally=True)).rulings
    assert ruling.mark is Mark.HOUSE
    assert "An ally is somebody else" not in ruling.reason


def test_marking_leaves_text_as_text():
    assert str(h.p[marked("a <b> c", "a c")]) == "<p>a <ins>&lt;b&gt; </ins>c</p>"


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_the_dagger_is_rare(system):
    assert 0 < str(summaries(system.rules.values())).count("<sup>†") <= len(system.rules) // 4
