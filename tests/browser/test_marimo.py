"""A panel in marimo, which puts it in a shadow root and sends only plain values."""

from playwright.sync_api import expect

from tests.browser.hosts import reading, served

APP = """import marimo

app = marimo.App()


@app.cell
def _():
    from gaolkit import gaol28
    from gaolkit.notebook import show

    show(gaol28.new_game())  # the first panel, which brings the script, is never shown
    show(gaol28.arrange("brawler d4", "hunter h8"))
"""


def test_a_board_is_drawn_and_styled_and_takes_a_drag(browser, tmp_path):
    (tmp_path / "app.py").write_text(APP)
    command = "marimo", "run", "app.py", "--headless", "--no-token", "--host=127.0.0.1"
    with served(tmp_path, *command) as address, reading(browser, address) as reader:
        panel = reader.open("")
        expect(panel).to_have_css("background-color", "rgb(252, 249, 240)")
        start, end = (panel.locator(f'[data-square="{square}"]') for square in ("d4", "d5"))
        start.drag_to(end)
        expect(panel.locator(".log").first).to_contain_text("moves to d5")
