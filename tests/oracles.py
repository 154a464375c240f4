"""Answers worked out without the library, and generated trees to ask them of."""

from functools import cache
from math import inf

from hypothesis import strategies as st

TRIPLES = ["012", "345", "678", "036", "147", "258", "048", "246"]


def nested(leaves, size=20):
    def branches(child):
        return st.lists(child, min_size=1, max_size=4)

    return branches(st.recursive(leaves, branches, max_leaves=size))


TIED = nested(st.integers(-2, 2))
TREES = TIED | nested(st.integers(-99, 99)) | nested(st.sampled_from([-inf, -1.5, 0, 2.25, inf]))
STARTERS = st.sampled_from(["MAX", "MIN"])


def tree_value(tree, maximizing=True):
    """The value of nested lists, for MAX."""
    if not isinstance(tree, list):
        return tree
    return (max if maximizing else min)(tree_value(child, not maximizing) for child in tree)


@cache
def square_values(cells, player):
    """Each empty square's value for the player: 10 less the moves to a win, under best play."""
    values = {}
    for i in (i for i in range(9) if cells[i] == "."):
        after = cells[:i] + player + cells[i + 1 :]
        if any(all(after[int(j)] == player for j in triple) for triple in TRIPLES):
            values[i + 1] = 9
        else:
            reply = max(square_values(after, "XO"[player == "X"]).values(), default=0)
            values[i + 1] = -reply + (reply > 0) - (reply < 0)
    return values
