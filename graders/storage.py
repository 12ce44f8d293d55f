"""Writing files so that an interruption never leaves half of one."""

import os
from pathlib import Path

from graders.errors import GradeError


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
