import math

X = "X"
O = "O"
EMPTY = None


def initial_state():
    return [[EMPTY] * 3 for _ in range(3)]


def player(board):
    return X if sum(row.count(EMPTY) for row in board) % 2 == 1 else O


def actions(board):
    return {(i, j) for i in range(3) for j in range(3) if board[i][j] == EMPTY}


def result(board, action):
    i, j = action
    if board[i][j] != EMPTY:
        raise Exception("Invalid action")
    new = [list(row) for row in board]
    new[i][j] = player(board)
    return new


def winner(board):
    for p in (X, O):
        for i in range(3):
            if board[i] == [p, p, p] or [row[i] for row in board] == [p, p, p]:
                return p
        if board[1][1] == p and (board[0][0] == board[2][2] == p or board[0][2] == board[2][0] == p):
            return p
    return None


def terminal(board):
    return winner(board) is not None or not actions(board)


def utility(board):
    return {X: 1, O: -1}.get(winner(board), 0)


def max_value(board, alpha, beta):
    if terminal(board):
        return [utility(board), None]
    best = [-math.inf, None]
    for action in actions(board):
        v = min_value(result(board, action), alpha, beta)[0]
        if v > best[0]:
            best = [v, action]
        alpha = max(alpha, v)
        if alpha >= beta:
            break
    return best


def min_value(board, alpha, beta):
    if terminal(board):
        return [utility(board), None]
    best = [math.inf, None]
    for action in actions(board):
        v = max_value(result(board, action), alpha, beta)[0]
        if v < best[0]:
            best = [v, action]
        beta = min(beta, v)
        if alpha >= beta:
            break
    return best


def minimax(board):
    if terminal(board):
        return None
    helper = max_value if player(board) == X else min_value
    return helper(board, -math.inf, math.inf)[1]


def choose(position):
    return minimax([[EMPTY if c == "." else c for c in position.cells[k:k + 3]] for k in (0, 3, 6)])
