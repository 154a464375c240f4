"""Draws a position's look: rows of characters become a board, sticks, a triangle or text."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from tutor.drawing.shapes import Box, Circle, Line, Shape, Text, shortened, text_width

Rows = tuple[str, ...]
TEXT_LINE = 14
MAX_SIDE = 20  # cells; a bigger look is shown as text


@lru_cache(maxsize=4096)
def _kind(rows: Rows) -> Literal["triangle", "sticks", "grid", "text"]:
    letters = set("".join(rows))
    if rows in (("▲",), ("▼",)):
        return "triangle"
    if not letters or len(rows) > MAX_SIDE:
        return "text"
    if letters <= set("|. ") and (letters & set("| ") or max(map(len, rows)) == 1):
        return "sticks"
    square = len(rows) > 1 and len(set(map(len, rows))) == 1 and "=" not in letters
    fits = max(map(len, rows)) <= MAX_SIDE
    return "grid" if fits and (square or letters <= set("XO●○|. ")) else "text"


def _lines(rows: Rows) -> list[str]:
    return [shortened(row, 22) for row in rows[:3]] + ["…"] * (len(rows) > 3)


def _cell(rows: Rows) -> float:
    return 11 if max(len(rows), *map(len, rows)) <= 4 else 8


def picture_size(rows: Rows) -> tuple[float, float]:
    """Return the width and height of a look."""
    match _kind(rows):
        case "triangle":
            return 28, 24
        case "sticks":
            return max(24, 5 * max(map(len, rows)) + 7), 11 * len(rows) + 3
        case "grid":
            return _cell(rows) * max(map(len, rows)), _cell(rows) * len(rows)
    widest = max((text_width(line, "label") for line in _lines(rows)), default=0)
    return max(26, widest + 10), TEXT_LINE * max(1, len(_lines(rows))) + 10


def frame(rows: Rows, box: Box, pen: str) -> Line:
    """Return a look's outline."""
    if _kind(rows) != "triangle":
        return box.outline(pen)
    x, y, width, height = box
    tip, base = (y, y + height) if rows == ("▲",) else (y + height, y)
    return Line(pen, ((x + width / 2, tip), (x + width, base), (x, base)))


def contents(rows: Rows, box: Box) -> Sequence[Shape]:
    """Return what is inside the outline."""
    x, y, width, _ = box
    match _kind(rows):
        case "triangle":
            return []
        case "sticks":
            return [
                Line("mark", ((x + 6 + 5 * i, y + 3 + 11 * j), (x + 6 + 5 * i, y + 11 + 11 * j)))
                for j, row in enumerate(rows)
                for i, letter in enumerate(row)
                if letter == "|"
            ]
        case "grid":
            return _grid(rows, box)
    return [
        Text("label", x + width / 2, y + 16 + TEXT_LINE * j, line)
        for j, line in enumerate(_lines(rows))
    ]


def _grid(rows: Rows, box: Box) -> list[Shape]:
    x, y, width, height = box
    cell = height / len(rows)
    shapes: list[Shape] = []
    for i in range(1, max(map(len, rows))):
        shapes.append(Line("grid", ((x + i * cell, y), (x + i * cell, y + height))))
    for j in range(1, len(rows)):
        shapes.append(Line("grid", ((x, y + j * cell), (x + width, y + j * cell))))
    for j, row in enumerate(rows):
        for i, letter in enumerate(row):
            shapes += _mark(letter, x + (i + 0.5) * cell, y + (j + 0.5) * cell, cell)
    return shapes


def _mark(letter: str, x: float, y: float, cell: float) -> list[Shape]:
    r = cell * 0.27
    match letter:
        case "X":
            return [
                Line("mark", ((x - r, y - r), (x + r, y + r))),
                Line("mark", ((x - r, y + r), (x + r, y - r))),
            ]
        case "O":
            return [Circle("mark", x, y, r * 1.1)]
        case "●" | "○":
            return [Circle("disc" if letter == "●" else "ring", x, y, cell * 0.36)]
        case "." | " ":
            return []
    return [Text("cell", x, y + 3, shortened(letter, 1))]
