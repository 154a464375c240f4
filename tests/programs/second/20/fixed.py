import functools


def actions(board):
    return [(i, j) for i, row in enumerate(board) for j, cell in enumerate(row) if cell == ""]


def result(board, action, mark):
    return tuple(tuple(mark if (i, j) == action else board[i][j] for j in range(3)) for i in range(3))


def utility(board):
    diagonals = (tuple(board[i][i] for i in range(3)), tuple(board[i][2 - i] for i in range(3)))
    for line in board + tuple(zip(*board)) + diagonals:
        if line == ("X", "X", "X"):
            return 1
        if line == ("O", "O", "O"):
            return -1
    return 0


@functools.lru_cache(maxsize=None)
def maximise(board):
    if utility(board) or not actions(board):
        return None, utility(board)
    rated = [(a, minimise(result(board, a, "X"))[1]) for a in actions(board)]
    return max(rated, key=lambda pair: pair[1])


@functools.lru_cache(maxsize=None)
def minimise(board):
    if utility(board) or not actions(board):
        return None, utility(board)
    rated = [(a, maximise(result(board, a, "O"))[1]) for a in actions(board)]
    return min(rated, key=lambda pair: pair[1])


def decision(board, mark):
    action, value = maximise(board) if mark == "X" else minimise(board)
    print(mark, "plays", action)
    return action


def choose(position):
    cells = [c.replace(".", "") for c in position.cells]
    return decision((tuple(cells[:3]), tuple(cells[3:6]), tuple(cells[6:])), position.player)
