import base64
import zlib
from contextlib import suppress

import pytest

from gaolkit import GaolkitError, MalformedInput, TooLarge
from gaolkit.storage.links import read_link, write_link

DATA = {"steps": "#1 e4 xd5 [4,2]", "name": "Zoë"}
LINK = write_link("gaol28.play:23f3", DATA)


def holding(plain):
    return f"#gaol/1/a/{base64.urlsafe_b64encode(zlib.compress(plain)).decode().rstrip('=')}/end"


def test_a_message_may_wrap_escape_and_punctuate_a_link():
    assert read_link(f"<{LINK[:30]}\n {LINK[30:].replace('/', '%2F')}>.") == DATA


def test_every_cut_is_noticed():
    for length in range(len("#gaol/"), len(LINK)):
        with pytest.raises(MalformedInput, match="cut off"):
            read_link(LINK[:length])


def test_no_altered_letter_gives_other_data():
    for place in range(len(LINK)):
        for letter in set("A2_/é") - {LINK[place]}:
            with suppress(GaolkitError):  # only deflate's padding bits can change unnoticed
                assert read_link(LINK[:place] + letter + LINK[place + 1 :]) == DATA


@pytest.mark.parametrize(
    ("link", "error", "words"),
    [
        ("#gaol/2/anything at all", MalformedInput, "newer gaolkit"),
        (holding(b" " * 30_000_000), TooLarge, "unpack to at most 1,000,000"),
        (holding(b"[" * 100_000), TooLarge, "nested more than 24"),
        (holding(b'["a",' + b"9" * 5000 + b"]"), MalformedInput, "damaged"),
        (holding(rb'["a","\ud800"]'), MalformedInput, "damaged"),
        ("#gaol/1/a/" + "A" * 100_000, TooLarge, "at most 100,000"),
    ],
    ids=["newer", "bomb", "deep", "huge number", "surrogate", "long"],
)
def test_limits(link, error, words):
    with pytest.raises(error, match=words):
        read_link(link)
