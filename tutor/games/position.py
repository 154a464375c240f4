"""What a game must offer to be searched, traced and drawn."""

import re
from collections.abc import Iterable
from typing import Any, Protocol

Move = Any  # whatever names a move in the game: a square, a column, a word


class Position(Protocol):
    """One moment of a two-player game in which turns alternate. It never changes."""

    @property
    def player(self) -> str:
        """Who moves next."""

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""

    def moves(self) -> Iterable[Move]:
        """Return the legal moves, always in the same order."""

    def play(self, move: Move) -> "Position":
        """Return the position after the move, leaving this one as it is."""

    def score(self, depth: int, player: str) -> float:
        """Say how good this is for player, depth moves from the root of a search."""


def maximizer(position: Position) -> str:
    """Say who maximizes in a search from here: the player to move, unless the game names one."""
    return getattr(position, "maximizer", position.player)


def look(position: object) -> tuple[str, ...]:
    """Return a position's picture as rows of characters, from its look() or else its text.

    "X" and "O" are marks, "●" and "○" discs, "|" a stick, "." an empty cell and " " nothing.
    Any other character is drawn as itself.
    """
    kind: Any = type(position)
    if callable(method := getattr(position, "look", None)):
        rows = method()
    elif kind.__str__ is object.__str__ and kind.__repr__ is object.__repr__:
        rows = ()
    elif fields := re.fullmatch(rf"{re.escape(kind.__qualname__)}\((.+)\)", str(position)):
        rows = re.split(r", (?=\w+=)", fields[1])  # a dataclass: a field on each row
    else:
        rows = str(position)
    if isinstance(rows, str):
        rows = rows.splitlines()
    return tuple(row if isinstance(row, str) else "".join(map(str, row)) for row in rows)
