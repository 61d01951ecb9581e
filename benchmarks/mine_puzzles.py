"""Finds Gaol28's puzzles in the last turns of bot games: `python benchmarks/mine_puzzles.py`.

It is seeded, and rewrites `gaolkit/gaol28/puzzles/mined.json`. Readers' progress is stored under
the games' numbers, so a change to the games played should start from new numbers.
"""

import json
import time
from collections import Counter
from collections.abc import Iterator
from random import Random

from bots_starts import assorted_game
from mine_puzzles_rating import difficulty, rule_behind

from gaolkit import Game, Side
from gaolkit.gaol28 import State, batch
from gaolkit.gaol28.batch.table import Event
from gaolkit.gaol28.engine import turns
from gaolkit.gaol28.engine.phase import ETHER
from gaolkit.gaol28.puzzles.plans import plans
from gaolkit.gaol28.puzzles.practice import MINED, Puzzle
from gaolkit.gaol28.puzzles.traps import trap_in

SEED = 28
MATCHES = range(90)
GAMES = 30
"""In each match, between one pair of warbands."""
MOST_OF_A_RULE = 60
MOST_RETURNS = 85
"""Most of the puzzles that are found turn on a return."""


def last_turns(match: int) -> Iterator[tuple[int, State]]:
    start = assorted_game(Random(f"puzzles {SEED} {match}"))
    warbands, log = (start.setup.white, start.setup.black), list[Event]()
    batch.play(("greedy", "greedy"), warbands, start.options, GAMES, (SEED, match), log)
    for number, steps in enumerate(batch.transcripts(log, GAMES), match * GAMES + 1):
        yield number, next(filter(turns.is_last, Game(start, steps).states))


def written(state: State, side: Side) -> str:
    def word(index: int) -> str:
        fighter = state.setup.fighters[index]
        letter = fighter.type[0]
        return (letter.upper() if fighter.hero else letter) + state.places[index].replace(ETHER, "")

    faction = state.setup.factions[side].name.lower()
    return " ".join([faction, str(state.debts[side]), *map(word, state.setup.members[side])])


def puzzles_in(match: int) -> Iterator[tuple[float, Puzzle]]:
    """Each with its difficulty."""
    for number, state in last_turns(match):
        ranked = plans(state)
        if (trap := trap_in(ranked)) and (rule := rule_behind(trap)):
            sides = (written(state, side) for side in (state.active, state.active.other))
            yield difficulty(ranked), Puzzle(number, rule, *sides)


def main() -> None:
    found = [each for match in MATCHES for each in puzzles_in(match)]
    kept, rules = [], Counter[str]()
    # Each match gives its first puzzles before any gives its later ones, for a variety of warbands.
    for hardness, puzzle in sorted(found, key=lambda each: (each[1].number - 1) % GAMES):
        if rules[puzzle.rule] < (MOST_RETURNS if puzzle.rule == "g28-return" else MOST_OF_A_RULE):
            rules[puzzle.rule] += 1
            kept.append((round(hardness, 6), puzzle))
    rows = ",\n".join(json.dumps(puzzle) for _, puzzle in sorted(kept))
    MINED.write_text(f"[\n{rows}\n]\n", encoding="utf-8")
    print(f"Kept {len(kept)} of {len(found)} puzzles from {len(MATCHES) * GAMES:,} games.")
    print(*(f"{count:4} {rule}" for rule, count in rules.most_common()), sep="\n")
    print(f"{time.process_time():.0f} CPU-seconds")


if __name__ == "__main__":
    main()
