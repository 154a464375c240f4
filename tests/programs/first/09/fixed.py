WAYS = ["012", "345", "678", "036", "147", "258", "048", "246"]
choice = None


def win(game, p):
    for way in WAYS:
        if game[int(way[0])] == game[int(way[1])] == game[int(way[2])] == p:
            return True
    return False


def minimax(game, active, depth):
    global choice
    if win(game, "O"):
        return 10 - depth
    if win(game, "X"):
        return depth - 10
    if "_" not in game:
        return 0

    record = None
    for n in range(9):
        if game[n] != "_":
            continue
        possible = game[:]
        possible[n] = active
        s = minimax(possible, "X" if active == "O" else "O", depth + 1)
        if active == "O":
            if record is None or s > record:
                record = s
                if depth == 0:
                    choice = n
        else:
            if record is None or s < record:
                record = s
    return record


def computer_turn(game):
    expected = minimax(game, "O", 0)
    print("computer expects", expected, "and plays", choice)
    return choice


def choose(position):
    return computer_turn(list(position.cells.replace(".", "_"))) + 1
