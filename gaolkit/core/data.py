"""Finds the book and the front end, which a wheel carries inside the package."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent


def data_path(name: str) -> Path:
    packed = PACKAGE / "_data"
    return (packed if packed.is_dir() else PACKAGE.parent) / name
