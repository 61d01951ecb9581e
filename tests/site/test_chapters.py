"""Chapters run as they would in a kernel, and run again when anything that they read changes."""

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook

from gaolkit.site.book import Book
from gaolkit.site.chapters import Chapters
from gaolkit.site.errors import SiteError
from gaolkit.site.order import pages_of


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Gives a chapter's outputs, and whether it had to be run."""
    monkeypatch.setenv("GAOLKIT_CACHE", str(tmp_path / "cache"))

    def running(*cells):
        cells = [new_code_cell(each) if isinstance(each, str) else each for each in cells]
        nbformat.write(new_notebook(cells=cells), tmp_path / "page.ipynb")
        chapters, reports = Chapters(tmp_path), []
        chapters.run(["page"], lambda *step: reports.append(step))
        return chapters.runs["page"].outputs, bool(reports)

    return running


@pytest.mark.slow
def test_a_chapter_depends_on_the_files_and_modules_that_it_reads(run, tmp_path):
    def printed():
        ((output,),), was_run = run("import helper\nprint(helper.A, open('b.txt').read())")
        return output.text.strip(), was_run

    (tmp_path / "helper.py").write_text("A = 1")
    (tmp_path / "b.txt").write_text("2")
    assert [printed(), printed()] == [("1 2", True), ("1 2", False)]
    (tmp_path / "b.txt").write_text("3")
    assert printed() == ("1 3", True)
    (tmp_path / "helper.py").write_text("A = 40")
    assert printed() == ("40 3", True)
    writes = "open('picture.svg', 'w').close()"
    assert [run(writes)[1], run(writes)[1]] == [True, True]


@pytest.mark.slow
def test_outputs_are_a_kernels(run):
    outputs, _ = run(
        "print('a'); shown = display('b', display_id=True); print('c'); 4",
        "shown.update('d')\n5;",
        new_code_cell("1 / 0", metadata={"tags": ["raises-exception"]}),
        "%matplotlib inline\nfrom matplotlib import pyplot\npyplot.plot([1, 2]);",
    )
    first, silent, (error,), (plot,) = outputs
    texts = [each.get("text") or each.data["text/plain"] for each in first]
    assert (texts, silent, error.ename) == (["a\n", "'d'", "c\n", "4"], [], "ZeroDivisionError")
    assert plot.data["image/png"].startswith("iVBOR")
    with pytest.raises(SiteError, match="cell 2, line 2: SyntaxError"):
        run("1", "2\n3 +")
    with pytest.raises(SiteError, match=r"cell 1.*ZeroDivisionError"):
        run("class Odd:\n    def _repr_html_(self): return 1 / 0\nOdd()")


def test_the_contents_may_nest_and_glob(tmp_path):
    for name in "index", "a", "a1", "more/x", "more/y", "stray":
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / f"{name}.md").write_text("")
    parts = "[{caption: A, chapters: [{file: a.md, sections: [file: a1]}, glob: more/*]}]"
    (tmp_path / "_toc.yml").write_text(f"format: jb-book\nroot: index\nparts: {parts}")
    found = [f"{page.part}:{page.name}" for page in pages_of(Book(tmp_path))]
    assert found == [":index", "A:a", "A:a1", "A:more/x", "A:more/y", "More:stray"]
    (tmp_path / "_toc.yml").write_text("chapters: [")
    with pytest.raises(SiteError, match=r"_toc\.yml cannot be read"):
        pages_of(Book(tmp_path))
