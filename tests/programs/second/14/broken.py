from random import shuffle


def line_up(board, piece):
    want = (piece, piece, piece)
    if want in map(tuple, board) or want in zip(*board):
        return True
    return want in [(board[0][0], board[1][1], board[2][2]), (board[2][0], board[1][1], board[0][2])]


def valid_locations(board):
    spots = [(r, c) for r in range(3) for c in range(3) if board[r][c] == " "]
    shuffle(spots)
    return spots


def minimax(board, alpha, beta, maximizingPlayer):
    if line_up(board, "X"):
        return 1000, None
    if line_up(board, "O"):
        return -1000, None
    spots = valid_locations(board)
    if not spots:
        return 0, None
    chosen = spots[0]
    if maximizingPlayer:
        value = -9999
        for r, c in spots:
            board[r][c] = "X"
            new_score = minimax(board, alpha, beta, False)[0]
            board[r][c] = " "
            if new_score >= value:
                value = new_score
                chosen = (r, c)
            alpha = max(alpha, value)
            if alpha >= beta:
                break
    else:
        value = 9999
        for r, c in spots:
            board[r][c] = "O"
            new_score = minimax(board, alpha, beta, True)[0]
            board[r][c] = " "
            if new_score < value:
                value = new_score
                chosen = (r, c)
            beta = min(beta, value)
            if alpha >= beta:
                break
    return value, chosen


def choose(position):
    cells = position.cells.replace(".", " ")
    board = [list(cells[n:n + 3]) for n in (0, 3, 6)]
    return minimax(board, -9999, 9999, True)[1]
