"""Glossaries, and the links from a rule to its terms and its neighbours."""

import re

import pytest

from gaolkit import gaol28
from gaolkit.core.rules.vocabulary import FirstUses, Term
from gaolkit.panels.edition.pages import glossary
from gaolkit.panels.text.statements import statement
from gaolkit.panels.text.terms import bearing_on
from gaolkit.systems import find_rule
from gaolkit.systems.edition import Edition
from gaolkit.systems.registry import SYSTEMS


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=list(SYSTEMS))
def test_terms_and_neighbours_lead_to_the_games_own_rules(system):
    assert {term.rule for term in system.terms()} <= system.rules.keys()
    named = [key for key in system.vocabulary.synonyms if key.startswith(f"{system.prefix}-")]
    assert {*named, *system.vocabulary.see_also} <= system.rules.keys()
    for rule in system.rules.values():
        assert 0 < len(bearing_on(rule)) <= 3
        assert set(bearing_on(rule)) <= system.rules.keys() - {rule.id}


def test_only_the_first_use_of_a_term_is_linked():
    html = str(statement(find_rule("g28-collect")))
    assert re.findall(r'<a class="term"[^>]*>(\w+)', html) == ["Debts", "Ether", "hero", "faction"]


def test_the_longer_of_two_terms_wins_and_no_text_is_lost():
    melee, bonus = Term("Melee", "", ""), Term("Melee Bonus", "", "")
    text = "A Melee Bonus in melees, in any melee."
    pieces = list(FirstUses([melee, bonus]).split(text))
    assert "".join(words for words, _ in pieces) == text
    assert [piece for piece in pieces if piece[1]] == [("Melee Bonus", bonus), ("melees", melee)]


def test_a_meaning_follows_the_options():
    options = gaol28.Options(return_debt=3)
    assert "return for 3 Debts" in glossary.__wrapped__(Edition(options=(options,)), "gaol28").text
    assert "return for 3 Debts" in str(statement(find_rule("g28-exit", options), options))


def test_a_game_that_lists_no_neighbours_gets_those_of_its_terms(monkeypatch):
    monkeypatch.delitem(SYSTEMS["gaol28"].vocabulary.see_also, "g28-collect")
    assert bearing_on(find_rule("g28-collect")) == ["g28-debt-bid", "g28-return", "g28-hero"]
