import pytest

from gaolkit import bots
from gaolkit.bots import Tally
from gaolkit.bots.contests import Record
from gaolkit.bots.intervals import Estimate
from gaolkit.panels.frame.frame import Frame
from gaolkit.panels.workshop.runs import Run
from gaolkit.panels.workshop.scoreboard import Scoreboard
from gaolkit.panels.workshop.trial import ROUND, Trial
from gaolkit.site.runtime.first_answers import clicks_in
from gaolkit.systems.registry import SYSTEMS


def after(*events, start=None):
    frame = Frame(start or Trial(), start or Trial())
    for event in events:
        frame = Frame.from_json(frame.handle(event).to_json())
        assert not frame.notice
    return frame


def having(tally, **choices):
    trial = Trial(**choices)
    return trial.with_run(Run(trial.run.setup, ((Record(tally),),)))


def test_the_interval_narrows_as_games_come_in():
    frame, widths = after("set:bot=random", "start:1"), []
    for _ in range(4):
        assert 'data-auto="play"' in frame.view()
        frame = frame.handle("play")
        low, high = frame.now.run.tally.interval
        widths.append(high - low)
    assert widths == sorted(set(widths), reverse=True)


def test_stop_holds_even_against_an_event_already_on_its_way():
    frame = after("start:1", "play", "stop")
    assert "data-auto" not in frame.view()
    assert frame.handle("play").now == frame.now


def test_the_games_stop_by_themselves():
    nearly = having(Tally(ROUND - 1), bot="random", running=True)
    done = after("play", start=nearly).now
    assert (done.run.tally.games, done.running) == (ROUND, False)
    assert "1000 games" in done.announce(nearly)


def test_a_changed_rule_starts_afresh_and_is_compared_with_the_last():
    printed = having(Tally(900, 0, 100), bot="random")
    changed = after("option:turns=1", "start:1", "play", start=printed).now
    assert changed.run.games == 50
    assert "Turns each: 1 (random bots)" in changed.describe()
    assert changed.describe().endswith(", a clear difference.")
    back = after("option:turns=5", start=changed).now
    assert (back.run, back.runs) == (printed.run, (printed.run, changed.run))


@pytest.mark.slow
@pytest.mark.parametrize("system", [name for name in SYSTEMS if bots.names(name)])
def test_every_game_plays_and_every_control_answers(system):
    frame = after(f"system:{system}", "start:5", "play")
    assert frame.now.run.tally.games > 0
    assert [frame.handle(event).notice for event in clicks_in(frame.view())].count("") > 10
    assert frame.handle("set:bot=nobody").notice


def test_a_slow_bot_plays_no_game_in_a_page():
    frame = after("set:rival=search", "start:1", "play")
    assert (frame.now.run.games, frame.now.running) == (0, False)
    assert "only in JupyterLab" in frame.view()


def test_a_force_is_named_edited_and_fitted_to_the_rules():
    events = "force:first=attack+defence", "edit:first type 1=hunter", "option:warband_size=3"
    first, second = after(*events).now.chosen_forces()
    assert {perk.value for perk in first.faction.perks} == {"attack", "defence"}
    assert (first.fighters[0].type, len(first.fighters), len(second.fighters)) == ("hunter", 3, 3)
    assert after().handle("force:first=watch: hero brawler").notice


def test_the_stronger_force_is_named():
    fast, usual = "Fast: 1/6, 1/6, 2/5, 2/5, Greta", "seekers"
    choices = (
        "system:gaol72",
        "set:question=forces",
        f"force:first={fast}",
        f"force:second={usual}",
    )
    trial = having(Tally(10, 0, 90), **vars(after(*choices).now.run.setup))
    assert trial.describe().endswith("Score: clearly higher for Seekers.")


def test_a_dot_and_its_band_lie_where_their_figures_say():
    drawn = str(Scoreboard("Score", {"<b>": {"": Estimate(0.45, 0.425, 0.6)}}, "").view())
    assert "--at:25.0%;--from:12.5%;--to:100.0%" in drawn
    assert 'class="line series-1"' in drawn
    assert "--mark:50.0%" in drawn
    assert "&lt;b&gt;" in drawn


@pytest.mark.parametrize(
    ("tally", "span"),
    [(Tally(7, 10, 31), (0, 1)), (Tally(72, 0, 28), (0, 1)), (Tally(50, 0, 50), (0.25, 0.75))],
)
def test_the_axis_holds_the_whole_interval(tally, span):
    assert having(tally).scoreboard().span == span


def test_a_lead_that_a_glance_could_catch_by_luck_is_not_clear():
    lucky, sure = (having(Tally(wins, 0, 100 - wins)) for wins in (62, 70))
    assert lucky.run.tally.interval[0] > 0.5
    assert lucky.describe().endswith("no clear difference between first and second.")
    assert sure.describe().endswith("First is clearly ahead.")
