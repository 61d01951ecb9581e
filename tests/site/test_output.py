"""A build replaces only what a build wrote, and says what to do when it cannot start."""

import socket
import sys

import pytest

from gaolkit.site.errors import SiteError
from gaolkit.site.output import replace_site
from gaolkit.site.print.chromium import find_chromium
from gaolkit.site.runtime import packages
from gaolkit.site.serve import server_for


def folder_of(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def files_in(folder):
    paths = (path for path in folder.rglob("[!.]*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_text() for path in paths}


@pytest.fixture
def no_work(monkeypatch):
    monkeypatch.setattr("gaolkit.site.build.has_runtime", lambda: pytest.fail("It began."))


@pytest.mark.usefixtures("no_work")
@pytest.mark.parametrize("name", ["index.html", "gaol28/turn.html", "offline.js", "gaol28"])
def test_a_strangers_file_is_refused_before_any_work(gaolkit, tmp_path, name):
    status, _, err = gaolkit("build", "--out", folder_of(tmp_path, {name: "mine"}))
    assert (status, len(err.splitlines())) == (1, 1)
    assert f"holds {name}, which gaolkit did not write" in err
    assert files_in(tmp_path) == {name: "mine"}


@pytest.mark.usefixtures("no_work")
@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--out file/site", "cannot be written to"),
        ("--out file", "is a file"),
        ("--book game", "Did you mean game/book?"),
        ("--book game/book", "No installed game has its chapters in game/book"),
        ("--book other --out other/site", "is inside the book"),
        ("--book other", "_config.yml cannot be read"),
    ],
)
def test_a_wrong_folder_gets_one_line(gaolkit, tmp_path, monkeypatch, flags, said):
    files = {"file": "", "game/book/_toc.yml": "", "other/_toc.yml": "", "other/nomad/a.md": ""}
    monkeypatch.chdir(folder_of(tmp_path, files | {"other/_config.yml": "title: ["}))
    status, _, err = gaolkit("build", *flags.split())
    assert (status, len(err.splitlines())) == (1, 1)
    assert said in err


def test_a_second_build_replaces_the_first_and_nothing_else(tmp_path):
    out = folder_of(tmp_path / "out", {"_live/mine.txt": "mine"})
    replace_site(out, folder_of(tmp_path / "a", {"index.html": "a", "_live/a/engine.zip": "a"}))
    replace_site(out, folder_of(tmp_path / "b", {"index.html": "b", "_live/b/engine.zip": "b"}))
    after = {"index.html": "b", "_live/b/engine.zip": "b", "_live/mine.txt": "mine"}
    assert (files_in(out), (out / "_live/a").exists()) == (after, False)
    with pytest.raises(SiteError, match=r"_live/mine\.txt"):
        replace_site(out, folder_of(tmp_path / "c", {"index.html": "c", "_live/mine.txt": "c"}))
    assert files_in(out) == after


def test_npm_with_no_network_says_what_to_do(tmp_path, monkeypatch):
    folder_of(tmp_path, {"npm": "#!/bin/sh\necho npm error code ENOTFOUND >&2\nexit 1\n"})
    (tmp_path / "npm").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("GAOLKIT_CACHE", str(tmp_path / "cache"))
    with pytest.raises(SiteError, match=r"ENOTFOUND.*connect and run this again"):
        packages.archive_of(packages.PYODIDE)


@pytest.mark.parametrize(("platform", "reuses"), [("linux", True), ("win32", False)])
def test_on_windows_a_server_does_not_share_its_port(tmp_path, monkeypatch, platform, reuses):
    monkeypatch.setattr(sys, "platform", platform)
    with server_for(tmp_path, 0) as server:
        assert bool(server.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)) is reuses


@pytest.mark.parametrize(
    "name", ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"]
)
def test_chrome_and_edge_are_found_where_windows_puts_them(tmp_path, monkeypatch, name):
    (folder_of(tmp_path, {name: ""}) / name).chmod(0o755)
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("PROGRAMFILES(X86)", str(tmp_path))
    assert find_chromium() == str(tmp_path / name)
