"""Read a Connect Four position: a drawn grid, or the columns played."""

import re
from typing import Any

from tutor.games.board_reader import marks, read_rows


def read_discs(board: Any) -> tuple[list[str], list[int]]:
    """Return a drawing's rows from the top, and a list of moves. One of the two is empty."""
    if hasattr(board, "tolist"):
        board = board.tolist()
    if board is None:
        return [], []
    if isinstance(board, str) and re.fullmatch(r"[0-9 ,\[\]()]*", board.strip()):
        numbers = re.findall("[0-9]{1,9}", board)  # "4 4 3", or "443" with a digit for each move
        return [], [int(move) for move in (numbers[0] if len(numbers) == 1 else numbers)]
    if isinstance(board, list | tuple) and all(hasattr(move, "__index__") for move in board):
        return [], list(board)
    if not isinstance(board, str | list | tuple):
        raise TypeError(
            "A Connect Four board is a drawing or a list of columns such as [4, 4, 3]: "
            "for an empty one of another size, pass columns= and rows=."
        )
    cells = [row for row in read_rows(board) if not _is_heading("".join(row))]
    rows = [marks(row) for row in cells]
    if len({len(row) for row in rows}) != 1:
        raise ValueError('The board\'s rows are not all one length: write "." for each empty cell.')
    for column, stack in enumerate(zip(*rows, strict=True), 1):
        if "." in "".join(stack).lstrip("."):
            raise ValueError(f"A disc floats in column {column}: draw the bottom row last.")
    return rows, []


def _is_heading(row: str) -> bool:
    """Say whether a row only numbers the columns."""
    return len(row) > 1 and ("123456789101112".startswith(row) or "0123456789".startswith(row))
