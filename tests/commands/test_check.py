"""`gametree-tutor check`, run as an instructor runs it."""

import csv
import re
import shutil
import signal
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from urllib.parse import unquote

import pytest

from tests.checking.samples import CACHES_BOUNDS, CS50, FIRST_FREE, PERFECT, write
from tutor.cli import main

COMMAND = [sys.executable, "-m", "tutor", "check"]
HANGS = "def choose(position):\n    while True:\n        print('thinking' * 1000)"
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="Needs Linux's limits and /proc.")


def run(folder, *arguments):
    result = subprocess.run(
        [*COMMAND, *arguments], cwd=folder, capture_output=True, encoding="utf-8"
    )
    assert not result.stderr
    return result


def table(folder):
    with (folder / "tutor-results/results.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["file"]: row for row in csv.DictReader(file)}


def statuses(folder):
    return {name: row["status"] for name, row in table(folder).items()}


def test_200_programs_give_200_rows(tmp_path):
    kinds = [
        (2, "hangs", HANGS),
        (4, "faulty", "def choose(position):\n    return [][0]"),
        (4, "faulty", FIRST_FREE),
        (40, "ok", PERFECT + "input('Your move? ')"),
        (50, "died", "import os\ndef choose(position):\n    os._exit(3)"),
        (50, "cannot load", "def choose(position)"),
        (50, "no program", "import sys\nsys.exit()"),
    ]
    expected = {}
    for number, status, source in kinds:
        for _ in range(number):
            name = f"student {len(expected):03}/game.py"
            write(tmp_path / "class" / name, source)
            expected[name] = status
    result = run(tmp_path, "class", "--plays", "O", "--seconds", "10")
    assert result.returncode == 1, result.stderr
    assert list(statuses(tmp_path).items()) == list(expected.items())
    assert len(list(tmp_path.glob("tutor-results/programs/*/game.py.html"))) == 200
    assert "200 files checked: 160 with faults." in result.stdout
    assert Counter(path.name for path in (tmp_path / "class").glob("*/*")) == {"game.py": 200}


def test_one_file_is_diagnosed_in_the_terminal(tmp_path):
    write(tmp_path / "mine.py", CACHES_BOUNDS)
    result = run(tmp_path, "mine.py", "--plays", "X")
    assert result.returncode == 1 and "mine.py fails" in result.stdout
    row = table(tmp_path)["mine.py"]
    assert row["board"] in result.stdout and int(row["blunders"]) > 0
    assert "Hint" in (tmp_path / "tutor-results" / row["report"]).read_text(encoding="utf-8")


def test_the_summary_groups_by_bug(tmp_path):
    for name in ("a.py", "b.py"):
        shutil.copy(Path(__file__).parents[1] / "programs/kinds/17/broken.py", tmp_path / name)
    assert "2  bad-window: a.py, b.py" in run(tmp_path, ".", "--plays", "X").stdout
    assert "23" in table(tmp_path)["a.py"]["lines"].split()


def test_a_slow_program_and_its_runner_are_no_faults(tmp_path):
    write(tmp_path / "class/a/tictactoe.py", CS50)
    write(tmp_path / "class/a/runner.py", "import no_such_gui\nimport tictactoe")
    write(tmp_path / "class/__MACOSX/a/._tictactoe.py", "\0")
    assert run(tmp_path, "class", "--seconds", "2").returncode == 0
    assert statuses(tmp_path) == {"a/runner.py": "helper", "a/tictactoe.py": "ok so far"}
    assert 0 < int(table(tmp_path)["a/tictactoe.py"]["checked"]) < 4520


def test_an_adapter_serves_the_whole_class(tmp_path):
    write(tmp_path / "adapter.py", "def choose(program, position):\n return program.best(position)")
    write(tmp_path / "a.py", PERFECT.replace("choose", "best"))
    write(tmp_path / "b.py", PERFECT)
    run(tmp_path, ".", "--adapter", "adapter.py", "--plays", "O")
    assert statuses(tmp_path) == {"a.py": "ok", "b.py": "no program"}
    assert "has no best" in table(tmp_path)["b.py"]["message"]


@linux_only
def test_names_and_messages_stay_text(tmp_path):
    write(tmp_path / "class/=1+1 <b>é#.py", "def choose(p):\n raise ValueError('<i>\\x1b[2J')")
    run(tmp_path, "class", "--plays", "O")
    [row] = table(tmp_path).values()
    assert row["file"] == "'=1+1 <b>é#.py" and row["message"].startswith("'=")
    assert "\x1b" not in row["message"]
    index = (tmp_path / "tutor-results/index.html").read_text(encoding="utf-8")
    link = re.search('<a href="(.*?)"', index)[1]
    page = (tmp_path / "tutor-results" / unquote(link)).read_text(encoding="utf-8")
    for html in (index, page):
        assert "&lt;b&gt;é" in html and "<b>é" not in html and "ValueError: <i>" not in html


@linux_only
def test_a_runaway_costs_only_its_own_row(tmp_path):
    child = tmp_path / "child.txt"
    sources = {
        "hog": "def choose(p):\n return bytearray(500 * 2**20)",
        "scribbler": "open('scribbler.py', 'w').write('gone')" + PERFECT,
        "stuck": "def choose(p):\n return sum(range(10**15))",
        "parent": f"import subprocess\nwith open({str(child)!r}, 'w') as file:\n"
        f" print(subprocess.Popen(['sleep', '100']).pid, file=file){PERFECT}",
    }
    for name, source in sources.items():
        write(tmp_path / f"{name}.py", source)
    run(tmp_path, ".", "--plays", "O", "--seconds", "3", "--memory", "300")
    rows = table(tmp_path)
    assert "out of memory" in rows["hog.py"]["message"] and rows["stuck.py"]["status"] == "hangs"
    assert rows["parent.py"]["status"].startswith("ok")
    assert (tmp_path / "scribbler.py").read_text() == sources["scribbler"]
    state = Path(f"/proc/{int(child.read_text())}/status")
    assert not state.exists() or "zombie" in state.read_text()


@linux_only
def test_an_interrupted_run_keeps_its_rows(tmp_path):
    write(tmp_path / "a.py", PERFECT)
    write(tmp_path / "b.py", "def choose(p):\n return sum(range(10**15))")
    arguments = [*COMMAND, ".", "--jobs", "1"]
    with subprocess.Popen(arguments, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as process:
        while process.poll() is None and not (tmp_path / "tutor-results/results.csv").exists():
            time.sleep(0.1)
        process.send_signal(signal.SIGTERM)
        assert "Interrupted after 1 of 2" in process.communicate()[0]
    assert process.returncode == 130
    assert statuses(tmp_path) == {"a.py": "ok"}
    assert (tmp_path / "tutor-results/index.html").exists()


@pytest.mark.parametrize(
    "arguments, message",
    [
        (["missing"], "no file or folder"),
        ([".", "--pattern", "x.py"], "no Python file"),
        ([".", "--out", "."], "already holds other work"),
        ([".", "--adapter", "a.py"], "not an adapter"),
        ([".", "--plays", "white"], "not a side"),
        ([".", "--seconds", "nan"], "out of range"),
        ([".", "--memory", "2"], "megabytes"),
        ([".", "--jobs", "0"], "1 or more"),
    ],
)
def test_bad_input_writes_nothing(tmp_path, monkeypatch, capsys, arguments, message):
    write(tmp_path / "a.py", PERFECT)
    monkeypatch.chdir(tmp_path)
    assert main(["check", *arguments]) == 2
    assert message in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["a.py"]
