"""Loading a program, and asking it in its fresh state."""

import sys

import pytest

import tutor
from tests.checking.samples import CACHES_BOUNDS, CS50, FIRST_FREE, run_cell, write
from tutor import TicTacToe
from tutor.checking.program import Program
from tutor.checking.solver import positions
from tutor.checking.verdict import judge

BOARD = TicTacToe("OXX/.O./.X.")
SMALL = [board for board in positions() if len(board.moves()) == 5][::3]


def test_a_warm_cache_in_a_notebook_hides_nothing_and_is_left_as_found():
    expected = [run_cell(CACHES_BOUNDS)["choose"](board) for board in SMALL]
    notebook = run_cell(CACHES_BOUNDS)
    for board in positions():
        notebook["choose"](board)
    memo, contents = notebook["memo"], dict(notebook["memo"])
    program = Program(notebook["choose"])
    with program.isolated():
        verdicts = [judge(program, board) for board in SMALL]
    assert [verdict.played for verdict in verdicts] == expected
    assert not all(verdict.ok for verdict in verdicts)
    assert notebook["memo"] is memo and memo == contents


@pytest.mark.parametrize(
    "source",
    [
        "n = 0\ndef choose(p):\n global n\n n += 1\n return n",
        "def choose(p, seen=[]):\n seen.append(p)\n return len(seen)",
        "def choose(p):\n choose.n = getattr(choose, 'n', 0) + 1\n return choose.n",
        "def make():\n n = 0\n def f(p):\n  nonlocal n\n  n += 1\n  return n\n return f\n"
        "choose = make()",
        "class A:\n n = 0\ndef choose(p):\n A.n += 1\n return A.n",
        "class A:\n def __init__(self): self.rows = [[0]]\n"
        " def go(self, p):\n  self.rows[0][0] += 1\n  return self.rows[0][0]\nchoose = A().go",
        "import numpy\ngrid = numpy.zeros(9, int)\ndef choose(p):\n grid[0] += 1\n return grid[0]",
        "import functools\n@functools.cache\ndef log(): return []\n"
        "def choose(p):\n log().append(p)\n return len(log())",
        "table = {n: 1 for n in range(50)}\ndef choose(p):\n return table.pop(7)",
    ],
)
def test_nothing_is_remembered_between_questions(source):
    notebook = run_cell(source)
    program = Program(notebook["choose"])
    with program.isolated():
        assert [program.ask(BOARD) for _ in range(3)] == [1, 1, 1]
    assert notebook["choose"](BOARD) == 1


def test_a_tagged_search_may_keep_state():
    source = """
import tutor
calls, memo = 0, {}

@tutor.viewpoint("mover")
def search(position):
    global calls
    calls += 1
    if position not in memo:
        values = [-search(position.play(move)) for move in position.moves()]
        memo[position] = max(values, default=-bool(position.winner))
    return memo[position]
"""
    notebook = run_cell(source)
    program = Program(notebook["search"])
    assert program.is_search and all(judge(program, board).ok for board in SMALL[::10])
    assert (notebook["calls"], notebook["memo"]) == (0, {})


def test_cs50_as_a_path_a_module_or_its_minimax(tmp_path):
    program = Program(str(write(tmp_path / "tictactoe.py", CS50)))
    for source in (program, program.module, program.module.minimax):
        assert Program.of(source).file == str(tmp_path / "tictactoe.py")
        assert judge(Program.of(source), TicTacToe(".../OO./XX.")).played == 9


@pytest.mark.parametrize(
    "game",
    [
        "input('Your move: ')",
        "name = input('Name? ')",
        "raise SystemExit",
        "while True:\n    print('again')",
        "while True:\n    try:\n        int(input())\n    except:\n        pass",
        "if __name__ == '__main__':\n    raise SystemExit",
    ],
)
def test_a_game_that_starts_on_import_is_skipped(tmp_path, capsys, game):
    program = Program(write(tmp_path / "game.py", game + FIRST_FREE), patience=0.5)
    assert program.ask(BOARD) == 4
    assert len(program.notes) == ("__main__" not in game)
    assert capsys.readouterr().out == ""


def test_an_abandoned_games_moves_are_taken_back(tmp_path):
    source = "marks = []\ndef play():\n marks.append(5)\n input()\nplay()\n"
    program = Program(write(tmp_path / "game.py", source + "def choose(p): return len(marks)"))
    assert program.ask(BOARD) == 0


def test_each_folder_has_its_own_siblings(tmp_path):
    source = "import rules\ndef choose(p):\n from lib import more\n return rules.A + more.B"
    programs = []
    for number in (1, 2):
        write(tmp_path / str(number) / "rules.py", f"A = {number}\ninput()")
        write(tmp_path / str(number) / "lib" / "more.py", f"B = {number}")
        programs.append(Program(write(tmp_path / str(number) / "main.py", source)))
    assert [program.ask(BOARD) for program in programs * 2] == [2, 4, 2, 4]
    assert not {"rules", "lib", "lib.more"} & sys.modules.keys()
    assert not list(tmp_path.rglob("__pycache__"))


@pytest.mark.parametrize(
    "name, data",
    [
        ("Zoë's game (2).py", ("# é" + FIRST_FREE).replace("\n", "\r\n").encode("utf-8-sig")),
        ("latin.PY", ("# coding: cp1252\n# é" + FIRST_FREE).encode("cp1252")),
        ("random.py", ("import random\nrandom.random()" + FIRST_FREE).encode()),
        (
            "typed.py",
            b"from __future__ import annotations\nimport dataclasses\n"
            b"@dataclasses.dataclass\nclass A:\n b: Unknown\n" + FIRST_FREE.encode(),
        ),
    ],
)
def test_files_as_people_save_them(tmp_path, name, data):
    (tmp_path / name).write_bytes(data)
    program = Program(tmp_path / name)
    assert program.ask(BOARD) == 4 and not program.notes


@pytest.mark.parametrize(
    "data, message",
    [
        (b"x = 1\ndef choose(p)\n  pass", "mine.py has a syntax error on line 2"),
        (b"def choose(p):\npass", "indentation error on line 2"),
        (b"import broken", "broken.py has a syntax error on line 1"),
        (b"import no_such_module", "Line 1 of mine.py .* install that module"),
        (FIRST_FREE.encode("utf-16"), "save it as UTF-8"),
        ("x = 'é'".encode("cp1252"), "save it as UTF-8"),
        (b"", "no choose"),
    ],
)
def test_a_file_that_cannot_run_is_explained(tmp_path, data, message):
    write(tmp_path / "broken.py", "if x = 1: pass")
    (tmp_path / "mine.py").write_bytes(data)
    with pytest.raises(ValueError, match=message):
        tutor.check(tmp_path / "mine.py")
