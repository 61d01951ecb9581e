"""Examples of the last activations of a game."""

from gaolkit.gaol72.engine.options import PRINTED
from gaolkit.gaol72.panels.examples.scenes import scene
from gaolkit.kit.teaching import Scene, example, examples, tap, what_if


def _last_round(white: str, black: str, objectives: str, acted: str = "B1") -> Scene:
    return scene(
        white, black, objectives=objectives, round=PRINTED.rounds, acted=acted, activations=None
    )


_WALK = _last_round("Sheldon b2", "Hacker e6", "b2 d4 e6")

EXAMPLES = examples(
    example(
        "g72-end",
        "Each side stands on one flag, and Sheldon has the last activation.",
        _last_round("Sheldon b2, Gunter f1", "Hacker e6", "d4 e6 f1", "B1, Gunter"),
        tap("c3", "One step."),
        tap("d4", "He reaches a second flag as the last round ends."),
        proves="White wins, holding 2 objectives to 1",
    ),
    what_if(
        "What if I step off an objective?",
        "You lose it. Only where your minis stand at the end counts, and equal numbers are a draw.",
        _WALK,
        tap("c3", "Sheldon gives up b2."),
        tap("d4", "So d4 makes it only one each."),
        proves="A draw: each side holds 1 objective",
    ),
    what_if(
        "What if we let the last visitor keep an objective?",
        "Then it stays yours until an enemy steps on it.",
        _WALK,
        tap("c3", "White still holds b2."),
        tap("d4", "And now d4 too."),
        options="holding=last",
        proves="White wins, holding 2 objectives to 1",
    ),
    what_if(
        "What if I slay every enemy?",
        "That wins nothing by itself. You still have to stand on an objective.",
        _last_round("Gunter e2", "Hacker e6", "e6"),
        tap("e6", "The last enemy falls.", "6"),
        tap("step:stop", "But Gunter is nowhere near the flag."),
        proves="A draw: no objective is held",
    ),
    what_if(
        "What if I am ahead when an earlier round ends?",
        "Play on. Objectives are counted once, after round {rounds}.",
        scene("Sheldon b2", "Hacker e6", objectives="b2", round=PRINTED.rounds - 1, acted="B1"),
        tap("step:stop", "Nothing is scored yet."),
        proves=lambda end: not end.state.is_over and end.state.round == end.state.options.rounds,
    ),
)
