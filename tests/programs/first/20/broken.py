from collections import namedtuple
from functools import lru_cache

Result = namedtuple("Result", "move value")


def lines(t):
    yield from t
    yield from zip(*t)
    yield t[0][0], t[1][1], t[2][2]
    yield t[0][2], t[1][1], t[2][0]


def with_piece(t, r, c, piece):
    row = t[r][:c] + (piece,) + t[r][c + 1:]
    return t[:r] + (row,) + t[r + 1:]


@lru_cache(None)
def best(t, piece):
    gaps = [(r, c) for r in range(3) for c in range(3) if t[r][c] == 0]
    if (-piece,) * 3 in lines(t):
        return Result(None, -10)
    if not gaps:
        return Result(None, 0)
    answer = None
    for r, c in gaps:
        value = -best(with_piece(t, r, c, piece), -piece).value
        if answer is None or value > answer.value:
            answer = Result((r, c), value)
    return answer


def choose(position):
    n = {"X": 1, "O": -1, ".": 0}
    t = tuple(tuple(n[ch] for ch in position.cells[i:i + 3]) for i in (0, 3, 6))
    return best(t, n[position.player]).move
