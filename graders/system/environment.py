"""The search path and environment variables of the Python processes that the grader starts."""

import os
import sys

# What Python and its numeric libraries need from the environment. Nothing else reaches a worker.
_PASSED_ON = (
    "PATH", "SYSTEMROOT", "HOME", "USERPROFILE", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH",
    "PYTHONHOME", "PYTHONPYCACHEPREFIX", "OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE",
    "GRADEWRIGHT_WITHOUT",
)  # fmt: skip
_THREAD_COUNTS = (
    "OPENBLAS_NUM_THREADS",
    "OMP_NUM_THREADS",
    "MKL_NUM_THREADS",
    "VECLIB_MAXIMUM_THREADS",
    "NUMEXPR_NUM_THREADS",
    "NUMBA_NUM_THREADS",
    "POLARS_MAX_THREADS",
)
# Has glibc ask the kernel for memory in a few large steps.
_FEW_PAGE_FAULTS = "glibc.malloc.hugetlb=1:glibc.malloc.top_pad=4194304"
_PACKAGE_HOME = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))


def libraries() -> list[str]:
    """Lists the folders of sys.path that are the Python installation, and no checkout or course."""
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
    return dict.fromkeys(_THREAD_COUNTS, "1") | {
        "PYTHONPATH": os.pathsep.join(dict.fromkeys([*libraries(), _PACKAGE_HOME])),
        "PYTHONHASHSEED": "0",
        "PYTHONUTF8": "1",
        "JOBLIB_MULTIPROCESSING": "0",  # Or `n_jobs` would depend on where joblib was imported.
        "MPLBACKEND": "Agg",
        # A confined worker can read neither the user's settings nor the system's fonts.
        "MATPLOTLIBRC": os.devnull,
        "MPL_IGNORE_SYSTEM_FONTS": "1",
    }


def worker_environment() -> dict[str, str]:
    """Gives a worker's whole environment, which holds none of the user's tokens or settings."""
    passed = {name: os.environ[name] for name in _PASSED_ON if name in os.environ}
    # Libraries name their caches after the user, and a worker cannot look that up in /etc/passwd.
    return passed | python_environment() | {"USER": "student", "GLIBC_TUNABLES": _FEW_PAGE_FAULTS}
