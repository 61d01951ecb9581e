"""The library as it is met in one's own notebook."""

import pydoc
import subprocess
import sys
from random import Random

import icepool
import pytest
from bs4 import BeautifulSoup
from IPython.core.completer import provisionalcompleter
from IPython.core.interactiveshell import InteractiveShell
from matplotlib.figure import Figure

from gaolkit import Distribution, Game, MalformedInput, balance, gaol28, gaol72, ghosts
from gaolkit.core.distribution import uniform
from gaolkit.core.game import random_steps
from gaolkit.files import Roster
from gaolkit.gaol28.bots import coach
from gaolkit.notebook.completion import complete_rule_ids
from gaolkit.systems.registry import SYSTEMS

D6 = uniform(range(1, 7))
DUEL = gaol28.arrange("hero brawler d4", "hunter e5", turn=5)
BAND = gaol28.Warband("watch", [gaol28.Fighter("hero brawler", name="<b>Ash</b>")])


def played(start):
    return Game(start, [step for step, _ in random_steps(start, Random(1))])


def words_of(value):
    page = BeautifulSoup(value._repr_html_(), "html.parser")
    assert "@root" not in str(page)
    assert len(page.style.extract().text) < 24_000
    return " ".join(page.get_text(" ").split())


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: gaol28.odds.claimed(3), "mean of 0.75 (3/4) 0 63% 5/8 1 13% 1/8"),
        (lambda: uniform(range(100)), "60 less likely outcomes 60% 3/5"),
        (lambda: Distribution({1: 1, "1": 3}), "1 25% 1/4 '1' 75% 3/4"),
        (lambda: gaol28.RULES["g28-move"], "6 Moving"),
        (lambda: gaol72.RULES, "Attacking"),
        (lambda: BAND, "<b>Ash</b> Hero Brawler"),
        (lambda: gaol72.SEEKERS, "Chopper"),
        (lambda: Roster("ghosts", ghosts.PARATROOPS), "Commanding Ghosts"),
        (lambda: ghosts.BASHI_BAZOUKS, "Commanding Ghosts"),
        (lambda: coach.hint(DUEL), "Coach"),
        (lambda: played(DUEL), "Darkness"),
        (lambda: coach.review(played(DUEL)), "Luck or choices?"),
        (lambda: balance.simulate("gaol28", games=20), "Sampled from 20 Gaol28 games"),
        (lambda: balance.census(games=20), "Wanderers"),
    ],
)
def test_a_value_shows_itself_and_carries_only_its_own_styles(make, words):
    assert words in words_of(make())


def test_chances_look_the_same_from_either_side():
    assert words_of(coach.chances(DUEL, "black")) == words_of(coach.chances(DUEL, "white"))


def test_an_engine_imports_nothing_to_draw_with():
    code = "import sys, gaolkit.gaol28.bots.coach, gaolkit.files; print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"htpy", "pandas", "matplotlib", "gaolkit.panels"} & set(imported)


@pytest.mark.parametrize(
    "sums", [lambda d: 3 @ d + 2, lambda d: d - 2 @ d, lambda d: 7 - d, lambda d: sum([d, d])]
)
def test_sums_and_tails_are_icepools(sums):
    ours, theirs = sums(D6), sums(icepool.d6)
    assert ours == dict(zip(theirs.outcomes(), theirs.probabilities(), strict=True))
    for comparison in ("==", "!=", "<", "<=", ">", ">="):
        assert ours.probability(comparison, 4) == theirs.probability(comparison, 4)
    assert list(ours.probabilities(">=").values()) == list(theirs.probabilities(">="))


@pytest.mark.parametrize(
    "slip",
    [
        lambda: D6 + "2",
        lambda: D6 + 0.5,
        lambda: D6 + uniform("ab"),
        lambda: -1 @ D6,
        lambda: D6.probability("=>", 2),
        lambda: D6.probability(">", "2"),
    ],
)
def test_what_does_not_add_up_is_refused(slip):
    with pytest.raises(MalformedInput):
        slip()


def test_odds_go_into_pandas_and_matplotlib():
    odds = Distribution({2: 1, 0: 2, 1: 1})
    assert odds.to_pandas(">=").to_dict() == {0: 1, 1: 0.5, 2: 0.25}
    for ax in odds.plot(ax=Figure().subplots()), odds.to_pandas().plot.bar(ax=Figure().subplots()):
        assert [bar.get_height() for bar in ax.patches] == [0.5, 0.25, 0.25]
    bids = gaol28.odds.bidding(gaol28.odds.matchup("brawler", "hunter"))
    assert bids.to_pandas().groupby("banished").sum()[True] == pytest.approx(
        bids.chance(lambda outcome: outcome.banished)
    )
    assert len(bids.plot(ax=Figure().subplots()).patches) == len(bids)


def test_reports_and_reviews_go_into_pandas_and_matplotlib():
    found = balance.compare_rules("gaol28", "ties=defender", games=40)
    assert found.to_pandas()["difference"][0] == found.difference.value
    assert found.difference.value in found.plot(Figure().subplots()).lines[0].get_xdata()
    game = played(DUEL)
    assert " ".join(coach.review(game).to_pandas()["step"]) == game.notation


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=list(SYSTEMS))
def test_help_gives_every_option_its_meaning(system):
    shown = pydoc.render_doc(system.options)
    for about in system.options.catalogue().values():
        assert f"`{about.name}={about.default!r}`: {about.label} [{about.rule}]" in shown


@pytest.fixture
def tab():
    shell = InteractiveShell.instance(user_ns={"gaol28": gaol28})

    def offered(code):
        with provisionalcompleter():
            return {each.text for each in shell.Completer.completions(code, len(code))}

    yield offered
    InteractiveShell.clear_instance()


def test_tab_offers_public_names_and_rule_ids(tab):
    assert tab("gaol28.odds.") == set(gaol28.odds.__all__)
    assert "g28-banish" in tab('gaol28.RULES["g28-ba')
    complete_rule_ids()
    assert tab('rule("g28-wander-wh') == {"g28-wander-who"}
