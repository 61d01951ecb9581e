"""A book's list of the pages that have moved."""

import pytest

from gaolkit.site.book import Book
from gaolkit.site.errors import SiteError
from gaolkit.site.extension.moved import write_forwards


def book_with(folder, moved):
    (folder / "_config.yml").write_text(f"moved: {moved}")
    (folder / "here.md").write_text("# Here")
    return Book(folder)


def test_an_old_address_leads_on_even_without_scripts(tmp_path):
    book = book_with(tmp_path, "{moat/old: 'here#part'}")
    write_forwards(tmp_path / "site", book)
    assert "url=../here.html#part" in (tmp_path / "site/moat/old.html").read_text()
    assert book.former_pages("here") == ["moat/old"]


def test_another_book_has_none_of_our_moves(tmp_path):
    assert Book(tmp_path).moved == {}


@pytest.mark.parametrize("moved", ["[old]", "{../old: here}", "{old: here.html}", "{here: there}"])
def test_a_bad_list_is_refused(tmp_path, moved):
    with pytest.raises(SiteError, match=r"_config\.yml"):
        write_forwards(tmp_path / "site", book_with(tmp_path, moved))
