"""The checkout's own virtual environment, made on first use. It needs only Python."""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
FOLDER = ROOT / ".venv"
SCRIPTS = FOLDER / ("Scripts" if os.name == "nt" else "bin")


def run(*command: str, extras: str = "") -> int:
    """Runs one of the environment's programs in the checkout, and gives its exit status."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Gradewright needs Python 3.11 or later.")
    stamp = FOLDER / f"installed{extras}"
    wanted = (ROOT / "pyproject.toml").read_bytes()
    if not stamp.exists() or stamp.read_bytes() != wanted:
        print("Installing into .venv. This happens once.", flush=True)
        venv.create(FOLDER, with_pip=True, symlinks=os.name != "nt")
        install = [str(SCRIPTS / "python"), "-m", "pip", "install", "--quiet", "-e", f".{extras}"]
        if subprocess.call(install, cwd=ROOT):
            sys.exit("The installation failed. pip's own message is above.")
        stamp.write_bytes(wanted)
    environment = os.environ | {"PATH": f"{SCRIPTS}{os.pathsep}{os.environ.get('PATH', '')}"}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # Or every run would compile the package.
    return subprocess.call([str(SCRIPTS / command[0]), *command[1:]], cwd=ROOT, env=environment)
