"""`gaolkit odds`: each game's own group of commands."""

import typer
from typer.core import TyperCommand

from gaolkit.systems.registry import SYSTEMS, is_ours
from gaolkit.systems.system import System, fault_in, report
from gaolkit.terminal import Command

app = typer.Typer(help="Work out exact odds.", no_args_is_help=True)


def _add(system: System) -> None:
    if not (commands := system.commands):
        return
    try:
        if not is_ours(SYSTEMS.declared[system.name]):
            typer.main.get_group(commands)  # or else its fault would stop every other command too
        for command in commands.registered_commands:
            if command.cls in (None, TyperCommand):
                command.cls = Command
    except Exception as error:  # anyone's code can fail in any way
        report(fault_in(f"The game {system.name}'s commands", error))
    else:
        app.add_typer(commands, name=system.name)


for _system in SYSTEMS.values():
    _add(_system)
