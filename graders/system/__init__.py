"""The one seam to the operating system: no POSIX-only call is made outside this package.

- `launch` starts workers, and `forking` is the fork server that makes this quick on Linux.
- `sandbox` prepares their confinement from `landlock`, `seccomp` and `privileges`.
- `lockdown` is the step in which a worker enters that confinement.
- `parallel` spreads the grader's own work over the cores.
- `quota` and `disk` tell how much of the machine there is to use.
- `installation` and `package_files` describe this copy of Gradewright.

The small helpers that other packages use are exported here.
"""

from graders.system.environment import libraries, python_environment, worker_environment
from graders.system.features import cores, has
from graders.system.processes import (
    call_in_forks,
    close_in_forks,
    follow_parent,
    interrupt,
    is_asleep,
    kill_tree,
    ticking,
)

__all__ = [
    "call_in_forks",
    "close_in_forks",
    "cores",
    "follow_parent",
    "has",
    "interrupt",
    "is_asleep",
    "kill_tree",
    "libraries",
    "python_environment",
    "ticking",
    "worker_environment",
]
