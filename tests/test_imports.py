from graphlib import TopologicalSorter

import grimp


def test_no_import_runs_in_a_circle():
    """Those inside functions and under TYPE_CHECKING count too. A failure names the circle."""
    graph = grimp.build_graph("gaolkit", cache_dir=None)
    imports = {
        name: graph.find_modules_directly_imported_by(name) - {name} for name in graph.modules
    }
    order = list(TopologicalSorter(imports).static_order())
    assert order.index("gaolkit.core.game") < order.index("gaolkit.panels.frame.frame")
