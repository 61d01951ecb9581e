"""Addresses that readers hold: pages, anchors, and the places that links and saves name."""

import re

import pytest

from tests.released.frozen import frozen


@pytest.mark.parametrize(("page", "old"), frozen("pages.json"), ids=lambda each: str(each)[:30])
def test_a_released_page_keeps_its_anchors_and_panels(site, page, old):
    html = (site / f"{page}.html").read_text(encoding="utf-8")
    assert set(old["anchors"]) <= set(re.findall(r' id="([^"]+)"', html))
    # The mark after a colon only tells twins apart, and a link falls back on the name before it.
    places = set(re.findall(r'data-place="([^":]+)', html))
    kept = set(re.findall(r'data-place="([^":]+)[^"]*" data-kept', html))
    assert {place.partition(":")[0] for place in old["places"]} <= places
    assert {place.partition(":")[0] for place in old["kept"]} <= kept
