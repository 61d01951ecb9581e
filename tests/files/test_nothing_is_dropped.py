"""Every line and cell with content is used, or listed in the notes, or refused by its number."""

import re

from hypothesis import event, given, settings
from hypothesis import strategies as st

from gaolkit import GaolkitError
from gaolkit.files import read_roster

# "@" becomes a word of the line's own, which can then be looked for. "N" becomes its count.
FIGURES = {
    "list": ["N x @ (CF 4)", "Nx@ (CF 4)", "- **@** xN (CF 4)", "⚔️ N @ (CF 4)", "@ [N] (CF 4)"],
    "sheet": ["@,N,4", "*@*,N,4,", "N x @,,4", '"@",N,4', "@ (N),,4"],
}
ADDED = {
    "list": ["@ (CF 4) # @x", "@x: @ (CF 4)", "[14:32] @x: @ (CF 4)", "@ (CF 4). @x!", "@ (CF 4"],
    "sheet": ["@,1,4,@x", "@,1,4,,@x", "@,1", ",,,@", "@,@x,4", "@,,"],
}
OTHERS = ["", "@", "Hi @,", "== @ ==", "# @", "> @", "~~@ (CF 4)~~", "Total: 9 @", "@ CF 4", "-- "]


@st.composite
def messages(draw):
    kind = draw(st.sampled_from(list(FIGURES)))
    shapes = st.sampled_from(FIGURES[kind] * 3 + ADDED[kind] + OTHERS)
    top = draw(st.lists(st.sampled_from(OTHERS), max_size=2))
    top += ["Name,Count,CF,Own"] * (kind == "sheet")
    lines, counts = [], {}
    for n, shape in enumerate([*top, *draw(st.lists(shapes, min_size=1, max_size=6))]):
        word, count = f"Q{'abcdefghij'[n]}q", draw(st.integers(2, 5))
        lines.append(re.sub(r"N(?!ame)", str(count), shape).replace("@", word))
        counts[word] = count if shape in FIGURES[kind] else 1
    return lines, counts


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(messages())
def test_every_word_is_accounted_for(message):
    lines, counts = message
    try:
        roster = read_roster("\n".join(lines), "nomad")
    except GaolkitError as refusal:
        assert re.match(r"Lines? \d|The roster (is empty|has headings)", str(refusal))  # noqa: PT017
        return event("refused")
    names = [unit.name for unit in roster.force]
    assert {name: names.count(name) for name in names}.items() <= counts.items()
    notes = " ".join(roster.notes)
    for number, line in enumerate(lines, 1):
        for found in re.finditer(r"Q.qx?", line):
            column = line[: found.start()].count(",") + 1
            is_noted = re.search(rf"Line {number}: '[^']*{found[0]}\b", notes)
            in_a_spare_column = {4: "'Own'", 5: "no. 5"}.get(column, "?") in notes
            assert found[0] in names or is_noted or in_a_spare_column
    return event("read")
