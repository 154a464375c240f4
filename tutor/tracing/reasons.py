"""Why this move? The best line, and the answer to each other move."""

from html import escape
from itertools import pairwise
from typing import NamedTuple

from tutor.drawing import board_html
from tutor.games import Move, look
from tutor.tracing.bounds import worth_relation
from tutor.tracing.narration import on_result, why_it_stops
from tutor.tracing.node import Node
from tutor.tracing.phrases import owned


class Reason(NamedTuple):
    """One move at the root, and how the search expects the game to go on."""

    line: list[Node]
    sentence: str

    @property
    def moves(self) -> list[Move]:
        return [node.move for node in self.line]


class Why:
    """The reasons for a search's move, the chosen move first."""

    def __init__(self, root: Node, most: int | None = None) -> None:
        self.root = root
        children = [c for c in root.children if c.move is not None and c.value is not None]
        children.sort(key=lambda child: child != root.best)
        self.reasons = [_reason(root, child) for child in children[:most]] if root.viewpoint else []

    def __repr__(self) -> str:
        return "\n".join([on_result(self.root), *(reason.sentence for reason in self.reasons)])

    def _repr_html_(self) -> str:
        rows = [f"<p><b>{escape(on_result(self.root))}</b></p>"]
        for line, sentence in self.reasons:
            looks = [look(node.position) for node in line]
            boards = " → ".join(board_html(rows, scale=1.6) for rows in looks if len(rows) > 1)
            rows.append(f"<p>{escape(sentence)}<br>{boards}</p>")
        return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(rows)}</div>'


def best_line(node: Node) -> list[Node]:
    """Return a call, the child that it chose, that one's choice, and so on."""
    line = [node]
    while line[-1].best:
        line.append(line[-1].best)
    return line


def _reason(root: Node, child: Node) -> Reason:
    line = best_line(child)
    how = worth_relation(child)
    worth = owned(child.worth or 0, root.viewpoint, how)
    if child == root.best:
        sentence = f"Move {child.move} is played, worth {worth}."
    elif how == "=" and root.best and child.worth == root.best.worth:
        sentence = f"Move {child.move} is just as good, {worth}, but only one can be played."
    else:
        sentence = f"Move {child.move} is worth {worth}."
    if line[1:]:
        rest = "".join(f", {a.player} plays {b.move}" for a, b in pairwise(line[1:12]))
        sentence += (
            f" {child.player} answers {line[1].move}{rest}{', and so on' * (len(line) > 12)}."
        )
    ending = why_it_stops(line[-1]) if how == "=" else "That was enough to stop looking"
    return Reason(line, f"{sentence} {ending}.".replace(" This is a leaf.", ""))
