"""The words of a rule's example and what-ifs on paper. `site.print.paper` adds the diagrams."""

import htpy as h

from gaolkit.files.editions import built_in
from gaolkit.panels.edition.redrawn_sheets import per_edition
from gaolkit.panels.edition.replaying import mark
from gaolkit.panels.sheet import Sheet
from gaolkit.panels.walk.transcript import course
from gaolkit.panels.walk.walkthroughs import Walkthrough, walkthroughs_of
from gaolkit.systems import system_of_rule
from gaolkit.systems.edition import Edition


def walks_under(edition: Edition, rule_id: str) -> tuple[Walkthrough, ...]:
    return walkthroughs_of(rule_id, edition.options_for(system_of_rule(rule_id).name))


@per_edition
def introduction(edition: Edition, rule_id: str) -> Sheet:
    """Diagrams are drawn once, for the book, so they are marked if a reader's edition differs."""
    ours, drawn = (walks_under(each, rule_id)[0] for each in (edition, built_in()))
    told = [(each.captions, list(course(each.script))) for each in (ours, drawn)]
    marked = mark(ours.as_printed or told[0] != told[1])
    return Sheet(h.p[h.b(".mark")["Example"], " ", marked, drawn.answer], drawn.answer)


@per_edition
def questions(edition: Edition, rule_id: str) -> Sheet:
    cases = walks_under(edition, rule_id)[1:]
    lines = (h.p[mark(each.as_printed), h.b[each.question], " ", each.answer] for each in cases)
    return Sheet(h.div(".questions")[lines], "")
