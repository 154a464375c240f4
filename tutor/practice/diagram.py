"""Draws a problem's tree, with a box to fill in under each inner node."""

from collections.abc import Iterator
from dataclasses import dataclass

from tutor.drawing import boards
from tutor.drawing.layout import GAP, lay_out
from tutor.drawing.shapes import Box, Layer, Line, Point, Shape, Text, text_width
from tutor.drawing.sheets import Part, Sheet
from tutor.games import Tree
from tutor.practice.answers import Answer, leaves_under
from tutor.practice.values import Value

WIDTH = 810  # the room that leaves spread out in, if they are few
GUTTER = 44  # on the left, for who moves
TRIANGLE, BOX, LEAF = 24, 26, 26  # heights
DROP = 46  # from a box to the level below
CROSS = 6


@dataclass
class Place:
    """Where a node is drawn."""

    name: str
    node: Tree
    depth: int
    width: float  # of the room that it takes
    box_width: float
    children: list["Place"]
    x: float = 0
    y: float = 0
    start: Point | None = None  # of the edge that leads here

    @property
    def box(self) -> Box:
        """The box that holds its value."""
        top, height = (self.y, LEAF) if self.node.is_over else (self.y + TRIANGLE + 3, BOX)
        return Box(self.x - self.box_width / 2, top, self.box_width, height)

    @property
    def edge(self) -> tuple[Point, ...]:
        """The line from its parent; the root has none."""
        return (self.start, (self.x, self.y)) if self.start else ()

    @property
    def cross(self) -> Point:
        """Where its edge is crossed out: low down, where siblings' edges have drawn apart."""
        (x0, y0), (x1, y1) = self.edge
        return x0 + 0.7 * (x1 - x0), y0 + 0.7 * (y1 - y0)

    def walk(self) -> Iterator["Place"]:
        """Yield each place, parents first."""
        yield self
        for child in self.children:
            yield from child.walk()


class Diagram:
    """A problem's tree, laid out once for the question, the key and the widget."""

    def __init__(self, nodes: dict[str, Tree], room: float = WIDTH, drop: float = DROP) -> None:
        names = {node: name for name, node in nodes.items()}
        scores = [_score(node) for node in names if node.is_over]
        leaf = max(26, 6 + max(text_width(score, "value") for score in scores))
        spread = min(72, (room - GUTTER) / len(scores) - GAP - 1)

        def place(node: Tree, depth: int) -> Place:
            name, box = names[node], leaf + 22
            if node.is_over:
                return Place(name, node, depth, max(leaf, spread), leaf, [])
            children = [place(node.play(move), depth + 1) for move in node.moves()]
            width = max(box, 2 * (16 + text_width(name, "value")))
            return Place(name, node, depth, width, box, children)

        root = place(next(iter(names)), 0)
        self.width = GUTTER + lay_out(root, 4)
        self.places = list(root.walk())
        for spot in self.places:
            spot.x += GUTTER
            spot.y = 4 + spot.depth * (TRIANGLE + 3 + BOX + drop)
            for child in spot.children:
                child.start = spot.x, spot.box.y + BOX
        self.height = max(spot.y for spot in self.places) + LEAF + 22

    def sheet(self, answer: Answer | None = None, *, edges: bool = True) -> Sheet:
        """Return the picture: blank, or with an answer written in."""
        values, pruned = answer or Answer({})
        gone = {spot.name for spot in self.places if leaves_under(spot.node) <= pruned}
        shapes = list(self._levels())
        for spot in self.places:
            for child in spot.children if edges else ():
                shapes.append(Line("pruned" if child.name in gone else "edge", child.edge))
                if child.name in gone and spot.name not in gone:
                    shapes += _cross(*child.cross)
            shapes += _node(spot, values.get(spot.name), "ghost" if spot.name in gone else "box")
        scores = ", ".join(_score(spot.node) for spot in self.places if spot.node.is_over)
        description = f"A game tree whose leaves are, from the left, {scores}."
        return Sheet(self.width, self.height, [Part([Layer(shapes)])], description)

    def _levels(self) -> Iterator[Shape]:
        movers = {spot.y: spot.node.player for spot in self.places if spot.children}
        for y, player in movers.items():
            yield Text("footer", 2, y + 17, player, "start")
        yield Text("aside", 2, self.height - 8, "leaf no.", "start")


def _score(leaf: Tree) -> str:
    return str(Value(leaf.value or 0))


def _cross(x: float, y: float) -> Iterator[Shape]:
    for rise in (CROSS, -CROSS):
        yield Line("chosen", ((x - CROSS, y - rise), (x + CROSS, y + rise)))


def _node(spot: Place, value: Value | None, pen: str) -> Iterator[Shape]:
    box = spot.box
    yield box.outline(pen)
    if spot.node.is_over:
        yield Text("value" if pen == "box" else "label", spot.x, box.y + 17.5, _score(spot.node))
        yield Text("aside", spot.x, box.y + LEAF + 14, spot.name)
        return
    yield boards.frame(spot.node.look(), Box(spot.x - 14, spot.y, 28, TRIANGLE), pen)
    yield Text("label", spot.x - 16, spot.y + 17, spot.name, "end")
    if value:
        yield Text("value", spot.x, box.y + 17.5, str(value))
