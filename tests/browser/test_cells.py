from playwright.sync_api import expect


def run(cell, code):
    cell.get_by_role("textbox").fill(code)
    cell.get_by_role("button", name="Run").click()


def test_cells_run_give_live_boards_and_can_be_stopped(reader):
    reader.open("library.html")
    cells = reader.page.locator(".tag_run-code").all()
    for cell in cells:
        printed = [text.strip() for text in cell.locator("pre").all_text_contents()]
        cell.get_by_role("button", name="Run").click()
        expect(cell.get_by_role("status")).to_have_text("Done.")
        expect(cell.locator("pre")).to_have_text(printed)
    board = cells[-2].locator(".gaol-panel")
    reader.press(board, "square:d4")

    run(cells[0], "print('so far')\nwhile True: pass")
    expect(cells[0].locator("pre")).to_have_text("so far")
    reader.press(board, "square:d5")
    cells[0].get_by_role("button", name="Stop").click()
    expect(cells[0].get_by_role("status")).to_contain_text("Stopped")
    expect(cells[0].locator("pre")).to_have_text("so far")
    reader.press(board, "square:e6")
    expect(board).to_contain_text("charging")

    run(cells[0], "print('<b>x</b>'); import numpy")
    expect(cells[0].locator(".error")).to_contain_text("numpy needs JupyterLab")
    expect(cells[0].locator("pre").first).to_have_text("<b>x</b>")
    expect(reader.page.locator(".tag_needs-lab").first).to_contain_text(
        "This cell needs JupyterLab."
    )
    run(cells[0], "from gaolkit import balance")
    expect(cells[0].locator(".error")).to_contain_text("gaolkit.balance needs JupyterLab")


def test_cells_run_again_after_python_crashes(reader):
    reader.open("library.html")
    cell = reader.page.locator(".tag_run-code").first
    run(cell, "from functools import cache\nf = cache(lambda n: n and f(n - 1))\nf(900)")
    expect(cell.get_by_role("status")).to_contain_text("Python crashed")
    run(cell, "import calendar; calendar.isleap(2000)")
    expect(cell.locator("pre")).to_have_text("True")


def test_an_edited_cell_survives_a_reload(reader):
    reader.open("library.html")
    cell = reader.page.locator(".tag_run-code").nth(1)
    editor = cell.get_by_role("textbox")
    original = editor.input_value()
    editor.fill("mine = 1")
    reader.page.reload()
    expect(editor).to_have_value("mine = 1")
    cell.get_by_role("button", name="The book's code").click()
    expect(editor).to_have_value(original)
    cell.get_by_role("button", name="Back to my code").click()
    expect(editor).to_have_value("mine = 1")
    cell.get_by_role("button", name="The book's code").click()
    editor.press("Control+Home")
    editor.press_sequentially("ab")
    reader.page.reload()
    expect(editor).to_have_value(f"ab{original}\n\n# Your earlier code:\n# mine = 1")
