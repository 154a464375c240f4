"""Stopwatches, and the lines that the benchmarks print."""

import gc
import subprocess
import sys
import time
import tracemalloc
from statistics import median


def seconds(work, prepare=tuple, repeats=5):
    """The median time of work(*prepare()), each time on freshly prepared arguments."""
    return median(once(work, *prepare()) for _ in range(repeats))


def once(work, *args):
    gc.collect()
    start = time.perf_counter()
    work(*args)
    return time.perf_counter() - start


def side_by_side(*works, repeats=5):
    """The median time of each, taking turns so that a busy machine slows all alike."""
    rounds = [[once(work) for work in works] for _ in range(repeats)]
    return [median(times) for times in zip(*rounds, strict=True)]


def in_new_process(statement, setup=""):
    """The median time of a statement in fresh interpreters, where no position has been made."""
    script = (
        f"import time\n{setup}\nstart = time.perf_counter()\n{statement}\n"
        "print(time.perf_counter() - start)"
    )
    outputs = (subprocess.check_output([sys.executable, "-c", script]) for _ in range(5))
    return median(float(output.split()[-1]) for output in outputs)


def peak_bytes(work):
    gc.collect()
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def ms(duration):
    return f"{duration * 1000:,.{0 if duration >= 0.01 else 2}f} ms"


def table(*headings):
    print(f"\n| {' | '.join(headings)} |\n|{' --- |' * len(headings)}")


def row(*cells):
    print(f"| {' | '.join(cells)} |", flush=True)


def target(name, figure, limit, detail, at_least=False):
    met = figure >= limit if at_least else figure <= limit
    bound = f"{'≥' if at_least else '≤'} {limit:g}"
    row(name, f"{figure:.2f}", bound + ("" if met else " **missed**"), detail)
