"""What a worker does to itself, for good, before it runs a submission."""

import os
import sys

from msgspec import Struct

from graders import system

SCRATCH_BYTES = 64 << 20
_ADDRESS_SPACE_FOR_LIBRARIES = 1 << 30
_PR_SET_PDEATHSIG, _PR_SET_KEEPCAPS, _PR_SET_SECCOMP, _PR_SET_NO_NEW_PRIVS = 1, 8, 22, 38
_LANDLOCK_RESTRICT_SELF = 446
_CAP_DAC_READ_SEARCH = 1 << 2


class Lockdown(Struct):
    """Prepared by `sandbox.Sandbox`."""

    path: list[str]  # Becomes sys.path.
    call_filter: bytes = b""
    user: int | None = None
    keep_reading: bool = False  # Python is installed where only root can reach it.


def enter(lockdown: Lockdown, rulesets: list[int], memory_mb: int) -> None:
    """Raises OSError rather than go on with less than was prepared."""
    sys.path[:] = lockdown.path
    if system.has("posix"):
        _limit_resources(memory_mb)
    if sys.platform == "linux" and system.has("posix"):
        _confine(lockdown, rulesets)


def _limit_resources(memory_mb: int) -> None:
    import resource

    limits = {
        resource.RLIMIT_CORE: 0,
        resource.RLIMIT_FSIZE: SCRATCH_BYTES,
        resource.RLIMIT_NOFILE: 128,
    }
    if sys.platform == "linux":  # macOS refuses this one. The watchdog looks at memory too.
        limits[resource.RLIMIT_AS] = (memory_mb << 20) + _ADDRESS_SPACE_FOR_LIBRARIES
    for kind, most in limits.items():
        allowed = resource.getrlimit(kind)[1]
        most = most if allowed == resource.RLIM_INFINITY else min(most, allowed)
        resource.setrlimit(kind, (most, most))


def _confine(lockdown: Lockdown, rulesets: list[int]) -> None:
    import ctypes

    libc = ctypes.CDLL(None, use_errno=True)

    def call(name: str, *arguments: object) -> None:
        widened = [ctypes.c_long(each) if isinstance(each, int) else each for each in arguments]
        if getattr(libc, name)(*widened):
            raise OSError(ctypes.get_errno(), f"{name}: {os.strerror(ctypes.get_errno())}")

    call("prctl", _PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
    if lockdown.user is not None:
        call("prctl", _PR_SET_KEEPCAPS, 1, 0, 0, 0)
        os.setgroups([])
        os.setgid(lockdown.user)
        os.setuid(lockdown.user)
    if system.has("setuid"):
        kept = _CAP_DAC_READ_SEARCH if lockdown.keep_reading else 0
        header, sets = (ctypes.c_uint32 * 2)(0x20080522, 0), (ctypes.c_uint32 * 6)(kept, kept)
        call("capset", header, sets)
    call("prctl", _PR_SET_PDEATHSIG, 9, 0, 0, 0)  # After setuid, which clears it.
    for ruleset in rulesets:
        call("syscall", _LANDLOCK_RESTRICT_SELF, ruleset, 0)
        os.close(ruleset)
    if lockdown.call_filter:
        code = ctypes.create_string_buffer(lockdown.call_filter)
        program = (ctypes.c_size_t * 2)(len(lockdown.call_filter) // 8, ctypes.addressof(code))
        call("prctl", _PR_SET_SECCOMP, 2, program, 0, 0)
