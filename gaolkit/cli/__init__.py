"""The `gaolkit` command."""

import io
import sys

import typer

from gaolkit.cli import authoring, book, files, host, mine, notebook, odds, rules, simulate
from gaolkit.core import GaolkitError
from gaolkit.terminal import Command, complain

__all__ = ["main"]

app = typer.Typer(
    help="A tabletop rulebook with a live example beside every rule.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)
app.command(cls=Command)(book.book)
app.command(cls=Command)(book.build)
app.command(cls=Command)(host.host)
app.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True})(
    notebook.notebook
)
app.command(cls=Command)(rules.rules)
app.command(cls=Command)(files.diff)
app.command(cls=Command)(files.roster)
app.command(cls=Command)(files.replay)
app.command(cls=Command)(simulate.simulate)
app.command(cls=Command)(authoring.new)
app.command(cls=Command)(authoring.check)
app.command(cls=Command)(mine.mine)
app.add_typer(odds.app, name="odds")


def main() -> None:
    """Run the command. Whatever a user can get wrong ends in one line, not a traceback."""
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):  # a name may hold letters that a console lacks
            encoding = None if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    try:
        status = app(standalone_mode=False, prog_name="gaolkit")
    except GaolkitError as error:
        status = complain(str(error))
    except BrokenPipeError:
        status = 0
    except OSError as error:
        status = complain(f"{error.filename or 'The system refused'}: {error.strerror or error}")
    except typer.Abort:
        status = 130
    except Exception as error:
        # Typer keeps the class of its usage errors private, so they are known by this method.
        if not hasattr(error, "format_message"):
            raise
        status = complain(error.format_message(), 2)
    sys.exit(status or 0)
