"""Two phones at one live table, over plain HTTP."""

import re
import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from gaolkit import gaol28
from gaolkit.files import load_record
from gaolkit.panels.registry import board
from gaolkit.panels.saving.saves import link_to, opened
from gaolkit.site.print.chromium import find_chromium
from tests.browser.reader import PATIENCE, Reader
from tests.host.hosting import hosted

NAME = "tables.test"
"""Browsers trust 127.0.0.1 as they do HTTPS, and a made-up name for it they do not."""


@pytest.fixture
def phones(browser):
    """Each is a browser of its own."""
    path = shutil.which("chromium-headless-shell") or find_chromium()
    flags = [f"--host-resolver-rules=MAP {NAME} 127.0.0.1", "--js-flags=--liftoff-only"]
    browsers = [browser.browser_type.launch(executable_path=path, args=flags) for _ in range(2)]
    phone = {"viewport": {"width": 390, "height": 720}, "has_touch": True}
    readers = [
        Reader(each.new_context(**phone, reduced_motion="reduce"), f"http://{NAME}:")
        for each in browsers
    ]
    yield readers
    for each in browsers:
        each.close()
    assert [fault for each in readers for fault in each.faults] == []


def table_of(reader):
    return reader.page.locator(".live-table")


def to_move(*readers):
    """The one whose tab says so."""
    for _ in range(PATIENCE // 20):
        if len(found := [each for each in readers if each.page.title().startswith("Your")]) == 1:
            return found[0]
        readers[0].page.wait_for_timeout(20)
    pytest.fail("Nobody was told that it is their move.")


def test_two_friends_play_through_a_reload_and_a_crash(phones, site, tmp_path):
    ann, bo = phones
    with hosted(tmp_path, site=site) as (_, address):
        port = urlsplit(address).port
        ann.open(f"{port}/gaol28/play.html")
        assert not ann.page.evaluate("isSecureContext")
        ann.page.get_by_role("button", name="Invite a friend").tap()
        invitation = ann.page.locator("[data-invite]").get_attribute("data-invite")
        expect(ann.page.get_by_role("img", name="The invitation as a QR code")).to_be_visible()

        bo.page.goto(invitation)
        expect(table_of(bo)).to_contain_text("This table plays the printed rules.")
        bo.page.get_by_label("Black's name").fill("<i>Bo</i>")
        bo.page.get_by_role("button", name="Sit down as Black").tap()
        for each in phones:
            expect(table_of(each).locator(".next-step")).to_be_visible()
        assert bo.page.url == ann.page.url == invitation.rpartition("/")[0]

        def height(reader, square):
            return table_of(reader).locator(f'[data-square="{square}"]').bounding_box()["y"]

        assert height(ann, "a1") > height(ann, "a8")
        assert height(bo, "a1") < height(bo, "a8")

        first = to_move(ann, bo)
        first.press(table_of(first), "scatter")
        second = bo if first is ann else ann
        second.page.reload()
        expect(table_of(second)).to_contain_text("Your move.")

    expect(table_of(ann)).to_have_attribute("data-trouble", re.compile("Trying again"))
    with hosted(tmp_path, site=site, port=port, burst=200):
        for each in phones:
            expect(table_of(each)).not_to_have_attribute("data-trouble", re.compile("."))
        second.press(table_of(second), "scatter")
        mover = second
        while not table_of(mover).locator(".prompt.result").count():
            mover = to_move(ann, bo)
            mover.answered(table_of(mover), table_of(mover).locator(".to-do button").first.tap)
        with bo.page.expect_download() as saved:
            bo.page.get_by_role("button", name="Save the game").tap()
        assert load_record(saved.value.path()).state.is_over

        ann.page.get_by_role("link", name="Your tables").tap()
        ann.page.get_by_role("link", name="Gaol28: White against <i>Bo</i> (Black)").tap()
        ann.page.get_by_role("link", name="Review the game").tap()
        expect(ann.page.locator(".gaol-panel").first).to_contain_text("Opened a game of")

        # By message. This browser has Python running, and no share sheet of its own.
        play, start = (
            ann.page.locator(".gaol-panel").first,
            gaol28.arrange("hunter d4", "hunter g7"),
        )
        ann.page.evaluate("navigator.share = async ({ url }) => (window.shared = url); 0")
        link = link_to("gaol28.play", board(start))
        ann.answered(play, lambda: ann.page.evaluate("link => (location.hash = link)", link))
        ann.press(play, "step:pass", "keep:did:shared")
        assert opened(ann.page.evaluate("shared")).state.to_act is not start.to_act
