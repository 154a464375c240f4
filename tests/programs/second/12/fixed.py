known = {}


def result_of(s):
    parts = [s[0:3], s[3:6], s[6:9], s[0::3], s[1::3], s[2::3], s[0::4], s[2:7:2]]
    if "xxx" in parts:
        return 1
    elif "ooo" in parts:
        return -1
    elif s.count("_") == 0:
        return 0
    return "open"


def worth(s, whose):
    if s in known:
        return known[s]
    r = result_of(s)
    if r == "open":
        following = "o" if whose == "x" else "x"
        below = [worth(s[:i] + whose + s[i + 1:], following) for i in range(9) if s[i] == "_"]
        r = max(below) if whose == "x" else min(below)
    known[s] = r
    return r


def advise(s, whose):
    following = "o" if whose == "x" else "x"
    pairs = []
    for i in range(9):
        if s[i] == "_":
            pairs.append((worth(s[:i] + whose + s[i + 1:], following), i + 1))
    pairs.sort()
    return pairs[-1][1] if whose == "x" else pairs[0][1]


def choose(position):
    return advise(position.cells.lower().replace(".", "_"), position.player.lower())
