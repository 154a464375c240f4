"""Past each limit the refusal is clear and cheap, and an interrupt leaves the kernel usable."""

import os
import subprocess
import sys

import pytest
from jupyter_client.manager import start_new_kernel

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="The caps are Linux's.")

CAPPED = """
import resource
resource.setrlimit(resource.RLIMIT_AS, (1_500_000_000,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
from tutor import *
bushy = 1
for _ in range(60):
    bushy = [bushy, bushy]
wide = trace(minimax, Tree.random(5, 7, seed=1))
"""


@pytest.mark.parametrize(
    "statement, way_out",
    [
        ("trace(alphabeta, ConnectFour())", "depth limit"),
        ("trace(negamax, Nim(40))", "depth limit"),
        ("Tree(bushy)", "use a smaller one"),
        ("Tree('[' * 5000 + '1' + ']' * 5000)", "fewer levels"),
        ("Tree.random(10**9, 10**9, seed=1)", "fewer levels"),
        ("Nim(10**12)", "use fewer"),
        ("ConnectFour(columns=10**9)", "use 1 to 12"),
        ("wide.save('a.png', width=1e12)", "smaller width="),
        ("wide.save('a.gif', width=9000)", "smaller width="),
        ("problem(leaves=10**9)", "ask for fewer"),
    ],
)
def test_refusals_under_a_cap_on_time_and_memory(statement, way_out, tmp_path):
    result = subprocess.run(
        [sys.executable, "-c", CAPPED + statement],
        cwd=tmp_path,
        env={**os.environ, "OPENBLAS_NUM_THREADS": "1"},  # each thread would reserve memory
        capture_output=True,
        text=True,
    )
    last_line = result.stderr.splitlines()[-1]
    assert "Error: " in last_line and way_out in last_line
    assert list(tmp_path.iterdir()) == []


SETUP = """
import os, signal, sys, tutor

def mine(board, turn):
    free = [i for i in range(9) if board[i] == "."]
    if len(free) == 3:
        os.kill(os.getpid(), signal.SIGINT)  # as Jupyter's stop button does
    for i in free:
        board[i] = turn
        mine(board, "XO"[turn == "X"])
        board[i] = "."
    return free[0] + 1 if free else 0

def choose(position):
    return mine(list(position.cells), position.player)

class Stopping(tutor.TicTacToe):
    def score(self, depth, player):
        os.kill(os.getpid(), signal.SIGINT)
        return 0

board = list("X........")
before = sys.gettrace(), sys.getprofile(), sys.stdout, sys.stdin, sys.getrecursionlimit()
"""
USABLE = """
assert before == (sys.gettrace(), sys.getprofile(), sys.stdout, sys.stdin, sys.getrecursionlimit())
assert board == list("X........")
assert tutor.trace(tutor.negamax, tutor.TicTacToe("OXX.O..X.")).move == 9
"""


def test_an_interrupt_leaves_the_kernel_usable():
    manager, client = start_new_kernel()

    def run(code):
        reply = client.execute(code, stop_on_error=False, reply=True, timeout=120)["content"]
        return reply.get("ename", reply["status"])

    try:
        assert run(SETUP) == "ok"
        for work in (
            "tutor.trace(tutor.negamax, Stopping())",
            "tutor.trace(mine, board, 'O')",
            "tutor.check(choose)",
        ):
            assert (run(work), run(USABLE)) == ("KeyboardInterrupt", "ok"), work
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)
