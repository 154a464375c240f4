from functools import lru_cache

MASKS = (0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124)
FULL = 0o777


def done(bits):
    return any(bits & m == m for m in MASKS)


@lru_cache(maxsize=None)
def nm(me, you):
    if done(you):
        return -1
    if me | you == FULL:
        return 0
    v = -1
    for k in range(9):
        bit = 1 << k
        if not (me | you) & bit:
            v = max(v, nm(you, me | bit))
    return v


def pick(me, you):
    ks = [k for k in range(9) if not (me | you) >> k & 1]
    return max(ks, key=lambda k: -nm(you, me | 1 << k))


def choose(position):
    me = you = 0
    for k, ch in enumerate(position.cells):
        if ch == position.player:
            me |= 1 << k
        elif ch != ".":
            you |= 1 << k
    return pick(me, you) + 1
