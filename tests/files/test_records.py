from pathlib import Path

import pytest

from gaolkit import Game, IllegalStep, MalformedInput, TooLarge, gaol72
from gaolkit.files import load_record, read_record, write_record
from gaolkit.systems.registry import SYSTEMS

FORMAT_1 = Path(__file__).parent / "format-1"
RECORD = (FORMAT_1 / "gaol28.txt").read_text(encoding="utf-8")
RESULTS = {
    "gaol28": (54, "White wins, 5 to 3."),
    "gaol72": (54, "A draw"),
    "ghosts": (15, "A draw"),
    "nomad": (5, "Settled"),
}


@pytest.mark.parametrize("system", SYSTEMS)
def test_format_1_still_opens_and_reads_back_from_any_step(system):
    game, (length, result) = load_record(FORMAT_1 / f"{system}.txt"), RESULTS[system]
    assert len(game.steps) == length
    assert game.state.is_over
    assert game.state.prompt().text.startswith(result)
    for part in map(game.rewound, range(0, length + 1, 5)):
        assert read_record(write_record(part)) == part


@pytest.mark.parametrize(
    "form",
    [
        RECORD.replace("\n", "\r\n").encode("cp1252"),
        RECORD.encode("utf-16"),
        RECORD.replace("\n", "  \n\n  ").replace("ë", "e\u0308"),
        "// Tuesday's game\n" + RECORD.replace("// ", "// Ha! "),
        RECORD.rpartition("End")[0] + "End",
    ],
    ids=["windows", "utf-16", "mailed", "annotated", "by hand"],
)
def test_mail_and_editors_do_no_harm(form):
    assert read_record(form).notation == read_record(RECORD).notation


def typed(record, change):
    top, _, steps = record.partition("Steps:\n")
    *told, end = (line.partition("//")[0].strip() for line in steps.split("\n") if line)
    return f"{top}Steps:\n{change([step for step in told if step])}\n{end}"


TYPED = {
    "spaced rolls": lambda text: typed(text, lambda steps: "\n".join(steps).replace(",", ", ")),
    "commas": lambda text: typed(text, ", ".join),
    "tight commas": lambda text: typed(text, ",".join),
    "shouted": lambda text: typed(text, lambda steps: " ".join(steps).upper()),
    "capitals": lambda text: "\n".join(
        x[:1].upper() + x[1:] for x in map(str.strip, text.split("\n"))
    ),
    "dashes": lambda text: text.replace(" -1", " –1").replace("MB-", "MB–"),
    "code": "[code]{}[/code]".format,
    "quote": lambda text: f'[QUOTE="Al, post: 12"]\n{text.strip()}[/QUOTE]\nGood game, Al!',
}


@pytest.mark.parametrize("way", TYPED)
@pytest.mark.parametrize("system", SYSTEMS)
def test_a_phone_or_a_forum_alters_nothing(system, way):
    record = (FORMAT_1 / f"{system}.txt").read_text(encoding="utf-8")
    assert read_record(TYPED[way](record)) == read_record(record)


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("form", ["{}", "Your go:\n{} // mine"])
def test_a_step_below_the_end_never_vanishes(system, form):
    game = load_record(FORMAT_1 / f"{system}.txt")
    for length in range(min(len(game.steps), 12)):
        record = write_record(game.rewound(length)) + form.format(game.steps[length])
        with pytest.raises(MalformedInput, match=r"Line \d+: .* is a step below the end"):
            read_record(record)


@pytest.mark.parametrize(
    "odd", ["\ufeff", "\u200e", "\u00a0", "e\u0308", "“x”", " (edited)", "```", "[/code]", ">>> "]
)
def test_no_character_in_a_name_spoils_its_record(odd):
    names = [odd, f"A{odd}", f"{odd}A", *(f"{'x ' * n}{odd} {'y' * 20}" for n in (19, 23))]
    game = Game(gaol72.new_game(gaol72.Warband(odd, [gaol72.Mini(1, 2, x) for x in names])))
    assert read_record(write_record(game)) == game
    assert read_record(write_record(game).encode("utf-8-sig")) == game


def test_a_record_that_is_cut_off_never_passes_for_a_shorter_game():
    for length in range(0, RECORD.rindex("End"), 7):
        with pytest.raises(MalformedInput):
            read_record(RECORD[:length])


@pytest.mark.parametrize(
    ("old", "new", "error", "words"),
    [
        ("format 1", "format 2", MalformedInput, "format 2, from a newer gaolkit"),
        ("gaolkit record", "shopping", MalformedInput, "not a saved game"),
        ("\nd8 ", "\nh1 ", IllegalStep, r"Line 44, step 'h1': .*\[g28-move\]"),
        ("\n[6,3]", "\n[6,2]", MalformedInput, "altered after it was saved"),
        ("Stitch", "Snitch", MalformedInput, "altered after it was saved"),
        ("54 steps", "55 steps", MalformedInput, "should have 55 steps, but has 54"),
        ("W1: Skirmisher", "W1: Wizard", MalformedInput, "In the position, lines 3 to"),
        pytest.param("Steps:", "Steps:\n" + "a " * 10_000, TooLarge, "10,000", id="too long"),
    ],
)
def test_refusals(old, new, error, words):
    with pytest.raises(error, match=words):
        read_record(RECORD.replace(old, new, 1))


def test_the_record_in_the_docs_opens():
    page = (Path(__file__).parents[2] / "docs/files.md").read_text(encoding="utf-8")
    assert read_record(page.split("```text\n")[1].partition("```")[0]).notation == "[1]"
