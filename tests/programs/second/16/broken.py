class Bot:
    def __init__(self, letter):
        self.letter = letter
        self.enemy = "O"

    @staticmethod
    def got_line(cells, letter):
        for i in range(3):
            if cells[3 * i] == cells[3 * i + 1] == cells[3 * i + 2] == letter:
                return True
            if cells[i] == cells[i + 3] == cells[i + 6] == letter:
                return True
        return cells[4] == letter and (cells[0] == cells[8] == letter or cells[2] == cells[6] == letter)

    def judge(self, cells, my_turn, ply):
        if self.got_line(cells, self.letter):
            return 50 - ply
        if self.got_line(cells, self.enemy):
            return ply - 50
        if None not in cells:
            return 0
        marks = []
        for i, c in enumerate(cells):
            if c is None:
                future = list(cells)
                future[i] = self.letter if my_turn else self.enemy
                marks.append(self.judge(future, not my_turn, ply + 1))
        return max(marks) if my_turn else min(marks)

    def act(self, cells):
        if cells.count(None) == 9:
            return 8
        rating = [-99] * 9
        for i, c in enumerate(cells):
            if c is None:
                rating[i] = self.judge(cells[:i] + [self.letter] + cells[i + 1:], False, 1)
        return rating.index(max(rating))


def choose(position):
    return Bot(position.player).act([c if c in "XO" else None for c in position.cells]) + 1
