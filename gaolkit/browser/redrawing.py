"""The static site's call that redraws parts of a page for the reader's saved edition."""

import json
from importlib import import_module

from gaolkit.files.editions import built_in
from gaolkit.panels.edition.redrawn_sheets import DRAWERS
from gaolkit.panels.saving.saves import saved_edition
from gaolkit.panels.text.statements import in_a_line
from gaolkit.systems.edition import Edition
from gaolkit.systems.registry import system_named, system_of


def redraw(save: str, sources: str) -> str:
    """JSON with the `html` of each part, and the new `titles` of links by their old.

    `sources` is JSON with what `per_edition` noted in each part. One that is unchanged gets null.
    """
    edition = saved_edition(save)

    def drawn(source: str) -> str | None:
        name, args, keywords = json.loads(source)
        import_module(name.partition(":")[0])
        old, new = (
            DRAWERS[name](each, *args, **keywords).content for each in (built_in(), edition)
        )
        return None if new == old else new

    games = {system_of(options).name for options in (*edition.options, *built_in().options)}
    titles = {
        old: new
        for game in games
        for old, new in zip(_titles(built_in(), game), _titles(edition, game), strict=False)
        if old != new
    }
    return json.dumps({"html": list(map(drawn, json.loads(sources))), "titles": titles})


def search_index(save: str) -> str:
    """JSON with the index of the rules under the reader's edition, without the book's pages."""
    from gaolkit.systems.search.export import index_data  # which fetches the stemmer

    return json.dumps(index_data(saved_edition(save)), ensure_ascii=False, separators=(",", ":"))


def _titles(edition: Edition, game: str) -> list[str]:
    """What links to a game's rules and terms say of them."""
    terms = system_named(game).terms(edition.options_for(game))
    meanings = [f"{term.name}: {term.meaning}" for term in terms]
    rules = edition.rules_for(game)
    return [*(in_a_line(rules[printed]) for printed in system_named(game).rules), *meanings]
