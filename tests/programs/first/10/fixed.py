class Board:
    def __init__(self):
        self.squares = [[0, 0, 0], [0, 0, 0], [0, 0, 0]]

    def clone(self):
        b = Board()
        b.squares = [list(r) for r in self.squares]
        return b

    def final_state(self):
        s = self.squares
        for i in range(3):
            if s[0][i] == s[1][i] == s[2][i] != 0:
                return s[0][i]
            if s[i][0] == s[i][1] == s[i][2] != 0:
                return s[i][0]
        if s[0][0] == s[1][1] == s[2][2] != 0 or s[2][0] == s[1][1] == s[0][2] != 0:
            return s[1][1]
        return 0

    def mark(self, row, col, player):
        self.squares[row][col] = player

    def get_empty(self):
        return [(r, c) for r in range(3) for c in range(3) if self.squares[r][c] == 0]


class AI:
    def __init__(self, board, player):
        self.board = board
        self.player = player

    def minimax(self, board, maximizing):
        case = board.final_state()
        if case == 1:
            return 1, None
        if case == 2:
            return -1, None
        empty = board.get_empty()
        if not empty:
            return 0, None

        best_eval = -100 if maximizing else 100
        best_move = None
        for row, col in empty:
            temp = board.clone()
            temp.mark(row, col, 1 if maximizing else 2)
            e = self.minimax(temp, not maximizing)[0]
            if (maximizing and e > best_eval) or (not maximizing and e < best_eval):
                best_eval = e
                best_move = (row, col)
        return best_eval, best_move

    def play(self):
        if len(self.board.get_empty()) == 9:
            return (0, 0)
        e, move = self.minimax(self.board, self.player == 1)
        print(f"AI marks {move} with an eval of {e}")
        return move


def choose(position):
    board = Board()
    for i, ch in enumerate(position.cells):
        board.mark(i // 3, i % 3, ".XO".index(ch))
    return AI(board, ".XO".index(position.player)).play()
