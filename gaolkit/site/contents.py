"""The book's table of contents, as the theme draws it."""

from typing import NamedTuple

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
