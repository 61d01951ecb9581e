"""Lists and sheets as players type them. Each is read rightly, or asked about."""

import random
from collections import Counter

import pytest

from gaolkit import GaolkitError, gaol28, gaol72, ghosts
from gaolkit.files import Roster, Unclear, read_roster
from gaolkit.nomad import Unit

CAPTAIN = "Captain (1,1,2, leader)\n"
SHEET = "Name,Qty,Role,FP,KR,MB\nCaptain,1,leader,1,1,2\n"
OTHERS = "\nBo (Brawler)\nCy (Skirmisher)\nDi (Skirmisher)\nEd (Hunter)"
WARBAND = f"Ash (hero Brawler){OTHERS}"


def readings(text, system=None, answers=()):
    """What the text is read as under every set of answers that is not refused."""
    try:
        yield read_roster(text, system, answers=answers)
    except Unclear as unclear:
        for reading in unclear.readings:
            try:
                yield from readings(text, system, (*answers, reading.key))
            except GaolkitError:
                continue


def last_troop(roster):
    troop = roster.force.troops[-1]
    return f"{troop.count} {troop.name} {troop.role}".removesuffix(" trooper")


@pytest.mark.parametrize(
    ("text", "troop"),
    [
        ("3 units of 8 Raiders (1,1,0)", "24 Raiders"),
        ("Section of ten Riflemen (1,1,0)", "10 Riflemen"),
        ("10-man Levy (1,1,0)", "10 Levy"),
        ("12 Men at arms (1,1,0)", "12 Men at arms"),
        ("95th Rifles x10 (1,1,0)", "10 95th Rifles"),
        ("2 x 6-pounder (4,3,0)", "2 6-pounder"),
        ("Old Guard 1815 x5 (1,1,0)", "5 Old Guard 1815"),
        ("Levy (1,1,0), 12 figures, 48 pts", "12 Levy"),
        ("Unit 2: Levy [qty 12] FP1 KR1 MB+0 | £4", "12 Levy"),
        ("Levy (1,1,0)\n- 10 models", "10 Levy"),
        ("12 Levy\n  Fire Power: 1\n  Kill Rate: 1\n  Melee Bonus: 0", "12 Levy"),
        ("12 Levy (1 FP, 1 KR, 0 MB) [48]", "12 Levy"),
        ("Banner: Ensign (0,0,0)", "1 Ensign banner"),
        ("[*]Ensign [banner] (0,0,0)", "1 Ensign banner"),
        ("Drummer (0,0,0) – musician", "1 Drummer musician"),
        ("Musician (0,0,0)", "1 Musician musician"),
        ("+ Musicians [10pts] +\nPiper (0,0,0)", "1 Piper musician"),
        ("2 Levy (1,1,0)\n[s]4 Guns (3,2,0)[/s]", "2 Levy"),
    ],
)
def test_what_has_one_reading_is_read(text, troop):
    assert last_troop(read_roster(CAPTAIN + text)) == troop


@pytest.mark.parametrize(
    ("text", "troops"),
    [
        (CAPTAIN + "Cannon (4,3,0) (35)", ["35 Cannon", "1 Cannon"]),
        (CAPTAIN + "Major [40] (1,1,2, leader)", ["40 Major leader", "1 Major leader"]),
        (CAPTAIN + "2x Fusiliers [10] (1,1,0)", ["20 Fusiliers", "2 Fusiliers"]),
        (CAPTAIN + "2 x 6 Scouts (1,1,0)", ["12 Scouts", "2 6 Scouts"]),
        (CAPTAIN + "2 squads of Levy (10 models) (1,1,0)", ["20 Levy", "10 Levy"]),
        (CAPTAIN + "Seven Samurai (1,1,0)", ["7 Samurai", "1 Seven Samurai"]),
        (CAPTAIN + "Squad 2 (1,1,0)", ["2 Squad", "1 Squad 2"]),
        (CAPTAIN + "Levy (1,1,0) - twelve of them", ["12 Levy", "1 Levy"]),
        (CAPTAIN + "Squad Leader (1,1,1)", ["1 Squad Leader leader", "1 Squad Leader"]),
        (CAPTAIN + "Ensign (0,0,0) has the banner", ["1 Ensign banner", "1 Ensign"]),
        (CAPTAIN + "Ensign (0,0,0, baner)", ["1 Ensign"]),
        (CAPTAIN + "8 Rifles", ["1 Captain leader"]),
        ("Leaders:\nCaptain (1,1,2)\n9 Levy (1,1,0)", ["9 Levy leader", "9 Levy"]),
        (SHEET + "Levy,,,1,1,0", ["1 Levy", "1 Captain leader"]),
        (SHEET + "Bo,1,,1,1,1\nBo,1,trooper,1,1,1", ["2 Bo", "1 Bo"]),
        (SHEET + "Levy,9,,1,1,0\n,12,,2,2,2", ["12 Trooper", "9 Levy"]),
        (SHEET + "Levy [10],2,,1,1,0", ["20 Levy", "2 Levy"]),
        ("Name,Anzahl,Role,FP,KR,MB\nMajor,2,leader,1,1,2", ["2 Major leader", "1 Major leader"]),
        ("#,Name,Leader,FP,KR,MB\n1,Major,x,1,1,2\n2,Levy,,1,1,0", ["2 Levy", "1 Levy"]),
        ("Name,Units,Models,Leader,FP,KR,MB\nA,1,1,x,1,1,2\nB,2,9,,1,1,0", ["18 B", "9 B"]),
    ],
)
def test_what_has_two_is_asked_about(text, troops):
    with pytest.raises(Unclear, match=r"^Line \d"):
        read_roster(text)
    assert list(map(last_troop, readings(text))) == troops


