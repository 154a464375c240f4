"""Turns a scene's spots into layers of shapes, one set for each panel."""

from collections import defaultdict
from collections.abc import Iterator

from tutor.drawing import boards
from tutor.drawing.layout import lay_out
from tutor.drawing.scene import Card, Label, Spot
from tutor.drawing.shapes import NEVER, Box, Layer, Line, Point, Shape, Text, text_width

MARGIN = 8
FIRST_LINE, NEXT_LINE = 19, 12  # heights of the lines under a picture
SLOPE, STUB = 14, 17  # an edge slopes to above its child, then drops between its labels


class TreePicture:
    """A tree laid out once, so that nodes stay put from step to step and panel to panel."""

    def __init__(self, root: Spot) -> None:
        self.root = root
        self.width = lay_out(root, MARGIN)
        self.spots = list(root.walk())
        heights: dict[int, float] = defaultdict(float)
        for spot, depth in self.spots:
            heights[depth] = max(heights[depth], *(_height(card) for card in spot.cards if card))
        self.tops = [float(MARGIN)]
        for height in heights.values():
            self.tops.append(self.tops[-1] + height + SLOPE + STUB)
        self.height = self.tops[-1] - SLOPE - STUB + MARGIN

    def boxes(self, panel: int) -> list[Box | None]:
        """Return the rectangle of each node's picture, in the order of Spot.walk."""
        return [
            self._box(card, spot, depth) if (card := spot.cards[panel]) else None
            for spot, depth in self.spots
        ]

    def layers(self, panel: int) -> list[Layer]:
        """Return everything in one panel, edges first."""
        edges: list[Layer] = []
        nodes: list[Layer] = []
        for spot, depth in self.spots:
            if not (card := spot.cards[panel]):
                continue
            box = self._box(card, spot, depth)
            nodes += _node(card, box)
            if any(child.cards[panel] for child in spot.children):
                edges += _stem(card, spot.x, box.y + box.height)
            bend = self.tops[depth + 1] - STUB
            start = ((spot.x, self.tops[depth] + _height(card)), (spot.x, bend - SLOPE))
            for child in spot.children:
                if below := child.cards[panel]:
                    edges += _edge(below, (*start, (child.x, bend), (child.x, bend + STUB)))
        edges.sort(key=lambda layer: getattr(layer.shapes[0], "pen", "") == "path")  # on top
        return edges + nodes

    def _box(self, card: Card, spot: Spot, depth: int) -> Box:
        width, height = boards.picture_size(card.picture)
        return Box(spot.x - width / 2, self.tops[depth], width, height)


def _height(card: Card) -> float:
    lines = FIRST_LINE + NEXT_LINE * (len(card.lines) - 1) if card.lines else 0
    return boards.picture_size(card.picture)[1] + lines + 1


def _stem(card: Card, x: float, y: float) -> Iterator[Layer]:
    """Join a node to its edges, across each line of labels that is still blank."""
    for row, line in enumerate(card.lines):
        top, y = y, y + (NEXT_LINE if row else FIRST_LINE + 1)
        if until := min(label.since for label in line):
            points = ((x, top), (x, y))
            yield Layer([Line("edge", points)], until=until, lit=card.called)
            if card.called + 1 < until:
                yield Layer([Line("path", points)], card.called + 1, until)


def _edge(card: Card, points: tuple[Point, ...]) -> Iterator[Layer]:
    x, y = points[-1]
    yield Layer([Line("edge", points)], until=card.pruned, lit=card.called)
    if card.move:
        yield Layer([Text("move", x - 4, y - 5, card.move, "end")], lit=card.called)
    for pen, since in (("pruned", card.pruned), ("chosen", card.chosen), ("best", card.best)):
        if since < NEVER:
            yield Layer([Line(pen, points)], since)
    if card.called < card.returned:
        yield Layer([Line("path", points)], card.called, card.returned + 2)
    if card.handed:
        yield Layer([Text("handed", x + 3, y - 5, card.handed, "start")], card.returned + 1)


def _node(card: Card, box: Box) -> Iterator[Layer]:
    outline: list[Shape] = [boards.frame(card.picture, box, "box")]
    if card.folded:  # a second card peeps out from behind
        outline.insert(0, boards.frame(card.picture, box._replace(x=box.x + 3, y=box.y + 3), "box"))
    inside = list(boards.contents(card.picture, box))
    if card.name:
        inside.append(Text("label", box.x - 4, box.y + box.height / 2 + 4, card.name, "end"))
    if card.pruned < NEVER:
        yield Layer(outline, until=card.pruned, lit=NEVER)
        yield Layer([boards.frame(card.picture, box, "ghost")], card.pruned)
        outline = []
    yield Layer(outline + inside, lit=card.called)
    for row, line in enumerate(card.lines):
        baseline = box.y + box.height + FIRST_LINE - 3.5 + NEXT_LINE * row + (row > 0)
        for label in line:
            yield Layer(_label(label, box.x + box.width / 2, baseline), label.since, label.until)


def _label(label: Label, x: float, y: float) -> list[Shape]:
    left = x - label.width / 2
    shapes: list[Shape] = []
    if label.boxed:
        shapes.append(Box(left - 2, y - 11.5, label.width + 4, 14.5).outline("differs"))
    if not label.aside:
        return [*shapes, Text(label.font, x, y, label.text)]
    split = left + text_width(label.text, label.font)
    return [
        *shapes,
        Text(label.font, split, y, label.text, "end"),
        Text("aside", split + 3, y, label.aside, "start"),
    ]
