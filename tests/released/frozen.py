"""What each release stored and offered. Each wrote its own files, and they never change."""

import json
from pathlib import Path


def frozen(name):
    """The entries of one file, from every release that has it."""
    paths = sorted(Path(__file__).parent.glob(f"*/{name}"))
    assert paths, name
    files = [json.loads(path.read_text(encoding="utf-8")) for path in paths]
    return [each for file in files for each in (file.items() if isinstance(file, dict) else file)]
