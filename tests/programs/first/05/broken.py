FILAS = 3
COLUMNAS = 3
tablero = [[0] * COLUMNAS for _ in range(FILAS)]


def gana(jugador):
    for f in range(FILAS):
        if tablero[f][0] == jugador and tablero[f][1] == jugador and tablero[f][2] == jugador:
            return True
    for c in range(COLUMNAS - 1):
        if tablero[0][c] == jugador and tablero[1][c] == jugador and tablero[2][c] == jugador:
            return True
    if tablero[0][0] == tablero[1][1] == tablero[2][2] == jugador:
        return True
    if tablero[2][0] == tablero[1][1] == tablero[0][2] == jugador:
        return True
    return False


def lleno():
    for fila in tablero:
        if 0 in fila:
            return False
    return True


def minimax(es_max):
    if gana(2):
        return 100
    elif gana(1):
        return -100
    elif lleno():
        return 0
    mejor = -999 if es_max else 999
    for f in range(FILAS):
        for c in range(COLUMNAS):
            if tablero[f][c] == 0:
                tablero[f][c] = 2 if es_max else 1
                puntos = minimax(not es_max)
                tablero[f][c] = 0
                mejor = max(mejor, puntos) if es_max else min(mejor, puntos)
    return mejor


def mejor_jugada():
    mejor = -999
    jugada = (-1, -1)
    for f in range(FILAS):
        for c in range(COLUMNAS):
            if tablero[f][c] == 0:
                tablero[f][c] = 2
                puntos = minimax(False)
                tablero[f][c] = 0
                if puntos > mejor:
                    mejor = puntos
                    jugada = (f, c)
    return jugada


def choose(position):
    for i, letra in enumerate(position.cells):
        tablero[i // 3][i % 3] = ".XO".index(letra)
    return mejor_jugada()
