"""Lets a game's public functions and classes take an `Edition` wherever they take options."""

import sys
from collections.abc import Callable
from functools import wraps
from inspect import getattr_static, isclass, isfunction, ismodule, unwrap
from typing import Any

from gaolkit.core.rules.options import BaseOptions


def take_editions(module_name: str, kind: type[BaseOptions]) -> None:
    """Make each parameter `options` in a module's `__all__`, however deep, take an edition too.

    Call it at the foot of the module, with its `__name__` and its game's class of options.
    """
    module = sys.modules[module_name]
    for name in getattr(module, "__all__", ()):
        public = getattr(module, name)
        if ismodule(public):
            take_editions(public.__name__, kind)
        elif isclass(public):
            _take_in_methods(public, kind)
        elif taking := _taking(public, kind):
            setattr(module, name, taking)
            setattr(sys.modules[public.__module__], public.__name__, taking)  # as pickle expects


def _take_in_methods(owner: type, kind: type[BaseOptions]) -> None:
    for name in ("__init__", "__new__", *(name for name in dir(owner) if not name.startswith("_"))):
        method = getattr_static(owner, name, None)
        is_bound = isinstance(method, classmethod | staticmethod)
        if taking := _taking(method.__func__ if is_bound else method, kind):
            setattr(owner, name, type(method)(taking) if is_bound else taking)


def _taking(function: Any, kind: type[BaseOptions]) -> Callable[..., Any] | None:
    if not isfunction(function):
        return None
    code = unwrap(function).__code__  # `inspect.signature` would slow every import
    names = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
    if "options" not in names:
        return None
    place = names.index("options")

    def given(rules: Any) -> Any:
        return rules.options_of(kind) if hasattr(rules, "options_of") else rules

    def method(self: Any, options: Any) -> Any:
        return function(self, options if type(options) is kind else given(options))

    def any_other(*args: Any, **keywords: Any) -> Any:
        if "options" in keywords:
            keywords["options"] = given(keywords["options"])
        elif place < len(args):
            args = (*args[:place], given(args[place]), *args[place + 1 :])
        return function(*args, **keywords)

    if names != ("self", "options") or code.co_kwonlyargcount:
        return wraps(function)(any_other)
    # Engines call such methods often, and packing their arguments would slow a game by 5%.
    method.__defaults__ = function.__defaults__
    return wraps(function)(method)
