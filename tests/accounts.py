"""Runs Python as root or as an ordinary user, from an installation that anyone can read."""

import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from driver import ROOT

ORDINARY = 54321


def _link_or_copy(source, target):
    try:
        os.link(source, target)
    except OSError:
        shutil.copy2(source, target)


@contextmanager
def open_installation():
    """A folder whose venv/bin/python has the package installed, built-in course and all."""
    with tempfile.TemporaryDirectory() as name:
        home = Path(name).resolve()
        home.chmod(0o755)
        standard, base = Path(os.__file__).parent, Path(sys.base_prefix)
        target = home / "venv/lib" / standard.name
        skipped = shutil.ignore_patterns("site-packages", "test")
        shutil.copytree(standard, target, ignore=skipped, copy_function=_link_or_copy)
        skipped = shutil.ignore_patterns("*.pth", "graders", "tests", "playwright", "mypy*")
        packages = target / "site-packages"
        shutil.copytree(
            sysconfig.get_path("purelib"), packages, ignore=skipped, copy_function=_link_or_copy
        )
        shutil.copytree(ROOT / "graders", packages / "graders")
        for half in ("exercises", "reference"):
            shutil.copytree(ROOT / half, packages / "graders/builtin" / half)
        for library in base.glob("lib/libpython*.so*"):
            shutil.copy(library, home / "venv/lib")
        (home / "venv/bin").mkdir()
        shutil.copy(Path(sys.executable).resolve(), home / "venv/bin/python")
        yield home


def environment(home):
    return {
        "PATH": os.defpath,
        "PYTHONHOME": str(home / "venv"),
        "LD_LIBRARY_PATH": str(home / "venv/lib"),
    }


class Account:
    def __init__(self, home, is_root, folder):
        if is_root and os.geteuid():
            pytest.skip("needs root")
        self.home, self.folder = home, folder
        self.uid = 0 if is_root else os.geteuid() or ORDINARY
        self.switch = (
            {"user": self.uid, "group": self.uid, "extra_groups": []}
            if self.uid != os.geteuid()
            else {}
        )

    def own_everything(self):
        for path in [self.folder, *self.folder.rglob("*")]:
            os.chown(path, self.uid, -1)

    def python(self, *arguments, **variables):
        return subprocess.Popen(
            [self.home / "venv/bin/python", *map(str, arguments)],
            env=environment(self.home) | variables,
            cwd=self.folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            **self.switch,
        )
