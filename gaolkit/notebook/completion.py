"""Tab completes a rule's id inside `rule("` and `find_rule("`."""

import re
from typing import Any

from IPython.core.completer import SimpleCompletion, context_matcher
from IPython.core.getipython import get_ipython

from gaolkit.systems.registry import SYSTEMS

_BEGUN = re.compile(r"""\b(?:find_)?rule\(\s*["']([\w-]*)$""")


@context_matcher()  # type: ignore[untyped-decorator]
def _rule_ids(context: Any) -> Any:
    begun = _BEGUN.search(context.text_until_cursor)
    if not begun:
        return {"completions": []}
    ids = (rule for system in SYSTEMS.values() for rule in system.rules)
    found = [SimpleCompletion(rule, type="rule") for rule in ids if rule.startswith(begun[1])]
    return {"completions": found, "matched_fragment": begun[1], "suppress": True}


def complete_rule_ids() -> None:
    shell = get_ipython()
    if shell and _rule_ids not in shell.Completer.custom_matchers:
        shell.Completer.custom_matchers.append(_rule_ids)
