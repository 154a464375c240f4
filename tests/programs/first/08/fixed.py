CELLS = [(r, c) for r in range(3) for c in range(3)]
ROWS = [[(r, c) for c in range(3)] for r in range(3)]
COLS = [[(r, c) for r in range(3)] for c in range(3)]
DIAGS = [[(0, 0), (1, 1), (2, 2)], [(0, 2), (1, 1), (2, 0)]]


def victor(field):
    for line in ROWS + COLS + DIAGS:
        text = field[line[0]] + field[line[1]] + field[line[2]]
        if text == "xxx" or text == "ooo":
            return text[0]
    return ""


def solve(field, turn):
    todo = [cell for cell in CELLS if field[cell] == ""]
    v = victor(field)
    if not todo and not v:
        return 0, None
    if v == "x":
        return 1, None
    if v == "o":
        return -1, None

    outcomes = []
    for cell in todo:
        trial = dict(field)
        trial[cell] = turn
        outcomes.append((solve(trial, "o" if turn == "x" else "x")[0], cell))
    return max(outcomes) if turn == "x" else min(outcomes)


def choose(position):
    field = {cell: ch.lower().strip(".") for cell, ch in zip(CELLS, position.cells)}
    score, cell = solve(field, position.player.lower())
    return cell
