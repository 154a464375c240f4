def check_winner(b):
    for row in b:
        if row[0] == row[1] == row[2] and row[0] is not None:
            return row[0]
    for c in range(2):
        if b[0][c] == b[1][c] == b[2][c] and b[0][c] is not None:
            return b[0][c]
    if b[1][1] is not None and (b[0][0] == b[1][1] == b[2][2] or b[0][2] == b[1][1] == b[2][0]):
        return b[1][1]
    return None


def minimax(b, mark):
    w = check_winner(b)
    if w is not None:
        return (1 if w == "O" else -1), None
    cells = [(r, c) for r in range(3) for c in range(3) if b[r][c] is None]
    if not cells:
        return 0, None
    out = []
    for r, c in cells:
        b[r][c] = mark
        out.append((minimax(b, "X" if mark == "O" else "O")[0], (r, c)))
        b[r][c] = None
    return max(out) if mark == "O" else min(out)


def choose(position):
    f = [None if c == "." else c for c in position.cells]
    return minimax([f[:3], f[3:6], f[6:]], "O")[1]
