"""Reads the package's commands as plain data, to compare with a release's."""

from enum import Enum
from fractions import Fraction

import typer

from gaolkit.cli import app


def _default(value):
    plain = value is None or isinstance(value, int | float | str | Fraction | Enum)
    return str(value) if plain else "<an object>"


def commands(command=None, path="gaolkit"):
    """Each command's arguments in order, and its flags with their defaults."""
    command = command or typer.main.get_command(app)
    flags = [each for each in command.params if each.param_type_name == "option"]
    found = {
        path: {
            "arguments": [each.required for each in command.params if each not in flags],
            "flags": {
                spelling: _default(each.default)
                for each in flags
                for spelling in (*each.opts, *each.secondary_opts)
            },
        }
    }
    for name in command.list_commands(None) if hasattr(command, "list_commands") else ():
        found |= commands(command.get_command(None, name), f"{path} {name}")
    return found
