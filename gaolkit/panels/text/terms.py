"""The rules that bear on a rule, by its game's list or by the terms that it uses."""

import htpy as h

from gaolkit.core import Rule
from gaolkit.core.rules.vocabulary import FirstUses
from gaolkit.panels.text.statements import link
from gaolkit.systems import find_rule, system_of_rule

_A_FEW = 3


def bearing_on(rule: Rule) -> list[str]:
    """The ids of the rules that its game lists for it, or else of those that define its terms."""
    system = system_of_rule(rule.id)
    if system.vocabulary and rule.id in system.vocabulary.see_also:
        return str(system.vocabulary.see_also[rule.id]).split()
    used = FirstUses(system.terms()).split(" ".join(rule.words))
    return [*dict.fromkeys(term.rule for _, term in used if term and term.rule != rule.id)][:_A_FEW]


def see_also(rule: Rule) -> h.Node:
    others = [find_rule(rule_id) for rule_id in bearing_on(rule)]
    links = ([n > 0 and " · ", link(r, r.title, style="cite")] for n, r in enumerate(others))
    return bool(others) and h.p(".see-also")["See also ", links]
