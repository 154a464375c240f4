MAN, CPU = 1, 2


def owner(grid):
    f = sum(grid, [])
    for line in (f[0:3], f[3:6], f[6:9], f[0::3], f[1::3], f[2::3], f[0::4], f[2:8:2]):
        if line[0] != 0 and len(set(line)) == 1:
            return line[0]
    return 0


def blanks(grid):
    return [[x, y] for x in range(3) for y in range(3) if grid[x][y] == 0]


def get_score(grid, depth):
    if owner(grid) == CPU:
        return 10 + depth
    if owner(grid) == MAN:
        return -depth - 10
    return 0


def abminimax(grid, depth, alpha, beta, player):
    row = col = -1
    if depth == 0 or owner(grid):
        return [row, col, get_score(grid, depth)]
    for x, y in blanks(grid):
        grid[x][y] = player
        score = abminimax(grid, depth - 1, alpha, beta, MAN if player == CPU else CPU)[2]
        grid[x][y] = 0
        if player == CPU and score > alpha:
            alpha, row, col = score, x, y
        if player == MAN and score < beta:
            beta, row, col = score, x, y
        if alpha >= beta:
            break
    return [row, col, alpha if player == CPU else beta]


def choose(position):
    grid = [[".XO".index(c) for c in position.cells[k:k + 3]] for k in (0, 3, 6)]
    row, col, _ = abminimax(grid, len(blanks(grid)), float("-inf"), float("inf"), CPU)
    return row, col
