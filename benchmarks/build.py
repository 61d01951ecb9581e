"""Times the edit loop and CI at this checkout's last commit, beside the release 793e073.

    python benchmarks/build.py [build] [quick] [ci]

Each version is copied to a temporary folder and given an environment and a cache of its own, with
Pyodide already fetched. Run it on an idle machine. On two cores `ci` takes 35 minutes, and the
other parts 12.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from gaolkit.site.runtime.packages import cache_folder, has_runtime

ROOT = Path(__file__).parent.parent
PEER = "793e073"
FIRST = "A first build"


class Version:
    def __init__(self, folder: Path, commit: str) -> None:
        self.folder, self.cache = folder / "project", folder / "cache"
        self.is_incremental = commit != PEER
        subprocess.run(["git", "clone", "--quiet", ROOT, self.folder], check=True)
        subprocess.run(["git", "checkout", "--quiet", commit], cwd=self.folder, check=True)
        self.empty_cache()

    def empty_cache(self) -> None:
        shutil.rmtree(self.cache, ignore_errors=True)
        self.cache.mkdir()
        for archive in cache_folder().glob("*.tgz"):
            shutil.copy(archive, self.cache)

    def seconds(self, command: str) -> float:
        env = os.environ | {"GAOLKIT_CACHE": str(self.cache)}
        env.pop("PYTHONDONTWRITEBYTECODE", None)
        start = time.perf_counter()
        done = subprocess.run(
            command, shell=True, cwd=self.folder, env=env, capture_output=True, text=True
        )
        if done.returncode:
            sys.exit(f"{command} failed:\n{done.stdout[-4000:]}{done.stderr[-4000:]}")
        return time.perf_counter() - start

    def edit(self, file: str, old: str, new: str) -> None:
        text = (self.folder / file).read_text(encoding="utf-8")
        assert old in text, file
        (self.folder / file).write_text(text.replace(old, new, 1), encoding="utf-8")

    def timings(self, parts: list[str]) -> Iterator[tuple[str, float]]:
        if "ci" in parts:  # first, so that it includes making the environment
            yield "`.ci/run`", self.seconds("bash .ci/run")
        self.seconds("make .venv/.developer")
        if "quick" in parts:
            self.seconds("make lint")  # as in an edit loop, mypy's cache is warm
            yield "`make quick`", self.seconds("make quick")
        if "build" in parts:
            build = ".venv/bin/gaolkit build --out _build/timed"
            self.empty_cache()
            yield FIRST, (first := self.seconds(build))
            if not self.is_incremental:  # every build of the peer's is a first one
                yield from [(FIRST, first)] * 3
                return
            yield "A build with nothing changed", self.seconds(build)
            self.edit("book/gaol28/turn.ipynb", " the ", " that ")
            yield "After a change to one chapter's words", self.seconds(build)
            self.edit("gaolkit/ghosts/__init__.py", "\n\n", "\n\n# Edited.\n")
            start = time.time()
            yield "After a change to one game's engine", self.seconds(build)
            runs = list(self.cache.glob("builds/*/cache/runs/**/*.run"))
            if again := [each for each in runs if each.stat().st_mtime > start]:
                names = sorted(f"{each.parent.name}/{each.stem}" for each in again)
                print(f"That ran {len(again)} chapters of {len(runs)}:", *names, file=sys.stderr)


def main(parts: list[str]) -> None:
    has_runtime()
    head = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=ROOT, text=True).strip()
    with tempfile.TemporaryDirectory() as new, tempfile.TemporaryDirectory() as old:
        ours, peer = Version(Path(new), head), Version(Path(old), PEER)
        print(f"| Work | Time | {PEER} | Ratio | Share of a first build |\n|---|--:|--:|--:|--:|")
        first = 0.0
        for (work, now), (_, was) in zip(ours.timings(parts), peer.timings(parts), strict=True):
            first = now if work == FIRST else first
            share = f"{now / first:.1%}" if first else ""
            print(f"| {work} | {now:.1f} s | {was:.0f} s | {now / was:.3f} | {share} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:] or ["build", "quick", "ci"])
