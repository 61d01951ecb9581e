"""The reader's own copy of a book."""

import json
import shutil

import nbformat
import pytest
from nbformat.sign import NotebookNotary

from gaolkit.core.data import data_path
from gaolkit.panels.display.plain_markdown import plain, sections
from gaolkit.site.book import current_book, opened_book
from gaolkit.site.reader import copies
from gaolkit.site.reader.copies import copy_chapters, fingerprint
from gaolkit.site.reader.reading import Reading

TURN = "gaol28/turn.ipynb"


@pytest.fixture
def book(tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter"))
    folder = tmp_path / "book"
    (folder / "gaol28").mkdir(parents=True)
    shutil.copy(data_path(f"book/{TURN}"), folder / TURN)
    (folder / "index.md").write_text("# Front\n\n:::{container} doors\n[Move](#g28-move)\n:::\n")
    (folder / "about.md").write_text("# About\n")
    (folder / "_toc.yml").write_text(
        "format: jb-book\nroot: index\nchapters: [file: gaol28/turn, file: about]"
    )
    with opened_book(folder):
        yield folder


@pytest.mark.slow
def test_a_copy_is_drawn_trusted_and_renewed_only_where_unedited(book, tmp_path, monkeypatch):
    mine = tmp_path / "mine"
    assert copy_chapters(mine) == (["index.md", TURN, "about.md"], [], {})
    assert copy_chapters(mine) == ([], [], {})
    front = (mine / "index.md").read_text(encoding="utf-8")
    assert "[Move](gaol28/turn.ipynb#cell-id=g28-move)" in front
    assert ":::" not in front
    turn = nbformat.read(mine / TURN, 4)
    assert NotebookNotary().check_signature(turn)
    assert turn.cells[0].source == (
        "[← Back: Front](../index.md) · [Contents](../index.md) · [Next: About →](../about.md)"
    )
    move = next(cell for cell in turn.cells if cell.id == "g28-move")
    assert move.metadata.jupyter.source_hidden
    assert "<svg" in move.outputs[-1].data["text/html"]

    move.outputs, move.execution_count = [], 7  # running is not editing
    turn.cells.append(nbformat.v4.new_code_cell())
    nbformat.write(turn, mine / TURN)
    (mine / "about.md").write_text("mine")
    (book / "index.md").write_text("# A new front\n")
    monkeypatch.setattr(copies, "release", lambda: "next")
    assert copy_chapters(mine) == ([], ["index.md", TURN], {"about.md": "about-new.md"})
    assert (mine / "about.md").read_text() == "mine"
    assert "# About" in (mine / "about-new.md").read_text(encoding="utf-8")
    assert "A new front" in (mine / "index.md").read_text(encoding="utf-8")

    (mine / "about-new.md").write_text("mine too")
    assert copy_chapters(mine) == ([], [], {})
    monkeypatch.setattr(copies, "release", lambda: "last")
    monkeypatch.setattr(
        copies, "drawn_chapters", lambda paths: (nbformat.read(p, 4) for p in paths)
    )
    assert copy_chapters(mine).beside == {"about.md": "about-new-new.md"}
    assert (mine / "about-new.md").read_text() == "mine too"


@pytest.mark.slow
def test_a_chapter_that_has_moved_goes_only_if_it_is_unedited(book, tmp_path, monkeypatch):
    mine, ours = tmp_path / "mine", property(lambda _: True)
    copy_chapters(mine)
    (mine / "about.md").write_text("mine")
    for name in TURN, "about.md":
        (book / name).unlink()
    monkeypatch.setattr(type(current_book()), "is_ours", ours)
    monkeypatch.setattr(copies, "release", lambda: "next")
    copy_chapters(mine)
    assert not (mine / TURN).exists()
    assert (mine / "about.md").read_text() == "mine"


def test_the_stored_text_stands_from_the_first_cell_that_simulates(tmp_path):
    cells = [nbformat.v4.new_code_cell(f"print({n})") for n in range(3)]
    cells[1].metadata.tags = ["keep-games"]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), tmp_path / "a.ipynb")
    (drawn,) = copies.drawn_chapters([tmp_path / "a.ipynb"])
    assert [len(cell.outputs) for cell in drawn.cells] == [1, 0, 0]


def test_our_chapters_tag_their_first_cell_that_simulates():
    for path in data_path("book").rglob("*.ipynb"):
        code = (c for c in json.loads(path.read_bytes())["cells"] if c["cell_type"] == "code")
        tags = [c["metadata"].get("tags", []) for c in code if "balance." in "".join(c["source"])]
        run = [each for each in tags if "needs-lab" not in each]
        assert not run or "keep-games" in run[0], path


def test_a_download_says_how_to_install_and_leaves_out_what_is_only_for_the_site(book):
    run = nbformat.read(book / TURN, 4)
    run.cells.append(nbformat.v4.new_markdown_cell("Scan it.", metadata={"tags": ["site-only"]}))
    reading = Reading(current_book(), is_whole=False)
    download = reading.notebook(reading.pages[1], run)
    assert "not on PyPI" in download
    assert "Scan it." not in download


@pytest.mark.slow
def test_a_folder_from_before_the_ledger_is_known_by_its_fingerprints(book, tmp_path, monkeypatch):
    mine = tmp_path / "mine"
    (mine / "gaol28").mkdir(parents=True)
    for name in "index.md", "about.md":
        (mine / name).write_text("As it was given")
    first = {name: fingerprint(mine / name) for name in ("index.md", "about.md")}
    (tmp_path / "first.json").write_text(json.dumps(first))
    monkeypatch.setattr(copies, "_FIRST_RELEASE", tmp_path / "first.json")
    (mine / "about.md").write_text("Edited")
    (mine / TURN).write_bytes(b"{ damaged \xff")
    (mine / ".gaolkit-chapters.json").write_text("[")
    beside = {TURN: "gaol28/turn-new.ipynb", "about.md": "about-new.md"}
    assert copy_chapters(mine) == ([], ["index.md"], beside)
    assert NotebookNotary().check_signature(nbformat.read(mine / beside[TURN], 4))
    assert (mine / TURN).read_bytes() == b"{ damaged \xff"


def test_myst_becomes_plain_and_code_is_left_alone():
    myst = "Term\n: Meaning\n\n:::{note}\nSee [it](a.md), `[x](y)` and [us](https://a.b).\n:::"
    assert plain(myst, str.upper) == (
        "**Term**:\nMeaning\n\n**Note**\n\nSee [it](A.MD), `[x](y)` and [us](https://a.b).\n"
    )
    assert "- `gaolkit.systems.find_rule(rule_id, options=None)`: The rule with this id" in plain(
        data_path("book/api.md").read_text(encoding="utf-8"), str
    )
    assert [anchor for anchor, _ in sections("# A turn\n```\n# no\n```\n## Who's next?")] == [
        "a-turn",
        "whos-next",
    ]
