from math import inf

HUMAN, COMP = -1, +1


def wins(s, p):
    rows = s + [[s[0][i], s[1][i], s[2][i]] for i in range(3)]
    rows += [[s[0][0], s[1][1], s[2][2]], [s[2][0], s[1][1], s[0][2]]]
    return [p, p, p] in rows


def evaluate(state):
    if wins(state, COMP):
        return +1
    if wins(state, HUMAN):
        return -1
    return 0


def empty_cells(state):
    return [[x, y] for x, row in enumerate(state) for y, cell in enumerate(row) if cell == 0]


best_cell = [-1, -1]


def minimax(state, depth, player, top):
    best = [-1, -1, -inf] if player == COMP else [-1, -1, +inf]
    if depth == 0 or wins(state, HUMAN) or wins(state, COMP):
        return [-1, -1, evaluate(state)]
    for x, y in empty_cells(state):
        state[x][y] = player
        score = minimax(state, depth - 1, -player, top)
        state[x][y] = 0
        score[0], score[1] = x, y
        if player == COMP:
            if score[2] > best[2]:
                best = score
                best_cell[:] = x, y
        elif score[2] < best[2]:
            best = score
    return best


def choose(position):
    n = [{"X": HUMAN, "O": COMP, ".": 0}[c] for c in position.cells]
    board = [n[0:3], n[3:6], n[6:9]]
    depth = len(empty_cells(board))
    minimax(board, depth, COMP, depth)
    return tuple(best_cell)
