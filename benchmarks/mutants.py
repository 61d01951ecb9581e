"""How many wrong rules do the chapters catch? `python benchmarks/mutants.py [COUNT]`

Cosmic Ray makes the mutants, in a seeded order, in copies of the project. One counts if its game's
unit tests kill it. The chapters kill it if the text of any of that game's rule cells changes, which
is what nbval compares. Their other cells are left out, so the share is a lower bound.
Needs the `mutation` extra, and Linux.
"""

import ast
import os
import resource
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from queue import Queue
from random import Random
from time import monotonic
from typing import NamedTuple

from cosmic_ray.ast import ast_nodes, get_ast
from cosmic_ray.mutating import mutate_code
from cosmic_ray.plugins import get_operator, operator_names

ROOT = Path(__file__).parents[1]
SEED = 15
PATIENCE = 4  # a mutant that takes so many times as long as the sound code is taken to loop
MEMORY = 3 << 30  # bytes, as a mutant that loops may fill a list for ever
SOUND_SECONDS: dict[tuple[str, ...], float] = {}
RULE_MODULES = {
    "gaol28": "activation attack collection deployment matchup targets turns wandering",
    "gaol72": "activation attack blows deployment objectives speed_steps terrain",
    "ghosts": "command deployment fights melees orders pairing shooting verdict",
    "nomad": "amendments carrying combat prices retreats selection",
}
# The first run stores each rule cell's text, and later ones stop at the first that differs.
CHAPTERS = """
import sys
from pathlib import Path
from gaolkit.systems.registry import SYSTEMS
from gaolkit.panels.walk.walkthroughs import walkthroughs_of
from gaolkit.panels.walk.walkthroughs import transcripts

for rule in SYSTEMS[sys.argv[1]].rules:
    text = walkthroughs_of(rule)[0].start().describe() + transcripts(rule)
    if not (stored := Path(rule)).exists():
        stored.write_text(text, encoding="utf-8")
    assert stored.read_text(encoding="utf-8") == text
"""


class Mutant(NamedTuple):
    game: str
    path: str
    line: int
    operator: str
    occurrence: int


def mutants_of(game: str, path: str) -> Iterator[Mutant]:
    source = (ROOT / path).read_text(encoding="utf-8")
    nodes = list(ast_nodes(get_ast(source)))
    # A change to a type hint changes nothing.
    hints = [
        ((hint.lineno, hint.col_offset), (hint.end_lineno, hint.end_col_offset))
        for node in ast.walk(ast.parse(source))
        if (hint := getattr(node, "annotation", None) or getattr(node, "returns", None))
    ]
    for name in sorted(operator_names()):
        if not (operator := get_operator(name)).arguments():
            starts = (start for node in nodes for start, _ in operator().mutation_positions(node))
            for occurrence, start in enumerate(starts):
                if not any(first <= start <= last for first, last in hints):
                    yield Mutant(game, path, start[0], name, occurrence)


def passes(copy: Path, *arguments: str) -> bool:
    began, usual = monotonic(), SOUND_SECONDS.get(arguments)
    try:
        done = subprocess.run(
            [sys.executable, *arguments],
            cwd=copy,
            env={**os.environ, "PYTHONPATH": str(copy)},
            capture_output=True,
            timeout=usual and PATIENCE * usual,
        )
    except subprocess.TimeoutExpired:
        return False
    SOUND_SECONDS.setdefault(arguments, monotonic() - began)
    return done.returncode == 0


def unit_tests_pass(copy: Path, game: str) -> bool:
    files = sorted((copy / "tests" / game).glob("test_*.py"))
    # Tests of single rules come first, as they kill soonest.
    files.sort(key=lambda file: "mark.rule" not in file.read_text(encoding="utf-8"))
    names = (str(file.relative_to(copy)) for file in files)
    return passes(copy, "-m", "pytest", "-xq", "-m", "not slow", *names)


def caught(mutant: Mutant, copies: "Queue[Path]") -> bool | None:
    """Whether the chapters kill it. None if the unit tests do not."""
    copy = copies.get()
    source = (file := copy / mutant.path).read_text(encoding="utf-8")
    try:
        mutated = mutate_code(source, get_operator(mutant.operator)(), mutant.occurrence)
        file.write_text(mutated, encoding="utf-8")
        if unit_tests_pass(copy, mutant.game):
            return None
        return not passes(copy, "-c", CHAPTERS, mutant.game)
    finally:
        file.write_text(source, encoding="utf-8")
        copies.put(copy)


def main(wanted: int) -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))  # which its processes inherit
    mutants = [
        mutant
        for game, modules in RULE_MODULES.items()
        for module in modules.split()
        for mutant in mutants_of(game, f"gaolkit/{game}/{module}.py")
    ]
    Random(SEED).shuffle(mutants)
    workers, copies, results = os.cpu_count() or 1, Queue[Path](), []
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(workers) as pool:
        first = Path(folder, "0")
        shutil.copytree(ROOT, first, ignore=shutil.ignore_patterns(".*", "_build", "node_modules"))

        def is_sound(game: str) -> bool:
            return passes(first, "-c", CHAPTERS, game) and unit_tests_pass(first, game)

        if not all(pool.map(is_sound, RULE_MODULES)):
            sys.exit("The tests fail with no mutant, so they would seem to kill every one.")
        copies.put(first)
        for number in range(1, workers):
            copies.put(shutil.copytree(first, Path(folder, str(number))))
        outcomes = pool.map(lambda mutant: caught(mutant, copies), mutants)
        for mutant, is_caught in zip(mutants, outcomes, strict=True):
            if is_caught is not None:
                results.append(is_caught)
                where = f"{mutant.path}:{mutant.line} {mutant.operator}"
                verdict = "caught" if is_caught else "MISSED"
                print(f"{sum(results)} of {len(results)}: {verdict} {where}", flush=True)
            if len(results) == wanted:
                break
        pool.shutdown(cancel_futures=True)
    print(f"The chapters kill {sum(results) / len(results):.0%} of {len(results)} mutants.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200)
