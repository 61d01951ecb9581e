"""Rosters as they come out of chats, mail and army builders."""

import pytest

from gaolkit import BrokenRule, MalformedInput, gaol28
from gaolkit.files import read_roster
from gaolkit.gaol28.simulation import SIMULATION

NAMES = ["Renée", "Big Tom", "Longshot", "Mole", "Little Tom"]
LIST = "Renée (2,6)\nBig Tom (1,2)\nLongshot (5,3)\nMole (3,4)\nLittle Tom (1,5)"
SHEET = "Name,Attack,Speed\n" + LIST.replace(" (", ",").replace(")", "")
MINIS = read_roster(SHEET).figures


def each_line(form, text=LIST):
    return "\n".join(map(form.format, text.split("\n")))


def each_name(form, text=LIST):
    for name in NAMES:
        text = text.replace(name, form.format(name))
    return text


ENVELOPES = {
    "greeting": "Hi Sam,\nhere it is, as promised:\n{}\nCheers,\nAlex",
    "signature": "{}\n\n-- \nAlex (club 12, table 4)\n+44 20 7946 0000",
    "phone": "{}\nSent from my iPhone",
    "thanks": "{}\nThanks, Alex",
    "forwarded": "FYI\n---------- Forwarded message ---------\nFrom: Al <al@example.org>\n"
    "Date: Fri, 25 Dec 2026 at 14:32\nSubject: list (v2)\n\n{}",
    "reply": "{}\n\nOn 25/12/2026 14:32, Al wrote:\n> Old (1,2)\n> Older (1,3)",
    "fence": "look\n```text\n{}\n```\nwell?",
    "tight fence": "```{}```",
    "edited": "{} (edited)",
    "whatsapp edited": "{} \u200e<This message was edited>",
    "iphone": "\u200e[25/12/2026, 14:32:10] Al Smith: {}",
    "android": "12/25/26, 2:32\u202fPM - Al: {}",
    "web": "[14:32, 25.12.2026] +44 7700 900000: {}",
    "irc": "[14:32] <al> {}",
    "discord": "Al — Today at 14:32\n>>> {}",
    "telegram": "Al, [25.12.2026 14:32]\n{}",
    "slack": "Al  [2:32 PM]\n{}",
}


@pytest.mark.parametrize("envelope", ENVELOPES)
@pytest.mark.parametrize("text", [LIST, SHEET], ids=["list", "sheet"])
def test_the_envelope_comes_off(text, envelope):
    sent = ENVELOPES[envelope].format(text)
    assert read_roster(sent).figures == MINIS
    assert (
        read_roster("Al wrote:\n" + each_line("> > {}", sent.replace(">>> ", ""))).figures == MINIS
    )


@pytest.mark.parametrize(
    "text",
    [
        *map(each_name, ["*{}*", "**{}**", "_{}_", "__{}__", "`{}`", "***{}***", "**_{}_**"]),
        *map(each_name, ["<b>{}</b>", "[b]{}[/b]", "“{}”", "„{}“", "{} 🔥", "🧙🏽\u200d♀️{}"]),
        *map(each_line, ["*{}*", "- **{}**", ":skull: {}", "1️⃣ {}", "{} 💀", "{} 14:32"]),
        *map(each_line, ["[14:32] Al: {}", "{} - 25 pts", "{} [25pts]", "{} (25 points)"]),
        *(each_name(form, SHEET) for form in ["**{}**", "⚔️ {}", "“{}”"]),
        each_name("{} [25pts]:"),
        "Al: " + LIST,
        LIST.replace(")", ", 25 pts)"),
        LIST.replace("(5,", "(5,\n"),
        LIST.replace("\n", ", ") + ". Good luck!",
        LIST + "\n~~Old Tom (1,5)~~",
        "++ Warband [125 pts] ++\n+ Heroes +\n" + LIST.replace("Mole", "== Rabble ==\nMole"),
        LIST + "\nTotal (12,20)",
        LIST + "\nTOTAL: 5 minis, 125 points",
        SHEET.replace("Mole", "Rear rank,,\nMole"),
        SHEET + "\nGesamt,12,20",
        SHEET + "\n,12,20",
        SHEET + '\n"Total","12","20"',
    ],
)
def test_only_the_figures_are_read(text):
    assert read_roster(text).figures == MINIS


