"""Links that are well made, but hold what no reader could have reached."""

import json
from dataclasses import dataclass
from random import Random

import pytest

from gaolkit import TooLarge, gaol72
from gaolkit.core.registry import SYSTEMS
from gaolkit.files import Roster
from gaolkit.gaol28.panels.editor import Gaol28Editor
from gaolkit.gaol28.panels.play import Play
from gaolkit.gaol72.panels.editor import Gaol72Editor
from gaolkit.gaol72.panels.play import Play as Play72
from gaolkit.ghosts.panels.play import Play as PlayGhosts
from gaolkit.nomad.panels.resolver import Resolver
from gaolkit.panels import Panel, vetting
from gaolkit.panels.codec import encode
from gaolkit.panels.house_rules import HouseRules
from gaolkit.panels.opener import Opener
from gaolkit.panels.registry import example_of
from gaolkit.panels.rosters import Cards
from gaolkit.site.first_answers import clicks_in
from gaolkit.storage.links import write_link
from tests.panels.helpers import pressed

MARKUP = "\"'><x-evil>"
PANELS = [example_of(rule).panel for system in SYSTEMS.values() for rule in system.rules]
PANELS += [Play(), Play72(), PlayGhosts(), Resolver(), Gaol28Editor(), Gaol72Editor()]
PANELS += [HouseRules(), Cards.of(Roster("gaol72", gaol72.SEEKERS))]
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


@pytest.mark.parametrize("kind", KINDS)
def test_a_link_is_refused_or_gives_a_panel_that_works(kind):
    rng = Random(kind)
    for data in sorted(mutants(encode(KINDS[kind])), key=json.dumps):
        frame = pressed(Opener(), f"keep:open:{write_link('place', data)}")
        assert bool(frame.notice) == (frame.now == Opener())
        events = clicks_in(html := frame.view())
        assert "<x-evil" not in html
        if not frame.notice:
            assert frame.handle(rng.choice(events)).save() is not None


def test_a_panel_that_would_hang_is_given_up(monkeypatch):
    @dataclass(frozen=True)
    class Endless(Panel):
        def view(self):
            while True:
                self.current_options()

        describe = view

    monkeypatch.setattr(vetting, "PATIENCE", 0.01)
    with pytest.raises(TooLarge, match="seconds"):
        vetting.vetted(Endless)


def test_names_stay_text_in_cards_games_records_and_labels():
    roster = "name,attack,speed\n" + '"""\'><x-evil>",1,2\n' * 5
    cards = pressed(KINDS["keeping.cards"], f"keep:roster:any {roster}")
    game = pressed(Play72(), f"keep:roster:white {roster}", "quick_start:1", "keep:drawer:save")
    for frame in cards, game, pressed(game, "reset", "keep:drawer:aside"):
        assert "x-evil" in frame.view()
        assert "<x-evil" not in frame.element()
