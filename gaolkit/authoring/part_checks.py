"""Each part that a game declares is put to the use that a page or a command makes of it."""

import os
import subprocess
import sys

from gaolkit import balance
from gaolkit.authoring.faults import Fault, given, need
from gaolkit.core import GaolkitError
from gaolkit.core.text.words import listed
from gaolkit.files.rosters import Roster, read_own_list
from gaolkit.panels.frame.frame import Frame
from gaolkit.panels.learn.puzzles import puzzles_of
from gaolkit.panels.panel import Panel
from gaolkit.panels.play.new_game import NewGame
from gaolkit.panels.play.rosters import Cards
from gaolkit.panels.workshop.trial import Trial
from gaolkit.puzzles.miner import flaw
from gaolkit.site.runtime.engine_archives import BROWSER_LIBRARIES
from gaolkit.systems.registry import CHOSEN, SYSTEMS, package_of
from gaolkit.systems.system import System

_LOAD_AS_A_PAGE_DOES = """
import sys
before = set(sys.modules)
from gaolkit import bots
from gaolkit.systems.registry import system_named
game = system_named(sys.argv[1])
game.board, game.lobby, game.panels, game.examples, game.lessons, game.first_game
game.roster, game.cards, game.vocabulary, game.simulation, game.key_odds
[bots.make(game.name, name) for name in bots.names(game.name)]
print(*{name.partition(".")[0] for name in set(sys.modules) - before})
"""


def _shown(panel: Panel, *events: str) -> Panel:
    """The panel after some events, once it has been drawn and stored at each of them."""
    frame = Frame(panel, panel)
    for event in events:
        frame = frame.handle(event)
        need(not frame.notice, f"{panel.kind} refuses {event}: {frame.notice}")
    frame.view()
    frame.now.describe()
    need(Frame.from_json(frame.to_json()).now == frame.now, f"Storing changes {panel.kind}.")
    return frame.now


def check_play(system: System) -> None:
    """Play starts a game with either kind of dice, and sets it up again"""
    given(system.new_game, "new_game")
    lobby = _shown(system.lobby(options=system.options()))
    for start in ("start:1", "real_start:1") if isinstance(lobby, NewGame) else ():
        need(_shown(lobby, start).shown_game(), f"{start} starts no game in {lobby.kind}.")
        _shown(lobby, start, "reset")


def check_simulation(system: System) -> None:
    """It can be simulated, by the command and in a page"""
    given(system.new_game, "new_game")
    str(balance.simulate(system.name, "random", "random", games=2, jobs=1))
    _shown(Trial(options=system.options()))


def check_rosters(system: System) -> None:
    """Its example roster reads back, and has cards"""
    example = given(system.roster, "roster").example
    try:
        roster = read_own_list(example, system.name)
    except GaolkitError as error:
        raise Fault(f"Its roster's example {example!r} cannot be read: {error}") from None
    text = str(Roster(system.name, roster.force))
    need(read_own_list(text, system.name).force == roster.force, f"{text} does not read back.")
    _shown(Cards.of(roster))


def check_imports(system: System) -> None:
    """Its pages import only what a browser has"""
    declared = SYSTEMS.declared[system.name]
    env = {CHOSEN: f"{system.name}={declared}", "PYTHONPATH": os.pathsep.join(sys.path)}
    command = [sys.executable, "-c", _LOAD_AS_A_PAGE_DOES, system.name]
    done = subprocess.run(command, env=os.environ | env, capture_output=True, text=True)
    need(not done.returncode, done.stderr.strip().rpartition("\n")[2])
    own = package_of(declared).partition(".")[0]
    known = {*sys.stdlib_module_names, *BROWSER_LIBRARIES, "gaolkit", own}
    missing = sorted(name for name in done.stdout.split() if name not in known and name[0] != "_")
    need(
        not missing,
        f"A page has the standard library, htpy and gaolkit, but not {listed(missing)}.",
    )


def check_puzzles(system: System) -> None:
    """Any puzzles have the answers that were mined"""
    if puzzles := puzzles_of(system):
        for puzzle in puzzles.puzzles:
            why = flaw(puzzles, puzzle)
            need(not why, f"Puzzle {puzzle.number}: {why} Run `gaolkit mine {system.name}`.")
