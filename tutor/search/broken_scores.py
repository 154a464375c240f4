"""Scores that are wrong on purpose, each a small edit from zero_sum_score."""

from tutor.games import Position, look
from tutor.search.scores import flat_score


def zero_sum_score(position: Position, depth: int, player: str) -> float:
    result = flat_score(position, depth, player)
    if result > 0:
        return 10 - depth  # a win
    if result < 0:
        return depth - 10  # a loss
    return 0


def lopsided_score(position: Position, depth: int, player: str) -> float:
    result = flat_score(position, depth, player)
    if result > 0:
        return 10 + depth  # a win
    if result < 0:
        return 10 - depth  # a loss
    return 0


def dawdling_score(position: Position, depth: int, player: str) -> float:
    result = flat_score(position, depth, player)
    if result > 0:
        return 10 + depth  # a win
    if result < 0:
        return -10 - depth  # a loss
    return 0


def full_board_score(position: Position, depth: int, player: str) -> float:
    result = flat_score(position, depth, player)
    if "." not in "".join(look(position)):
        return 0
    if result > 0:
        return 10 - depth  # a win
    if result < 0:
        return depth - 10  # a loss
    return 0
