"""Each exercise's folded solution is marked right, and its stub is not.

A stub is a code cell tagged "exercise". Its solution is the first Python block inside a <details>
below it, and stands in for the whole cell. Its feedback comes somewhere between the two.
"""

import re
from typing import NamedTuple

from scripts.refresh_lessons import execute
from tests.test_notebooks import each_lesson, read
from tutor.practice.feedback import LOOKS

SOLUTION = re.compile(r"<details>(?:(?!</details>).)*?```python\n(.*?)```", re.DOTALL)


class Exercise(NamedTuple):
    stub: int
    end: int  # the cell that holds the solution
    solution: str


def exercises(notebook):
    stub = None
    for index, cell in enumerate(notebook.cells):
        if "exercise" in cell.metadata.get("tags", []):
            assert stub is None, f"The exercise in cell {stub} has no solution."
            stub = index
        elif cell.cell_type == "markdown" and (found := SOLUTION.search(cell.source)):
            assert stub is not None, f"The solution in cell {index} has no exercise."
            yield Exercise(stub, index, found[1])
            stub = None
    assert stub is None, f"The exercise in cell {stub} has no solution."


def verdicts(notebook, exercise):
    """The status of each piece of feedback that an exercise was given."""
    return [
        status
        for cell in notebook.cells[exercise.stub : exercise.end]
        for output in cell.get("outputs", [])
        for status, (_, heading, _) in LOOKS.items()
        if output.get("data", {}).get("text/plain", "").startswith(heading)
    ]


@each_lesson
def test_no_stub_is_marked_right(lesson):
    """The saved outputs will do, since nbval holds them to what the stubs really give."""
    notebook = read(lesson)
    found = list(exercises(notebook))
    assert found or not lesson.name[0].isdigit(), "A numbered lesson needs an exercise."
    for exercise in found:
        marks = verdicts(notebook, exercise)
        assert marks, f"The exercise in cell {exercise.stub} gets no feedback."
        assert "right" not in marks, notebook.cells[exercise.stub].source


@each_lesson
def test_every_solution_is_marked_right(lesson):
    notebook = read(lesson)
    found = list(exercises(notebook))
    for exercise in found:
        notebook.cells[exercise.stub].source = exercise.solution
    execute(notebook, lesson.parent)
    for exercise in found:
        assert set(verdicts(notebook, exercise)) == {"right"}, exercise.solution
