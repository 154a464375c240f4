"""Spots a search that is hopelessly past the call limit, without waiting for it to get there."""

from random import Random

from tutor.games import Position, TicTacToe, Tree
from tutor.tracing.recording import MAX_CALLS

GAMES = 9
LONGEST = 100  # moves; by then the answer is plain


def is_hopeless(position: Position, limit: float | None, prunes: bool) -> bool:
    """Estimate the leaves as Knuth did: multiply the choices along a few random games.

    The margins are wide, since a search that would have fitted must not be refused. At its
    very best, pruning reads the square root of the leaves.
    """
    if isinstance(position, TicTacToe | Tree):  # these always fit
        return False
    chance = Random(0)
    depth = LONGEST if limit is None else int(min(limit, LONGEST))
    leaves = sorted(_choices(position, depth, chance) for _ in range(GAMES))[GAMES // 2]
    return leaves > ((10 * MAX_CALLS) ** 2 if prunes else 20 * MAX_CALLS)


def _choices(position: Position, depth: int, chance: Random) -> int:
    product = 1
    for _ in range(depth):
        if position.is_over or not (moves := list(position.moves())):
            break
        product *= len(moves)
        position = position.play(chance.choice(moves))
    return product
