import base64
import re
from pathlib import Path

from gaolkit import gaol28
from gaolkit.files import read_roster
from gaolkit.gaol28.panels import Play
from gaolkit.ghosts.panels import Play as PlayGhosts
from gaolkit.nomad.panels import Resolver
from gaolkit.panels.frame.frame import Frame
from gaolkit.panels.play.rosters import Cards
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
    assert "What was read" not in frame.handle("dismiss").view()


def test_a_workbook_can_be_chosen():
    assert [unit.cf for unit in pressed(Resolver(), chosen(xlsx(A=STACK))).now.units] == [6, 4]


def answered(frame, meaning):
    frame = Frame.from_json(frame.to_json())
    return frame.handle(re.search(rf'data-event="([^"]*)"[^>]*>{meaning}<', frame.view())[1])


def test_each_question_has_a_button_for_each_reading_and_nothing_loads_until_the_last():
    army = "Captain (1,1,2, leader) (3)\nTwelve Jäger (1,1,0)"
    asked = pressed(PlayGhosts(), f"keep:roster:white {army}")
    for first, second, figures in [
        ("3 figures", "12 figures", 15),
        ("A cost or a remark", "12 figures", 13),
        ("3 figures", "Part of the name", 4),
    ]:
        again = answered(asked, first)
        assert again.now == asked.now == PlayGhosts()
        assert answered(again, second).now.white.figures == figures


def test_the_reader_chooses_among_a_workbooks_rosters():
    frame = pressed(Resolver(), chosen(xlsx(Old=STACK[:2], New=STACK)))
    assert len(answered(frame, "The sheet &#39;Old&#39;").now.units) == 1
    assert len(answered(frame, "The sheet &#39;New&#39;").now.units) == 2


def test_the_panels_options_set_the_size():
    play = Play().with_options(gaol28.Options(warband_size=3))
    frame = pressed(play, "keep:roster:white hero Brawler, 2 Hunters")
    assert [str(fighter) for fighter in frame.now.white.fighters][1:] == ["Hunter", "Hunter"]


def test_the_last_rosters_cards_do_not_stand_under_a_refusal_or_a_question():
    cards = Cards.of(read_roster("Zed (hero Hunter), 4 Brawlers"))
    for text in "hero Hunter, 3 Brawlers", "Twelve Jäger (1,1,0)\nCaptain (1,1,2, leader)":
        frame = Frame(cards, cards).handle(f"keep:roster:any {text}")
        assert "Zed" not in frame.view()
        assert "Zed" in frame.handle("dismiss").view()
