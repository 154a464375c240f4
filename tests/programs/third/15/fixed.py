WINS = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124]
FULL = 0o777


def negamax(mine, theirs):
    if any(theirs & w == w for w in WINS):
        return -1
    if mine | theirs == FULL:
        return 0
    best = -1
    for i in range(9):
        bit = 1 << i
        if not (mine | theirs) & bit:
            best = max(best, -negamax(theirs, mine | bit))
    return best


def choose(position):
    mine = sum(1 << i for i, c in enumerate(position.cells) if c == position.player)
    theirs = sum(1 << i for i, c in enumerate(position.cells) if c not in (".", position.player))
    free = [i for i in range(9) if not (mine | theirs) >> i & 1]
    return min(free, key=lambda i: negamax(theirs, mine | 1 << i)) + 1
