"""What import-linter cannot see: circles, and imports that are written as text."""

import ast
import re
import subprocess
import sys
from configparser import ConfigParser
from graphlib import TopologicalSorter
from pathlib import Path
from pkgutil import resolve_name

import grimp
import pytest

ROOT = Path(__file__).parent.parent
GAMES = [f"gaolkit.{name}" for name in ("gaol28", "gaol72", "ghosts", "nomad")]
NAMED = r"gaolkit(?:\.\w+)+(?::[\w.]+)?"
NOT_IMPORTS = {
    ("gaolkit.browser.console", "gaolkit.balance"),  # it says that these need JupyterLab
    ("gaolkit.browser.console", "gaolkit.notebook"),
    ("gaolkit.panels.panel", "gaolkit.display"),  # a group of entry points
    ("gaolkit.systems.registry", "gaolkit.systems"),
}


def named_in_python():
    """Each module, with each text in it that is the name of a module or of something in one."""
    for path in sorted((ROOT / "gaolkit").rglob("*.py")):
        module = ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            text = node.value if isinstance(node, ast.Constant) else None
            is_name = isinstance(text, str) and re.fullmatch(NAMED, text)
            if is_name and (module, text) not in NOT_IMPORTS:
                yield module, text


@pytest.fixture(scope="module")
def graph():
    """Every import that can run, including those that are written as text."""
    graph = grimp.build_graph("gaolkit", cache_dir=None, exclude_type_checking_imports=True)
    for module, text in named_in_python():
        resolve_name(text)
        assert text.partition(":")[0] in graph.modules, f"{module} should write {text} with a colon"
        graph.add_import(importer=module, imported=text.partition(":")[0])
    return graph


def layers_of(contract):
    config = ConfigParser()
    config.read(ROOT / ".importlinter", "utf-8")
    section = config[f"importlinter:contract:{contract}"]
    layers = [set(re.findall(r"\w+", line)) for line in section["layers"].strip().splitlines()]
    return layers, set(section["containers"].split())


@pytest.mark.parametrize("contract", ["layers", "games"])
def test_imports_written_as_text_resolve_and_keep_to_the_layers(graph, contract):
    assert graph.direct_import_exists(
        importer="gaolkit.gaol28.system", imported="gaolkit.gaol28.commands"
    )
    assert not graph.find_illegal_dependencies_for_layers(*layers_of(contract))


@pytest.mark.slow
def test_a_game_names_only_itself_and_the_kit_in_text_and_never_imports_the_root(graph):
    for module, text in named_in_python():
        if (game := ".".join(module.split(".")[:2])) in GAMES:
            assert text.startswith((game, "gaolkit.kit")), module
    importers = graph.find_modules_that_directly_import("gaolkit")
    assert not [module for module in importers if module.startswith(tuple(GAMES))]


def test_javascript_calls_only_what_the_browser_package_has():
    scripts = "\n".join(path.read_text("utf-8") for path in (ROOT / "widgets").rglob("*js"))
    calls = re.findall(rf"""["'`]({NAMED}:\w+)["'`]""", scripts)
    imports = re.findall(rf"""pyimport\(["'`]({NAMED})""", scripts)
    assert calls
    assert imports
    for text in *calls, *imports:
        assert text.startswith("gaolkit.browser."), text
        resolve_name(text)


def test_no_import_runs_in_a_circle():
    """Those in functions and under TYPE_CHECKING count too, bar the types of a System's parts."""
    graph = grimp.build_graph("gaolkit", cache_dir=None)
    imports = {
        name: graph.find_modules_directly_imported_by(name) - {name} for name in graph.modules
    }
    imports["gaolkit.systems.system"] &= graph.find_descendants("gaolkit.core")
    order = list(TopologicalSorter(imports).static_order())
    assert order.index("gaolkit.core.game") < order.index("gaolkit.panels.frame.frame")


def test_engines_and_the_kits_rules_side_load_only_the_standard_library():
    kit = [f"gaolkit.kit.{name}" for name in ("rules", "checks", "text", "warbands", "bots")]
    code = (
        f"import sys; before = set(sys.modules); import {', '.join([*GAMES, *kit])}; "
        "print(*set(sys.modules) - before)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {name.partition(".")[0] for name in loaded} - sys.stdlib_module_names == {"gaolkit"}
    assert "gaolkit.panels" not in loaded
