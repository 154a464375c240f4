seen = {}
SLICES = [slice(0, 3), slice(3, 6), slice(6, 9), slice(0, 9, 3),
          slice(1, 9, 3), slice(2, 9, 3), slice(0, 9, 4), slice(2, 7, 2)]
FLIP = {"X": "O", "O": "X"}


def kids(s, p):
    for i, ch in enumerate(s):
        if ch == " ":
            yield i, s[:i] + p + s[i + 1:]


def search(s, p, a, b):
    if any(s[sl] == FLIP[p] * 3 for sl in SLICES):
        return -1
    if " " not in s:
        return 0
    if (s, p) in seen:
        return seen[s, p]
    start = a
    v = -9
    for _, t in kids(s, p):
        v = max(v, -search(t, FLIP[p], -b, -a))
        a = max(a, v)
        if a >= b:
            break
    if start < v < b:
        seen[s, p] = v
    return v


def ai(s, p):
    seen.clear()
    start, move = -9, None
    for i, t in kids(s, p):
        v = -search(t, FLIP[p], -9, 9)
        if v > start:
            start, move = v, i
    return move


def choose(position):
    return ai(position.cells.replace(".", " "), position.player) + 1
