"""The folder that a build writes to. Only files that an earlier build wrote are ever replaced."""

import shutil
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from os.path import lexists
from pathlib import Path

from gaolkit.cache import files_under
from gaolkit.core.text.words import counted
from gaolkit.site.errors import SiteError

_LISTING = ".gaolkit-files"
_UNLISTED = (".buildinfo", ".gaolkit-release", ".nojekyll")
"""What the first release wrote and left out of its listing."""


def check_replaceable(out: Path, names: Iterable[str]) -> None:
    """Refuse a folder that cannot be written to, or in which these files would replace others'."""
    if out.exists() and not out.is_dir():
        raise SiteError(f"{out} is a file. Give a folder to build into.")
    try:
        out.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=out).close()
    except OSError as error:
        raise SiteError(f"{out} cannot be written to: {error.strerror}.") from None
    ours = _listed(out)
    taken = sorted(
        {
            path.relative_to(out).as_posix()
            for name in names
            for path in _in_the_way(out, name)
            if path not in ours and not (path.name == ".nojekyll" and not path.stat().st_size)
        }
    )
    if taken:
        more = f" and {counted(len(taken) - 1, 'other file')}" if taken[1:] else ""
        raise SiteError(
            f"{out} holds {taken[0]}{more}, which gaolkit did not write and would replace. "
            "Nothing was changed. Give another folder with --out."
        )


def replace_site(out: Path, site: Path) -> None:
    """Take away the last build's files, and no others, then copy the new ones in."""
    paths = [*files_under(site), *site.glob(".nojekyll")]
    new = {out / path.relative_to(site): path for path in paths}
    names = sorted(path.relative_to(out).as_posix() for path in new)
    check_replaceable(out, names)
    for old in _listed(out) - new.keys():
        old.unlink(missing_ok=True)
        with suppress(OSError):  # a folder stays if anything is left in it
            for folder in old.relative_to(out).parents[:-1]:
                (out / folder).rmdir()
    # The listing comes first, so that the next build can replace one that was cut short.
    (out / _LISTING).write_text("\n".join(names), encoding="utf-8")
    for path, source in new.items():
        if not (path.is_file() and path.read_bytes() == source.read_bytes()):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.unlink(missing_ok=True)  # a link is replaced, and not written through
            shutil.copyfile(source, path)


def _listed(out: Path) -> set[Path]:
    if not (out / _LISTING).exists():
        return set()
    names = [*(out / _LISTING).read_text(encoding="utf-8").splitlines(), *_UNLISTED]
    root = out.resolve()
    return {out / name for name in names if root in (root / name).resolve().parents}


def _in_the_way(out: Path, name: str) -> list[Path]:
    """Whatever has the file's name, and any file that has the name of one of its folders."""
    folders = [out / folder for folder in Path(name).parents[:-1]]
    found = [folder for folder in folders if folder.is_file()]
    return [*found, out / name] if lexists(out / name) else found
