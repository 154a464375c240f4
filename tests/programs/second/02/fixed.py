class Grid:
    def __init__(self):
        self.marks = {}

    def place(self, rc, who):
        self.marks[rc] = who

    def remove(self, rc):
        del self.marks[rc]

    def vacant(self):
        return [(r, c) for r in range(3) for c in range(3) if (r, c) not in self.marks]

    def won_by(self, who):
        own = [rc for rc in self.marks if self.marks[rc] == who]
        rows = [r for r, c in own]
        cols = [c for r, c in own]
        if any(rows.count(k) == 3 or cols.count(k) == 3 for k in range(3)):
            return True
        return sum(r == c for r, c in own) == 3 or sum(r + c == 2 for r, c in own) == 3


def prune(grid, crosses, alpha, beta):
    if grid.won_by("X"):
        return 10
    if grid.won_by("O"):
        return -10
    if len(grid.marks) == 9:
        return 0
    if crosses:
        value = -50
        for rc in grid.vacant():
            grid.place(rc, "X")
            value = max(value, prune(grid, False, alpha, beta))
            grid.remove(rc)
            alpha = max(alpha, value)
            if alpha >= beta:
                break
        return value
    value = 50
    for rc in grid.vacant():
        grid.place(rc, "O")
        value = min(value, prune(grid, True, alpha, beta))
        beta = min(beta, value)
        if alpha >= beta:
            grid.remove(rc)
            break
        grid.remove(rc)
    return value


def suggest(grid, who):
    table = {}
    for rc in grid.vacant():
        grid.place(rc, who)
        table[rc] = prune(grid, who == "O", -50, 50)
        grid.remove(rc)
    return (max if who == "X" else min)(table, key=table.get)


def choose(position):
    grid = Grid()
    for n, ch in enumerate(position.cells):
        if ch != ".":
            grid.place(divmod(n, 3), ch)
    return suggest(grid, position.player)
