"""Time the library: python -m tests.benchmarks [targets] [features] [painting]"""

import sys
from importlib import import_module

PARTS = ["targets", "features", "painting"]

if unknown := set(sys.argv[1:]) - set(PARTS):
    sys.exit(f"There is no benchmark {min(unknown)!r}: choose from {', '.join(PARTS)}.")
for part in sys.argv[1:] or PARTS:
    import_module(f"tests.benchmarks.{part}").run()
