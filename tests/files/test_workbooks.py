import io
import zipfile

import openpyxl
import pytest
from odf import office, opendocument, table, text

from gaolkit import MalformedInput, TooLarge
from gaolkit.files import read_roster

STACK = [["Name", "CF", None, "Hero"], ["Khan, the Old", 6.0, None, True], [], ["Zoë", 4]]
UNITS = [("Khan, the Old", 6, "hero"), ("Zoë", 4, "plain")]


def xlsx(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def ods(repeated=1, **sheets):
    book, file = opendocument.OpenDocumentSpreadsheet(), io.BytesIO()
    for name, rows in sheets.items():
        book.spreadsheet.addElement(sheet := table.Table(name=name))
        for row in rows:
            sheet.addElement(line := table.TableRow(numberrowsrepeated=repeated if row else 1))
            for value in row:
                line.addElement(cell := table.TableCell())
                cell.addElement(remark := office.Annotation())
                remark.addElement(text.P(text="a comment"))
                cell.addElement(text.P(text="" if value is None else str(value)))
            line.addElement(table.TableCell(numbercolumnsrepeated=16_000))
        sheet.addElement(table.TableRow(numberrowsrepeated=1_048_000))  # as LibreOffice pads it
    book.write(file)
    return file.getvalue()


@pytest.mark.parametrize("book", [xlsx, ods])
def test_the_sheet_with_a_roster_is_read_and_the_others_are_noted(book):
    roster = read_roster(book(Cover=[["My horde"]], Stack=STACK, Old=STACK[:2]))
    assert [(unit.name, unit.cf, unit.rank) for unit in roster.force] == UNITS
    assert roster.notes == ("The sheet 'Cover' was not used.", "The sheet 'Old' was not used.")


@pytest.mark.parametrize("book", [xlsx, ods])
def test_a_refusal_gives_the_row(book):
    with pytest.raises(MalformedInput, match="Line 5: CF must be a whole number"):
        read_roster(book(Stack=[*STACK, ["Half", 0.5]]))


def test_repeated_rows_count_and_are_limited():
    assert len(read_roster(ods(repeated=3, Stack=STACK)).force) == 6
    with pytest.raises(TooLarge, match="Once unpacked"):
        read_roster(ods(repeated=10**9, Stack=STACK))


def test_a_workbook_is_measured_before_it_is_unpacked():
    with zipfile.ZipFile(file := io.BytesIO(xlsx(Stack=STACK)), "a", zipfile.ZIP_DEFLATED) as parts:
        parts.writestr("xl/more.xml", " " * 1_000_000)
    with pytest.raises(TooLarge, match="Once unpacked"):
        read_roster(file.getvalue())


def test_a_damaged_workbook_is_refused():
    with pytest.raises(MalformedInput, match="damaged"):
        read_roster(xlsx(Stack=STACK)[:-200])
