import importlib
import sys

import pytest

from gaolkit.authoring.new import write_game
from gaolkit.authoring.origin import Origin
from gaolkit.panels.panel import KINDS
from gaolkit.systems import system
from gaolkit.systems.registry import SYSTEMS


@pytest.fixture
def moat(tmp_path, monkeypatch):
    """Writes a new game, makes edits of (file, old, new), and declares it for this test alone."""

    def declare(*edits, skirmish=False):
        folder = write_game("moat", tmp_path, Origin(""), skirmish)
        for name, old, new in edits:
            path = folder / ("src/moat" if "/" not in name else "") / name
            text = path.read_text(encoding="utf-8") if path.exists() else ""
            assert old in text
            path.write_text(text.replace(old, new, 1), encoding="utf-8")
        monkeypatch.syspath_prepend(folder / "src")
        importlib.invalidate_caches()
        monkeypatch.setattr(SYSTEMS, "declared", {**SYSTEMS.declared, "moat": "moat:SYSTEM"})
        monkeypatch.setattr(SYSTEMS, "_loaded", dict(SYSTEMS._loaded))
        monkeypatch.setattr(SYSTEMS, "faults", {})
        return folder

    yield declare
    system.report.cache_clear()
    for name in [name for name in sys.modules if name.partition(".")[0] == "moat"]:
        del sys.modules[name]
    for kind in [kind for kind in KINDS if kind.startswith("moat.")]:
        del KINDS[kind]
