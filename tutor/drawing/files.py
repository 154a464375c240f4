"""Writes files so that a failure leaves the old one whole."""

import os
import shutil
from pathlib import Path
from uuid import uuid4


def write_whole(path: str | os.PathLike[str], data: bytes) -> Path:
    """Write beside the target, then swap the new file in."""
    given = Path(path).expanduser()
    target = given.resolve()
    if not target.parent.is_dir():
        raise FileNotFoundError(f"There is no folder {given.parent}: make it, or save elsewhere.")
    scratch = target.with_name(f".{uuid4().hex}.tmp")
    try:
        scratch.write_bytes(data)
        if target.is_file():
            shutil.copymode(target, scratch)
        scratch.replace(target)
    finally:
        scratch.unlink(missing_ok=True)
    return given
