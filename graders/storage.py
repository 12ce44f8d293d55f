"""Reading and writing files, with a remedy for each failure and never half a file."""

import os
from pathlib import Path

from graders.errors import GradeError


def read_file(path: Path, most_mb: int = 100) -> bytes:
    try:
        if path.stat().st_size > most_mb << 20:
            raise GradeError(
                f"{path}: larger than the limit of {most_mb} MB. Is it the right file?"
            )
        return path.read_bytes()
    except OSError as error:
        raise GradeError(
            f"{path}: cannot read it ({error.strerror}). Check that it is there."
        ) from error


def write_atomically(path: Path, content: str | bytes) -> None:
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(content.encode() if isinstance(content, str) else content)
        draft.replace(path)
    except UnicodeError as error:
        raise GradeError(f"{path}: this locale cannot spell it. Set PYTHONUTF8=1.") from error
    except OSError as error:
        if draft.is_file():
            draft.unlink()
        raise GradeError(
            f"{path}: cannot write it ({error.strerror}). Choose a place that you can write to."
        ) from error
