def three_in_row(g, p):
    for a in range(3):
        if g[a][0] == g[a][1] == g[a][2] == p or g[0][a] == g[1][a] == g[2][a] == p:
            return True
    return g[0][0] == g[1][1] == g[2][2] == p or g[0][2] == g[1][1] == g[2][0] == p


def find_reply(g, me):
    reply = None

    def dive(p, level):
        nonlocal reply
        q = "X" if p == "O" else "O"
        if three_in_row(g, q):
            return level - 10
        free = [(y, x) for y in range(3) for x in range(3) if g[y][x] == "."]
        if not free:
            return 0
        peak = -11
        for y, x in free:
            g[y][x] = p
            got = -dive(q, level + 1)
            g[y][x] = "."
            if got > peak:
                peak = got
                reply = (y, x)
        return peak

    dive(me, 0)
    return reply


def choose(position):
    c = position.cells
    return find_reply([list(c[:3]), list(c[3:6]), list(c[6:])], position.player)
