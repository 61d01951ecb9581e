import io
import json
import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from gaolkit.core.data import PACKAGE, data_path
from gaolkit.site.errors import SiteError
from gaolkit.site.extension.links import broken_links, links_in
from gaolkit.site.runtime import packages
from gaolkit.site.runtime.front_end import front_end, packed_runtime
from gaolkit.site.runtime.sealing import DRAFT


def test_broken_links_are_found():
    links = [
        "b.html#there",
        "b.html#gaol/1/x",
        "https://example.org",
        "b.html#gone",
        "c.html",
        "#here",
    ]
    html = {"a.html": "".join(f'<a href="{link}">' for link in links), "b.html": '<p id="there">'}
    pages = {name: links_in(text) for name, text in html.items()}
    found = [fault.split()[-1] for fault in broken_links(pages, html)]
    assert found == ["#here", "b.html#gone", "c.html"]


@pytest.fixture
def bare(tmp_path, monkeypatch):
    """An empty cache, and an empty folder as all of PATH."""
    (tmp_path / "bin").mkdir()
    monkeypatch.setenv("GAOLKIT_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    return tmp_path


def test_without_npm_the_site_points_at_pyodides_cdn(bare):
    files = packed_runtime() | front_end()
    assert json.loads(files[f"{DRAFT}runtime.json"])["pyodide"] == packages.PYODIDE_CDN
    assert b"@font-face" not in files[f"{DRAFT}book.css"]
    with zipfile.ZipFile(io.BytesIO(files[f"{DRAFT}games/gaol28.zip"])) as engine:
        for name in "gaol28/text/rules.py", "gaol28/bots/network/weights.json":
            assert engine.read(f"gaolkit/{name}") == (PACKAGE / name).read_bytes()


def test_a_download_with_the_wrong_hash_is_refused(bare):
    npm = bare / "bin/npm"
    npm.write_text("#!/bin/sh\necho other > pyodide.tgz\n")
    npm.chmod(0o755)
    with pytest.raises(SiteError, match="wrong hash"):
        packages.archive_of(packages.PYODIDE)
    assert list((bare / "cache").iterdir()) == []


def python_in(folder, *arguments, cwd=None):
    """Run Python with `folder` as the place where gaolkit is."""
    environment = {**os.environ, "PYTHONPATH": str(folder), "PYTHONDONTWRITEBYTECODE": "1"}
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(
        command, cwd=cwd or folder, env=environment, capture_output=True, text=True
    )


@pytest.fixture
def project(tmp_path):
    """A copy of the project with a book of one chapter."""
    folder = tmp_path / "project"
    for name in ("gaolkit", "widgets"):
        shutil.copytree(data_path(name), folder / name)
    (folder / "book").mkdir()
    for name in ("_config.yml", "conftest.py", "pyproject.toml", "README.md"):
        shutil.copy(data_path(name), folder)
    (folder / "book/gaol28").mkdir()
    shutil.copy(data_path("book/gaol28/turn.ipynb"), folder / "book/gaol28")
    for page in ("index", "credits"):
        (folder / f"book/{page}.md").write_text(f"# {page}\n")
    (folder / "book/_toc.yml").write_text(
        "root: index\nentries: [file: credits, file: gaol28/turn]"
    )
    return folder


@pytest.mark.slow
def test_changing_a_number_in_the_engine_fails_nbval(project):
    nbval = ["-m", "pytest", "--nbval", "--nbval-current-env", "book"]
    assert python_in(project, *nbval).returncode == 0
    options = project / "gaolkit/gaol28/engine/options.py"
    die = "brawler_die: int = number("
    options.write_text(options.read_text().replace(f"{die}10", f"{die}12"))
    changed = python_in(project, *nbval)
    assert changed.returncode == 1
    assert "make refresh" in changed.stdout


@pytest.mark.slow
def test_a_wheel_builds_the_site_and_is_not_written_to(project, tmp_path):
    assert python_in(project, "-m", "build", "--wheel", "--no-isolation").returncode == 0
    installed, out = tmp_path / "installed", tmp_path / "out"
    shutil.unpack_archive(next(project.glob("dist/*.whl")), installed, "zip")
    assert {path.name.partition("-")[0] for path in installed.iterdir()} == {"gaolkit"}
    out.mkdir()
    (out / "mine.txt").write_text("mine")
    before = set(installed.rglob("*"))
    built = python_in(installed, "-m", "gaolkit", "build", "--out", out, "--only=*", cwd=out)
    assert built.returncode == 0, built.stderr
    assert 'data-rule="g28-move"' in (out / "gaol28/turn.html").read_text(encoding="utf-8")
    assert not (out / "gaol28/play.html").exists()  # so it was the wheel's book that was built
    assert (out / "mine.txt").read_text() == "mine"
    assert set(installed.rglob("*")) == before
