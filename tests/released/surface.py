"""Reads the package's public names and commands as plain data, to compare with a release's."""

import inspect
from dataclasses import fields, is_dataclass
from enum import Enum, EnumType
from fractions import Fraction
from importlib import import_module

import typer

from gaolkit.cli import app

NEEDED = "<needed>"


def names(modules):
    """Each public name, with its parameters if it can be called."""
    found = {}
    for module in map(import_module, modules):
        for name in module.__all__:
            value, path = getattr(module, name), f"{module.__name__}:{name}"
            found[path] = parameters(value)
            if inspect.isclass(value):
                found |= {f"{path}.{each}": member(value, each) for each in _members(value)}
    return found


def member(cls, name):
    value = getattr(cls, name, None)
    return parameters(value) if inspect.isroutine(value) else None


def has_member(cls, name):
    return hasattr(cls, name) or name in _members(cls)


def _members(cls):
    ours = [base for base in cls.__mro__ if base.__module__.startswith("gaolkit")]
    found = {name for base in ours for name in vars(base)}
    found |= {field.name for field in fields(cls)} if is_dataclass(cls) else set()
    return sorted(name for name in found if not name.startswith("_"))


def parameters(value):
    if not callable(value) or isinstance(value, EnumType):
        return None
    try:
        listed = inspect.signature(value).parameters.values()
    except ValueError:  # an exception with no constructor of its own
        return None
    return [[each.name, each.kind.name, _default(each.default)] for each in listed]


def _default(value):
    if value is inspect.Parameter.empty:
        return NEEDED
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
