"""gametree-tutor worksheet."""

import re
from itertools import islice
from pathlib import Path

import pytest

import tutor
from tests.practice.by_hand import answer
from tutor.cli import main
from tutor.drawing.figures import visible
from tutor.drawing.shapes import Text
from tutor.practice import printing, worksheets


@pytest.fixture
def printed(monkeypatch, tmp_path):
    """The pages of each PDF, as they go to the printer."""
    documents, real = [], printing.pdf

    def spy(pages, paper):
        documents.append(list(pages))
        return real(documents[-1], paper)

    monkeypatch.setattr(printing, "pdf", spy)
    monkeypatch.chdir(tmp_path)
    return documents


def texts(sheet):
    return [shape.text for shape, *_ in visible(sheet) if isinstance(shape, Text)]


def test_each_student_gets_a_sheet_and_the_key_is_kept_apart(printed, capsys):
    names = ["Kurt Gödel", r"$\x$ <b> & Co", "吴文俊"]
    Path("class.txt").write_text("\n".join(names), encoding="utf-8")
    assert main(["worksheet", "--names=class.txt", "--seed=q", "--strict", "--paper=letter"]) == 0
    assert "Write '吴文俊' on sheet 3" in capsys.readouterr().err
    for file in ("worksheet.pdf", "worksheet-key.pdf"):
        assert len(re.findall(rb"/MediaBox \[ 0 0 792 612 \]", Path(file).read_bytes())) == 3
    for number, (sheet, key) in enumerate(zip(*printed, strict=True), 1):
        problem = tutor.problem(seed=f"q-{number}", strict=True)
        values, pruned = answer(problem)
        words = " ".join(texts(sheet))
        assert [*names[:2], "Name"][number - 1] in words
        assert f"seed q-{number}" in words and "a tie does not cut" in words
        numbers = [text for text in texts(sheet) if re.fullmatch(r"([≤≥] )?([+−]\d+|0)", text)]
        assert len(numbers) == 12  # the leaves, and nothing else
        assert not {"pruned", "ghost", "chosen"} & {shape[0] for shape, *_ in visible(sheet)}
        summary = " ".join(texts(key)).replace("−", "-")
        assert f"{values['A']:+} for MAX. Pruned leaves: {str(sorted(pruned))[1:-1]}." in summary


def test_no_two_students_are_alike_even_on_the_smallest_tree():
    def make(seed):
        return tutor.problem(seed=seed, leaves=4)

    problems = list(islice(worksheets.variants("1", make), 300))
    assert len({problem.tree for problem in problems}) == 300
    assert problems[-1].seed != "1-300"  # some repeats were passed over


@pytest.mark.parametrize("size", ["--depth=2", "--deep-cutoff", "--depth=5 --leaves=36"])
def test_everything_is_on_the_page(printed, size):
    assert main(["worksheet", *size.split(), "--title", "Week three " * 9]) == 0
    for [sheet] in printed:
        assert sheet.width / sheet.height == pytest.approx(297 / 210)
        for shape, x, y, _ in visible(sheet):
            for a, b in [(shape.x, shape.y)] if isinstance(shape, Text) else shape.points:
                assert 30 < x + a < sheet.width - 30 and 30 < y + b < sheet.height - 25


@pytest.mark.parametrize(
    "options, cause",
    [
        ("--students=2001", "1 to 2,000"),
        ("--students=0", "1 to 2,000"),
        ("--leaves=37", "a page holds 36"),
        ("--depth=3 --deep-cutoff", "raise the depth"),
        ("--names=absent.txt", "no file"),
        ("-o sheets.docx", ".pdf"),
        ("-o absent/sheets.pdf", "no folder"),
    ],
)
def test_refusals_come_before_any_printing(printed, capsys, options, cause):
    assert main(["worksheet", *options.split()]) == 2
    assert cause in capsys.readouterr().err and not printed


def test_a_failed_save_leaves_the_old_file_whole(printed, monkeypatch):
    def disk_full(path, data):
        path.write_text("half")
        raise OSError("No space left on device")

    Path("worksheet.pdf").write_text("old")
    monkeypatch.setattr(Path, "write_bytes", disk_full)
    assert main(["worksheet"]) == 2
    assert [path.read_text() for path in Path().iterdir()] == ["old"]
