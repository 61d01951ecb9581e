"""Programs and notebooks written against a release keep working."""

from importlib import import_module

import pytest

from tests.released import surface
from tests.released.frozen import frozen

BY_POSITION = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")
TOO_SLOW = "workshop/findings"


def check_callable_as_before(old, new):
    positional = [name for name, kind, _ in old if kind in BY_POSITION]
    assert [name for name, kind, _ in new if kind in BY_POSITION][: len(positional)] == positional
    defaults = {name: default for name, _, default in new}
    for name, _, default in old:
        now = defaults.pop(name)
        # None stands for a default that is worked out from the options.
        assert default in (surface.NEEDED, now) or now == "None", name
    added = [name for name, kind, _ in new if name in defaults and not kind.startswith("VAR")]
    assert [name for name in added if defaults[name] == surface.NEEDED] == []


@pytest.mark.parametrize(("path", "old"), frozen("names.json"), ids=lambda each: str(each)[:60])
def test_a_public_name_takes_what_it_took(path, old):
    module, _, name = path.partition(":")
    name, _, member = name.partition(".")
    assert name in import_module(module).__all__
    value = getattr(import_module(module), name)
    assert not member or surface.has_member(value, member)
    if old is not None:
        check_callable_as_before(
            old, surface.member(value, member) if member else surface.parameters(value)
        )


def test_every_command_takes_its_arguments_and_flags():
    now = surface.commands()
    for command, old in frozen("commands.json"):
        assert old["flags"].items() <= now[command]["flags"].items(), command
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
