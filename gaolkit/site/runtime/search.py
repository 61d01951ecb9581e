"""Gives the pages their search: the index that Python ranks by, and the same stemmer."""

import json
from collections.abc import Iterable, Iterator
from importlib.resources import files
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx

from gaolkit.files.editions import built_in
from gaolkit.site.contents import contents
from gaolkit.systems.registry import SYSTEMS
from gaolkit.systems.search.english import SAME_AS, STOP_WORDS
from gaolkit.systems.search.index import index_of
from gaolkit.systems.search.ranking import TUNING, wording
from gaolkit.systems.search.tokens import LONGEST_PHRASE, single_tokens, words_of


def replace_sphinx_search(app: Sphinx) -> None:
    app.connect("builder-inited", lambda app: setattr(app.builder, "search", False))
    app.connect("html-collect-pages", lambda _: [("search", {}, "search.html")])


def write_search(folder: Path, pages: Iterable[dict[str, Any]] = ()) -> None:
    index = index_of(tuple(SYSTEMS.values()), built_in().options)
    data = {
        "games": {system.name: system.title for system, _ in index.rules},
        "rules": [
            {name: getattr(rule, name) for name in ("id", "number", "title", "summary", "address")}
            | {"system": system.name, "wording": wording(rule)}
            for system, rule in index.rules
        ],
        "passages": [passage._asdict() for passage in index.passages],
        "pages": list(pages),
        "ruleWeights": index.rule_weights,
        "passageWeights": index.passage_weights,
        "spellings": index.spellings,
        "stopWords": sorted(STOP_WORDS),
        "sameAs": SAME_AS,
        "longestPhrase": LONGEST_PHRASE,
        "tuning": TUNING,
    }
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    (folder / "search.json").write_text(text, encoding="utf-8")
    (folder / "stemmer.mjs").write_text(_stemmer(), encoding="utf-8")


def _stemmer() -> str:
    """Snowball's JavaScript, which Sphinx carries as two scripts, made into a module."""
    folder = files("sphinx.search") / "minified-js"
    scripts = [(folder / f"{name}-stemmer.js").read_text("utf-8") for name in ("base", "porter")]
    ending = "const one = new PorterStemmer(); export const stemWord = (w) => one.stemWord(w);"
    return ";\n".join(["let BaseStemmer, PorterStemmer", *scripts, ending])


def pages_of(app: Sphinx) -> Iterator[dict[str, Any]]:
    """The words of each chapter, for questions about the book itself. The API is left out."""
    for part in contents(app.env):
        for page, title in part.pages.items():
            tree = app.env.get_doctree(page)
            if not any(tree.findall(addnodes.desc)):
                named = title if part.title in title else f"{title} ({part.title})"
                titles = (n for n in tree.findall(nodes.title) if "rule" not in n.parent["classes"])
                heads = _tokens([part.title, *(node.astext() for node in titles)])
                prose = _tokens(node.astext() for node in tree.findall(nodes.paragraph))
                found = {"heads": sorted(heads), "tokens": sorted(heads | prose)}
                yield {"title": named if part.title else title, "address": f"{page}.html", **found}


def _tokens(texts: Iterable[str]) -> set[str]:
    return set(single_tokens(words_of(" ".join(texts))))
