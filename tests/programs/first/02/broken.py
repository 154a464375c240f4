from math import inf
from random import choice

HUMAN = -1
COMP = +1


def wins(state, player):
    options = [row for row in state]
    options += [[state[r][c] for r in range(3)] for c in range(3)]
    options.append([state[0][0], state[1][1], state[2][2]])
    options.append([state[2][0], state[1][1], state[0][2]])
    return [player, player, player] in options


def evaluate(state):
    if wins(state, COMP):
        return +1
    if wins(state, HUMAN):
        return -1
    return 0


def empty_cells(state):
    return [[x, y] for x, row in enumerate(state) for y, cell in enumerate(row) if cell == 0]


def minimax(state, depth, player):
    if depth == 0 or wins(state, HUMAN) or wins(state, COMP):
        return [-1, -1, evaluate(state)]

    best = [-1, -1, -inf] if player == COMP else [-1, -1, +inf]
    for x, y in empty_cells(state):
        state[x][y] = player
        score = minimax(state, depth - 1, -player)[0]
        state[x][y] = 0
        if player == COMP and score > best[2]:
            best = [x, y, score]
        elif player == HUMAN and score < best[2]:
            best = [x, y, score]
    return best


def ai_turn(state):
    depth = len(empty_cells(state))
    if depth == 9:
        return choice([0, 1, 2]), choice([0, 1, 2])
    move = minimax(state, depth, COMP)
    return move[0], move[1]


def choose(position):
    flat = [0 if c == "." else COMP if c == position.player else HUMAN for c in position.cells]
    return ai_turn([flat[0:3], flat[3:6], flat[6:9]])
