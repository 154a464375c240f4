"""Small programs in learners' styles, as source text."""

import linecache
from itertools import count

from tutor.checking.solver import right_moves, wins_now

# Right, and instant.
PERFECT = """
from tutor.checking.solver import right_moves, wins_now

def choose(position):
    return (wins_now(position) or right_moves(position))[0]
"""

FIRST_FREE = """
def choose(position):
    return position.cells.index(".") + 1
"""

# Caches alpha-beta's bounds as if they were exact, which a warm cache hides.
CACHES_BOUNDS = """
memo = {}

def search(position, alpha, beta):
    if position in memo:
        return memo[position]
    if position.is_over:
        return -1 if position.winner else 0
    best = -2
    for move in position.moves():
        best = max(best, -search(position.play(move), -beta, -max(alpha, best)))
        if best >= beta:
            break
    memo[position] = best
    return best

def choose(position):
    return min(position.moves(), key=lambda move: search(position.play(move), -2, 2))
"""

CS50 = """
import copy

X, O, EMPTY = "X", "O", None

def initial_state():
    return [[EMPTY] * 3 for _ in range(3)]

def player(board):
    return X if sum(row.count(EMPTY) for row in board) % 2 else O

def actions(board):
    return {(i, j) for i in range(3) for j in range(3) if board[i][j] is EMPTY}

def result(board, action):
    after = copy.deepcopy(board)
    after[action[0]][action[1]] = player(board)
    return after

def winner(board):
    diagonals = [[board[i][i] for i in range(3)], [board[i][2 - i] for i in range(3)]]
    for line in [*board, *zip(*board), *diagonals]:
        if line[0] and len(set(line)) == 1:
            return line[0]

def terminal(board):
    return bool(winner(board)) or not actions(board)

def utility(board):
    return {X: 1, O: -1, None: 0}[winner(board)]

def value(board):
    if terminal(board):
        return utility(board)
    return (max if player(board) == X else min)(value(result(board, a)) for a in actions(board))

def minimax(board):
    pick = max if player(board) == X else min
    return pick(sorted(actions(board)), key=lambda a: value(result(board, a)))
"""

_cells = count()


def perfect(position):
    return (wins_now(position) or right_moves(position))[0]


def run_cell(source):
    """Run code as a notebook does, and return its variables."""
    name, variables = f"<cell {next(_cells)}>", {"__name__": "__main__"}
    linecache.cache[name] = (len(source), None, source.splitlines(keepends=True), name)
    exec(compile(source, name, "exec"), variables)
    return variables


def write(path, source):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(source, encoding="utf-8")
    return path
