"""Finds the programs in a folder."""

import ast
import os
import warnings
from collections.abc import Collection
from fnmatch import fnmatch
from functools import cache
from pathlib import Path

NOT_WORK = {"__pycache__", "__MACOSX", "site-packages"}


def find_programs(target: Path, pattern: str, leave_out: Collection[Path]) -> dict[str, Path]:
    """Return the files to check, by their paths within the target."""
    if target.is_file():
        return {target.name: target}
    if not target.is_dir():
        raise ValueError(f"There is no file or folder {target}: check the name.")
    found = {}
    for folder, subfolders, files in os.walk(target):
        subfolders[:] = [name for name in subfolders if _may_hold_work(Path(folder, name))]
        for path in (Path(folder, name) for name in files if name[0] != "."):
            is_wanted = path.suffix.lower() == ".py" and fnmatch(path.name.lower(), pattern.lower())
            if is_wanted and path.resolve() not in leave_out:
                found[path.relative_to(target).as_posix()] = path
    if not found:
        raise ValueError(f"{target} holds no Python file named like {pattern}: check the folder.")
    return dict(sorted(found.items(), key=lambda item: (item[0].casefold(), item[0])))


def is_helper(file: Path, programs: Collection[Path]) -> bool:
    """Say whether a file is imported by one of the programs beside it, or imports one of them."""
    beside = [program for program in programs if program.parent == file.parent]
    if _imported_names(file) & {program.stem for program in beside}:
        return True
    return any(file.stem in _imported_names(program) for program in beside)


@cache
def _imported_names(file: Path) -> set[str]:
    """Return the top-level names of the modules that a file imports."""
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(file.read_bytes())
    except (SyntaxError, ValueError, OSError, RecursionError, MemoryError):
        return set()
    names = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            names.append(node.module or "")
    return {name.partition(".")[0] for name in names}


def _may_hold_work(folder: Path) -> bool:
    is_environment = (folder / "pyvenv.cfg").exists()
    return folder.name[0] != "." and folder.name not in NOT_WORK and not is_environment
