"""`gaolkit odds`: each game's own group of commands."""

import typer

from gaolkit.core.registry import SYSTEMS

app = typer.Typer(help="Work out exact odds.", no_args_is_help=True)
for system in SYSTEMS.values():
    if system.commands:
        app.add_typer(system.commands, name=system.name)
