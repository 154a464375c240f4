class Computer:
    def __init__(self, rows):
        self.rows = rows
        self.table = {}

    def text(self):
        return "".join("".join(r) for r in self.rows)

    def final_score(self):
        t = self.text()
        lines = [t[:3], t[3:6], t[6:], t[::3], t[1::3], t[2::3], t[::4], t[2:7:2]]
        if "ooo" in lines:
            return 1
        if "xxx" in lines:
            return -1
        return None if "-" in t else 0

    def moves(self):
        return [(r, c) for r in range(3) for c in range(3) if self.rows[r][c] == "-"]

    def maximize(self, alpha, beta):
        end = self.final_score()
        if end is not None:
            return end
        key = (self.text(), alpha, beta)
        if key not in self.table:
            for r, c in self.moves():
                self.rows[r][c] = "o"
                alpha = max(alpha, self.minimize(alpha, beta))
                self.rows[r][c] = "-"
                if alpha >= beta:
                    alpha = beta
                    break
            self.table[key] = alpha
        return self.table[key]

    def minimize(self, alpha, beta):
        end = self.final_score()
        if end is not None:
            return end
        for r, c in self.moves():
            self.rows[r][c] = "x"
            beta = min(beta, self.maximize(alpha, beta))
            self.rows[r][c] = "-"
            if beta <= alpha:
                return alpha
        return beta

    def respond(self):
        best, reply = -2, None
        for r, c in self.moves():
            self.rows[r][c] = "o"
            v = self.minimize(-2, 2)
            self.rows[r][c] = "-"
            if v > best:
                best, reply = v, (r, c)
        return reply


def choose(position):
    s = position.cells.lower().replace(".", "-")
    return Computer([list(s[i:i + 3]) for i in range(0, 9, 3)]).respond()
