"""Someone who is writing a book of two small games, and edits its files."""

import os
import shutil
import subprocess
import sys

import nbformat

from gaolkit.authoring.new import write_game
from gaolkit.authoring.origin import Origin

CONTENTS = """\
format: jb-book
root: index
chapters:
  - file: moat/examples
  - file: fort/examples
  - file: notes
"""


class Author:
    def __init__(self, folder, **environment):
        self.folder, self.book = folder, folder / "book"
        for game in "moat", "fort":
            write_game(game, folder, Origin(""))
            (self.book / game).mkdir(parents=True)
            chapter = nbformat.read(folder / game / f"book/{game}/examples.ipynb", 4)
            # Each run of the chapter leaves a line in a file outside the book.
            mark = f"print({game!r}, file=open({str(folder / 'runs.txt')!r}, 'a'), flush=True)"
            chapter.cells.append(nbformat.v4.new_code_cell(mark))
            nbformat.write(chapter, self.book / game / "examples.ipynb")
        (self.book / "_toc.yml").write_text(CONTENTS)
        (self.book / "index.md").write_text("# Two games\n\nRead [](notes.md#first).\n")
        (self.book / "notes.md").write_text(
            "# Notes\n\n## First\n\nMind [the water](#fort-swim).\n"
        )
        sources = [str(folder / game / "src") for game in ("moat", "fort")]
        self.environment = os.environ | {
            "GAOLKIT_SYSTEMS": "moat=moat:SYSTEM fort=fort:SYSTEM",
            "PYTHONPATH": os.pathsep.join(sources),
            **environment,
        }

    def edit(self, file, old, new):
        text = (self.folder / file).read_text(encoding="utf-8")
        assert old in text
        (self.folder / file).write_text(text.replace(old, new), encoding="utf-8")

    def command(self, name, *flags):
        return [sys.executable, "-m", "gaolkit", name, "--book", self.book, *flags]

    def build(self, out, *flags, **environment):
        command = self.command("build", "--out", self.folder / out, *flags)
        env = self.environment | environment
        return subprocess.run(command, cwd=self.folder, env=env, capture_output=True, text=True)

    def chapters_run(self):
        """Since this was last asked."""
        log = self.folder / "runs.txt"
        found = sorted(log.read_text().split()) if log.exists() else []
        log.unlink(missing_ok=True)
        return found

    def files(self, out):
        site = self.folder / out
        return {
            p.relative_to(site).as_posix(): p.read_bytes() for p in site.rglob("*") if p.is_file()
        }

    def clean_files(self, *flags):
        """What a build with nothing cached gives."""
        shutil.rmtree(self.folder / "clean", ignore_errors=True)
        done = self.build("clean/site", *flags, GAOLKIT_CACHE=str(self.folder / "clean/cache"))
        assert done.returncode == 0, done.stderr
        assert self.chapters_run() == ["fort", "moat"]
        return self.files("clean/site")
