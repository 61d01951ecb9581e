"""Records and links as they come out of chats and mail."""

import re
import textwrap
from pathlib import Path
from urllib.parse import quote

import pytest

from gaolkit import Game, MalformedInput, gaol72
from gaolkit.files import read_record, write_record
from gaolkit.panels.saving.saves import link_to, opened

FORMAT_1 = Path(__file__).parent / "format-1"
RECORDS = {x: (FORMAT_1 / f"{x}.txt").read_text("utf-8") for x in ["gaol28", "ghosts", "nomad"]}
LINK = (FORMAT_1 / "link.txt").read_text().strip()


def wrapped(text, width=72):
    return "\n".join(textwrap.fill(line, width) for line in text.split("\n"))


def quoted(text):
    return textwrap.indent(text, "> ", lambda _: True)


def curled(text):
    return re.sub(r'"(.*?)"', r"“\1”", text).replace("'", "’")


SENT = {
    "greeting": "Here's our game: {}\nYour move!\n-- \nAl".format,
    "chat": lambda text: f"[25/12/2026, 14:32:10] Al: {text.strip()} (edited)",
    "fenced": "```\n{}\n```".format,
    "quoted": lambda text: "Al wrote:\n" + quoted(quoted(text)),
    "wrapped": wrapped,
    "narrow": lambda text: wrapped(text, 34),
    "curled": curled,
    "all at once": lambda text: "Hi\n" + quoted(wrapped(curled(text), 40)) + "\nBye",
}


@pytest.mark.parametrize("way", SENT)
@pytest.mark.parametrize("text", [*RECORDS.values(), LINK], ids=[*RECORDS, "link"])
def test_a_game_survives_the_post(text, way):
    assert opened(SENT[way](text)).whole_game() == opened(text).whole_game()


@pytest.mark.parametrize(
    "text",
    [
        f"{LINK}/",
        f"{LINK} your move",
        f"[our game]({LINK})",
        f"{LINK[:90]}…\n<{LINK}>",
        f"{LINK} and again {LINK}.",
        LINK.replace("_", "\\_"),
        f"https://safe.example/?url={quote(LINK, safe='')}&data=05",
    ],
    ids=range(7),
)
def test_an_intact_link_is_found_wherever_it_stands(text):
    assert len(opened(text).whole_game().steps) == 30


def test_a_reply_is_preferred_to_what_it_quotes():
    older = link_to("a", opened(RECORDS["gaol28"]))
    assert len(opened(f"{quoted(older)}\n{LINK}").whole_game().steps) == 30
    assert len(read_record(RECORDS["nomad"] + quoted(RECORDS["ghosts"])).steps) == 5
    with pytest.raises(MalformedInput, match="cut off"):
        opened(f"{LINK[:-9]}\n{quoted(older)}")
    for both in f"{older}\n{LINK}", RECORDS["nomad"] + RECORDS["ghosts"]:
        with pytest.raises(MalformedInput, match="several different"):
            opened(both)


def test_a_new_record_is_too_narrow_for_mail_to_wrap():
    names = ["x" * 80, "Sir  Reginald: " * 5, "// " * 26, '\\"' * 40, "> " * 39]
    start = gaol72.new_game(gaol72.Warband("", [gaol72.Mini(1, 2, name) for name in names]))
    for game in Game(start), *map(read_record, RECORDS.values()):
        record = quoted(quoted(write_record(game)))
        assert max(map(len, record.split("\n"))) <= 72
        assert read_record(record) == game


def test_a_wrapped_record_that_was_also_changed_is_refused():
    with pytest.raises(MalformedInput):
        read_record(wrapped(RECORDS["nomad"].replace("Khan", "Kahn")))
