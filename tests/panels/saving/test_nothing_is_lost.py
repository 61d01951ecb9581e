"""Whatever an event discards of the reader's can be brought back, in every kept panel."""

import re
from dataclasses import replace
from functools import cache
from html import unescape
from random import Random

import pytest

from gaolkit import gaol28, gaol72
from gaolkit.files import Roster
from gaolkit.gaol28.panels import Gaol28Editor, Play, Puzzles, skirmish
from gaolkit.gaol28.panels.mistakes import usual_mistakes
from gaolkit.gaol72.panels.editor import Gaol72Editor
from gaolkit.gaol72.panels.play import Play as Play72
from gaolkit.gaol72.panels.puzzles import Puzzles as Puzzles72
from gaolkit.gaol72.panels.report import report
from gaolkit.ghosts.panels.editor import GhostsEditor
from gaolkit.ghosts.panels.melee import Melee
from gaolkit.ghosts.panels.play import Play as PlayGhosts
from gaolkit.ghosts.panels.puzzles import Puzzles as GhostsPuzzles
from gaolkit.nomad.panels.examples import cornered
from gaolkit.nomad.panels.resolver import Resolver
from gaolkit.panels import Cards, EditionTrial, HouseRules, Opener, Trial, board
from gaolkit.panels.frame.frame import Frame
from gaolkit.panels.learn.guided import Guided
from gaolkit.panels.panel import KINDS
from gaolkit.panels.play.new_game import Play as PlainPlay
from gaolkit.panels.play.table import Table
from gaolkit.panels.saving.codec import encode
from gaolkit.panels.saving.saves import read_save
from gaolkit.site.runtime.first_answers import clicks_in
from gaolkit.systems.edition import Edition
from gaolkit.systems.registry import SYSTEMS
from tests.panels.helpers import fixture, opening, played_out, pressed

STARTS = [Play(), Play72(), PlayGhosts(), Resolver(), Melee(), Gaol28Editor(), Gaol72Editor()]
STARTS += [report(), skirmish(), cornered(points=13), Guided.of("gaol28"), Opener(), HouseRules()]
STARTS += [Trial(bot="random"), Cards.of(Roster("gaol72", gaol72.SEEKERS))]
STARTS += [PlainPlay(options=gaol28.Options())]
STARTS += [EditionTrial().with_edition(Edition(options=(gaol72.Options(rounds=2),)))]
STARTS += [GhostsEditor(), Puzzles(), Gaol28Editor(goal="attack", goal_square="d4").on_pose("")]
STARTS += [Puzzles72(), GhostsPuzzles()]
FINISHED = board(played_out(gaol28.new_game()))
TYPED = re.compile(r"Typed\d+")


def test_the_walk_starts_from_every_kept_panel():
    ours = (cls for cls in KINDS.values() if cls.__module__.startswith("gaolkit."))
    kept = {cls.kind for cls in ours if cls.kept and not issubclass(cls, Table)}
    assert kept <= {panel.kind for panel in STARTS}


def made(panel):
    """What the reader has made, judged without the frame's own measure of it."""
    data, game = encode(panel), panel.whole_game()
    found = set(TYPED.findall(str(data)))
    found |= {(str(each),) for each in data.get("setter", data).get("placed", [])}
    for force in (data.get(side) or {} for side in ("white", "black")):
        rows = (row for part in force.values() if isinstance(part, list) for row in part)
        found |= set(map(str, rows))
    if game:
        history = enumerate(zip(game.states, game.steps, strict=False), 1)
        bot = (panel.bot_seat() or (None, None))[1]
        found |= {
            (game.start, game.steps[:n])
            for n, (state, step) in history
            if state.to_act not in (None, bot) and not re.fullmatch(r"#\d", str(step))
        }
    return found


def held(panel):
    game = panel.whole_game()
    steps = range(len(game.steps) + 1) if game else ()
    lobby = panel.lobby() if isinstance(panel, Table) else None
    return (
        made(panel)
        | (made(lobby) if lobby else set())
        | {(game.start, game.steps[:n]) for n in steps}
    )


def any_event(frame, rng, number):
    html = frame.view()
    fields = re.findall(r'<input[^>]*type="text"[^>]*data-event="([^"]*)"', html)
    seeded = re.findall(r'data-event="([^"]*)"[^>]*data-random', html)
    offered = [*clicks_in(html), *(f"{event}{number}" for event in seeded)]
    clicks = [e for e in offered if not e.startswith(("keep:d", "cite", "set:coach"))]
    rosters = [
        e + fixture(f"rosters/{frame.now.system_name()}.csv") for e in clicks if "ster:" in e
    ]
    rare = ["reset", opening(FINISHED), *rosters, *re.findall(r'data-auto="(\w+)"', html) * 3]
    if fields and rng.random() < 0.3:
        return f"{unescape(rng.choice(fields))}Typed{number}"
    if rng.random() < 0.1 or not clicks:
        return rng.choice(rare)
    verb = rng.choice(sorted({event.partition(":")[0] for event in clicks}))
    return rng.choice([event for event in clicks if event.partition(":")[0] == verb])