@pytest.mark.parametrize(
    "levy",
    [
        *(f"{x} (1,1,-1)" for x in ["18xLevy", "18x Levy", "18 × Levy", "18×Levy", "18 Levy"]),
        *(f"{x} (1,1,-1)" for x in ["Levy x18", "Levy ×18", "Levy (18)", "Levy [18]", "x18 Levy"]),
        *(f"{x} (1,1,-1)" for x in ["Levy (x18)", "Levy 18x", "Levy (18 models)", "(18) Levy"]),
        *(
            f"{x} (1,1,-1)"
            for x in ["Levy - 18", "Levy: 18", "18 * Levy", "**18x** Levy", "18XLevy"]
        ),
        *(f"Levy (1,1,-1){x}" for x in [" x18", " - 18 models", " [x18]"]),
        "Levy (1,1,–1, x18)",
    ],
)
def test_a_count_never_joins_the_name(levy):
    army = read_roster(f"Commanding Ghosts\nCaptain (1,1,2, leader)\n{levy}").figures
    assert [(x["name"], x["count"], x["melee_bonus"]) for x in army[1:]] == [("Levy", 18, -1)]


@pytest.mark.parametrize(
    "text",
    [
        "Khan (CF 6)\n3 Riders (CF 4)\nTotal (CF 18)",
        "name,cf\nKhan,6\n3x Riders,4",
        "name,cf\nKhan,6\nRiders (3),4",
        *(
            f"name,{count},cf\nKhan,1,6\nRiders,3,4"
            for count in ["Models", "Qty.", "No. of models"]
        ),
        *(f"name,count,cf\nKhan,1,6\nRiders,3,4\n{x}" for x in ["Total,,18", ",4,18", "Σ,4,"]),
        *(f"name,count,cf\nKhan,1,6\nRiders,3,4\n{x},4,10" for x in ["Stack total", "Horde total"]),
        "name,count,cf\nKhan,1,6\nSubtotal,1,6\nRiders,3,4\nSubtotal,3,12\nGrand total:,4,18",
    ],
)
def test_counts_and_totals_in_a_stack(text):
    assert [(x.name, x.cf) for x in read_roster(text).force] == [("Khan", 6)] + [("Riders", 4)] * 3


def test_a_name_that_only_looks_like_a_count_or_a_total_is_kept():
    names = ["Total Recall", "7 Fingers", "Guard (2)", "Max 2", "R2_D2"]
    sheet = "name,attack,speed\n" + "\n".join(f"{name},1,2" for name in names)
    assert [mini["name"] for mini in read_roster(sheet).figures] == names
    quoted = read_roster('"Total" (CF 1)\n"3 Riders" (CF 4)\n"*Star* 🔥" (CF 1)')
    assert [unit.name for unit in quoted.force] == ["Total", "3 Riders", "*Star* 🔥"]


CHAPEL = gaol28.Warband("chapel", ["hero brawler", "hunter", "hunter", "skirmisher", "skirmisher"])


@pytest.mark.parametrize(
    "text",
    [
        SIMULATION.force_text(CHAPEL),
        "Chapel\nHero Brawler\nHunter x2\nSkirmisher (2)",
        "Faction: Chapel\n- 1 × hero brawler\n- 2xHunters\n- two skirmishers",
        "chapel: a hero brawler, two hunters and 2 skirmishers.",
        "Chapel\nHeroes\n(hero Brawler)\nHunters\n2 x (Hunter)\nSkirmishers:\n(Skirmisher) x2",
        "Hero Brawler [30pts]\n2x Hunter [40pts]\n2x Skirmisher [40pts]\nFaction: Chapel",
        "Faction;Chapel\nQty;Class\n1;Hero Brawler\n2;Hunters\n2;Skirmishers\n5;Total",
        "type,faction\nhero brawler,Chapel\n2x Hunter,\nSkirmisher x2,",
    ],
)
def test_gaol28_takes_counts(text):
    assert read_roster(text).force == CHAPEL


