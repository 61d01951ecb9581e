"""A workbook's sheets as text. A browser fetches each library only when it is imported."""

import csv
import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from gaolkit.core import GaolkitError, MalformedInput
from gaolkit.files.text import LARGEST_FILE, check_size

MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_UNPACKED = "Once unpacked, a workbook"

_Sheets = Iterator[tuple[str, Iterable[tuple[Sequence[object], int]]]]
"""Each sheet's name and its rows, with how often each is repeated."""


def sheets_in(data: bytes) -> dict[str, str]:
    check_size(len(data))
    try:
        with zipfile.ZipFile(file := io.BytesIO(data)) as parts, warnings.catch_warnings():
            warnings.simplefilter("ignore")  # they are about styles
            check_size(sum(part.file_size for part in parts.infolist()), _UNPACKED)
            read = _ods if "content.xml" in parts.namelist() else _xlsx
            return {name: text for name, rows in read(file) if (text := _tabbed(rows))}
    except (GaolkitError, ImportError):
        raise
    except Exception as error:  # the libraries have no one error for a bad file
        reason = "That is not an .xlsx or .ods workbook, or it is damaged or has a password."
        raise MalformedInput(f"{reason} Save it as CSV, or paste its cells.") from error


def _tabbed(rows: Iterable[tuple[Sequence[object], int]]) -> str:
    text, gap = io.StringIO(), 0
    for row, times in rows:
        cells = [" ".join(str("" if cell is None else cell).split()) for cell in row]
        for _ in range(times * any(cells)):
            text.write("\n" * min(gap, LARGEST_FILE))
            csv.writer(text, "excel-tab", lineterminator="\n").writerow(cells)
            check_size(text.tell(), _UNPACKED)
            gap = 0
        gap += times * (not any(cells))
    return text.getvalue()


def _xlsx(file: io.BytesIO) -> _Sheets:
    import openpyxl

    for sheet in openpyxl.load_workbook(file, read_only=True, data_only=True).worksheets:
        sheet.reset_dimensions()  # some programs state them wrongly
        yield sheet.title, ((row, 1) for row in sheet.values)


def _ods(file: io.BytesIO) -> _Sheets:
    from odf import opendocument, table, teletype

    def cells(row: Any) -> Iterator[str]:
        for cell in filter(lambda node: "cell" in node.tagName, row.childNodes):
            text = " ".join(
                teletype.extractText(p) for p in cell.childNodes if p.tagName == "text:p"
            )
            times = int(cell.getAttribute("numbercolumnsrepeated") or 1)
            yield from [text] * min(times, 1024 if text else 64)

    for sheet in opendocument.load(file).spreadsheet.getElementsByType(table.Table):
        rows = sheet.getElementsByType(table.TableRow)
        repeats = (int(row.getAttribute("numberrowsrepeated") or 1) for row in rows)
        yield sheet.getAttribute("name"), zip(map(list, map(cells, rows)), repeats, strict=True)
