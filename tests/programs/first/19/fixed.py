board = {k: ' ' for k in range(1, 10)}
player = 'X'
bot = 'O'


def markWon(mark):
    for a, b, c in [(1, 2, 3), (4, 5, 6), (7, 8, 9), (1, 4, 7), (2, 5, 8), (3, 6, 9), (1, 5, 9), (7, 5, 3)]:
        if board[a] == mark and board[b] == mark and board[c] == mark:
            return True
    return False


def minimax(isMaximizing):
    if markWon(bot):
        return 1
    elif markWon(player):
        return -1
    elif ' ' not in board.values():
        return 0

    if isMaximizing:
        bestScore = -800
        for key in board:
            if board[key] == ' ':
                board[key] = bot
                score = minimax(False)
                board[key] = ' '
                if score > bestScore:
                    bestScore = score
        return bestScore
    else:
        bestScore = 800
        for key in board:
            if board[key] == ' ':
                board[key] = player
                score = minimax(True)
                board[key] = ' '
                if score < bestScore:
                    bestScore = score
        return bestScore


def botMove():
    results = {}
    for key in board:
        if board[key] == ' ':
            board[key] = bot
            results[key] = minimax(False)
            board[key] = ' '
    print("DEBUG", results)
    return max(results, key=results.get)


def choose(position):
    for k in board:
        board[k] = position.cells[k - 1].replace('.', ' ')
    return botMove()
