"""What each release stored and offered. Each wrote its own files, and they never change."""

import json
from pathlib import Path

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/names.json"))


def frozen(name):
    """The entries of one file, from every release."""
    files = [json.loads((release / name).read_text(encoding="utf-8")) for release in RELEASES]
    return [each for file in files for each in (file.items() if isinstance(file, dict) else file)]
