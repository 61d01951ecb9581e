"""The checks that every game must pass. Each one's docstring is its line in the report."""

import re
from collections.abc import Callable
from inspect import getfile
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal, NamedTuple

from gaolkit.authoring import engine_checks, panel_checks, part_checks, scoring_checks
from gaolkit.authoring.faults import Fault, NotChecked, need
from gaolkit.site.book import opened_book
from gaolkit.site.build import build
from gaolkit.site.errors import SiteError, places_of
from gaolkit.systems.system import System

Check = Callable[[System], None]


class Outcome(NamedTuple):
    check: str
    result: Literal["passed", "failed", "skipped"]
    why: str = ""


def check_chapters(system: System) -> None:
    """Every rule stands once in its chapter"""
    book = _folder_beside(system, "book")
    for rule in system.rules.values():
        chapter = book / f"{rule.page}.ipynb"
        need(chapter.exists(), f"{rule.id} belongs in {chapter}, which is not there.")
        calls = re.findall(rf"""\brule\(\\?["']{re.escape(rule.id)}\\?["']\)""", _read(chapter))
        need(len(calls) == 1, f'{chapter} needs one cell rule("{rule.id}"), and has {len(calls)}.')


def check_tests(system: System) -> None:
    """Every rule has a test that is marked with its id"""
    tests = _folder_beside(system, "tests")
    own = tests / system.name
    source = "".join(map(_read, (own if own.is_dir() else tests).glob("test_*.py")))
    marked = set(re.findall(r"""mark\.rule\(["']([^"']+)["']\)""", source))
    for rule in system.rules:
        need(rule in marked, f'No test in {tests} has @pytest.mark.rule("{rule}").')
    for rule in sorted(marked):
        need(rule in system.rules, f"A test in {tests} is marked {rule}, which is no rule.")


def check_build(system: System) -> None:
    """Its book builds"""
    with opened_book(_folder_beside(system, "book")) as book, TemporaryDirectory() as folder:
        if book.is_ours:
            raise NotChecked("it shares gaolkit's own book, which `gaolkit build` checks")
        build(Path(folder) / "site", lambda *_: None)


def _folder_beside(system: System, name: str) -> Path:
    """A folder of the project that the game's source is in."""
    above = Path(getfile(system.position)).parents
    for folder in above[:4]:
        if (folder / "pyproject.toml").exists() and (folder / name).is_dir():
            return folder / name
    raise NotChecked(f"its source has no folder {name} beside it")


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


CHECKS: tuple[Check, ...] = (
    engine_checks.check_parts,
    engine_checks.check_words,
    engine_checks.check_options,
    engine_checks.check_random_play,
    engine_checks.check_bots,
    scoring_checks.check_scoring,
    part_checks.check_simulation,
    part_checks.check_play,
    part_checks.check_rosters,
    part_checks.check_imports,
    part_checks.check_puzzles,
    panel_checks.check_examples,
    panel_checks.check_flips,
    panel_checks.check_walkthroughs,
    panel_checks.check_lessons,
    panel_checks.check_first_game,
    panel_checks.check_styles,
    panel_checks.check_schema,
    check_chapters,
    check_tests,
)


def outcome(check: Check, system: System) -> Outcome:
    title = check.__doc__ or check.__name__
    try:
        check(system)
    except NotChecked as reason:
        return Outcome(title, "skipped", str(reason))
    except (Fault, SiteError) as fault:
        return Outcome(title, "failed", str(fault))
    except Exception as error:  # anyone's code can fail in any way
        home, places = Path(getfile(system.position)).parent, places_of(error)
        file, line = ([each for each in places if Path(each[0]).is_relative_to(home)] or places)[-1]
        return Outcome(title, "failed", f"{type(error).__name__}: {error} ({file}, line {line})")
    return Outcome(title, "passed")
