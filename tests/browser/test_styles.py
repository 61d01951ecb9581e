"""One game's styles cannot reach another's, and a host page's cannot beat ours."""

from dataclasses import replace

import pytest

from gaolkit.panels.display import styles
from gaolkit.panels.frame.frame import Frame
from gaolkit.panels.registry import example_of
from gaolkit.systems.registry import SYSTEMS

GREEDY = """
*, .gaol, .gaol * { outline-offset: 7px }
@media screen { :is(div, p), svg, [title="a, b"] { outline-offset: 7px } }
"""
MARKED = "all => all.map(each => getComputedStyle(each).outlineOffset === '7px')"


@pytest.fixture
def page(browser):
    with browser.new_page() as opened:
        yield opened


def an_example(system):
    rule = next(iter(system.rules))
    example = example_of(rule)
    return Frame(example.panel, example.panel, example.hint, rule).element()


@pytest.mark.parametrize("name", SYSTEMS)
def test_a_games_styles_reach_all_of_its_own_panel_and_nothing_else(page, tmp_path, name):
    (sheet := tmp_path / "style.css").write_text(GREEDY)
    css = styles.scoped(replace(SYSTEMS[name], styles=[sheet]))
    panels = (f"<main id={each.name}>{an_example(each)}</main>" for each in SYSTEMS.values())
    page.set_content(f"<style>{css}</style>{''.join(panels)}")
    own = f"#{name} .panel-body, #{name} .panel-body *"
    assert set(page.locator(own).evaluate_all(MARKED)) == {True}
    assert set(page.locator(f":not({own})").evaluate_all(MARKED)) == {False}


def test_styles_outside_the_layers_do_not_restyle_a_panel(page):
    looks = "all => all.map(each => ['color', 'font', 'fill'].map(p => getComputedStyle(each)[p]))"
    page.set_content(styles.styled(f'<div class="host">{an_example(SYSTEMS["gaol72"])}</div>'))
    before = page.locator(".gaol *").evaluate_all(looks)
    page.add_style_tag(content="body .host :is(a, p, b, button) { color: lime; font-size: 5px }")
    assert page.locator(".gaol *").evaluate_all(looks) == before
