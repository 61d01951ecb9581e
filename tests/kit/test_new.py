import json
import subprocess
import tomllib

import pytest

from gaolkit.authoring.origin import checkout_origin, recorded_origin
from tests.kit.made import Project

BUILD_CHECK = """
from gaolkit.authoring.checks import check_build, outcome
from river_war import SYSTEM
print(*outcome(check_build, SYSTEM))
"""


@pytest.mark.slow
def test_a_new_game_installs_and_passes_its_tests_and_every_check(tmp_path):
    project = Project(tmp_path, "river_war")
    tested = project.run("-m", "pytest", "-q", cwd=project.folder)
    assert "5 passed" in tested.stdout
    checked = project.gaolkit("check", "river_war", "--record", "--quick")
    assert (checked.returncode, checked.stderr) == (0, "")
    assert {line.split()[0] for line in checked.stdout.splitlines()} == {"passed", "skipped"}
    played = project.gaolkit("simulate", "river_war", "--games", 20, "--jobs", 2, "--json")
    assert json.loads(played.stdout)["games"] == 20
    assert "rolls 3 or more" in project.gaolkit("rules", "river_war-swim").stdout

    for chapter in project.folder.glob("book/**/*.ipynb"):
        if chapter.stem != "index":
            chapter.unlink()  # so that the build has one chapter to run
    front = project.folder / "book/index.ipynb"
    front.write_text(front.read_text().replace("steady", "clever"))
    built = project.run("-c", BUILD_CHECK)
    assert "failed" in built.stdout
    assert "'clever' is not a bot for River War" in built.stdout


def test_it_is_short_and_takes_gaolkit_only_from_an_address(gaolkit, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert gaolkit("new", "ford")[0] == 0
    folder = tmp_path / "ford"
    texts = {path: path.read_text("utf-8") for path in folder.rglob("*") if path.is_file()}
    assert sum(texts[path].count("\n") for path in folder.glob("src/ford/*.py")) < 200
    assert not any(
        "newgame" in f"{path.relative_to(folder)} {texts[path]}".lower() for path in texts
    )
    assert tomllib.loads(texts[folder / "pyproject.toml"])["project"]["dependencies"] == []
    wanted = [line for line in texts[folder / "requirements.txt"].splitlines() if line[0] != "#"]
    assert wanted[0].startswith(("gaolkit @ file:", "gaolkit @ git+https:"))
    assert wanted[1:] == ["pytest", "-e ."]
    workflow = texts[folder / ".github/workflows/pages.yml"].splitlines()
    assert [line.strip() for line in workflow if "pip " in line] == [
        "- run: pip install -r requirements.txt"
    ]


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("River War", "as in 'river_war'"),
        ("river-war", "as in 'river_war'"),
        ("../up", "start with a letter"),
        ("7seas", "as in 'moat'"),
        ("", "start with a letter"),
        ("möat", "start with a letter"),
        ("m" * 31, "up to 30"),
        ("class", "Python uses"),
        ("random", "Python uses"),
        ("numpy", "an installed package"),
        ("gaolkit", "an installed package"),
        ("ghosts", "an installed game"),
        ("g28", "an installed game"),
        ("commanding_ghosts", "an installed game"),
        ("keeping", "gaolkit uses"),
        ("mine", "already there"),
    ],
)
def test_a_bad_name_is_refused_and_nothing_is_written(gaolkit, tmp_path, monkeypatch, name, reason):
    (tmp_path / "here/mine").mkdir(parents=True)
    monkeypatch.chdir(tmp_path / "here")
    status, out, err = gaolkit("new", name)
    assert (status, out, len(err.splitlines())) == (1, "", 1)
    assert reason in err
    assert {path.name for path in tmp_path.rglob("*")} == {"here", "mine"}


def test_pips_record_gives_the_address():
    cloned = {"url": "https://example.org/a/gaolkit", "vcs_info": {"vcs": "git", "commit_id": "1f"}}
    assert recorded_origin(json.dumps(cloned)).address == "git+https://example.org/a/gaolkit@1f"
    wheel = recorded_origin(json.dumps({"url": "file:///w/gaolkit.whl", "archive_info": {}}))
    assert (wheel.address, wheel.is_public) == ("file:///w/gaolkit.whl", False)
    assert recorded_origin(None).address == ""


@pytest.mark.parametrize(
    "remote", ["git@example.org:a/gaolkit.git", "https://me:secret@example.org/a/gaolkit.git"]
)
def test_a_checkout_gives_its_remote_once_the_commit_is_there(tmp_path, remote):
    def git(*words):
        who = "-c", "user.name=A", "-c", "user.email=a@example.org"
        return subprocess.check_output(["git", *who, *words], cwd=tmp_path, text=True).strip()

    git("init", "-q")
    git("commit", "-q", "--allow-empty", "-m", "First")
    git("remote", "add", "origin", remote)
    assert checkout_origin(tmp_path).address == tmp_path.as_uri()
    git("update-ref", "refs/remotes/origin/main", "HEAD")
    wanted = f"git+https://example.org/a/gaolkit.git@{git('rev-parse', 'HEAD')}"
    assert checkout_origin(tmp_path).address == wanted
