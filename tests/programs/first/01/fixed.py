# Tic Tac Toe against the computer

def drawBoard(bo):
    for i in (1, 4, 7):
        print(bo[i] + '|' + bo[i + 1] + '|' + bo[i + 2])

def isWinner(bo, le):
    return ((bo[7] == le and bo[8] == le and bo[9] == le) or
            (bo[4] == le and bo[5] == le and bo[6] == le) or
            (bo[1] == le and bo[2] == le and bo[3] == le) or
            (bo[7] == le and bo[4] == le and bo[1] == le) or
            (bo[8] == le and bo[5] == le and bo[2] == le) or
            (bo[9] == le and bo[6] == le and bo[3] == le) or
            (bo[7] == le and bo[5] == le and bo[3] == le) or
            (bo[9] == le and bo[5] == le and bo[1] == le))

def isBoardFull(bo):
    return bo.count(' ') == 1

def minimax(bo, depth, alpha, beta, isMax):
    if isWinner(bo, 'O'):
        return 20 - depth
    if isWinner(bo, 'X'):
        return depth - 20
    if isBoardFull(bo):
        return 0
    if isMax:
        maxEval = -1000
        for i in range(1, 10):
            if bo[i] == ' ':
                bo[i] = 'O'
                ev = minimax(bo, depth + 1, alpha, beta, False)
                bo[i] = ' '
                maxEval = max(maxEval, ev)
                alpha = max(alpha, ev)
                if beta <= alpha:
                    break
        return maxEval
    else:
        minEval = 1000
        for i in range(1, 10):
            if bo[i] == ' ':
                bo[i] = 'X'
                ev = minimax(bo, depth + 1, alpha, beta, True)
                bo[i] = ' '
                minEval = min(minEval, ev)
                beta = min(beta, ev)
                if beta <= alpha:
                    break
        return minEval

def compMove(bo):
    top = -1000
    move = 0
    for i in range(1, 10):
        if bo[i] == ' ':
            bo[i] = 'O'
            ev = minimax(bo, 0, -1000, 1000, False)
            bo[i] = ' '
            if ev > top:
                top = ev
                move = i
    return move

if __name__ == "__main__":
    theBoard = [' '] * 10
    while not isWinner(theBoard, 'O'):
        drawBoard(theBoard)
        theBoard[int(input('Your move (1-9): '))] = 'X'
        if isWinner(theBoard, 'X') or isBoardFull(theBoard):
            break
        theBoard[compMove(theBoard)] = 'O'
    drawBoard(theBoard)

def choose(position):
    return compMove([' '] + list(position.cells.replace('.', ' ')))
