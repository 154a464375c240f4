class Table:
    def __init__(self, text):
        self.grid = [list(text[r * 3:r * 3 + 3]) for r in range(3)]

    def free(self):
        return [(r, c) for r in range(3) for c in range(3) if self.grid[r][c] == "."]

    def do(self, move, symbol):
        self.grid[move[0]][move[1]] = symbol

    def undo(self, move):
        self.grid[move[0]][move[1]] = "."

    def is_win(self, symbol):
        (a, b, c), (d, e, f), (g, h, i) = self.grid
        return symbol * 3 in (a + b + c, d + e + f, g + h + i, a + d + g,
                              b + e + h, c + f + i, a + e + i, c + e + g)


def negamax(table, me, opponent, depth, alpha, beta):
    if table.is_win(opponent):
        return -(100 - depth)
    if len(table.free()) == 0:
        return 0
    best_value = float("-inf")
    for move in table.free():
        table.do(move, me)
        value = negamax(table, opponent, me, depth + 1, -beta, -alpha)
        table.undo(move)
        if value > best_value:
            best_value = value
        if value > alpha:
            alpha = value
        if alpha >= beta:
            break
    return best_value


def get_ai_move(table):
    best_value, best_move = float("-inf"), None
    for move in table.free():
        table.do(move, "O")
        value = negamax(table, "X", "O", 1, float("-inf"), float("inf"))
        table.undo(move)
        if value > best_value:
            best_value, best_move = value, move
    return best_move


def choose(position):
    return get_ai_move(Table(position.cells))
