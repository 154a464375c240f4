def is_winner(bo, le):
    return any(
        bo[a] == bo[b] == bo[c] == le
        for a, b, c in [
            (7, 8, 9),
            (4, 5, 6),
            (1, 2, 3),
            (7, 4, 1),
            (8, 5, 2),
            (9, 6, 3),
            (7, 5, 3),
            (9, 5, 1),
        ]
    )


def spaces(bo):
    return [i for i in range(1, 10) if bo[i] == " "]


def minimax(bo, is_max):
    if is_winner(bo, "O"):
        return 1
    if is_winner(bo, "X"):
        return -1
    if not spaces(bo):
        return 0
    scores = []
    for i in spaces(bo):
        bo[i] = "O" if is_max else "X"
        scores.append(minimax(bo, not is_max))
        bo[i] = " "
    return max(scores) if is_max else min(scores)


def computer_move(bo):
    for letter in "OX":
        for i in spaces(bo):
            copy = bo[:]
            copy[i] = letter
            if is_winner(copy, letter):
                return i
    best_score, best = -2, 0
    for i in spaces(bo):
        bo[i] = "O"
        score = minimax(bo, False)
        bo[i] = " "
        if score > best_score:
            best_score, best = score, i
    return best


def choose(position):
    return computer_move([" "] + list(position.cells.replace(".", " ")))
