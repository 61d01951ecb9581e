"""The same roster, in every form that a player might keep it."""

import csv
import io
from pathlib import Path

import pytest

from gaolkit import BrokenRule, GaolkitError, MalformedInput, TooLarge, gaol28, gaol72
from gaolkit.files import Roster, load_roster, read_roster
from gaolkit.files.cells import NUMBER_WORDS
from gaolkit.systems.registry import SYSTEMS

FOLDER = Path(__file__).parent / "rosters"
SPELT = {str(number): word for word, number in NUMBER_WORDS.items()}


def table(system):
    return list(csv.reader((FOLDER / f"{system}.csv").read_text(encoding="utf-8").splitlines()))


def sheet(rows, separator=",", **settings):
    out = io.StringIO()
    csv.writer(out, delimiter=separator, **settings).writerows(rows)
    return out.getvalue()


def numbers(rows, change):
    return sheet([[change(cell) if cell.isdigit() else cell for cell in row] for row in rows])


FORMS = {
    "semicolons": lambda t: sheet(t, ";"),
    "tabs": lambda t: sheet(t, "\t"),
    "sep line": lambda t: "sep=:\r\n" + sheet(t, ":"),
    "markdown": lambda t: "\n".join(f"| {' | '.join(r)} |" for r in [t[0], ["---"] * 3, *t[1:]]),
    "fenced": lambda t: f"```csv\n{sheet(t)}```",
    "all quoted": lambda t: sheet(t, quoting=csv.QUOTE_ALL),
    "marked utf-8": lambda t: sheet(t).encode("utf-8-sig"),
    "utf-16": lambda t: sheet(t, "\t").encode("utf-16"),
    "bare utf-16": lambda t: sheet(t).encode("utf-16-be"),
    "windows": lambda t: sheet(t, ";").encode("cp1252"),
    "old mac": lambda t: sheet(t, lineterminator="\r").encode("mac-roman"),
    "capitals": lambda t: sheet([[r[0], *map(str.upper, r[1:])] for r in t]),
    "spaces": lambda t: sheet([[f" {cell}\u00a0 " for cell in row] for row in t]),
    "reversed columns": lambda t: sheet([row[::-1] for row in t]),
    "extra columns": lambda t: sheet([["Notes", "", *t[0]], *(["a, b", "", *r] for r in t[1:])]),
    "titles": lambda t: sheet([["My force (v2), 3 May"], [], ["By", "Sam"], *t], ";"),
    "blank rows": lambda t: sheet([each for row in t for each in (row, [""] * len(row), [])]),
    "footnote": lambda t: sheet([*t, [], ["Painted"]]),
    "3.0": lambda t: numbers(t, "{}.0".format),
    "3,00": lambda t: numbers(t, "{},00".format),
    "+03": lambda t: numbers(t, "+0{}".format),
    "three": lambda t: numbers(t, SPELT.get),
    "TRUE": lambda t: sheet(t).replace(",yes", ",TRUE").replace(",no", ",FALSE"),
    "x": lambda t: sheet(t).replace(",yes", ",x").replace(",no", ","),
    "own csv": lambda t: read_roster(sheet(t)).to_csv(),
    "own list": lambda t: str(read_roster(sheet(t))),
    "bullets": lambda t: "\n".join(f"• {x}" for x in str(read_roster(sheet(t))).split("\n")),
    "numbered": lambda t: "\n".join(f"1. {x}" for x in str(read_roster(sheet(t))).split("\n")),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("system", SYSTEMS)
def test_the_form_makes_no_difference(system, form):
    plain = load_roster(FOLDER / f"{system}.csv")
    assert plain.system == system
    assert read_roster(FORMS[form](table(system))) == plain


@pytest.mark.parametrize(
    ("system", "number", "figure"),
    [
        ("gaol28", 1, {"name": "Zoë Marrow", "type": "hunter", "hero": True}),
        ("gaol72", 0, {"name": "Renée", "attack": 2, "speed": 6}),
        (
            "ghosts",
            3,
            {"name": "Levy", "count": 18, "role": "trooper"}
            | {"fire_power": 1, "kill_rate": 1, "melee_bonus": -1},
        ),
        (
            "nomad",
            1,
            {"name": "Bison Riders", "cf": 4, "mgf": 1, "mf": 5}
            | {"rank": "plain", "carries": ["Tents"]},
        ),
    ],
)
def test_figures(system, number, figure):
    assert load_roster(FOLDER / f"{system}.csv").figures[number] == figure


@pytest.mark.parametrize(
    "text",
    [
        "Renée (2,6), Big Tom (1,2), Longshot (5,3), Mole (3,4) and Little Tom (1,5).",
        "Front rank: Renée(2, 6); Big Tom [1/2]; Longshot (5 3), Mole (3,4), and Little Tom (1,5)",
        "Renée (2,6), Big\nTom (1,2), Longshot (5,3),\nMole (3,4) and\nLittle Tom (1,5)",
        "My list (May 2024)\n- Renée (Speed 6, Attack 2)\n* Big Tom (A1 S2) # painted\n\n"
        "3) Longshot: (five, three)\n-Mole (3.0,4.0)\n(e) Little  Tom (1,5)",
        "Name (Speed, Attack)\nRenée (6,2)\nBig Tom (2,1)\nLongshot (3,5)\nMole (4,3)\n"
        "Little Tom (5,1)\n\nPainted in May",
        'Name, Attack, Speed\n"Renée (2,6)",\n"Big Tom (1,2)","Longshot (5,3)"\n"Mole (3,4)"\n'
        '"Little Tom (1,5)"',
        "o\tRenée (2,6)\n\uf0b7\tBig Tom (1,2) - painted\n- [x] **Longshot** (5,3)\n"
        "d. Mole (3,4) + Little Tom (1,5)",
        "1 Renée (2,6)\n2: Big Tom (1,2)\n#3 Longshot (5,3)\n4\tMole (3,4)\n5 Little Tom (1,5)",
        "name,attack,speed,cost\n• Renée,2,6,,new\n• Big Tom,1,2,,old\n• Longshot,5,3,,old\n"
        "• Mole,3,4,,new\n• Little Tom,1,5,,old",
        "name,attack,speed,was\nRenée,2,6,(1 6)\nBig Tom,1,2,(1 3)\nLongshot,5,3,(4 3)\n"
        "Mole,3,4,(3 3)\nLittle Tom,1,5,(1 4)\n,,,(all old)",
        "Renée\t2\t6\nBig Tom\t1\t2\nLongshot\t5\t3\nMole\t3\t4\nLittle Tom\t1\t5",
        "Renée\t6\t2\nBig Tom\t2\t1\nLongshot\t3\t5\nMole\t4\t3\nLittle Tom\t5\t1",
        "Mini name   Spd  Attack (1-5)\nRenée       6    2\nBig Tom     2    1\n"
        "Longshot    3    5\nMole        4    3\nLittle Tom  5    1\nTotal       20   12",
    ],
)
def test_typed_and_pasted_gaol72(text):
    assert read_roster(text).figures == load_roster(FOLDER / "gaol72.csv").figures


def test_a_faction_may_stand_in_the_title():
    rows = [row[:3] for row in table("gaol28")]
    for title in [["Faction", "Infirmary"]], [["The Infirmary's best", ""], ["INFIRMARY"]]:
        assert read_roster(sheet([*title, *rows])).force.faction == gaol28.FACTIONS["infirmary"]
    assert "No faction" in read_roster(sheet(rows)).notes[0]


def test_a_line_for_each_figure_is_the_same_army():
    head, *kinds = table("ghosts")
    singly = [[name, *rest] for name, count, *rest in kinds for _ in range(int(count))]
    assert read_roster(sheet([[head[0], *head[2:]], *singly])) == read_roster(sheet([head, *kinds]))


def test_a_loose_heading_may_be_the_players_own():
    army = read_roster("Unit,Type,Leader,FP,KR,MB\nBey,Cavalry,yes,-,-,2")
    assert (army.figures[0]["role"], army.figures[0]["fire_power"]) == ("leader", 0)
    assert army.notes == ("Line 1: the column 'Type' was not used.",)


FIVE = "A,1,2\nB,1,2\nC,1,2\nD,1,2\nE,1,2\n"


@pytest.mark.parametrize(
    ("text", "error", "words"),
    [
        ("", MalformedInput, "empty"),
        ("name,attack,speed\nA,3.5,2", MalformedInput, "Line 2: Attack must be a whole number"),
        ("name,attack,speed\n\nA,3,9", BrokenRule, "Line 3: Speed must be .* 2 to 6"),
        ("name,attack,speed\nA,3", MalformedInput, "Line 2: Speed is missing"),
        ("name,attack,speed\nA, Jr,3,3", MalformedInput, "Line 2 has 4 cells"),
        ('name,attack,speed\nA,1,2\n"B,3,3', MalformedInput, "Line 3: a quotation mark"),
        ("name,attack,speed,speed\nA,3,3,4", MalformedInput, "Line 2 gives both 3 and 4"),
        ("name,cf\nA,1\ncf,name\n2,B", MalformedInput, "Line 3: CF must be a whole number"),
        ("name,cf,mf\nA,1,2\nB,,2", MalformedInput, "Line 3: CF is missing"),
        ("name,attack\nA,3", MalformedInput, "Line 1: the headings have no Speed"),
        (
            f"name,attack,speed\n{FIVE}F,1,2",
            BrokenRule,
            "Lines 2 to 7: A warband has 5 minis, not 6",
        ),
        ("A (1,2)\nB (1,2)", BrokenRule, "Lines 1 to 2: A warband has 5 minis, not 2"),
        ("A (1,2)\nB (1,2\nC (1,2)", MalformedInput, "Line 2: the brackets in 'B"),
        ("A (1,2)\nB (1,2,3)\nC (1,2)", MalformedInput, "Line 2: .* Attack and Speed"),
        (FIVE.replace(",1,", ",3,"), MalformedInput, "Attack then Speed.*Speed then Attack"),
        ("type,hero\nhunter,yes\nhunter,yes", BrokenRule, "Line 3: .* only one hero"),
        ("type,hero\nhunter,maybe", MalformedInput, "Line 2: Hero must be yes or no"),
        ("type,hero\nhuntr,no", MalformedInput, "Line 2: .* Did you mean 'hunter'"),
        ("(Hunter, Watch)\n(Hunter, Chapel)", MalformedInput, "Line 2: .* one faction"),
        ("name,cf\nA,1.000", MalformedInput, "Line 2: .* units or thousands"),
        ("name,cf,carries\nA,1,\nB,1,Tents", MalformedInput, "Line 3: B carries 'Tents'"),
        ("name,fp,kr,mb\nA,1,1,1", BrokenRule, "Line 2: .* one leader"),
        ("Riders (4,2,5)", MalformedInput, "For Commanding Ghosts, .* For Nomad Gods"),
        (b"PK\x03\x04", MalformedInput, "Save it as CSV"),
        ("name,cf\n\x1b[31mA,1", MalformedInput, "Line 2: this is not text"),
        pytest.param("a" * 1_000_001, TooLarge, "1,000,000", id="bytes"),
        pytest.param("a\n" * 6_000, TooLarge, "5,000 lines", id="lines"),
        pytest.param("a" + "\r" * 900_000 + "a", TooLarge, "5,000 lines", id="returns"),
        pytest.param("a," * 20_000, TooLarge, "Line 1 is longer", id="width"),
        pytest.param("A (1,2) " * 600, TooLarge, "500 entries", id="entries"),
    ],
)
def test_refusals_give_the_line_and_the_cause(text, error, words):
    with pytest.raises(error, match=words):
        read_roster(text)


def test_another_systems_roster_is_named():
    with pytest.raises(GaolkitError, match="for Gaol72, not for Gaol28"):
        load_roster(FOLDER / "gaol72.csv", "gaol28")


def test_exported_names_are_never_formulas():
    names = ["=1+1", "+A1", "-2", "@SUM(A1)", "'=x"]
    roster = Roster("gaol72", gaol72.Warband("=cmd", [gaol72.Mini(1, 2, name) for name in names]))
    rows = list(csv.reader(roster.to_csv().splitlines()))[1:]
    assert [(row[0], row[3]) for row in rows] == [(f"'{name}", "'=cmd") for name in names]
    assert read_roster(roster.to_csv()) == roster
