jogo = [["", "", ""], ["", "", ""], ["", "", ""]]


def vencedor(tab):
    trios = [tab[0], tab[1], tab[2]]
    for j in range(3):
        trios.append([tab[0][j], tab[1][j], tab[2][j]])
    trios.append([tab[0][0], tab[1][1], tab[2][2]])
    trios.append([tab[0][2], tab[1][1], tab[2][0]])
    for t in trios:
        if t == ["X"] * 3 or t == ["O"] * 3:
            return t[0]
    return None


def posicoes(tab):
    lista = []
    for i in range(3):
        for j in range(3):
            if tab[i][j] == "":
                lista.append((i, j))
    return lista


def marcar(tab, pos, vez):
    novo = [linha[:] for linha in tab]
    novo[pos[0]][pos[1]] = vez
    return novo


def minimax(tab, vez):
    v = vencedor(tab)
    if v:
        return 1 if v == "O" else -1
    if len(posicoes(tab)) == 0:
        return 0
    proximo = "X" if vez == "O" else "O"
    valores = [minimax(marcar(tab, p, vez), proximo) for p in posicoes(tab)]
    return max(valores) if vez == "O" else min(valores)


def jogada_ia():
    return max(posicoes(jogo), key=lambda p: minimax(marcar(jogo, p, "O"), "X"))


def choose(position):
    for n in range(9):
        jogo[n // 3][n % 3] = position.cells[n].replace(".", "")
    return jogada_ia()
