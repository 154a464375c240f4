"""Searches whose loop over the moves is wrong on purpose, each one edit from negamax."""

from math import inf

from tutor.games import Position
from tutor.search.orders import Order, game_order
from tutor.search.scores import Score, game_score
from tutor.search.tags import viewpoint


@viewpoint("mover")
def trusting(
    position: Position, depth: int = 0, limit: int | None = None,
    score: Score = game_score, order: Order = game_order,
) -> float:
    if position.is_over or depth == limit:
        return score(position, depth, position.player)
    best = -inf
    for move in order(position):
        child = position.play(move)
        value = trusting(child, depth + 1, limit, score, order)
        if value > best:
            best = value
    return best


@viewpoint("mover")
def hopeful(
    position: Position, depth: int = 0, limit: int | None = None,
    score: Score = game_score, order: Order = game_order,
) -> float:
    if position.is_over or depth == limit:
        return score(position, depth, position.player)
    best: float = 0
    for move in order(position):
        child = position.play(move)
        value = -hopeful(child, depth + 1, limit, score, order)
        if value > best:
            best = value
    return best


@viewpoint("mover")
def hasty(
    position: Position, depth: int = 0, limit: int | None = None,
    score: Score = game_score, order: Order = game_order,
) -> float:
    if position.is_over or depth == limit:
        return score(position, depth, position.player)
    best = -inf
    for move in order(position):
        child = position.play(move)
        value = -hasty(child, depth + 1, limit, score, order)
        if value > best:
            best = value
        return best
    return best
