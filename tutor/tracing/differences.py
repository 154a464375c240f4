"""Finds where two recorded searches disagree. A change of viewpoint is not a disagreement."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import NamedTuple

from tutor.games import Move
from tutor.tracing.bounds import claimed, relation
from tutor.tracing.narration import place
from tutor.tracing.node import Node
from tutor.tracing.phrases import outcome


class Difference(NamedTuple):
    """One call on whose value two searches disagree."""

    left: Node
    right: Node

    @property
    def path(self) -> tuple[Move, ...]:
        """The moves that lead to it."""
        return self.left.path

    def __repr__(self) -> str:
        where = place(self.left)
        return f"{where[0].upper()}{where[1:]}: {outcome(self.left)} against {outcome(self.right)}."


def matched(parents: Sequence[Node | None]) -> list[list[Node | None]]:
    """Line up the children of several calls by move, with None where one has no such child."""
    rows: dict[str, list[Node | None]] = {}
    for side, parent in enumerate(parents):
        for child in parent.children if parent else ():
            key = f"#{child.place}" if child.move is None else repr(child.move)
            rows.setdefault(key, [None] * len(parents))[side] = child
    return list(rows.values())


def disagree(left: Node, right: Node) -> bool:
    """Say whether two calls' values cannot both be true. A bound agrees with all that it allows."""
    if left.value is None or right.value is None:
        return left.value != right.value
    opposed = None not in (left.viewpoint, right.viewpoint) and left.viewpoint != right.viewpoint
    if left.value == (-right.value if opposed else right.value):
        return False
    low, high = _range(left, left.value)
    other_low, other_high = _range(right, right.value)
    if opposed:
        other_low, other_high = -other_high, -other_low
    return high < other_low or other_high < low


def _range(node: Node, value: float) -> tuple[float, float]:
    claims = {claimed(node), relation(node)}
    return (value if claims & {"=", "≥"} else -inf), (value if claims & {"=", "≤"} else inf)


def find_differences(left: Node, right: Node) -> Iterator[Difference]:
    """Yield the disagreements below two roots, in the order in which the left one returned."""
    player = left.viewpoint if right.viewpoint else None
    values = _values_for(left, player), _values_for(right, player)

    def identical(one: Node, other: Node) -> bool:
        # Comparing slices of the recordings passes over a whole subtree without building it.
        a, b = (slice(node.index - node.size + 1, node.index + 1) for node in (one, other))
        same = one.size == other.size and values[0][a] == values[1][b]
        return same and one.recording.positions[a] == other.recording.positions[b]

    stack = [(left, right, False)]
    while stack:
        one, other, explored = stack.pop()
        if explored:
            if disagree(one, other):
                yield Difference(one, other)
        elif not identical(one, other):
            stack.append((one, other, True))
            stack += [(a, b, False) for a, b in reversed(matched([one, other])) if a and b]


def _values_for(root: Node, player: str | None) -> list[float | None]:
    """Return every recorded value as one player sees it."""
    recording = root.recording
    if player is None or (recording.viewpoint != "mover" and root.viewpoint == player):
        return recording.values
    if recording.viewpoint != "mover":
        return [value and -value for value in recording.values]
    return [
        value and -value if position is not None and position.player != player else value
        for value, position in zip(recording.values, recording.positions, strict=True)
    ]
