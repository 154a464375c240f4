scores = {'o': 2, 'x': 1, 'tie': 0}


def checkWinner(b):
    w = None
    for i in range(3):
        if b[i][0] == b[i][1] == b[i][2] != '_':
            w = b[i][0]
        if b[0][i] == b[1][i] == b[2][i] != '_':
            w = b[0][i]
    if b[0][0] == b[1][1] == b[2][2] != '_':
        w = b[0][0]
    if b[0][2] == b[1][1] == b[2][0] != '_':
        w = b[0][2]
    if w == None and '_' not in b[0] + b[1] + b[2]:
        return 'tie'
    return w


def minimax(b, isMax):
    res = checkWinner(b)
    if res != None:
        return scores[res]
    found = []
    for i in range(3):
        for j in range(3):
            if b[i][j] == '_':
                b[i][j] = 'o' if isMax else 'x'
                found.append(minimax(b, not isMax))
                b[i][j] = '_'
    if isMax:
        return max(found)
    return min(found)


def bestMove(b):
    bestScore = float('-inf')
    for i in range(3):
        for j in range(3):
            if b[i][j] == '_':
                b[i][j] = 'o'
                s = minimax(b, False)
                b[i][j] = '_'
                if s > bestScore:
                    bestScore = s
                    move = [i, j]
    return move


def choose(position):
    text = position.cells.lower().replace('.', '_')
    return tuple(bestMove([list(text[:3]), list(text[3:6]), list(text[6:])]))
