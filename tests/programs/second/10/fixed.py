def tris(campo, s):
    for i in range(3):
        if all(campo[i][j] == s for j in range(3)) or all(campo[j][i] == s for j in range(3)):
            return True
    return all(campo[i][i] == s for i in range(3)) or all(campo[i][2 - i] == s for i in range(3))


def libere(campo):
    return [(i, j) for i in range(3) for j in range(3) if campo[i][j] == "*"]


def minimax(campo, livello, massimo):
    if tris(campo, "X"):
        return 10 - livello
    if tris(campo, "O"):
        return livello - 10
    if not libere(campo):
        return 0
    if massimo:
        migliore = -100
        for i, j in libere(campo):
            campo[i][j] = "X"
            migliore = max(migliore, minimax(campo, livello + 1, False))
            campo[i][j] = "*"
        return migliore
    else:
        peggiore = 100
        for i, j in libere(campo):
            campo[i][j] = "O"
            peggiore = min(peggiore, minimax(campo, livello + 1, True))
            campo[i][j] = "*"
        return peggiore


def mossa_pc(campo):
    if len(libere(campo)) == 9:
        return 1, 1
    punteggio = -100
    for i, j in libere(campo):
        campo[i][j] = "X"
        p = minimax(campo, 0, False)
        campo[i][j] = "*"
        if p > punteggio:
            punteggio = p
            mossa = (i, j)
    return mossa


def choose(position):
    t = position.cells.replace(".", "*")
    return mossa_pc([list(t[0:3]), list(t[3:6]), list(t[6:9])])
