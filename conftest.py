from hypothesis import HealthCheck, settings

# The same examples on every run, so that a failure is the code's and can be repeated.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_collectstart(collector):
    """Notebooks store text alone, and nbval compares all of it."""
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("text/html", "application/vnd.jupyter.widget-view+json")
