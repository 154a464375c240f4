NAMES = ['top-L', 'top-M', 'top-R', 'mid-L', 'mid-M', 'mid-R', 'low-L', 'low-M', 'low-R']
theBoard = dict.fromkeys(NAMES, ' ')
LINES = [NAMES[0:3], NAMES[3:6], NAMES[6:9], NAMES[0::3], NAMES[1::3], NAMES[2::3], NAMES[0::4], NAMES[2:7:2]]
POINTS = {'O': 1, 'X': -1, 'cat': 0}


def game_state():
    state = None
    for a, b, c in LINES:
        if theBoard[a] == theBoard[b] == theBoard[c] != ' ':
            state = theBoard[a]
    if ' ' not in theBoard.values():
        state = 'cat'
    return state


def best_for_computer():
    state = game_state()
    if state:
        return POINTS[state]
    best = -1
    for name in NAMES:
        if theBoard[name] == ' ':
            theBoard[name] = 'O'
            best = max(best, best_for_human())
            theBoard[name] = ' '
    return best


def best_for_human():
    state = game_state()
    if state:
        return POINTS[state]
    best = 1
    for name in NAMES:
        if theBoard[name] == ' ':
            theBoard[name] = 'X'
            best = min(best, best_for_computer())
            theBoard[name] = ' '
    return best


def computer_move():
    best, answer = -2, ''
    for name in NAMES:
        if theBoard[name] == ' ':
            theBoard[name] = 'O'
            n = best_for_human()
            theBoard[name] = ' '
            if n > best:
                best, answer = n, name
    return answer


def choose(position):
    theBoard.update(zip(NAMES, position.cells.replace('.', ' ')))
    return NAMES.index(computer_move()) + 1
