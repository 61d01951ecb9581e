"""A game's SVG paths, which are kept as data."""

import json
from pathlib import Path


def drawings(module_file: str) -> dict[str, str]:
    """The paths by name in the `drawings.json` beside a module: `drawings(__file__)`."""
    return dict(json.loads(Path(module_file).with_name("drawings.json").read_text("utf-8")))
