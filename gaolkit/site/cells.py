"""Turns a notebook's cells into a page: rules become sections, and code is put away."""

import re
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.transforms import SphinxTransform
from sphinx.util.osutil import relative_uri
from sphinx.writers.html5 import HTML5Translator

from gaolkit.core import Rule
from gaolkit.panels.display.standalone import Surroundings
from gaolkit.panels.display.styles import STYLE_TAG, unstyled
from gaolkit.panels.edition.pages import statement
from gaolkit.panels.text.statements import ROOT, gist
from gaolkit.panels.text.terms import see_also
from gaolkit.site.print.paper import on_paper
from gaolkit.systems import find_rule
from gaolkit.systems.registry import SYSTEMS

_RULE = re.compile(r'<div class="gaol gaol-panel" data-rule="([^"]+)"')
_BOOK_LINK = re.compile(f'href="{ROOT}([^"#]*)\\.html(#[^"]*)?"')


class Drawn(nodes.General, nodes.Element):
    """HTML from a panel or a sheet. The page gets its `html`."""


def visit_drawn(translator: HTML5Translator, node: Drawn) -> None:
    builder = translator.builder
    here = builder.get_target_uri(builder.current_docname)

    def address(found: re.Match[str]) -> str:
        return f'href="{relative_uri(here, found[1] + ".html")}{found[2] or ""}"'

    translator.body.append(_BOOK_LINK.sub(address, node["html"]))
    raise nodes.SkipNode


class CellsToPage(SphinxTransform):
    default_priority = 200  # before Sphinx collects sections and labels

    def apply(self, **kwargs: Any) -> None:
        for cell in _parts(self.document, "cell_code"):
            drawn = [node for bundle in _parts(cell, "mime_bundle") for node in _draw(bundle)]
            if drawn and (example := _RULE.match(drawn[-1]["html"])):
                cell.parent.replace(cell, self._section(find_rule(example[1]), drawn[-1]))
            else:
                _place_code(cell)

    def _section(self, rule: Rule, example: Drawn) -> nodes.section:
        number = nodes.inline("", str(rule.number), classes=["rule-number"])
        title = nodes.title("", "", number, nodes.Text(f" {rule.title}"))
        words, others = (
            Drawn(html=statement(rule.id).content),
            Drawn(html=str(see_also(rule) or "")),
        )
        parts = title, words, example.deepcopy(), Drawn(html=on_paper(rule.id)), others
        section = nodes.section("", *parts, ids=[rule.id], names=[rule.id])
        self.document.note_explicit_target(section)
        section["classes"].append("rule")
        return section


def cite_rules(_app: Sphinx, tree: nodes.document, _page: str) -> None:
    """Makes a chapter's own links to rules into citations, which the page opens in place."""
    rules = {rule.id: rule for system in SYSTEMS.values() for rule in system.rules.values()}
    for link in tree.findall(nodes.reference):
        if rule := rules.get(link.get("refid") or link.get("refuri", "").partition("#")[2]):
            link["reftitle"] = gist(rule)
            link["classes"].append("cite")


def _parts(node: nodes.Element, name: str) -> list[nodes.container]:
    return [part for part in node.findall(nodes.container) if part.get("nb_element") == name]


def _draw(bundle: nodes.container) -> list[Drawn]:
    for version in bundle.children:
        if isinstance(version, nodes.container) and version["mime_type"] == "text/html":
            html = version.astext()
            if html.startswith(STYLE_TAG):
                drawn = Drawn(html=Surroundings(site=ROOT).linked(unstyled(html)))
                bundle.parent.replace(bundle, drawn)
                return [drawn]
    return []


def _place_code(cell: nodes.container) -> None:
    tags = cell["cell_metadata"].get("tags", ())
    for source in _parts(cell, "cell_code_source"):
        if "fold-code" in tags:
            opening = '<details class="folded-code"><summary>The Python behind this</summary>'
            source.insert(0, nodes.raw("", opening, format="html"))
            source.append(nodes.raw("", "</details>", format="html"))
        elif "needs-lab" in tags:
            source.append(nodes.paragraph("", "This cell needs JupyterLab.", classes=["needs-lab"]))
            cell.children = [source]
        elif not {"show-code", "run-code"} & set(tags):
            source.parent.remove(source)
    if not cell.children:
        cell.parent.remove(cell)
