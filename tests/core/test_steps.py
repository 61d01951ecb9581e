import pickle

import pytest

from gaolkit import MalformedInput, Side
from gaolkit.kit.rules import Notation, Roll, Word, grid, written_as


@written_as("{unit}*{square}{hard}", hard={False: "", True: "!"})
class Strike:
    unit: int
    square: str
    hard: bool = False


class Call(Word):
    REST = "rest"


NOTATION = Notation(Strike | Call, "a step, such as rest")


@pytest.mark.parametrize(
    ("step", "text"),
    [
        (Strike(12, "c3"), "12*c3"),
        (Strike(0, "a1", True), "0*a1!"),
        (Call.REST, "rest"),
        (Roll((4, 2)), "[4,2]"),
    ],
)
def test_one_declaration_writes_a_step_and_reads_it(step, text):
    assert str(step) == text
    assert NOTATION.read(f" {text.upper()} ", grid(3)) == step == pickle.loads(pickle.dumps(step))


@pytest.mark.parametrize("text", ["", "1*c3!!", "1c3", "٣*c3", "9" * 5000 + "*c3", None])
def test_other_text_is_refused_with_an_example(text):
    with pytest.raises(MalformedInput, match="is not a step, such as rest"):
        NOTATION.read(text, grid(3))


def test_a_square_has_to_be_on_the_board():
    with pytest.raises(MalformedInput, match="from a1 to c3"):
        NOTATION.read("1*d4", grid(3))


def test_both_sides_are_true_and_still_index_a_pair():
    assert all(Side)
    assert [side.pair("ours", "theirs")[side] for side in Side] == ["ours", "ours"]
