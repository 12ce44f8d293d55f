"""Prepares, in the parent, the confinement that each worker then enters. See docs/security.md.

The bindings are slow to import, so they run here while the worker is still loading NumPy.
"""

import errno
import os
import site
import sys
from collections.abc import Iterator
from pathlib import Path

from graders import system
from graders.system.lockdown import Lockdown

NOBODY = 65534
_SYSTEM_FILES = (
    "/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib", "/nix/store", "/etc/ld.so.cache",
    "/etc/localtime", "/usr/share/zoneinfo", "/dev/urandom", "/sys/devices/system/cpu",
)  # fmt: skip
# Any other system call fails. Among them: sockets, new processes, signals, chmod and io_uring.
_ALLOWED_CALLS = """
    read write readv writev pread64 pwrite64 lseek close dup dup2 dup3 pipe pipe2 fsync fdatasync
    stat lstat fstat newfstatat statx fstatfs access faccessat faccessat2 readlink readlinkat
    getdents64 getcwd chdir mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2 ftruncate
    mmap munmap mremap mprotect madvise brk mbind futex set_robust_list rseq exit exit_group
    rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack restart_syscall alarm setitimer pause
    poll ppoll select pselect6 nanosleep clock_nanosleep clock_gettime clock_getres gettimeofday
    getpid getppid gettid getuid geteuid getgid getegid getrandom getrusage times uname sysinfo
    sched_yield sched_getaffinity getcpu umask
"""
_CLONE_THREAD = 0x10000
_F_SETOWN = 8  # From here on, fcntl's commands can signal other processes.
_FIOCLEX = 0x5451


class Sandbox:
    def __init__(self, scratch: Path) -> None:
        """Workers may write to `scratch`."""
        self.protections = ["limits"] if system.has("posix") else []
        self.descriptors: list[int] = []
        self.lockdown = Lockdown(path=system.libraries())
        if system.has("landlock") and (ruleset := _file_rules(scratch)) is not None:
            self.descriptors.append(ruleset)
            self.protections.append("landlock")
        if system.has("seccomp") and (program := _call_filter()):
            self.lockdown.call_filter = program
            self.protections.append("seccomp")
        if system.has("setuid"):
            if os.geteuid() == 0 and not self._leave_root(scratch):
                return
            self.protections.append("unprivileged")

    def _leave_root(self, scratch: Path) -> bool:
        try:
            os.chown(scratch, NOBODY, NOBODY)
        except OSError:  # A container that has no other user.
            return False
        self.lockdown.user = NOBODY
        needed = [scratch.parent, *_libraries()]
        self.lockdown.keep_reading = not all(map(_is_open_to_all, needed))
        return "landlock" in self.protections or not self.lockdown.keep_reading

    def close(self) -> None:
        while self.descriptors:
            os.close(self.descriptors.pop())


def _libraries() -> list[Path]:
    return list(map(Path, system.libraries()))


def _is_open_to_all(folder: Path) -> bool:
    folder = folder.resolve()
    return all(each.stat().st_mode & 0o001 for each in [folder, *folder.parents])


def _file_rules(scratch: Path) -> int | None:
    import landlockpy
    from landlockpy import AccessFS as Access

    if not landlockpy.supported():
        return None
    libraries = _libraries()
    # This package carries the built-in course's solutions, and so does any other copy of it.
    homes = [*libraries, *map(Path, site.getsitepackages([sys.base_prefix]))]
    copies = [Path(__file__).parents[1], *(home / "graders" for home in homes)]
    secrets = {os.path.realpath(copy) for copy in copies if copy.exists()}
    linked = filter(os.path.isabs, os.environ.get("LD_LIBRARY_PATH", "").split(":"))
    shared_objects = (str(file) for folder in linked for file in Path(folder).glob("*.so*"))
    readable = [*map(str, libraries), f"{sys.base_prefix}/lib", *shared_objects, *_SYSTEM_FILES]
    roots = set(map(os.path.realpath, readable))
    writing = (
        Access.READ_FILE | Access.READ_DIR | Access.WRITE_FILE | Access.TRUNCATE | Access.REFER
        | Access.MAKE_REG | Access.MAKE_DIR | Access.REMOVE_FILE | Access.REMOVE_DIR
    )  # fmt: skip
    scopes = landlockpy.Scope.SIGNAL | landlockpy.Scope.ABSTRACT_UNIX_SOCKET
    with landlockpy.Ruleset(scoped=scopes) as ruleset:
        for root in filter(os.path.exists, roots):
            if os.path.isdir(root):
                ruleset.allow_path(root, Access.READ_DIR)
            for path in _without(root, secrets):
                ruleset.allow_path(path, Access.READ_FILE)
        ruleset.allow_path(os.devnull, Access.READ_FILE | Access.WRITE_FILE)
        ruleset.allow_path(scratch, writing)
        return os.dup(ruleset.fileno())


def _without(path: str, secrets: set[str]) -> Iterator[str]:
    """Paths that cover `path` but no secret. A rule for a folder cannot have exceptions."""
    if not any(secret.startswith(path + os.sep) for secret in secrets):
        yield from [path] if path not in secrets else []
        return
    for entry in os.scandir(path):
        if not entry.is_symlink():
            yield from _without(entry.path, secrets)


def _call_filter() -> bytes:
    import seccompy
    from seccompy import ArgCmp, CmpOp

    if not seccompy.supported():
        return b""
    rules = seccompy.Filter(default=seccompy.Action.ERRNO | errno.EPERM)

    def allow(name: str, *conditions: ArgCmp) -> None:
        try:
            rules.allow(name, args=conditions)
        except ValueError:
            return  # Arm lacks the older calls.

    for name in _ALLOWED_CALLS.split():
        allow(name)
    for name, flags in (("open", 1), ("openat", 2)):
        # Early versions of Landlock let a file that is opened for reading be truncated.
        allow(name, ArgCmp(flags, CmpOp.MASKED_EQ, 0, mask=os.O_TRUNC))
        for mode in (os.O_WRONLY, os.O_RDWR):
            allow(name, ArgCmp(flags, CmpOp.MASKED_EQ, mode, mask=os.O_ACCMODE))
    allow("clone", ArgCmp(0, CmpOp.MASKED_EQ, _CLONE_THREAD, mask=_CLONE_THREAD))
    allow("prlimit64", ArgCmp(0, CmpOp.EQ, 0))
    allow("fcntl", ArgCmp(1, CmpOp.LT, _F_SETOWN))
    allow("fcntl", ArgCmp(1, CmpOp.EQ, 1030))  # F_DUPFD_CLOEXEC
    allow("ioctl", ArgCmp(1, CmpOp.EQ, _FIOCLEX))
    rules.errno("ioctl", errno.ENOTTY)
    rules.errno("clone3", errno.ENOSYS)  # Its flags cannot be checked. libc falls back to clone.
    return rules.program
