"""A workbook's sheets as they look. A browser fetches each library only when it is imported."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product
from typing import Any

from gaolkit.core import GaolkitError, MalformedInput
from gaolkit.files.text import LARGEST_WORKBOOK, check_size

MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_UNPACKED = "Once unpacked, a workbook"
_MOST_ROWS, _MOST_COLUMNS = 5_000, 64
_EMPTY_ROW = re.compile(rb"<row [^<>]*+(?:(?<=/)>|></row>)")
_CURE = "Open the file in a spreadsheet, and save it again."


@dataclass
class Sheet:
    """A sheet's cells as lines of text, each with its row's number."""

    is_hidden: bool
    cells: dict[int, dict[int, str]] = field(default_factory=dict)
    left_out: dict[int, str] = field(default_factory=dict)
    """Why a row is not read, if it is not."""
    fault: str = ""

    def fill(self, rows: range, columns: range, value: object, is_struck: bool) -> None:
        text = " ".join(str("" if value is None else value).split())
        check_size((len(text) + 1) * len(rows) * len(columns) + rows[0] if text else 0, _UNPACKED)
        if len(rows) == 1 and re.search(r"[^\W\d]", text):
            self.left_out.setdefault(rows[0], "struck out" if is_struck else "")  # as its name is
        for row, column in product(rows, columns[:_MOST_COLUMNS]) if text else ():
            self.cells.setdefault(row, {})[column] = "" if is_struck else text

    def checked(self, notes: list[str]) -> str:
        """Its text, if every cell has a value. The rows that it leaves out go in the notes."""
        if self.fault:
            raise MalformedInput(f"Cell {self.fault} is a formula with no stored value. {_CURE}")
        rows = sorted(filter(self.left_out.get, self.cells))
        notes += [f"Line {row} is {self.left_out[row]}, and was not used." for row in rows]
        return self.text

    @property
    def text(self) -> str:
        out, width = io.StringIO(), min(max(map(max, self.cells.values())), _MOST_COLUMNS)
        for number in range(1, min(max(self.cells), _MOST_ROWS + 1) + 1):
            row = {} if self.left_out.get(number) else self.cells.get(number, {})
            if len({*row.values()}) == 1 and not min(row.values()).isdigit():
                row = dict([min(row.items())])  # a title that is merged across the sheet
            texts = [row.get(n, "") for n in range(1, width + 1) if row]
            csv.writer(out, "excel-tab", lineterminator="\n").writerow(texts)
        return out.getvalue()


def sheets_in(data: bytes) -> dict[str, Sheet]:
    """The sheets that are not empty."""
    check_size(len(data), "A workbook", LARGEST_WORKBOOK)
    try:
        with warnings.catch_warnings(action="ignore"):  # they are about styles
            read = _ods if b"content.xml" in data else _xlsx
            return {name: x for name, x in read(io.BytesIO(slimmed(data))) if x.cells}
    except (GaolkitError, ImportError):
        raise
    except Exception as error:  # the libraries have no one error for a bad file
        reason = "That is not an .xlsx or .ods workbook, or it is damaged or has a password."
        raise MalformedInput(f"{reason} Save it as CSV, or paste its cells.") from error


def slimmed(data: bytes) -> bytes:
    """A workbook without its pictures, or the cells that hold only a format."""
    file, size = io.BytesIO(), 0
    with zipfile.ZipFile(io.BytesIO(data)) as parts, zipfile.ZipFile(file, "w") as slim:
        check_size(sum(x.file_size for x in parts.infolist()), _UNPACKED, 2 * LARGEST_WORKBOOK)
        for name in parts.namelist():
            xml = parts.read(name) if name.endswith((".xml", ".rels", "mimetype")) else b""
            xml = _EMPTY_ROW.sub(b"", re.sub(rb"<c [^<>]*+(?<=/)>", b"", xml))
            check_size(size := size + len(xml), _UNPACKED)
            slim.writestr(name, xml, zipfile.ZIP_DEFLATED)
    return file.getvalue()


def _xlsx(file: io.BytesIO) -> Iterator[tuple[str, Sheet]]:
    import openpyxl

    values, formulas = (openpyxl.load_workbook(file, data_only=x) for x in (True, False))
    for source in values.worksheets:
        sheet = Sheet(source.sheet_state != "visible")
        merged = {(x.min_row, x.min_col): x.size for x in source.merged_cells.ranges}
        sheet.left_out = {n: "hidden" for n, row in source.row_dimensions.items() if row.hidden}
        check_size(source.max_row * source.max_column * 10, _UNPACKED)
        for cell in (cell for row in source.iter_rows() for cell in row):
            top, left = cell.row, cell.column
            size = merged.get((top, left), {"rows": 1, "columns": 1})
            spans = range(top, top + size["rows"]), range(left, left + size["columns"])
            is_formula = formulas[source.title].cell(top, left).data_type == "f"
            if is_formula and cell.value is None and cell.data_type != "str":
                sheet.fault = sheet.fault or cell.coordinate
            sheet.fill(*spans, cell.value, bool(cell.font.strike))
        yield source.title, sheet


def _ods(file: io.BytesIO) -> Iterator[tuple[str, Sheet]]:
    from odf import opendocument, style, table, teletype

    def get(node: Any, name: str, default: Any = "") -> Any:
        return next((x for (_, key), x in node.attributes.items() if key == name), default)

    def styles_with(name: str, value: str) -> set[str]:
        styles = book.getElementsByType(style.Style)
        return {get(s, "name") for s in styles for x in s.childNodes if get(x, name) == value}

    book = opendocument.load(file)
    hidden = styles_with("display", "false")
    struck = styles_with("text-line-through-style", "solid")
    for source in book.spreadsheet.getElementsByType(table.Table):
        sheet, top = Sheet(get(source, "style-name") in hidden), 1
        for row in source.getElementsByType(table.TableRow):
            height, left = int(get(row, "number-rows-repeated", 1)), 1
            if get(row, "visibility", "visible") != "visible":
                sheet.left_out |= dict.fromkeys(range(top, top + height)[:_MOST_ROWS], "hidden")
            for cell in filter(lambda node: "cell" in node.tagName, row.childNodes):
                lines = [p for p in cell.childNodes if p.tagName == "text:p"]
                text = " ".join(map(teletype.extractText, lines))
                width = int(get(cell, "number-columns-repeated", 1))
                if get(cell, "formula") and not lines:
                    sheet.fault = sheet.fault or f"{chr(64 + left)}{top}"
                rows = range(top, top + int(get(cell, "number-rows-spanned", height)))
                columns = range(left, left + int(get(cell, "number-columns-spanned", width)))
                spans = [span for line in lines for span in line.childNodes]
                styled = spans[0] if len(spans) == 1 and spans[0].childNodes else cell
                if "covered" not in cell.tagName:
                    sheet.fill(rows, columns, text, get(styled, "style-name") in struck)
                left += width
            top += height
        yield get(source, "name"), sheet
