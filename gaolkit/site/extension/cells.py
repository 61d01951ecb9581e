"""Turns a notebook's cells into a page: rules become sections, and code is put away."""

import re
from collections.abc import Mapping
from typing import Any

from docutils import nodes
from sphinx.transforms import SphinxTransform
from sphinx.util.osutil import relative_uri
from sphinx.writers.html5 import HTML5Translator

from gaolkit.core import Rule
from gaolkit.panels.display.standalone import DisplayContext
from gaolkit.panels.display.styles import STYLE_TAG, unstyled
from gaolkit.panels.text.statements import ROOT, gist
from gaolkit.site.chapters import Chapters
from gaolkit.site.running import RULE, Section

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


def cells_to_page(chapters: Chapters) -> type[SphinxTransform]:
    class CellsToPage(SphinxTransform):
        default_priority = 200  # before Sphinx collects sections and labels

        def apply(self, **kwargs: Any) -> None:
            for cell in _parts(self.document, "cell_code"):
                drawn = [node for bundle in _parts(cell, "mime_bundle") for node in _draw(bundle)]
                if drawn and (example := RULE.match(drawn[-1]["html"])):
                    rule = chapters.runs[self.env.docname].sections[example[1]]
                    section = _section(example[1], rule, drawn[-1])
                    self.document.note_explicit_target(section)
                    cell.parent.replace(cell, section)
                else:
                    _place_code(cell)

    return CellsToPage


def _section(rule_id: str, rule: Section, example: Drawn) -> nodes.section:
    number = nodes.inline("", rule.number, classes=["rule-number"])
    title = nodes.title("", "", number, nodes.Text(f" {rule.title}"))
    words, paper, others = (Drawn(html=h) for h in (rule.statement, rule.on_paper, rule.see_also))
    parts = title, words, example.deepcopy(), paper, others
    return nodes.section("", *parts, ids=[rule_id], names=[rule_id], classes=["rule"])


def cite_rules(tree: nodes.document, rules: Mapping[str, Rule]) -> dict[str, str]:
    """Make a chapter's own links to rules into citations, and give each cited rule's gist."""
    cited = {}
    for link in tree.findall(nodes.reference):
        if rule := rules.get(link.get("refid") or link.get("refuri", "").partition("#")[2]):
            link["reftitle"] = cited[rule.id] = gist(rule)
            link["classes"].append("cite")
    return cited


def _parts(node: nodes.Element, name: str) -> list[nodes.container]:
    return [part for part in node.findall(nodes.container) if part.get("nb_element") == name]


def _draw(bundle: nodes.container) -> list[Drawn]:
    for version in bundle.children:
        if isinstance(version, nodes.container) and version["mime_type"] == "text/html":
            html = version.astext()
            if html.startswith(STYLE_TAG):
                drawn = Drawn(html=DisplayContext(site=ROOT).linked(unstyled(html)))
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
