import gc
import sys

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

pytest_plugins = ["gaolkit.site.validation"]

sys.modules["rfc3987_syntax"] = None  # jsonschema would spend a second on this unused grammar
gc.set_threshold(50_000)  # with thousands of tests in memory, collecting often is slow
