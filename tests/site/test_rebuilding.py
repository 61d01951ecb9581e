"""A build redoes only what an edit touches, and gives the same site as a clean one."""

import pytest

from tests.site.author import Author

pytestmark = pytest.mark.slow


@pytest.fixture
def author(tmp_path):
    """They have built once. With no npm on PATH, no time goes on compiling for the browser."""
    author = Author(tmp_path, PATH="", GAOLKIT_CACHE=str(tmp_path / "cache"))
    done = author.build("site")
    assert done.returncode == 0, done.stderr
    assert done.stderr.count("npm was not found") == 1
    assert author.chapters_run() == ["fort", "moat"]
    return author


def test_after_each_edit_the_site_equals_a_clean_one(author):
    releases = set()

    def rebuilt(*flags):
        done = author.build("site", *flags)
        assert done.returncode == 0, done.stderr
        run, files = author.chapters_run(), author.files("site")
        clean = author.clean_files(*flags)
        assert [name for name in files | clean if files.get(name) != clean.get(name)] == []
        (live,) = {name.split("/")[1] for name in files if name.startswith("_live/")}
        assert live not in releases
        releases.add(live)
        return run, {name.replace(live, "*"): data for name, data in files.items()}

    assert "Reading the book" not in author.build("site").stderr

    author.edit("book/moat/examples.ipynb", "You need a board", "Draw a board")
    author.edit("book/notes.md", "## First", "## First!")
    run, files = rebuilt()
    assert run == []
    assert b"Draw a board" in files["moat/examples.html"]
    assert b"First!" in files["index.html"]

    author.edit("fort/src/fort/rules.py", "The middle rank is water", "The middle rank is mud")
    run, files = rebuilt()
    assert run == ["fort"]
    assert b"rank is mud" in files["fort/examples.html"]
    assert b"rank is mud" in files["notes.html"]  # which only cites the rule

    author.edit("fort/src/fort/style.css", "#2f7fb5", "#123456")
    run, files = rebuilt()
    assert run == []
    assert b"#123456" in files["_live/*/book.css"]

    author.edit("book/_toc.yml", "  - file: notes\n", "")
    author.edit("book/index.md", "Read [](notes.md#first).", "")
    run, files = rebuilt()
    assert (run, "notes.html" in files) == ([], False)

    (author.folder / "ours.toml").write_text("[moat]\nswim = 6\n")
    run, files = rebuilt("--edition", "ours.toml")
    assert run == ["fort", "moat"]
    assert b"rolls 6 or more" in files["moat/examples.html"]


def test_a_fault_is_named_with_its_place_until_it_is_mended(author):
    good = author.files("site")

    def complaint():
        done = author.build("site")
        assert done.returncode == 1
        assert "Traceback" not in done.stderr
        assert author.files("site") == good
        return done.stderr

    author.edit("book/fort/examples.ipynb", 'rule(\\"fort-swim\\")', "1\\n1 / 0")
    chapter = author.book / "fort/examples.ipynb"
    assert f"{chapter}, cell 4, line 2: ZeroDivisionError" in complaint()
    author.edit("book/fort/examples.ipynb", "1\\n1 / 0", 'rule(\\"fort-swim\\")')

    author.edit("fort/src/fort/rules.py", "PRINTED = Options()", "PRINTED = Opshun()")
    assert f"at {author.folder / 'fort/src/fort/rules.py'}, line " in complaint()
    author.edit("fort/src/fort/rules.py", "Opshun", "Options")

    author.edit("book/fort/examples.ipynb", "You need", "{nonsense}`role` You need")
    author.edit("book/notes.md", "Mind", '<a href="nowhere.html">Mind</a>')
    for _ in range(2):  # Sphinx alone would take a page that it has warned of for done
        said = complaint()
        assert f"{chapter}, cell 1, line 3:" in said
        assert "notes.html has a broken link to nowhere.html" in said
    author.edit("book/fort/examples.ipynb", "{nonsense}`role` ", "")
    author.edit("book/notes.md", '<a href="nowhere.html">Mind</a>', "Mind")
    assert author.build("site").returncode == 0
    assert author.files("site") == good

    assert author.build("part", "--only", "moat/*").returncode == 0
    assert not {*author.files("part")} & {name for name in good if name.startswith("_live/")}
