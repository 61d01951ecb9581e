"""The arrows of a printed walkthrough say what its taps did."""

import pytest

from gaolkit.site.print.paper import on_paper
from gaolkit.site.print.stills import parsed


@pytest.mark.parametrize(
    ("rule", "arrows"),
    [
        ("g28-closest", ["refused", "move", "attack gone"]),
        ("g28-wander-who", ["", "drift drift"]),
        ("g28-dice", ["", "", ""]),
        ("ng-carry", ["move", "refused", "move"]),
    ],
)
def test_each_diagram_has_the_arrows_of_its_taps(rule, arrows):
    figures = parsed(on_paper(rule)).select("figure")
    assert [" ".join(g["class"][0] for g in f.select(".arrows > g")) for f in figures] == arrows
