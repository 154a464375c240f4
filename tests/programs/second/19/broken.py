class Uitkomst:
    def __init__(self, waarde, rij=None, kolom=None):
        self.waarde = waarde
        self.rij = rij
        self.kolom = kolom


def heeft_gewonnen(bord, s):
    lijnen = bord + [[bord[r][k] for r in range(3)] for k in range(3)]
    lijnen += [[bord[i][i] for i in range(3)], [bord[i][-1 - i] for i in range(3)]]
    return [s, s, s] in lijnen


def zoek(bord, speler):
    if heeft_gewonnen(bord, "o"):
        return Uitkomst(1)
    if heeft_gewonnen(bord, "x"):
        return Uitkomst(-1)
    if all(" " not in rij for rij in bord):
        return Uitkomst(0)

    beste = None
    for r in range(3):
        if " " not in bord[r]:
            continue
        for k in range(3):
            if bord[r][k] == " ":
                bord[r][k] = speler
                w = zoek(bord, "x" if speler == "o" else "o").waarde
                bord[r][k] = " "
                if beste is None or (w > beste.waarde if speler == "o" else w < beste.waarde):
                    beste = Uitkomst(w, r, k)
        return beste


def choose(position):
    tekst = position.cells.lower().replace(".", " ")
    u = zoek([list(tekst[i:i + 3]) for i in (0, 3, 6)], "o")
    return u.rij, u.kolom
