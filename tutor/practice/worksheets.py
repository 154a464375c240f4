"""Lays out a page for each student and a key for each page."""

from collections.abc import Callable, Iterator
from itertools import count
from typing import NamedTuple

from tutor.drawing.shapes import Layer, Line, Shape, Text, shortened, text_width, wrapped
from tutor.drawing.sheets import Part, Sheet
from tutor.practice.answers import walk
from tutor.practice.diagram import Diagram
from tutor.practice.printing import Paper
from tutor.practice.problems import Problem

PAGE = 900  # pixels across; a wider tree makes the pixels smaller
MARGIN = 0.045  # of the width
LEAST_DROP, MOST_DROP = 36, 76
NAME_ROOM = 300
LINE = 19


class Handout(NamedTuple):
    """One student's problem. Without a name, the sheet has a line to write it on."""

    number: int
    name: str
    problem: Problem


def variants(seed: str, make: Callable[[str], Problem]) -> Iterator[Problem]:
    """Yield the problems for seed-1, seed-2 and so on, passing over any tree seen before."""
    seen = set()
    for number in count(1):
        problem = make(f"{seed}-{number}")
        if problem.tree not in seen:
            seen.add(problem.tree)
            yield problem


def page(handout: Handout, paper: Paper, title: str, *, key: bool) -> Sheet:
    """Return a student's sheet, or its key."""
    problem = handout.problem
    depth = max(len(node.path) for node in walk(problem.tree))
    tightest = Diagram(problem.nodes, PAGE * (1 - 2 * MARGIN), drop=LEAST_DROP)
    width = max(PAGE, tightest.width / (1 - 2 * MARGIN))
    while True:
        height = width * paper[1] / paper[0]
        shapes, top = _heading(handout, width, title, key)
        bottom = height - MARGIN * width
        if (spare := bottom - LINE - top - tightest.height) >= 0:
            break
        width += 20
    drop = min(MOST_DROP, LEAST_DROP + spare / depth)
    diagram = Diagram(problem.nodes, PAGE * (1 - 2 * MARGIN), drop)
    spare -= diagram.height - tightest.height
    footer = f"Sheet {handout.number}  ·  {problem.recipe if key else problem.title}"
    shapes.append(Text("footer", MARGIN * width, bottom + 8, footer, "start"))
    [tree] = diagram.sheet(problem.key if key else None).parts
    tree = tree._replace(x=(width - diagram.width) / 2, y=top + spare / 3)
    return Sheet(width, height, [Part([Layer(shapes)]), tree], problem.title)


def _heading(handout: Handout, width: float, title: str, key: bool) -> tuple[list[Shape], float]:
    """Return what stands above the tree, and where it ends."""
    left = MARGIN * width
    problem, name, right = handout.problem, shortened(handout.name, 60), width - left
    title = "KEY: " * key + (title or f"{problem.kind.capitalize()} by hand")
    shapes: list[Shape] = []
    y = left + 10.0
    if name:
        shapes.append(Text("title", right, y, name, "end"))
    elif not key:
        shapes.append(Text("prose", right - NAME_ROOM, y, "Name", "start"))
        shapes.append(Line("edge", ((right - NAME_ROOM + 42, y + 2), (right, y + 2))))
    room = right - left - max(NAME_ROOM, text_width(name, "title")) - 30
    for line in wrapped(title, "title", room):
        shapes.append(Text("title", left, y, line, "start"))
        y += LINE
    shapes.append(Line("grid", ((left, y - 7), (right, y - 7))))
    y += 16
    shapes.append(Text("value", left, y, problem.convention, "start"))
    for paragraph in _summary(problem) if key else problem.instructions:
        for line in wrapped(paragraph, "prose", right - left):
            y += LINE
            shapes.append(Text("prose", left, y, line, "start"))
    return shapes, y + 16


def _summary(problem: Problem) -> list[str]:
    values, pruned = problem.key
    lines = [f"The root's value is {next(iter(values.values()))} for {problem.run.root.viewpoint}."]
    if problem.prunes:
        lines[0] += f" Pruned leaves: {', '.join(map(str, sorted(pruned))) or 'none'}."
        lines.append(
            "A value is right with or without its ≤ or ≥. Crossing out a branch is the same as"
            " crossing out every leaf under it."
        )
    return lines
