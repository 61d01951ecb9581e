"""The book's table of contents, as the theme draws it."""

from typing import NamedTuple

from docutils import nodes
from sphinx import addnodes
from sphinx.environment import BuildEnvironment


class Part(NamedTuple):
    title: str
    pages: dict[str, str]
    """Each page's title, by its name."""


def contents(env: BuildEnvironment) -> list[Part]:
    return [
        Part(
            tree.get("caption") or "",
            {page: title or env.titles[page].astext() for title, page in tree["entries"]},
        )
        for tree in env.tocs[env.config.root_doc].findall(addnodes.toctree)
    ]


def sections(env: BuildEnvironment, page: str) -> dict[str, str]:
    """The headings next below a page's title, by their addresses from the root of the book."""
    links = env.tocs[page].findall(nodes.reference) if page in env.tocs else ()
    return {
        f"{page}.html{link['anchorname']}": link.astext()
        for link in links
        if link.parent.parent.parent.parent in env.tocs[page].children
    }
