def outcome(m):
    for k in range(3):
        if abs(sum(m[k])) == 3:
            return m[k][0]
        if abs(m[0][k] + m[1][k] + m[2][k]) == 3:
            return m[0][k]
    if abs(m[0][0] + m[1][1] + m[2][2]) == 3:
        return m[0][0]
    if abs(m[0][2] + m[1][1] + m[2][0]) == 3:
        return m[0][0]
    return 0


def explore(m, side):
    o = outcome(m)
    if o:
        return {"move": None, "value": o}
    tried = []
    for r in range(3):
        for c in range(3):
            if m[r][c] == 0:
                m[r][c] = side
                tried.append({"move": (r, c), "value": explore(m, -side)["value"]})
                m[r][c] = 0
    if len(tried) == 0:
        return {"move": None, "value": 0}
    best = tried[0]
    for t in tried:
        if t["value"] * side > best["value"] * side:
            best = t
    return best


def choose(position):
    code = {"X": 1, "O": -1, ".": 0}
    m = [[code[position.cells[3 * r + c]] for c in range(3)] for r in range(3)]
    return explore(m, code[position.player])["move"]
