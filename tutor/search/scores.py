"""Ways to score a position, for a search's score= argument."""

from collections.abc import Callable

from tutor.games import Position

Score = Callable[[Position, int, str], float]


def game_score(position: Position, depth: int, player: str) -> float:
    """Score as the game itself does: a quick win beats a slow one."""
    return position.score(depth, player)


def flat_score(position: Position, depth: int, player: str) -> float:
    """Score every win alike (+10, -10 or 0 in tic-tac-toe), however late it comes."""
    return position.score(0, player)
