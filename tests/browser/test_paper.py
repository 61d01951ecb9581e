import re
from io import BytesIO

import pytest
from pypdf import PdfReader

from gaolkit.panels.walk.walkthroughs import walkthroughs_of
from gaolkit.site.print.paper import MOST_DIAGRAMS
from gaolkit.systems.registry import SYSTEMS

RULES = [rule for system in SYSTEMS.values() for rule in system.rules.values()]
PRINTED = """(rule) => {
    const shown = (selector) => [...rule.querySelectorAll(selector)].filter(
        (each) => each.checkVisibility());
    return {
        controls: shown("button, input, select, textarea, [data-event]").length,
        diagrams: shown("figure").map((figure) => ({
            height: figure.querySelector(".picture").getBoundingClientRect().height,
            caption: figure.querySelector("figcaption").textContent,
            spills: figure.scrollWidth > figure.clientWidth + 8,
        })),
    };
}"""


def letters(text):
    return re.sub(r"[^a-z0-9]", "", text.replace("ﬁ", "fi").replace("ﬂ", "fl").lower())


@pytest.fixture(scope="module")
def pdf(site):
    return PdfReader(site / "gaolkit.pdf")


@pytest.fixture(scope="module")
def texts(pdf):
    return [page.extract_text() for page in pdf.pages]


@pytest.mark.parametrize("page", sorted({rule.page for rule in RULES}))
def test_each_rule_prints_as_captioned_diagrams_with_no_controls(new_reader, page):
    reader = new_reader(viewport={"width": 688, "height": 1000}, java_script_enabled=False)
    reader.page.emulate_media(media="print")
    reader.open(f"{page}.html")
    for rule in (rule for rule in RULES if rule.page == page):
        printed = reader.page.locator(f"#{rule.id}").evaluate(PRINTED)
        diagrams = printed["diagrams"]
        assert printed["controls"] == 0, rule.id
        assert 1 <= len(diagrams) <= MOST_DIAGRAMS, rule.id
        assert all(each["height"] > 15 and not each["spills"] for each in diagrams), rule.id
        captions = "".join(each["caption"] for each in diagrams)
        assert all(each in captions for each in walkthroughs_of(rule.id)[0].captions[1:])


def test_the_pdf_has_every_rule_with_its_walkthrough(texts):
    text = letters("".join(texts))
    for rule in RULES:
        assert letters(f"{rule.number}{rule.title}")[:8] in text, rule.id
        assert letters(walkthroughs_of(rule.id)[0].captions[-1])[:20] in text, rule.id
    assert not re.search(r"Play it\n|Reset\n", "".join(texts))


def test_the_contents_give_each_chapters_page(pdf, texts):
    links = [each.get_object() for each in pdf.pages[0]["/Annots"]]
    pages = [pdf.get_destination_page_number(pdf.named_destinations[a["/Dest"]]) + 1 for a in links]
    numbers = re.findall(r" (\d+)$", texts[0], re.M)
    assert list(map(int, numbers)) == list(dict.fromkeys(pages))
    assert len(numbers) > len({rule.page for rule in RULES})


def test_every_link_in_the_pdf_leads_somewhere(pdf):
    links = [each.get_object() for page in pdf.pages for each in page.get("/Annots", ())]
    places = pdf.named_destinations
    assert len(links) > len(RULES)
    for link in links:
        assert link["/Dest"] in places if "/Dest" in link else link["/A"]["/URI"].startswith("http")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("name", SYSTEMS)
def test_a_quick_reference_fits_one_sheet(new_reader, name, paper):
    reader = new_reader(color_scheme="dark")
    reader.open(f"{name}/table.html")
    first, *others = (
        p.extract_text() for p in PdfReader(BytesIO(reader.page.pdf(format=paper))).pages
    )
    assert all(letters(rule.title) in letters(first) for rule in SYSTEMS[name].rules.values())
    assert all(letters(text).startswith("teaching") for text in others[:1])
