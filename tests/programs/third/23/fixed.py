WINS = [{1, 2, 3}, {4, 5, 6}, {7, 8, 9}, {1, 4, 7}, {2, 5, 8}, {3, 6, 9}, {1, 5, 9}, {3, 5, 7}]


def minimax(xs, os, x_turn):
    if any(w <= xs for w in WINS):
        return 0, 1
    if any(w <= os for w in WINS):
        return 0, -1
    free = sorted(set(range(1, 10)) - xs - os)
    if not free:
        return 0, 0
    best_move, best_score = 0, None
    for sq in free:
        if x_turn:
            score = minimax(xs | {sq}, os, False)[1]
        else:
            score = minimax(xs, os | {sq}, True)[1]
        if best_score is None or (score > best_score if x_turn else score < best_score):
            best_move, best_score = sq, score
    return best_move, best_score


def choose(position):
    xs = {i + 1 for i, c in enumerate(position.cells) if c == "X"}
    os = {i + 1 for i, c in enumerate(position.cells) if c == "O"}
    return minimax(xs, os, position.player == "X")[0]