def test_names_need_no_brackets_before_a_type():
    text = "Ash: hero Brawler\nWick - Hunter\nTallow – Hunter\nZoë = Skirmisher\nAl, Skirmisher"
    names = [fighter["name"] for fighter in read_roster(text).figures]
    assert names == ["Ash", "Wick", "Tallow", "Zoë", "Al"]


def test_the_simulators_own_factions_read_back():
    made = gaol28.Warband(gaol28.Faction("attack+defence", ["attack", "defence"]), CHAPEL.fighters)
    assert read_roster(SIMULATION.force_text(made)).force == made


def test_the_options_set_the_size():
    text, four = "hero Brawler, 3 Hunters", gaol28.Options(warband_size=4)
    assert len(read_roster(text, options=four).figures) == 4
    with pytest.raises(BrokenRule, match="5 fighters, not 4"):
        read_roster(text)


def test_the_players_own_words_are_noted_and_left():
    stack = read_roster("Horde\nName,Type,CF,,Pts\nKhan,hero,6,old,30\nRiders,cavalry,4,,20")
    assert [unit.rank for unit in stack.force] == ["hero", "plain"]
    assert stack.notes == (
        "Line 1: 'Horde' was not used.",
        "Line 2: the column 'no. 4' was not used.",
        "Line 2: the column 'Pts' was not used.",
        "Line 4: 'cavalry' was not used.",
    )


@pytest.mark.parametrize(
    "first",
    ["18 x Levy (1,1,-1", "Levy (1,1,-1", "Levy 1,1,-1)", "Levy 1/1/0", "18x Levy", "Levy (FP one"],
)
def test_a_mistyped_first_line_is_no_title(first):
    with pytest.raises(MalformedInput, match=r"Line 1: (the brackets|what is|.* is not a figure)"):
        read_roster(f"{first}\nCaptain (1,1,2, leader)")


def test_a_short_warband_is_told_what_was_skipped():
    with pytest.raises(BrokenRule, match=r"not 4. Line 1: .Ash \(big\). was not used"):
        read_roster("Ash (big)\nhero Hunter, 3 Brawlers")


@pytest.mark.parametrize("line", range(4))
def test_a_misspelt_type_is_named_as_the_cause(line):
    lines = ["- Big Ron, brawler (HERO)", "2x hunters", "1 brawler lol"]
    lines.insert(line, "skirmsher - Sue")
    cause = f"^Line {line + 2}: 'skirmsher - Sue' is not understood. Did you mean 'skirmisher'"
    with pytest.raises(BrokenRule, match=cause):
        read_roster("\n".join(["my gaol28 lads (solitary)", *lines]))


def test_a_title_that_is_nearly_a_type_is_still_a_title():
    assert len(read_roster("The Hunted\nhero Hunter, 4 Brawlers").figures) == 5


def test_a_guessed_encoding_is_named_and_another_can_be_given():
    data = SHEET.replace("Mole", "Michał").encode("cp1250")
    assert "guessed to be Windows-1252" in read_roster(data).notes[0]
    given = read_roster(data, encoding="cp1250")
    assert (given.figures[3]["name"], given.notes) == ("Michał", ())
    assert read_roster(SHEET.encode()).notes == ()
    for encoding, words in ("klingon", "not an encoding"), ("utf-8", "not text in utf-8"):
        with pytest.raises(MalformedInput, match=words):
            read_roster(data, encoding=encoding)


def test_a_list_exported_in_format_1_keeps_names_that_look_like_sums_or_counts():
    names = ["Total", "Three", "Army total", "Sum", "Ash"]
    exported = "\n".join(["Gaol72", *(f"{name} (1,3)" for name in names)])
    assert [each["name"] for each in read_roster(exported).figures] == names
