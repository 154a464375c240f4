win_sets = [(1, 2, 3), (4, 5, 6), (7, 8, 9), (1, 4, 7), (2, 5, 8), (3, 6, 9), (1, 5, 9), (3, 5, 7)]


def has_won(board, sign):
    for s in win_sets:
        if board[s[0] - 1] == board[s[1] - 1] == board[s[2] - 1] == sign:
            return True
    return False


def remaining(board):
    return [x for x in board if type(x) == int]


def minimax(board, ai_turn):
    if has_won(board, "O"):
        return 0, 10
    if has_won(board, "X"):
        return 0, -10
    if not remaining(board):
        return 0, 0

    spot = 0
    if ai_turn:
        high = -100
        for n in remaining(board):
            board[n - 1] = "O"
            _, result = minimax(board, False)
            board[n - 1] = n
            if result > high:
                high = result
                spot = n
        return spot, high
    else:
        low = 100
        for n in remaining(board):
            board[n - 1] = "X"
            _, result = minimax(board, True)
            board[n - 1] = n
            if result < low:
                low = result
                spot = n
        return spot, low


if __name__ == "__main__":
    board = list(range(1, 10))
    while remaining(board) and not has_won(board, "O"):
        print(board[:3], board[3:6], board[6:], sep="\n")
        board[int(input("Pick a number: ")) - 1] = "X"
        if has_won(board, "X") or not remaining(board):
            break
        board[minimax(board, True)[0] - 1] = "O"


def choose(position):
    return minimax([n if c == "." else c for n, c in enumerate(position.cells, 1)], True)[0]
