"""Remakes the workbooks beside this file. It needs LibreOffice, and the tests do not.

    python tests/files/workbooks/make.py

openpyxl lays the sheets out, and LibreOffice calculates them and saves them in both formats.
"""

import subprocess
import tempfile
from pathlib import Path

import openpyxl
from openpyxl.styles import Font, PatternFill

HEADINGS = ["Name", "Qty", "Role", "FP", "KR", "MB"]
SHEETS = {
    "Last year": [HEADINGS, ["Major", 1, "leader", 1, 1, 2]],
    "Greycoats": [
        ["The Greycoats"],
        HEADINGS,
        ["Captain", 1, "leader", 1, 1, 2],
        ["Sergeant", 2, None, None, 1, 1],
        ["Levy", "=3*4", "trooper", 1, 1, -1],
        ["Gunners", 4, None, 3, 2, 0],
        ["Militia", 20, None, 1, 1, -1],
        ["Jäger", 6, None, 2, 1, 0, '=IF(B8>9,"many","")'],
        ["Scouts", 3, "trooper", 1, 1, 0],
        ["Total", "=SUM(B3:B9)"],
    ],
    "Raiders": [HEADINGS, ["Chief", 1, "leader", 1, 1, 2], ["Reavers", 9, "trooper", 1, 1, 1]],
    "Blank": [],
}


def main():
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in SHEETS.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book["Last year"].sheet_state, book.active = "hidden", 1
    book["Blank"].column_dimensions["C"].fill = PatternFill("solid", fgColor="FFFF00")
    book["Blank"]["Z900"].fill = PatternFill("solid", fgColor="FFFF00")
    army = book["Greycoats"]
    for merged in "A1:F1", "C3:C4", "D3:D4", "C5:C8":
        army.merge_cells(merged)
    for cell in [*army[6], army["A9"]]:
        cell.font = Font(strike=True)
    army.row_dimensions[7].hidden = True
    with tempfile.TemporaryDirectory() as folder:
        book.save(source := Path(folder) / "armies.xlsx")
        for ending in "xlsx", "ods":
            command = ["soffice", "--headless", "--convert-to", ending, "--outdir"]
            subprocess.run([*command, Path(__file__).parent, source], check=True)


if __name__ == "__main__":
    main()
