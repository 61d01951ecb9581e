"""The reader's own copy of the chapters."""

import shutil
from pathlib import Path

from gaolkit.site.book import PAGES, current_book
from gaolkit.site.runtime import files_under


def copy_chapters(folder: Path) -> int:
    """Add the chapters that the folder lacks, and say how many. Nothing is ever overwritten."""
    book, added = current_book().folder, 0
    for chapter in (path for path in files_under(book) if path.suffix in PAGES):
        copy = folder / chapter.relative_to(book)
        if not copy.exists():
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(chapter, copy)
            added += 1
    return added
