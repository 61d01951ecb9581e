"""`gaolkit odds nomad`."""

from typing import Annotated

import typer

from gaolkit import nomad
from gaolkit.cli.output import AsJson, Settings, console, options_from, print_json
from gaolkit.nomad.amounts import mixed

app = typer.Typer(help="What casualties cost.", no_args_is_help=True)


@app.command(context_settings={"ignore_unknown_options": True})  # so that -3 is told why it fails
def costs(
    factor: Annotated[str, typer.Argument(help="The unit's CF, or its MgF in spirit magic.")],
    multiplier: Annotated[str, typer.Option(help="For the ground: 2, 1.5 or 3/2.")] = "1",
    option: Settings = None,
    as_json: AsJson = False,
) -> None:
    """What it costs to eliminate, retreat or disrupt a unit."""
    prices = nomad.costs(factor, multiplier, options=options_from(nomad.Options, option))
    if as_json:
        return print_json(prices._asdict())
    return console.print("\n".join(f"{r:<10}{mixed(prices.of(r))}" for r in nomad.Result))
