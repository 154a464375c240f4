import pytest

from tutor.cli import main


@pytest.fixture(autouse=True)
def in_scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("board", [[], ["dawdles"], ["oxx/.o./.x."], list("oxx.o..x.")])
def test_it_writes_the_page(board, tmp_path, capsys):
    assert main(["compare", "non-zero-sum", *board]) == 0
    verdict = "Bug plays 4 and wins in 3 moves; Fix plays 9 and wins now."
    assert verdict in capsys.readouterr().out
    assert verdict in (tmp_path / "non-zero-sum.html").read_text(encoding="utf-8")


def test_it_replaces_only_a_file_that_was_named(tmp_path, capsys):
    page = tmp_path / "bad-window.html"
    page.write_text("mine")
    assert main(["compare", "bad-window"]) == 2
    assert "-o" in capsys.readouterr().err and page.read_text() == "mine"
    assert main(["compare", "bad-window", "-o", page.name]) == 0
    assert page.read_bytes().startswith(b"<!doctype")


@pytest.mark.parametrize(
    "words, cause",
    [(["flip"], "no bug called 'flip'"), (["slow-win", "xxxoo...."], "game is over")],
)
def test_bad_input_is_one_line(words, cause, capsys):
    assert main(["compare", *words]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
