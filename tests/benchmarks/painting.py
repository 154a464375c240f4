"""Key press to paint in JupyterLab: the stepper against interact with networkx and matplotlib."""

from statistics import median

from tests.benchmarks.timing import table, target
from tests.browser.harness import Harness

ROUNDS, PRESSES = 5, 10  # the cells take turns, so that a busy machine slows all alike

SETUP = """
import ipywidgets, matplotlib.pyplot as plt, networkx as nx, tutor

def run_of(nodes):
    trees = (tutor.Tree.random(3 if nodes < 100 else 5, (2, 5), seed) for seed in range(9999))
    runs = (tutor.trace(tutor.minimax, tree) for tree in trees)
    return next(run for run in runs if len(run.nodes) == nodes)

def peer(run):
    graph = run.to_networkx()
    places = nx.bfs_layout(graph, 0, align="horizontal")  # laid out once, as ours is

    def draw(step):
        colours = ["C0" if node <= step else "0.8" for node in graph]
        nx.draw(graph, places, node_color=colours, node_size=60, arrows=False)
        plt.show()

    ipywidgets.interact(draw, step=ipywidgets.IntSlider(0, 0, len(graph) - 1))
"""
CELLS = [
    SETUP,
    "run_of(60).show(width=10**5)",
    "peer(run_of(60))",
    "run_of(500).show(width=10**5)",
    "peer(run_of(500))",
    "tutor.explore(tutor.trace(tutor.negamax, tutor.TicTacToe()), step=777_777)",
]

# From the key's own time stamp until the first frame with the new content has been painted.
NEXT_PAINT = """output => {
  const host = [...output.querySelectorAll("*")].find((element) => element.shadowRoot);
  const root = host?.shadowRoot ?? output;
  const content = () => root.querySelector(".count")?.textContent ?? root.querySelector("img")?.src;
  const before = content();
  window.painted = new Promise((resolve) => addEventListener("keydown", ({ timeStamp }) => {
    const afterPaint = new MessageChannel();
    afterPaint.port1.onmessage = () => resolve(performance.now() - timeStamp);
    const poll = () => content() && content() !== before
      ? afterPaint.port2.postMessage(0) : requestAnimationFrame(poll);
    requestAnimationFrame(poll);
  }, { once: true, capture: true }));
}"""


def latencies(notebook, cell):
    output = notebook.output(cell)
    output.scroll_into_view_if_needed()
    output.locator(".stepper, .noUi-handle").focus()
    times = []
    for _ in range(PRESSES):
        notebook.page.wait_for_timeout(150)
        output.evaluate(NEXT_PAINT)
        notebook.page.keyboard.press("ArrowRight")
        times.append(notebook.page.evaluate("window.painted"))
    return times


def run():
    with Harness() as harness:
        notebook = harness.lab(CELLS)
        times = [[] for _ in CELLS[1:]]
        for _ in range(ROUNDS):
            for cell, own in enumerate(times, 1):
                own += latencies(notebook, cell)
    small, small_peer, large, large_peer, deep = map(median, times)
    table("Key press to paint", "Result", "Target", "From")
    for nodes, ours, peer in ((60, small, small_peer), (500, large, large_peer)):
        detail = f"{peer:.0f} ms; {ours:.1f} ms"
        target(f"`interact` / stepper, {nodes} nodes", peer / ours, 8, detail, at_least=True)
    detail = f"{deep:.1f} ms; slowest of {len(times[-1])} presses {max(times[-1]):.0f} ms"
    target("Deep in the whole game / 500 nodes", deep / large, 1, detail)