class Reader:
    """One panel on a page, with the save and the edition that the site would store for it."""

    def __init__(self, start, *house):
        built = Edition(options=(gaol72.Options(rounds=2),) * isinstance(start, EditionTrial))
        self.first, self.save = Frame(start, start, edition=built), ""
        self.book = held(start)
        self.book |= held(board(start.script.game)) if isinstance(start, Guided) else set()
        self.house = edition_of(*house)
        self.reload()

    def reload(self):
        self.frame = self.first
        if self.house:
            self.follow(self.house)
        if self.save:
            self.frame = self.frame.handle(f"keep:restore:{self.save}")

    def follow(self, house):
        self.house = house
        if not isinstance(self.first.start, HouseRules):
            self.frame = self.frame.handle(f"keep:house:{house}")
            self.book |= held(self.frame.fresh())

    def press(self, *events):
        self.frame = pressed(self.frame, *events)
        self.save = self.frame.save()

    def stored(self):
        """All that the save holds, whether in view, one tap away or set aside."""
        return everything_in(self.save) | self.book


@cache
def everything_in(text):
    if not text:
        return frozenset()
    save = read_save(text)
    panels = (held(panel) for panel in (save.panel, save.undone) if panel)
    return frozenset().union(*panels, *(everything_in(each.save) for each in save.aside))


@cache
def made_in(text):
    return made(read_save(text).panel)


def edition_of(*settings):
    return pressed(HouseRules(), *(f"house:{each}" for each in settings)).save()


def everywhere(setting):
    name = setting.partition("=")[0]
    return [f"{s.name} {setting}" for s in SYSTEMS.values() if name in s.options.catalogue()]


EDITIONS = [
    edition_of(),
    edition_of(*everywhere("warband_size=3"), "nomad stacking_limit=1"),
    edition_of(*everywhere("board_size=5"), *everywhere("turns=1")),
    edition_of(*everywhere("warband_size=6"), "ghosts kit_points=200"),
]


@pytest.mark.slow
@pytest.mark.parametrize("start", STARTS, ids=lambda panel: panel.kind)
def test_a_random_walk_loses_nothing(start):
    rng = Random(start.kind)
    assert len({panel for house in EDITIONS[1:] for panel in walked(start, house, rng)}) > 1


def walked(start, house, rng):
    """A walk that meets `house` first, because a game soon takes the place of a set-up."""
    reader, seen = Reader(start), [start]
    for slot in start.forces:
        reader.press(f"keep:roster:{slot} {fixture(f'rosters/{start.system_name()}.csv')}")
    for number in range(12):
        before, luck = reader.frame, rng.uniform(0, 1 if number else 0.15)
        if luck < 0.15:
            event = "an edition, here or while the page was closed"
            reader.follow(rng.choice(EDITIONS) if number else house)
            if luck < 0.07:
                reader.reload()
            reader.press("dismiss")
        elif luck < 0.2:
            event = "a reload"
            reader.reload()
            reader.press("dismiss")
        else:
            event = opening(rng.choice(seen)) if luck < 0.27 else any_event(before, rng, number)
            event = f"keep:back:{rng.randint(1, 3)}" if luck > 0.93 else event
            reader.press(event)
        owed = made(before.now).union(*(made_in(each.save) for each in before.aside))
        assert owed <= reader.stored(), event
        labels = [each.label for each in reader.frame.aside]
        assert len(set(labels)) == len(labels)
        seen.append(reader.frame.now)
    return seen


def roster(system):
    return f"keep:roster:white {fixture(f'rosters/{system}.csv')}"


KITTED = "keep:roster:white Officer (1,1,2, leader)\n7 x Scout (1,1,0, boots)"
CUTS = {
    "fighters": (Play(), [], roster("gaol28"), "gaol28 warband_size=3"),
    "minis": (Play72(), [], roster("gaol72"), "gaol72 warband_size=3"),
    "kit": (PlayGhosts(), ["ghosts kit_points=200"], KITTED, "ghosts kit_points=0"),
    "a position": (Gaol28Editor(), [], "drag:d3 h8", "gaol28 board_size=5"),
}


@pytest.mark.slow
@pytest.mark.parametrize("way", ["open", "closed", "by hand"])
@pytest.mark.parametrize(("start", "house", "event", "cut"), CUTS.values(), ids=CUTS)
def test_what_other_rules_cut_is_set_aside_and_comes_back_whole(start, house, event, cut, way):
    reader = Reader(start, *house)
    reader.press(event)
    whole = reader.frame.now
    if way == "by hand":
        reader.press(f"option:{cut.split()[1]}")
    else:
        reader.follow(edition_of(cut))
    if way == "closed":
        reader.reload()
    assert "Set aside" in reader.frame.told
    assert not made(whole) <= held(reader.frame.now)
    reader.press("set:opponent=random")
    reader.reload()
    reader.press("keep:back:1")
    reader.reload()
    assert reader.frame.now == whole


