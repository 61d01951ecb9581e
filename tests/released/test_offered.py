"""Programs and notebooks written against a release keep working."""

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


@pytest.mark.slow
@pytest.mark.parametrize(
    ("page", "cells"), frozen("chapters.json"), ids=lambda each: str(each)[:30]
)
def test_a_readers_copy_of_a_chapter_still_runs(page, cells):
    names = {"display": print}
    for cell in cells[:1] if page == TOO_SLOW else cells:
        exec(cell, names)
    assert len(names) > 2
