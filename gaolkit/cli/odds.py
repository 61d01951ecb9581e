"""`gaolkit odds`: a group of commands for each system, from its module `odds_<system>`."""

from importlib import import_module

import typer

from gaolkit.systems import SYSTEMS

app = typer.Typer(help="Work out exact odds.", no_args_is_help=True)
for name in SYSTEMS:
    app.add_typer(import_module(f"gaolkit.cli.odds_{name}").app, name=name)