@pytest.mark.parametrize(
    "text",
    [
        f"Army: Greys\n{CAPTAIN}3 Levy (1,1,0)\nArmy: Reds\nChief (1,1,2, leader)",
        f"Greys\n{CAPTAIN}3 Levy (1,1,0)\nReds\nChief (1,1,2, leader)",
        f"{CAPTAIN}3 Levy (1,1,0)\n\nChief (1,1,2, leader)",
        "Army,Name,Qty,Leader,FP,KR,MB\nGreys,A,1,x,1,1,2\n,B,3,,1,1,0\nReds,C,1,x,1,1,2",
    ],
)
def test_two_armies_never_become_one_unasked(text):
    assert [roster.force.figures for roster in readings(text)] == [4, 1, 5]


@pytest.mark.parametrize(
    ("title", "factions"),
    [
        ("The Candle Bearers (Chapel)", ["Chapel"]),
        ("Chapel - Candle Bearers [150 pts]", ["Chapel"]),
        ("My Chapel warband", ["Chapel"]),
        ("Watch out, new list!", ["No faction"]),
        ("The Witch Hunters", ["No faction"]),
        ("Warband: Hunters", ["No faction"]),
        ("The Night Watch", ["Watch", "No faction"]),
        ("The Night Watch\nFaction: Chapel", ["Chapel"]),
    ],
)
def test_a_title_gives_the_faction_and_a_greeting_does_not(title, factions):
    assert [each.force.faction.name for each in readings(f"{title}\n{WARBAND}")] == factions


@pytest.mark.parametrize(
    "ash",
    [
        *("Hero: Ash (Brawler)", "Ash the Brawler (hero)", "Ash, Brawler, Hero"),
        *("Hero Ash (Brawler)", "Ash (Brawler) 30pts HERO", "Ash | Brawler | yes"),
        "Name: Ash\nType: Brawler\nHero: yes",
    ],
)
def test_the_hero_is_found_wherever_it_is_said(ash):
    assert read_roster(ash + OTHERS) == read_roster(WARBAND)


@pytest.mark.parametrize("values", ["(4-0-5)", "(4–0–5)", "(4 - 0 - 5)", "4/0/5", "CF4 MF5"])
def test_a_hyphen_between_values_is_no_minus(values):
    stack = read_roster(f"Riders {values}\nTents {values.replace('5', '-1')}", "nomad").force
    assert [unit.mf for unit in stack] == [5, -1]


def test_a_written_list_keeps_names_that_hold_the_games_words():
    troops = [
        ghosts.Troop("Old Boots", role="leader"),
        ghosts.Troop("Seven Samurai"),
        ghosts.Troop("Banner"),
    ]
    roster = Roster("ghosts", ghosts.Army("Total (1,2) #1", troops))
    assert read_roster(f"{roster}\n") == read_roster(str(roster).replace('"', "")) == roster


def test_an_armys_name_heads_no_section():
    army = ghosts.Army("Banner", [ghosts.Troop("Levy"), ghosts.Troop("Army: B", role="leader")])
    assert read_roster(Roster("ghosts", army).to_csv()).force == army
    assert read_roster(f"Army: Banner\nLevy (1,1,0)\n{CAPTAIN}").figures[0]["role"] == "trooper"


