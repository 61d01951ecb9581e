"""Gaol72's engine beside OpenSpiel, and its odds beside Icepool: `python benchmarks/gaol72.py`."""

from fractions import Fraction
from functools import partial
from itertools import product

import icepool
from engine import play_backgammon, play_out, side_by_side

from gaolkit import gaol72
from gaolkit.gaol72 import odds

DUELS = list(product(range(1, 6), range(2, 7), range(2, 7)))


def ask_us() -> list[Fraction]:
    odds._outcomes.cache_clear()
    return [
        odds.slain(attack, attacker_speed=own, defender_speed=speed, adjacent=True)["defender"]
        for attack, own, speed in DUELS
    ]


def duel(attack: int, own: int, speed: int, at: str, face: int) -> str:
    if at == "hit roll":
        return "defender" if face == 6 else "their save" if face > attack else "nobody"
    if at == "their save":
        return "our save" if face == 6 else "nobody" if face > speed else "defender"
    if at == "our save":
        return "their save" if face == 6 else "nobody" if face > own else "attacker"
    return at


def ask_icepool() -> list[Fraction]:
    start = icepool.Die(["hit roll"])
    ends = [icepool.map(partial(duel, *d), start, icepool.d6, repeat="inf") for d in DUELS]
    return [end.probability("defender") for end in ends]


def main() -> None:
    play = partial(play_out, gaol72.new_game(), 200)
    ours, theirs = side_by_side(play, play_backgammon)
    ours, theirs = play() / ours, play_backgammon() / theirs
    print(f"steps a second: {ours:,.0f}; backgammon {theirs:,.0f}; {ours / theirs:.1f}×")
    assert ask_us() == ask_icepool()
    ours, theirs = side_by_side(ask_us, ask_icepool)
    print(f"duels: {ours * 1e3:.2f} ms; Icepool {theirs * 1e3:.1f} ms; {theirs / ours:.0f}×")


if __name__ == "__main__":
    main()
