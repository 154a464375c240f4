"""Reads a class list: one name on each line, or a table with a heading over the names."""

import csv
import re
import unicodedata
from functools import partial
from pathlib import Path

MAX_BYTES = 2_000_000
WHOLE = re.compile(r"((student|full|pupil|display)s? ?)?names?|students?")
FIRST = re.compile(r"(student )?(first|given|fore) ?names?|first")
LAST = re.compile(r"(student )?(last|family|sur) ?names?|last")
NOT_STUDENTS = ("points possible", "total")  # rows that gradebooks add
REMEDY = 'put one name on each line, or a heading "Name" over the column of names.'

Row = list[str]


def read_names(path: Path) -> list[str]:
    """Return the names in the file's order. Two students may share one."""
    lines = [line for line in _text(path).splitlines(keepends=True) if re.search(r"\w", line)]
    lines = [line for line in lines if not re.match(r'"?(#(?![,;\t])|sep=.$)', line.strip())]
    try:
        tables = [_rows(lines, delimiter) for delimiter in ",;\t|"]
    except csv.Error:
        raise ValueError(f"{path.name} is not a list of names: {REMEDY}") from None
    names = next(filter(None, map(_under_heading, tables)), None)
    if names is None:  # a single column, with or without a heading
        rows = max(tables, key=lambda rows: sum(map(len, rows)))
        start = max((i + 1 for i, row in enumerate(rows[:10]) if _columns(row)), default=0)
        names = [_alone(row, path) for row in rows[start:]]
    if not (names := list(filter(None, names))):
        raise ValueError(f"{path.name} has no names: {REMEDY}")
    return names


def _text(path: Path) -> str:
    if not path.is_file():
        raise ValueError(f"There is no file {path}: check the name of the class list.")
    if path.stat().st_size > MAX_BYTES:
        raise ValueError(f"{path.name} is past the limit of 2 MB: keep only the column of names.")
    try:
        text = path.read_text(encoding="utf-8-sig")
        if "\0" not in text:
            return unicodedata.normalize("NFC", text)
    except UnicodeDecodeError:
        pass
    raise ValueError(f'{path.name} is not UTF-8 text: save it as "CSV UTF-8" or as UTF-8 text.')


def _rows(lines: list[str], delimiter: str) -> list[Row]:
    reader = partial(csv.reader, delimiter=delimiter, skipinitialspace=True)
    try:
        rows = list(reader(lines, strict=True))
    except csv.Error:  # line by line, a stray quotation mark cannot swallow the names after it
        rows = [next(reader([line])) for line in lines]
    return [[" ".join(cell.split()) for cell in row] for row in rows]


def _columns(row: Row) -> list[int]:
    """Return the columns that make up a name, if this row is a heading."""
    words = [re.sub(r"[\W_]+", " ", cell.lower()).strip() for cell in row]
    whole, first, last = (
        [i for i, word in enumerate(words) if kind.fullmatch(word)][:1]
        for kind in (WHOLE, FIRST, LAST)
    )
    if first and last:
        return first + last
    if whole and words[whole[0]] == "name":  # beside "Surname", it is only half of one
        return first + whole + last
    return whole or first + last


def _under_heading(rows: list[Row]) -> list[str]:
    for start, heading in enumerate(rows):
        if len(heading) > 1 and (columns := _columns(heading)):
            body = (row for row in rows[start + 1 :] if row != heading)
            names = (" ".join(row[i] for i in columns if i < len(row)).strip() for row in body)
            return [name for name in names if name.lower() not in NOT_STUDENTS]
    return []


def _alone(row: Row, path: Path) -> str:
    """Return the name on a line, which may be "Family, Given"."""
    cells = list(filter(None, row))
    suffixed = len(cells) == 3 and re.fullmatch(r"[JS]r\.?|[IV]+", cells[2])
    if len(cells) > 1 and (re.search(r"[\d@]", "".join(cells)) or len(cells) > 2 + bool(suffixed)):
        line = ", ".join(cells)[:60]
        raise ValueError(f"{path.name} has more than a name on the line {line!r}: {REMEDY}")
    return ", ".join(cells)
