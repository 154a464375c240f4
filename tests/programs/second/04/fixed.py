import random

the_board = ['#'] + [' '] * 9


def win_check(mark):
    b = the_board
    three = [mark] * 3
    return three in [b[1:4], b[4:7], b[7:10], b[1::3], b[2::3], b[3::3], b[1::4], b[3:8:2]]


def spaces():
    return [n for n in range(1, 10) if the_board[n] == ' ']


def think(depth, comp_turn):
    if win_check('X'):
        return 100 - depth
    if win_check('O'):
        return -100
    if spaces() == []:
        return 0
    results = []
    for n in spaces():
        the_board[n] = 'X' if comp_turn else 'O'
        results.append(think(depth + 1, not comp_turn))
        the_board[n] = ' '
    results.sort()
    return results[-1] if comp_turn else results[0]


def computer_choice():
    if len(spaces()) == 9:
        return random.choice([1, 3, 7, 9])
    rated = []
    for n in spaces():
        the_board[n] = 'X'
        rated.append((think(0, False), n))
        the_board[n] = ' '
    top = max(rated)[0]
    return random.choice([n for s, n in rated if s == top])


def choose(position):
    the_board[1:] = position.cells.replace('.', ' ')
    return computer_choice()
