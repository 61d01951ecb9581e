"""Programs and notebooks written against a release keep working."""

import ast

import pytest

from tests.released import surface
from tests.released.frozen import frozen

TOO_SLOW = "workshop/findings"


def test_every_command_takes_its_arguments_and_flags():
    now = surface.commands()
    for command, old in frozen("commands.json"):
        for flag, default in old["flags"].items():  # a default of None follows the house rules
            assert now[command]["flags"][flag] in (default, "None"), (command, flag)
        assert len(now[command]["arguments"]) >= len(old["arguments"]), command
        assert sum(now[command]["arguments"]) <= sum(old["arguments"]), command


def is_drawn(value):
    """Whether a notebook would show more of it than its address in memory."""
    for method in "_repr_mimebundle_", "_repr_html_", "_repr_markdown_":
        if hasattr(value, method):
            return bool(getattr(value, method)())
    return " at 0x" not in repr(value)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("page", "cells"), frozen("chapters.json"), ids=lambda each: str(each)[:30]
)
def test_a_readers_copy_of_a_chapter_still_runs(page, cells):
    names, shown = {}, 0
    if page == TOO_SLOW:  # its calls are under test here, and its figures under nbval
        cells = [cells[0].replace('{"greedy": 1000, "expert": 400}', '{"greedy": 4, "expert": 2}')]
    for cell in cells:
        *lines, last = ast.parse(cell).body
        if not isinstance(last, ast.Expr):
            exec(cell, names)
            continue
        exec(compile(ast.Module(lines, []), page, "exec"), names)
        if (value := eval(ast.unparse(last), names)) is not None:
            assert is_drawn(value), cell
            shown += 1
    assert shown or page == TOO_SLOW
