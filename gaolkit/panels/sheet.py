"""Something to look at, with no controls: a table, a chart, a quick reference."""

import htpy as h
from markupsafe import Markup

from gaolkit.panels.display.standalone import here


class Sheet:
    """`text` holds the same figures as `content`. It is what notebooks store and nbval compares.

    It needs the name of a `system` if it is to have that game's styles.
    """

    def __init__(self, content: h.Node, text: str, system: str = "") -> None:
        self.content = Markup(h.div(data_system=system)[content] if system else h.fragment[content])
        self.text = text

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        return here().fitted(str(h.div(".gaol.gaol-sheet")[self.content]))