def test_rules_that_cut_nothing_set_nothing_aside():
    reader = Reader(Play(), "gaol28 turns=3")
    reader.follow(edition_of("gaol28 warband_size=3"))
    reader.press("edit:White name 1=Mags", "option:ties=defender", "option:ties=attacker")
    reader.follow(edition_of("gaol28 warband_size=3", "gaol28 turns=2"))
    assert (reader.frame.now.options.turns, reader.frame.aside) == (2, ())


def test_warbands_that_differ_only_in_names_have_labels_that_say_so():
    frame = pressed(Play(), "edit:Black name 5=Mags", "reset", "edit:Black name 5=Bo", "reset")
    assert [("Bo" in each.label, "Mags" in each.label) for each in frame.aside] == [
        (True, False),
        (False, True),
    ]


def army_edits(side):
    return [f"edit:{side} count 1=3", f"edit:{side} name 1=Ours"]


PLAYED_ON = ["play:1", "step:#1", "step:stop"]
CASES = {
    "take over": (Opener(), [opening(FINISHED), "seek:30"], "take_over"),
    "play again": (Play(), [opening(FINISHED)], "play_again:5"),
    "an event": (report(), ["take_over", "step:#5 stop"], "seek:event 3"),
    "off the opening": (skirmish(), ["fighter:0", "step:pass"], "reset"),
    "clear": (Gaol28Editor(), ["drag:d3 c2"], "clear"),
    "edit from here": (Gaol28Editor(), PLAYED_ON, "edit:here"),
    "back to the position": (Gaol28Editor(), PLAYED_ON, "edit:set"),
    "a roster": (Resolver(), ["add_unit"], f"keep:roster:units {fixture('rosters/nomad.csv')}"),
    "change the combat": (Resolver(), ["start:1", "pick:#2r"], "edit"),
    "full battle": (PlayGhosts(), army_edits("White"), "battle:full"),
    "ready-made": (Play72(), ["edit:White name 1=Mags"], "edit:White preset=rippers"),
    "the workshop": (Trial(bot="random"), ["start:1", "play", "stop"], "reset"),
}


@pytest.mark.parametrize(("start", "events", "event"), CASES.values(), ids=CASES)
def test_what_is_replaced_is_set_aside(start, events, event):
    frame = pressed(start)
    for each in events:
        frame = frame.handle(each)
        assert not frame.notice, each
    after = frame.handle(event)
    assert "Set aside" in after.told
    assert pressed(start, f"keep:restore:{after.save()}", "keep:back:1").now == frame.now


def test_a_small_loss_takes_no_place_and_is_one_tap_from_coming_back():
    named = pressed(Play72(), "edit:White name 1=Mags")
    after = named.handle("edit:White preset=seekers")
    assert (after.aside, "Change back" in after.view()) == ((), True)
    assert after.handle("keep:undone").now == named.now
    assert after.handle("edit:Black name 1=Bo").undone is None


def test_undo_can_be_redone_and_a_long_run_of_it_takes_one_place():
    table = replace(FINISHED, game=FINISHED.game.rewound(-15)).settled()
    frame = pressed(Play()).replaced_by(table).handle("undo")
    assert (frame.aside, "Redo" in frame.view()) == ((), True)
    assert Frame.from_json(frame.to_json()).handle("keep:undone").now == table
    (entry,) = pressed(frame, *["undo"] * 20).aside
    assert read_save(entry.save).panel == table


def test_untouched_positions_take_no_places():
    links = re.findall(r'href="[^"]*(#gaol/[^"]*)"', str(usual_mistakes().content))
    frame = pressed(Play(), *(f"keep:open:{link}" for link in links), "reset", "start:1", "reset")
    assert (len(links) > 5, frame.aside) == (True, ())
    assert pressed(report(), "seek:on", "take_over", "seek:event 2", "reset").aside == ()
    assert pressed(Gaol28Editor(), "play:1", "edit:set", "square:d3", "reset").aside == ()


def test_going_back_in_the_guided_game_loses_nothing():
    frame = pressed(Guided.of("gaol28"), "go_on", "square:d3", "go_on", "back", "back")
    assert (frame.aside, frame.undone) == ((), None)


def test_labels_say_what_differs():
    frame = pressed(Play(), "edit:White type 2=hunter", "reset", "set:opponent=random")
    game, lobby = pressed(frame, "quick_start:1", "reset").aside
    assert game.label.startswith("Gaol28 against the Random bot")
    assert lobby.label.startswith("White, ")


def test_the_workshop_survives_a_reload_and_a_change_of_game():
    frame = pressed(Trial(bot="random"), "option:ties=defender", "start:1", "play", "stop")
    away = pressed(frame, "system:gaol72", "start:1", "play")
    assert "Ties" not in away.now.describe()
    back = pressed(Trial(), f"keep:restore:{away.save()}", "system:gaol28")
    assert (back.now.describe(), back.aside) == (frame.now.describe(), ())
