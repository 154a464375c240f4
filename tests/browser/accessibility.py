"""Ask axe-core what is wrong with part of a page."""

from pathlib import Path

import pytest

AXE = Path(__file__).parents[2] / ".tools/node_modules/axe-core/axe.min.js"


def serious_violations(page, selector="html"):
    """One line for each serious or critical fault inside the elements that match `selector`."""
    if not AXE.exists():
        pytest.skip("axe-core is missing: run `npm install --prefix .tools axe-core@4`.")
    page.evaluate(AXE.read_text(encoding="utf-8"))
    violations = page.evaluate("async selector => (await axe.run(selector)).violations", selector)
    return [
        f"{violation['id']} at {node['target']}: {node['failureSummary']}"
        for violation in violations
        for node in violation["nodes"]
        if node["impact"] in ("serious", "critical")
    ]
