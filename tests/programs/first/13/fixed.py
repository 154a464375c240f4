class Game:
    def __init__(self, rows):
        self.state = rows

    def is_end(self):
        s = self.state
        lines = [''.join(r) for r in s] + [s[0][i] + s[1][i] + s[2][i] for i in range(3)]
        lines += [s[0][0] + s[1][1] + s[2][2], s[0][2] + s[1][1] + s[2][0]]
        if 'XXX' in lines:
            return 'X'
        if 'OOO' in lines:
            return 'O'
        if any('.' in r for r in s):
            return None
        return '.'

    # O is the maximizer
    def max(self):
        result = self.is_end()
        if result:
            return ({'X': -1, 'O': 1, '.': 0}[result], 0, 0)
        maxv, px, py = -2, None, None
        for i in range(3):
            for j in range(3):
                if self.state[i][j] == '.':
                    self.state[i][j] = 'O'
                    (m, a, b) = self.min()
                    self.state[i][j] = '.'
                    if m > maxv:
                        maxv, px, py = m, i, j
        return (maxv, px, py)

    def min(self):
        result = self.is_end()
        if result:
            return ({'X': -1, 'O': 1, '.': 0}[result], 0, 0)
        minv, qx, qy = 2, None, None
        for i in range(3):
            for j in range(3):
                if self.state[i][j] == '.':
                    self.state[i][j] = 'X'
                    (m, a, b) = self.max()
                    self.state[i][j] = '.'
                    if m < minv:
                        minv, qx, qy = m, i, j
        return (minv, qx, qy)


def choose(position):
    g = Game([list(position.cells[k:k + 3]) for k in range(0, 9, 3)])
    m, row, col = g.max() if position.player == 'O' else g.min()
    return row, col
