import re
import sys

import pytest

from gaolkit import Distribution, gaol28, ghosts
from gaolkit.systems.edition import Edition


def words_of(value):
    return " ".join(re.sub(r"(?s)<style.*?</style>|<[^>]+>", " ", value._repr_html_()).split())


def test_an_edition_shows_itself_as_its_changes():
    ours = Edition("Club <b>", "", (gaol28.Options(turns=7),), ("Tea first.",))
    words = words_of(ours)
    assert words.startswith("Club &lt;b&gt; Gaol28")
    assert re.search(r"Was .*five.* Now .*seven", words)
    assert "Tea first." in words
    assert "Nothing differs from the printed rules." in words_of(Edition())


def test_a_subclass_of_a_force_shows_as_its_games_cards():
    class Ours(ghosts.Army):
        pass

    assert "Pikeman" in words_of(Ours("", [ghosts.Troop("Pikeman")]))


@pytest.mark.parametrize(("method", "library"), [("plot", "matplotlib"), ("to_pandas", "pandas")])
def test_a_missing_library_is_named_with_its_cure(monkeypatch, method, library):
    monkeypatch.setitem(sys.modules, library, None)
    monkeypatch.delitem(sys.modules, "matplotlib.pyplot", raising=False)
    with pytest.raises(ModuleNotFoundError, match=f"pip install {library}$"):
        getattr(Distribution({1: 1}), method)()
