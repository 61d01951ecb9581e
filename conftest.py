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
