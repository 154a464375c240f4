"""Walks and a solver for testing rules, independent of the library's searches."""

from collections import Counter
from functools import cache

import pytest


def levels(root):
    """Yield each depth's positions, with the number of move sequences that reach each."""
    level = Counter([root])
    while level:
        yield level
        level, previous = Counter(), level
        for position, ways in previous.items():
            for move in position.moves():
                level[position.play(move)] += ways


def outcome(root):
    """Return 1, 0 or -1 for the player to move."""

    @cache
    def solve(position):
        if position.is_over:
            score = position.score(0, position.player)
            return (score > 0) - (score < 0)
        best = -1
        for move in position.moves():
            if best < 1:
                best = max(best, -solve(position.play(move)))
        return best

    return solve(root)


def refused(cause, function, *args, **keywords):
    """Assert a refusal in one sentence that names the cause."""
    with pytest.raises((ValueError, TypeError), match=cause) as caught:
        function(*args, **keywords)
    message = str(caught.value)
    assert message.endswith(".") and "\n" not in message and len(message) < 220
    return caught.value
