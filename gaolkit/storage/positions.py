"""Positions and options as they are stored, so that they mean the same under any later defaults.

An option that a stored text leaves out has the value that its game's schema pins. Until a default
or a rules version changes, these texts are just what `str` gives.
"""

import re
from typing import Any

from gaolkit.core import GameState
from gaolkit.core.rules.additions import SETTING
from gaolkit.core.rules.options import BaseOptions, parted, written
from gaolkit.storage.schema import RULES, schema_of
from gaolkit.systems import system_of_position
from gaolkit.systems.registry import system_of
from gaolkit.systems.system import System

_OPTIONS = re.compile(r"^[ \t]*options[ \t]*:(.*)$", re.I | re.M)
_VERSION = re.compile(r"^[ \t]*rules[ \t]+version[ \t]*:(.*)$", re.I | re.M)


def write_options(options: BaseOptions) -> str:
    pinned = _pinned(system_of(options))
    words = {name: written(getattr(options, name)) for name in options.catalogue()}
    usual = _defaults(type(options)) | pinned
    settings = (f"{name}={word}" for name, word in words.items() if word != usual[name])
    return " ".join([*settings, *map(str, options.own)])


def read_options(system: System, text: str, version: object = 1) -> BaseOptions:
    return system.options.parse(_settings(system, text, version))


def write_position(state: Any) -> str:
    system, text = system_of(state), str(state)
    if _has_drifted(system):
        text = _with_options(text, write_options(state.options))
    return f"{text}\nRules version: {system.rules_version}" if system.rules_version > 1 else text


def read_position(text: str) -> GameState:
    system = system_of_position(text)
    version = found[1].strip() if (found := _VERSION.search(text)) else 1
    if found or system.rules_version > 1 or _has_drifted(system):
        settings = _settings(system, " ".join(_OPTIONS.findall(text)), version)
        text = _with_options(_VERSION.sub("", text, count=1), settings)
    return system.parse_position(text)


def _settings(system: System, text: str, version: object) -> str:
    """Every pinned option and every addition, under today's rules."""
    given, own = parted(SETTING.findall(text))
    upgraded = schema_of(system).upgraded(RULES, version, given, f"the rules of {system.title}")
    settings = (f"{name}={word}" for name, word in (_pinned(system) | upgraded).items())
    return " ".join([*settings, *map(str, own)])


def _pinned(system: System) -> dict[str, str]:
    options, known = schema_of(system).written["options"], system.options.catalogue()
    return {name: about["default"] for name, about in options.items() if name in known}


def _defaults(options: type[BaseOptions]) -> dict[str, str]:
    return {name: written(about.default) for name, about in options.catalogue().items()}


def _has_drifted(system: System) -> bool:
    return not _pinned(system).items() <= _defaults(system.options).items()


def _with_options(position: str, options: str) -> str:
    lines = [line for line in position.splitlines() if line and not _OPTIONS.match(line)]
    return "\n".join([*lines, f"Options: {options}"] if options else lines)
