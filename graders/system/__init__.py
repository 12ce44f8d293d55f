"""The one seam to the operating system: no POSIX-only call is made outside this package."""

import contextlib
import functools
import os
import signal
import sys
import time

# What Python and its numeric libraries need from the environment. Nothing else reaches a worker.
_PASSED_ON = (
    "PATH", "SYSTEMROOT", "HOME", "USERPROFILE", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH",
    "PYTHONHOME", "PYTHONPYCACHEPREFIX", "OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE",
    "GRADEWRIGHT_WITHOUT",
)  # fmt: skip
_ONE_THREAD = (
    "OPENBLAS_NUM_THREADS",
    "OMP_NUM_THREADS",
    "MKL_NUM_THREADS",
    "VECLIB_MAXIMUM_THREADS",
)
_PACKAGE_HOME = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))


def has(feature: str) -> bool:
    """Whether to use `posix`, `fork`, `landlock`, `seccomp` or `setuid`.

    GRADEWRIGHT_WITHOUT lists some to do without, as other systems must.
    """
    without = os.environ.get("GRADEWRIGHT_WITHOUT", "").split(",")
    if feature in without or "posix" in without:
        return False
    return os.name == "posix" if feature == "posix" else sys.platform == "linux"


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def libraries() -> list[str]:
    """The part of sys.path that is the Python installation, and no checkout or course."""
    standard = os.path.dirname(os.__file__)
    return [
        path
        for path in dict.fromkeys(sys.path)
        if os.path.isabs(path) and os.path.isdir(path)
        if os.path.basename(path) in ("site-packages", "dist-packages", "lib-dynload", "DLLs")
        or path == standard
        or os.path.isdir(os.path.join(path, "numpy"))
    ]


def python_environment() -> dict[str, str]:
    """Makes another Python find the libraries of this one, and behave the same on every run."""
    return dict.fromkeys(_ONE_THREAD, "1") | {
        "PYTHONPATH": os.pathsep.join(dict.fromkeys([*libraries(), _PACKAGE_HOME])),
        "PYTHONHASHSEED": "0",
        "PYTHONUTF8": "1",
        "MPLBACKEND": "Agg",
    }


def worker_environment() -> dict[str, str]:
    passed = {name: os.environ[name] for name in _PASSED_ON if name in os.environ}
    return passed | python_environment()


def interrupt(pid: int) -> bool:
    """Raises KeyboardInterrupt in a worker, where the system can."""
    if has("posix"):
        with contextlib.suppress(ProcessLookupError):
            os.kill(pid, signal.SIGINT)
    return has("posix")


def kill_tree(pid: int) -> None:
    """Kills a worker and whatever it started."""
    if has("posix"):
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(pid, signal.SIGKILL)
        return
    import psutil

    with contextlib.suppress(psutil.Error):
        worker = psutil.Process(pid)
        for process in [*worker.children(recursive=True), worker]:
            with contextlib.suppress(psutil.Error):
                process.kill()


def close_in_forks(descriptors: list[int]) -> None:
    """A child that held a worker's pipes would keep the parent waiting."""
    if sys.platform != "win32":
        for each in descriptors:
            os.register_at_fork(after_in_child=functools.partial(os.closerange, each, each + 1))


def is_asleep(status: str, has_used_cpu: bool) -> bool:
    """Only Linux tells a sleeping process from one that waits for a core."""
    return status in ("sleeping", "stopped") if has("fork") else not has_used_cpu


def follow_parent(pid: int | None = None) -> None:
    """Ends this process soon after its parent, however that ends."""
    import threading

    import psutil

    parent = os.getppid()

    def wait() -> None:
        # Windows keeps reporting a dead parent's id.
        while os.getppid() == parent and (os.name == "posix" or psutil.pid_exists(pid or parent)):
            time.sleep(0.2)
        os._exit(1)

    threading.Thread(target=wait, daemon=True).start()
