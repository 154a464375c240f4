import numpy as np

ME, YOU = 1, 2


def check(arr, p):
    rows = arr.tolist() + arr.T.tolist()
    rows.append(arr.diagonal().tolist())
    rows.append(arr[::-1].diagonal().tolist())
    return [p, p, p] in rows


def mm(arr, maxi, a, b):
    if check(arr, ME):
        return 1
    if check(arr, YOU):
        return -1
    val = -np.inf if maxi else np.inf
    for r, c in np.argwhere(arr == 0).tolist():
        arr[r, c] = ME if maxi else YOU
        s = mm(arr, not maxi, a, b)
        arr[r, c] = 0
        if maxi:
            val = max(val, s)
            a = max(a, val)
        else:
            val = min(val, s)
            b = min(b, val)
        if a >= b:
            break
    return val


def go(arr):
    spots = np.argwhere(arr == 0).tolist()
    vals = []
    for r, c in spots:
        arr[r, c] = ME
        vals.append(mm(arr, False, -np.inf, np.inf))
        arr[r, c] = 0
    return tuple(spots[int(np.argmax(vals))])


def choose(position):
    return go(np.array([".XO".index(c) for c in position.cells]).reshape(3, 3))
