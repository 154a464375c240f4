from itertools import combinations

MAGIC = [2, 7, 6, 9, 5, 1, 4, 3, 8]


def fifteen(numbers):
    return any(sum(t) == 15 for t in combinations(numbers, 3))


def rate(mine, theirs, my_go):
    if fifteen(mine) or fifteen(theirs):
        return -1 if my_go else 1
    left = set(MAGIC) - mine - theirs
    if not left:
        return 0
    if my_go:
        return max(rate(mine | {n}, theirs, False) for n in left)
    return min(rate(mine, theirs | {n}, True) for n in left)


def take(mine, theirs):
    if not mine and not theirs:
        return 5
    left = sorted(set(MAGIC) - mine - theirs)
    return max(left, key=lambda n: rate(mine | {n}, theirs, False))


def choose(position):
    mine = {n for n, c in zip(MAGIC, position.cells) if c == position.player}
    theirs = {n for n, c in zip(MAGIC, position.cells) if c not in (".", position.player)}
    return MAGIC.index(take(mine, theirs)) + 1
