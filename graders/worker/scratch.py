"""The folder that this process's workers run in, one after another, and their sandbox."""

import atexit
import os
import shutil
import tempfile
from pathlib import Path

from graders.system.sandbox import Sandbox
from graders.worker import wire

MAX_ENTRIES = 5000


class Scratch:
    def __init__(self) -> None:
        self.owner = os.getpid()
        self.holder = tempfile.TemporaryDirectory(prefix="gradewright-", ignore_cleanup_errors=True)
        self.folder = Path(self.holder.name).resolve()
        self.sandbox = Sandbox(self.folder)

    def progress(self) -> tuple[int, ...]:
        """Where the worker says that it is."""
        try:
            with (self.folder / wire.PROGRESS_FILE).open("rb") as file:
                tick, case, statement = memoryview(file.read(24)).cast("q")
        except (OSError, TypeError, ValueError):
            return -1, -1, -1
        return tick, case, statement

    def holds_over(self, most_bytes: int) -> bool:
        folders, entries = [str(self.folder)], 0
        try:
            while folders and most_bytes >= 0 and entries <= MAX_ENTRIES:
                for entry in os.scandir(folders.pop()):
                    entries += 1
                    most_bytes -= entry.stat(follow_symlinks=False).st_size
                    folders += [entry.path] if entry.is_dir(follow_symlinks=False) else []
        except FileNotFoundError:
            pass
        except OSError:
            return True  # Made unreadable, or nested past the longest path.
        return most_bytes < 0 or entries > MAX_ENTRIES

    def empty(self) -> None:
        """Leaves nothing for the next worker to find."""
        try:
            for entry in os.scandir(self.folder):
                (shutil.rmtree if entry.is_dir(follow_symlinks=False) else os.unlink)(entry.path)
        except (OSError, RecursionError):
            close()  # The next worker gets another folder.


_current: list[Scratch] = []


def current() -> Scratch:
    if not _current or _current[-1].owner != os.getpid():
        _current.append(Scratch())
    return _current[-1]


@atexit.register
def close() -> None:
    if _current and _current[-1].owner == os.getpid():
        scratch = _current.pop()
        scratch.sandbox.close()
        try:
            scratch.holder.cleanup()
        except RecursionError:
            return
