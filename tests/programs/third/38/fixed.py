from functools import cache
from itertools import combinations

MAGIC = [2, 7, 6, 9, 5, 1, 4, 3, 8]


def made(hand):
    return any(sum(c) == 15 for c in combinations(hand, 3))


@cache
def reaches(mine, theirs, strictly):
    if made(theirs):
        return False
    left = set(MAGIC) - mine - theirs
    if not left:
        return not strictly
    return any(not reaches(theirs, mine | {n}, not strictly) for n in left)


def choose(position):
    mine = frozenset(n for n, c in zip(MAGIC, position.cells) if c == position.player)
    theirs = frozenset(n for n, c in zip(MAGIC, position.cells) if c != ".") - mine
    left = [n for n in MAGIC if n not in mine | theirs]
    good = [
        n for strictly in (False, True) for n in left if not reaches(theirs, mine | {n}, strictly)
    ]
    return MAGIC.index((good or left)[0]) + 1
