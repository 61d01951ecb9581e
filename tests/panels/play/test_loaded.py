import base64
import re
from pathlib import Path

from gaolkit import gaol28
from gaolkit.gaol28.panels import Play
from gaolkit.ghosts.panels import Play as PlayGhosts
from gaolkit.nomad.panels import Resolver
from gaolkit.panels.frame.frame import Frame
from tests.files.test_workbooks import STACK, xlsx
from tests.panels.helpers import pressed

ARMY = (Path(__file__).parents[2] / "files/rosters/ghosts.csv").read_text("utf-8")


def chosen(data):
    return f"keep:file:{base64.b64encode(data).decode()} keep:roster:units "


def test_a_loaded_roster_is_shown_with_its_totals_and_notes():
    frame = pressed(PlayGhosts(), f"keep:roster:white <b>Hi</b> & <x>\n{ARMY}")
    view = Frame.from_json(frame.to_json()).view()
    foot = re.findall(r">([^<]+)<", view.partition("<tfoot>")[2].partition("</tfoot>")[0])
    assert foot == ["45 figures", "45", "68", "44"]
    assert "Line 1: &#39;Hi &amp; &lt;x&gt;&#39; was not used." in view
    assert "<select" not in view
    assert "What was read" not in frame.handle("dismiss").view()


def test_a_workbook_can_be_chosen():
    assert [unit.cf for unit in pressed(Resolver(), chosen(xlsx(A=STACK))).now.units] == [6, 4]


def test_a_guessed_encoding_can_be_changed():
    frame = pressed(Resolver(), chosen("name,cf\nMichał,3".encode("cp1250")))
    assert "guessed to be Windows-1252" in frame.view()
    again = re.search(r'<select data-event="([^"]*)"', frame.view())[1]
    assert frame.handle(again + "cp1250").now.units[0].name == "Michał"


def test_the_panels_options_set_the_size():
    play = Play().with_options(gaol28.Options(warband_size=3))
    frame = pressed(play, "keep:roster:white hero Brawler, 2 Hunters")
    assert [str(fighter) for fighter in frame.now.white.fighters][1:] == ["Hunter", "Hunter"]
