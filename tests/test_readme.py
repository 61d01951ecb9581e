import doctest
import re

from gaolkit.core.data import data_path

README = data_path("README.md")


def test_the_readmes_example_runs():
    failed, tried = doctest.testfile(str(README), module_relative=False)
    assert (failed, tried > 0) == (0, True)


def test_the_docs_link_only_to_files_that_exist():
    for page in [README, *data_path("docs").glob("*.md")]:
        text = re.sub(r"`[^`]*`", "", page.read_text(encoding="utf-8"))
        for link in re.findall(r"\]\((?!\w+:)([^)#]+)", text):
            assert (page.parent / link).exists(), f"{page.name} links to {link}"
