import re

from gaolkit.gaol28.panels.mistakes import MISTAKES, usual_mistakes
from gaolkit.gaol28.panels.play import Play
from gaolkit.panels.saving.saves import opened


def test_each_mistake_links_to_its_own_playable_position():
    links = re.findall(r'href="@root/gaol28/play.html(#.*?)"', usual_mistakes().content)
    boards = [opened(link) for link in links]
    assert boards == [mistake.board for mistake in MISTAKES]
    assert len(set(boards)) == len(MISTAKES)
    assert all(Play().admits(board) and board.state.actions() for board in boards)
