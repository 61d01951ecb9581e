import io
import zipfile
from pathlib import Path

import openpyxl
import pytest
from odf import office, opendocument, table, text

from gaolkit import MalformedInput, TooLarge
from gaolkit.files import Unclear, load_roster, read_roster

FOLDER = Path(__file__).parent / "workbooks"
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
    roster = read_roster(book(Cover=[["My horde"]], Stack=STACK))
    assert [(unit.name, unit.cf, unit.rank) for unit in roster.force] == UNITS
    assert roster.notes == ("The sheet 'Cover' was not used.",)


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


@pytest.mark.parametrize("name", ["armies.xlsx", "armies.ods"])
def test_a_workbook_from_libreoffice_is_read_as_it_looks(name):
    with pytest.raises(Unclear) as asked:
        load_roster(FOLDER / name)
    first, second = asked.value.readings
    assert (first.meaning, second.meaning) == ("the sheet 'Greycoats'", "the sheet 'Raiders'")
    roster = load_roster(FOLDER / name, answers=[first.key])
    assert [(x["name"], x["count"], x["role"], x["fire_power"]) for x in roster.figures] == [
        ("Captain", 1, "leader", 1),
        ("Sergeant", 2, "leader", 1),
        ("Levy", 12, "trooper", 1),
        ("Jäger", 6, "trooper", 2),
    ]
    assert {
        "The sheet 'Last year' was not used.",
        "Line 6 is struck out, and was not used.",
        "Line 7 is hidden, and was not used.",
        "Line 9 is struck out, and was not used.",
    } < {*roster.notes}
    assert load_roster(FOLDER / name, answers=[second.key]).force.figures == 10


def test_a_formula_with_no_stored_value_is_refused_by_its_cell():
    with pytest.raises(MalformedInput, match="Cell B3 is a formula with no stored value"):
        read_roster(xlsx(Stack=[*STACK[:2], ["Riders", "=2*2"]]))


def test_pictures_and_formats_do_not_count_towards_the_limit():
    book = openpyxl.load_workbook(io.BytesIO(xlsx(Stack=STACK)))
    book["Sheet"]["A1"].font = openpyxl.styles.Font(bold=True)
    book.save(plain := io.BytesIO())
    formats = "".join(f'<row r="{n}"><c r="A{n}" s="1"/></row>' for n in range(2, 40_000))
    with zipfile.ZipFile(plain) as source, zipfile.ZipFile(file := io.BytesIO(), "w") as parts:
        for name in source.namelist():
            extra = formats * name.endswith("sheet1.xml") + "</sheetData>"
            parts.writestr(name, source.read(name).replace(b"</sheetData>", extra.encode()))
        parts.writestr("xl/media/image1.png", bytes(2_000_000))
    assert len(read_roster(file.getvalue()).force) == 2


def test_a_damaged_workbook_is_refused():
    with pytest.raises(MalformedInput, match="damaged"):
        read_roster(xlsx(Stack=STACK)[:-200])
