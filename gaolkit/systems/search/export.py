"""The index as `widgets/site/search.mjs` reads it, for the book's edition or for a reader's."""

from typing import Any

from gaolkit.systems.edition import Edition
from gaolkit.systems.registry import SYSTEMS
from gaolkit.systems.search.english import ASKS_FOR_A_VARIANT, SAME_AS, STOP_WORDS
from gaolkit.systems.search.index import index_of
from gaolkit.systems.search.ranking import TUNING, wording
from gaolkit.systems.search.tokens import LONGEST_PHRASE, stand_ins


def index_data(edition: Edition) -> dict[str, Any]:
    index = index_of(tuple(SYSTEMS.values()), edition.in_every_game())
    return {
        "games": {system.name: system.title for system, _ in index.rules},
        "rules": [
            {name: getattr(rule, name) for name in ("id", "number", "title", "summary", "address")}
            | {"system": system.name, "wording": wording(rule)}
            | {"mark": rule.ours or ("Changed" if rule.printed else "")}
            for system, rule in index.rules
        ],
        "passages": [passage._asdict() for passage in index.passages],
        "ruleWeights": index.rule_weights,
        "passageWeights": index.passage_weights,
        "spellings": index.spellings,
        "stopWords": sorted(STOP_WORDS),
        "sameAs": SAME_AS,
        "standIns": stand_ins(),
        "asksForAVariant": ASKS_FOR_A_VARIANT,
        "longestPhrase": LONGEST_PHRASE,
        "tuning": TUNING,
    }
