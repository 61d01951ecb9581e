"""Links that are well made, but hold what no reader could have reached."""

import json
from dataclasses import dataclass
from random import Random

import pytest

from gaolkit import MalformedInput, TooLarge, gaol72
from gaolkit.core.distribution import certain, uniform
from gaolkit.files import Roster
from gaolkit.gaol28.panels.editor import Gaol28Editor
from gaolkit.gaol28.panels.play import Play
from gaolkit.gaol72.panels.editor import Gaol72Editor
from gaolkit.gaol72.panels.play import Play as Play72
from gaolkit.ghosts.panels.editor import GhostsEditor
from gaolkit.ghosts.panels.play import Play as PlayGhosts
from gaolkit.nomad.panels.resolver import Resolver
from gaolkit.panels import Panel
from gaolkit.panels.edition.house_rules import HouseRules
from gaolkit.panels.play.rosters import Cards
from gaolkit.panels.registry import example_of
from gaolkit.panels.saving import vetting
from gaolkit.panels.saving.codec import encode
from gaolkit.panels.saving.opener import Opener
from gaolkit.panels.saving.saves import opened
from gaolkit.site.runtime.first_answers import clicks_in
from gaolkit.storage.links import write_link
from gaolkit.systems.registry import SYSTEMS
from tests.panels.helpers import pressed

MARKUP = "\"'><x-evil>"
PLACE = Opener.kind
PANELS = [example_of(rule).panel for system in SYSTEMS.values() for rule in system.rules]
PANELS += [Play(), Play72(), PlayGhosts(), Resolver(), Gaol28Editor(), Gaol72Editor()]
PANELS += [GhostsEditor(), HouseRules(), Cards.of(Roster("gaol72", gaol72.SEEKERS))]
KINDS = {panel.kind: panel for panel in PANELS}


def mutants(data):
    """The data with one value changed, in each of several ways."""
    if isinstance(data, dict):
        for key in data.keys() - {"kind"}:
            yield from ({**data, key: other} for other in mutants(data[key]))
    elif isinstance(data, list):
        yield from ([], data * 2, [MARKUP], [99])
        if data:
            yield from ([other, *data[1:]] for other in mutants(data[0]))
    elif not isinstance(data, bool):
        yield from (MARKUP, "") if isinstance(data, str) else (-1, 99, 2**53)
        if data is None:
            yield MARKUP


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_a_link_is_refused_or_gives_just_what_it_holds(kind, caplog):
    rng, sound = Random(kind), encode(KINDS[kind])
    assert opened(write_link(PLACE, sound)) == KINDS[kind]
    for data in sorted(mutants(sound), key=json.dumps):
        frame = pressed(Opener(), f"keep:open:{write_link(PLACE, data)}")
        assert bool(frame.notice) == (frame.now == Opener())
        events = clicks_in(html := frame.view())
        assert "<x-evil" not in html
        if not frame.notice:
            assert frame.handle(rng.choice(events)).save() is not None
    assert [record.exc_info[1] for record in caplog.records] == []


def test_a_strange_link_that_is_legal_opens():
    data = encode(Play72())
    data["white"]["name"], data["battlefield"] = MARKUP, 2**53
    frame = pressed(Opener(), f"keep:open:{write_link(PLACE, data)}")
    assert (frame.now.white.name, frame.now.battlefield) == (MARKUP, 2**53)


@dataclass(frozen=True)
class Costly(Panel):
    dice: int

    def view(self):
        total = certain(0)
        for _ in range(self.dice):
            total = total.then(lambda so_far: uniform(range(so_far + 1, so_far + 101)))

    def describe(self):
        return str(1 / self.dice)


def test_opening_is_limited_by_work(monkeypatch):
    monkeypatch.setattr(vetting, "MOST_WORK", 100_000)
    assert vetting.vetted(lambda: Costly(2)) == Costly(2)
    with pytest.raises(TooLarge, match="too much"):
        vetting.vetted(lambda: Costly(10**9))
    assert vetting.vetted(lambda: Costly(4), limited=False) == Costly(4)


def test_a_fault_of_ours_is_logged_and_not_blamed_on_the_link(caplog):
    with pytest.raises(MalformedInput, match="The fault may be the book's"):
        vetting.vetted(lambda: Costly(0))
    assert "ZeroDivisionError" in caplog.text


def test_names_stay_text_in_cards_games_records_and_labels():
    roster = "name,attack,speed\n" + '"""\'><x-evil>",1,2\n' * 5
    cards = pressed(KINDS["keeping.cards"], f"keep:roster:any {roster}")
    game = pressed(Play72(), f"keep:roster:white {roster}", "quick_start:1", "keep:drawer:save")
    for frame in cards, game, pressed(game, "reset", "keep:drawer:aside"):
        assert "x-evil" in frame.view()
        assert "<x-evil" not in frame.element()
