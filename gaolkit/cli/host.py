"""`gaolkit host`. It imports its tools late, so that other commands start fast."""

import zlib
from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated

import typer

from gaolkit.cli.book import OtherBook, Port, built_as
from gaolkit.terminal import EditionFile, console, progress


def host(
    port: Port = 8072,
    data: Annotated[
        Path, typer.Option(metavar="FILE", help="The SQLite file that keeps the tables.")
    ] = Path("gaolkit-tables.sqlite"),
    listen: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="Let other devices in, such as with 0.0.0.0."),
    ] = None,
    origin: Annotated[
        list[str] | None,
        typer.Option(metavar="URL", help="A book elsewhere that may use the tables. Repeatable."),
    ] = None,
    source: OtherBook = None,
    edition: EditionFile = None,
) -> None:
    """Serve the book with live tables, where friends play from their own devices."""
    import asyncio

    import segno

    from gaolkit.host.connection import Tables
    from gaolkit.host.database import Database
    from gaolkit.host.limits import Limits
    from gaolkit.host.server import addresses, listening, origin_of, serve
    from gaolkit.site.book import opened_book
    from gaolkit.site.build import build
    from gaolkit.site.cache import work_folder
    from gaolkit.site.serve import HOST

    async def run(database: Database, site: Path) -> None:
        sockets = listening(listen or HOST, port)
        first, *others = addresses(sockets[0])
        tables = Tables(database, Limits(), origins, first if listen else "")
        with progress() as report:
            built = asyncio.ensure_future(asyncio.to_thread(build, site, report))
            serve(sockets, tables, site, built)
            await built
        console.print(f"The book and its tables are at {first} (Ctrl-C stops the host)")
        for other in others:
            console.print(f"On this computer's other network, they are at {other}")
        if listen:
            segno.make_qr(first).terminal(compact=True)
        await asyncio.Event().wait()

    origins = frozenset(map(origin_of, origin or ()))
    with opened_book(source), built_as(edition), closing(Database(data, Limits())) as database:
        # Not a temporary folder, which a killed host would leave behind each time.
        site = work_folder() / f"hosted-{zlib.crc32(bytes(data.resolve())):08x}"
        with suppress(KeyboardInterrupt):
            asyncio.run(run(database, site))
