"""Readers copy the book's chapters, so whatever those import has to last."""

import ast
import json
from importlib import import_module
from pathlib import Path
from types import ModuleType

import pytest

BOOK = Path(__file__).parents[2] / "book"


def private_imports(code):
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Import):
            modules = [each.name for each in node.names if each.name.startswith("gaolkit")]
            yield from (name for name in modules if not hasattr(import_module(name), "__all__"))
        elif isinstance(node, ast.ImportFrom) and node.module.startswith("gaolkit"):
            public, names = getattr(import_module(node.module), "__all__", ()), {}
            exec(ast.unparse(node), names)
            for each in node.names:
                value = names[each.asname or each.name]
                is_public_module = isinstance(value, ModuleType) and hasattr(value, "__all__")
                if each.name not in public and not is_public_module:
                    yield f"{node.module}.{each.name}"


def test_chapters_import_only_public_names():
    found = {}
    for path in BOOK.rglob("*.ipynb"):
        cells = json.loads(path.read_text(encoding="utf-8"))["cells"]
        code = "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
        found[path.relative_to(BOOK).as_posix()] = list(private_imports(code))
    assert "gaol28/attacking.ipynb" in found
    assert {chapter: names for chapter, names in found.items() if names} == {}


@pytest.mark.parametrize(
    "line",
    [
        "from gaolkit.gaol28.engine import tables",
        "from gaolkit.core.text.words import spelt",
        "import gaolkit.gaol28.engine.setup",
    ],
)
def test_a_private_name_is_noticed(line):
    assert list(private_imports(line))
