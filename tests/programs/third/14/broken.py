import numpy as np


def has_won(g, p):
    m = g == p
    if m.all(axis=0).any() or m.all(axis=1).any():
        return True
    if m.diagonal().all():
        return True
    return bool(np.flip(m).diagonal().all())


def solve(g, p, alpha=-1, beta=1):
    if has_won(g, 3 - p):
        return -1, None
    if g.all():
        return 0, None
    best = (-2, None)
    for r, c in np.argwhere(g == 0):
        h = g.copy()
        h[r, c] = p
        v = -solve(h, 3 - p, -beta, -alpha)[0]
        if v > best[0]:
            best = (v, (int(r), int(c)))
        alpha = max(alpha, v)
        if alpha >= beta:
            break
    return best


def choose(position):
    g = np.array([".XO".index(c) for c in position.cells]).reshape(3, 3)
    return solve(g, ".XO".index(position.player))[1]
