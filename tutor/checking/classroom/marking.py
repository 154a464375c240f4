"""Checks a class from start to finish."""

from collections.abc import Mapping
from contextlib import closing
from pathlib import Path

from tutor.checking.classroom.pool import run_all
from tutor.checking.classroom.results import Results
from tutor.checking.classroom.roster import is_helper
from tutor.checking.classroom.worker import Settings
from tutor.checking.progress import Progress


def check_class(files: Mapping[str, Path], settings: Settings, jobs: int, results: Results) -> None:
    """Add a row to the results for each file, and write them out even after an interrupt."""
    try:
        with Progress() as progress, closing(run_all(files, settings, jobs)) as rows:
            for row in rows:
                results.add(row)
                progress.show("programs", len(results.rows), len(files))
    finally:
        _excuse_helpers(files, results)
        results.finish()


def _excuse_helpers(files: Mapping[str, Path], results: Results) -> None:
    """A student's other files, such as a graphical front end, are not faulty programs."""
    others = [row for row in results.rows if row.status in ("no program", "cannot load")]
    programs = {files[row.file] for row in results.rows} - {files[row.file] for row in others}
    for row in others:
        if is_helper(files[row.file], programs):
            row.status, row.message = "helper", "It belongs to a program in the same folder."
            results.write_page(row)