NAMES = ["Ash", "Zoë", "Big Tom", "O'Dowd", "Men at arms", "95th Foot", "Thug 2", "Ten Bears"]
NAMES += ["Old Leader", "Witch Hunter", "Dr. Lee", "Al"]
COUNTS = ["{n} x {x} {v}", "{n}x {x} {v}", "{x} x{n} {v}", "{x} {v} ×{n}", "{x} {v} - {n} models"]
BARE = ["{n} {x} {v}", "{x} [{n}] {v}", "{x} {v} ({n})", "Squad of {n} {x} {v}"]
COSTS = ["", "", " [25 pts]", " - 30 points", " (40)", " # painted"]
BULLETS = ["{}", "- {}", "• {}", "[*]{}", "**{}**", "> {}"]
ABOVE = ["", "Hi Sam,\n", "[25/12, 14:32] Sam: here it is\n", "[b]For Friday[/b]\n\n", "```\n"]


def any_force(dice):
    """A game, a legal force, and each figure's name, count, labelled numbers and words."""
    names, number = dice.sample(NAMES, 5), dice.randint
    system = dice.choice(["gaol28", "gaol72", "ghosts", "nomad"])
    if system == "gaol28":
        own = [gaol28.Fighter(dice.choice([*gaol28.FighterType]), x == names[2], x) for x in names]
        rows = [(x.name, 1, {}, {"Type": x.type, "Hero": "hero" * x.hero}) for x in own]
        return system, gaol28.Warband(None, own), rows
    if system == "gaol72":
        own = [gaol72.Mini(number(1, 5), number(2, 6), name) for name in names]
        rows = [(x.name, 1, {"Attack": x.attack, "Speed": x.speed}, {}) for x in own]
        return system, gaol72.Warband("", own), rows
    values = [(name, number(1, 9), number(0, 3), number(0, 3), number(-1, 3)) for name in names[:3]]
    if system == "ghosts":
        roles = ["leader", dice.choice(["banner", "musician", ""]), ""]
        own = [
            ghosts.Troop(x, n, r or "trooper", *v)
            for (x, n, *v), r in zip(values, roles, strict=True)
        ]
        rows = [
            (x, n, {"FP": a, "KR": b, "MB": c}, {"Role": r})
            for (x, n, a, b, c), r in zip(values, roles, strict=True)
        ]
        return system, ghosts.Army("", own), rows
    rows = [
        (x, n, {"CF": a, "MgF": b, "MF": c}, {"Rank": "hero" * (n == 1)})
        for x, n, a, b, c in values
    ]
    own = [Unit(x, *v, "hero" if n == 1 else "plain") for x, n, *v in values for _ in range(n)]
    return system, tuple(own), rows


def any_line(dice, name, count, numbers, words):
    words = [word for word in words.values() if word]
    values = dice.choice([",", ", ", "/", "-", " "]).join(map(str, numbers.values()))
    if dice.random() < 0.4:
        pairs = dice.sample(sorted(numbers.items()), len(numbers))
        form = dice.choice(["{} {}", "{}{}", "{}: {}", "{1} {0}"])
        values = ", ".join(form.format(*pair) for pair in pairs)
    first, *rest = filter(None, [values, *words])
    aside = dice.choice(["({}, {})", "({}) ({})", "({}) - {}", "[{1}] ({0})", "- {} | {}"])
    values = aside.format(first, *rest) if rest else dice.choice(["({})", "- {}"]).format(first)
    form = dice.choice(COUNTS + BARE) if count > 1 else "{x} {v}"
    return form.format(n=count, x=name, v=values) + dice.choice(COSTS)


def any_sheet(dice, rows):
    headings = ["Name", dice.choice(["Qty", "Count", "Models"]), *rows[0][2], *rows[0][3], "Pts"]
    table = [headings, *([x, n, *v.values(), *w.values(), 25] for x, n, v, w in rows)]
    order, separator = dice.sample(range(len(headings)), len(headings)), dice.choice(",;\t|")
    return "\n".join(separator.join(str(row[n]) for n in order) for row in table)


@pytest.mark.slow
def test_any_force_in_any_mix_of_styles_reads_back_or_is_asked_about():
    outcomes = Counter()
    for seed in range(200):
        dice = random.Random(seed)
        system, force, rows = any_force(dice)
        bullet = dice.choice(BULLETS)
        lines = "\n".join(bullet.format(any_line(dice, *row)) for row in rows)
        text = dice.choice(ABOVE) + (any_sheet(dice, rows) if dice.random() < 0.25 else lines)
        try:
            assert read_roster(text, system).force == force, text
            outcomes["read"] += 1
        except Unclear:
            if seed < 40:  # trying every set of answers is slow
                assert force in (each.force for each in readings(text, system)), text
            outcomes["asked"] += 1
    assert outcomes["read"] > outcomes["asked"] > 0
