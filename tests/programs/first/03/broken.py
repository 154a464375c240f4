def three(cells):
    return cells[0] is not None and cells.count(cells[0]) == 3


def who_won(grid):
    groups = list(grid) + [list(col) for col in zip(*grid)]
    groups.append([grid[i][i] for i in range(3)])
    groups.append([grid[i][2 - i] for i in range(3)])
    for g in groups:
        if three(g):
            return g[0]


def blanks(grid):
    return [(r, c) for r in range(3) for c in range(3) if grid[r][c] is None]


def after(grid, spot, symbol):
    new_grid = grid.copy()
    new_grid[spot[0]][spot[1]] = symbol
    return new_grid


def points(grid):
    return {"X": 1, "O": -1, None: 0}[who_won(grid)]


def finished(grid):
    return who_won(grid) is not None or len(blanks(grid)) == 0


def x_plays(grid):
    if finished(grid):
        return None, points(grid)
    where, high = None, -2
    for spot in blanks(grid):
        _, p = o_plays(after(grid, spot, "X"))
        if p > high:
            where, high = spot, p
        if high == 1:
            break
    return where, high


def o_plays(grid):
    if finished(grid):
        return None, points(grid)
    where, low = None, 2
    for spot in blanks(grid):
        _, p = x_plays(after(grid, spot, "O"))
        if p < low:
            where, low = spot, p
        if low == -1:
            break
    return where, low


def computer(grid, symbol):
    if symbol == "X":
        return x_plays(grid)[0]
    return o_plays(grid)[0]


def choose(position):
    grid = [[None if ch == "." else ch for ch in position.cells[i:i + 3]] for i in (0, 3, 6)]
    return computer(grid, position.player)
