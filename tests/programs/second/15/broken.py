GOALS = [{1, 2, 3}, {4, 5, 6}, {7, 8, 9}, {1, 4, 7}, {2, 5, 8}, {3, 6, 9}, {1, 5, 9}, {3, 5, 7}]
EVERYTHING = set(range(1, 10))


def complete(taken):
    for goal in GOALS:
        if goal <= taken:
            return True
    return False


def plan(us, them):
    if complete(them):
        return -1, None
    outlook, square = -2, None
    for n in sorted(EVERYTHING - us - them):
        theirs, _ = plan(them, us | {n})
        if -theirs > outlook:
            outlook, square = -theirs, n
    return outlook, square


def choose(position):
    xs = {n for n in EVERYTHING if position.cells[n - 1] == "X"}
    os = {n for n in EVERYTHING if position.cells[n - 1] == "O"}
    if not xs:
        return 1
    return (plan(xs, os) if position.player == "X" else plan(os, xs))[1]
