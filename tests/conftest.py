"""Settings for the whole test run."""

import os

import matplotlib
import pytest
from hypothesis import HealthCheck, settings

# Not through MPLBACKEND: the notebooks' kernels would inherit that and lose their inline figures.
matplotlib.use("Agg")

settings.register_profile(
    "tutor", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("tutor")


def pytest_sessionfinish(session):
    """Under CI every tool is installed, so a skip means that something went untested."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CI") == "true" and reporter and reporter.stats.get("skipped"):
        reporter.write_line("\nWith CI=true a skipped test fails the run.", red=True)
        session.exitstatus = session.exitstatus or pytest.ExitCode.TESTS_FAILED
