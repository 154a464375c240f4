VIDE = " "


def gagnant(grille):
    for k in range(3):
        if grille[k][0] != VIDE and grille[k][0] == grille[k][1] == grille[k][2]:
            return grille[k][0]
        if grille[0][k] != VIDE and grille[0][k] == grille[1][k] == grille[2][k]:
            return grille[0][k]
    centre = grille[1][1]
    if centre != VIDE:
        if grille[0][0] == centre == grille[2][2] or grille[0][2] == centre == grille[2][0]:
            return centre
    return False


def cases_libres(grille):
    return [(l, c) for l in range(3) for c in range(3) if grille[l][c] == VIDE]


def minimax(grille, profondeur, ordi):
    g = gagnant(grille)
    if g == "O":
        return 10 + profondeur
    if g == "X":
        return -10 - profondeur
    if profondeur == 0:
        return 0
    if ordi:
        note = -100
        for l, c in cases_libres(grille):
            grille[l][c] = "O"
            note = max(note, minimax(grille, profondeur - 1, False))
            grille[l][c] = VIDE
    else:
        note = 100
        for l, c in cases_libres(grille):
            grille[l][c] = "X"
            note = min(note, minimax(grille, profondeur - 1, True))
            grille[l][c] = VIDE
    return note


def jouer(grille):
    libres = cases_libres(grille)
    notes = []
    for l, c in libres:
        grille[l][c] = "O"
        notes.append(minimax(grille, len(libres) - 1, False))
        grille[l][c] = VIDE
    return libres[notes.index(max(notes))]


def choose(position):
    t = position.cells.replace(".", VIDE)
    return jouer([list(t[i * 3:i * 3 + 3]) for i in range(3)])
