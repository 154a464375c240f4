def status(b):
    flat = b[0] + b[1] + b[2]
    for i, step in [(0, 1), (3, 1), (6, 1), (0, 3), (1, 3), (2, 3), (0, 4), (2, 2)]:
        if flat[i] != "-" and flat[i] == flat[i + step] == flat[i + 2 * step]:
            return flat[i] + " wins"
    return "playing" if "-" in flat else "draw"


VALUE = {"X wins": 5, "O wins": -5, "draw": 0}


def next_boards(b, letter):
    out = []
    for y in range(3):
        for x in range(3):
            if b[y][x] == "-":
                nb = [r[:] for r in b]
                nb[y][x] = letter
                out.append(((y, x), nb))
    return out


def computer_layer(b):
    s = status(b)
    if s != "playing":
        return VALUE[s]
    return max([human_layer(nb) for _, nb in next_boards(b, "X")])


def human_layer(b):
    s = status(b)
    if s != "playing":
        return VALUE[s]
    return max([computer_layer(nb) for _, nb in next_boards(b, "O")])


def decide(b):
    options = next_boards(b, "X")
    if len(options) == 9:
        return (0, 2)
    return max(options, key=lambda o: human_layer(o[1]))[0]


def choose(position):
    s = position.cells.replace(".", "-")
    return decide([list(s[0:3]), list(s[3:6]), list(s[6:9])])
