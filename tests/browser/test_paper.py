from io import BytesIO

import pytest
from pypdf import PdfReader

from gaolkit.core.registry import SYSTEMS


def test_the_pdf_has_every_rule_with_its_diagram(site):
    pages = PdfReader(site / "gaolkit.pdf").pages
    text = "".join("".join(page.extract_text().split()) for page in pages)
    for system in SYSTEMS.values():
        for rule in system.rules.values():
            assert f"{rule.number}{rule.title}".replace(" ", "")[:8] in text, rule.id
    assert text.count("abcdefgh") > 20


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("name", SYSTEMS)
def test_a_quick_reference_fits_one_sheet(new_reader, name, paper):
    reader = new_reader(color_scheme="dark")
    reader.open(f"{name}/reference.html")
    assert len(PdfReader(BytesIO(reader.page.pdf(format=paper))).pages) == 1
