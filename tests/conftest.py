"""Settings for the whole test run."""

import os
import sys

import matplotlib
import pytest
from hypothesis import HealthCheck, settings

# Not through MPLBACKEND: the notebooks' kernels would inherit that and lose their inline figures.
matplotlib.use("Agg")

settings.register_profile(
    "tutor", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("tutor")


def is_unavoidable(skip):
    """OpenSpiel has no build for the newest Pythons; see its line in pyproject.toml."""
    return sys.version_info >= (3, 15) and "spiel" in skip.longrepr[-1].lower()


def pytest_sessionfinish(session):
    """Under CI every tool is installed, so a skip means that something went untested."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    skips = reporter.stats.get("skipped", [])
    if os.environ.get("CI") == "true" and not all(map(is_unavoidable, skips)):
        reporter.write_line("\nWith CI=true a skipped test fails the run.", red=True)
        session.exitstatus = session.exitstatus or pytest.ExitCode.TESTS_FAILED
