import pkgutil
import re
from importlib import import_module

from gaolkit import kit
from gaolkit.core.data import data_path


def test_the_reference_lists_each_modules_names_and_no_others():
    text = data_path("docs/extending.md").read_text("utf-8")
    top, modules = text.partition("### `gaolkit.kit`")[2].split("### The rules' side")
    listed = {"": set(re.findall(r"`(\w+)`", " ".join(re.findall(r"^\|(.*?)\|", top, re.M))))}
    module = ""
    for named, names in re.findall(r"^\| (?:`(\w+)` )?\| (`.*?) \|", modules, re.M):
        module = named or module
        listed.setdefault(module, set()).update(re.findall(r"`(\w+)`", names))
    found = (each.name for each in pkgutil.iter_modules(kit.__path__))
    offered = {name: set(import_module(f"gaolkit.kit.{name}").__all__) for name in found}
    assert listed == {"": set(kit.__all__), **offered}
