WINS = [0b000000111, 0b000111000, 0b111000000, 0b001001001,
        0b010010010, 0b100100100, 0b100010001, 0b001010100]
# X lives in bits 0-8, O in bits 9-17


def lost(state, shift):
    other = state >> (9 - shift) & 511
    for w in WINS:
        if other & w == w:
            return True
    return False


def srch(state, shift):
    used = (state | state >> 9) & 511
    if lost(state, shift):
        return -1, -1
    if used == 511:
        return 0, -1
    todo = [n for n in range(9) if not used & (1 << n)]
    bs, bm = 0, todo[0]
    for n in todo:
        s = -srch(state | 1 << (n + shift), 9 - shift)[0]
        if s > bs:
            bs, bm = s, n
    return bs, bm


def choose(position):
    state = 0
    for n, c in enumerate(position.cells):
        if c != ".":
            state |= 1 << (n if c == "X" else n + 9)
    return srch(state, 0 if position.player == "X" else 9)[1] + 1
