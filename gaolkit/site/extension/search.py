"""Gives the pages their search: the index that Python ranks by, and the same stemmer."""

import json
from collections.abc import Iterable, Iterator, Mapping
from importlib.resources import files
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx

from gaolkit.files.editions import built_in
from gaolkit.site.cache import build_cache
from gaolkit.site.extension.contents import Part
from gaolkit.site.sources import games_digest
from gaolkit.systems.search.export import index_data
from gaolkit.systems.search.tokens import single_tokens, words_of


def replace_sphinx_search(app: Sphinx) -> None:
    app.connect("builder-inited", lambda app: setattr(app.builder, "search", False))
    app.connect("html-collect-pages", lambda _: [("search", {}, "search.html")])


def write_search(folder: Path, pages: Iterable[dict[str, Any]] = ()) -> None:
    index = build_cache().made("search", games_digest(), lambda: index_data(built_in()))
    text = json.dumps(index | {"pages": list(pages)}, ensure_ascii=False, separators=(",", ":"))
    (folder / "search.json").write_text(text, encoding="utf-8")
    (folder / "stemmer.mjs").write_text(_stemmer(), encoding="utf-8")


def _stemmer() -> str:
    """Snowball's JavaScript, which Sphinx carries as two scripts, made into a module."""
    folder = files("sphinx.search") / "minified-js"
    scripts = [(folder / f"{name}-stemmer.js").read_text("utf-8") for name in ("base", "porter")]
    ending = "const one = new PorterStemmer(); export const stemWord = (w) => one.stemWord(w);"
    return ";\n".join(["let BaseStemmer, PorterStemmer", *scripts, ending])


def words_in(tree: nodes.document) -> dict[str, list[str]] | None:
    """The words of a chapter, for questions about the book itself. The API is left out."""
    if any(tree.findall(addnodes.desc)):
        return None
    titles = (n for n in tree.findall(nodes.title) if "rule" not in n.parent["classes"])
    heads = _tokens(node.astext() for node in titles)
    prose = _tokens(node.astext() for node in tree.findall(nodes.paragraph))
    return {"heads": sorted(heads), "tokens": sorted(heads | prose)}


def search_pages(
    parts: Iterable[Part], words: Mapping[str, dict[str, list[str]] | None]
) -> Iterator[dict[str, Any]]:
    for part in parts:
        for page, title in part.pages.items():
            if own := words.get(page):
                named = title if part.title in title else f"{title} ({part.title})"
                found = {key: sorted({*own[key], *_tokens([part.title])}) for key in own}
                yield {"title": named, "address": f"{page}.html", **found}


def _tokens(texts: Iterable[str]) -> set[str]:
    return set(single_tokens(words_of(" ".join(texts))))
