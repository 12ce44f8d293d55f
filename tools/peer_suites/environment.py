"""A scratch virtual environment, and timed commands inside it."""

import json
import os
import subprocess
import time
import venv
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class BenchmarkError(Exception):
    """A tool failed or marked wrongly, so its time would mean nothing."""


@dataclass(frozen=True)
class Job:
    command: Sequence[str | Path]
    cwd: Path
    variables: dict[str, str] = field(default_factory=dict)
    statuses: tuple[int, ...] = (0,)


class Environment:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.scripts = folder / ("Scripts" if os.name == "nt" else "bin")
        # PYTHONDONTWRITEBYTECODE, PYTHONPATH and the like would change what is being timed.
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("PYTHON")}
        self.variables = inherited | {
            "PATH": f"{self.scripts}{os.pathsep}{os.environ.get('PATH', os.defpath)}",
            # Gradewright runs BLAS on one thread, so the others get the same.
            "OPENBLAS_NUM_THREADS": "1",
            "IPYTHONDIR": str(folder / "ipython"),
        }

    def install(self, requirements: Sequence[str]) -> None:
        """pip leaves a named package that it already has, but always reinstalls a path."""
        if not any(self.scripts.glob("pip*")):
            venv.create(self.folder, with_pip=True, symlinks=os.name != "nt")
        self._pip("install", "--compile", *requirements)

    def versions(self) -> dict[str, str]:
        listed = json.loads(self._pip("list", "--format=json"))
        return {package["name"].lower().replace("_", "-"): package["version"] for package in listed}

    def run(self, job: Job) -> str:
        program, *arguments = job.command
        done = subprocess.run(
            [self.scripts / program, *arguments],
            cwd=job.cwd,
            env=self.variables | job.variables,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            check=False,
        )
        if done.returncode not in job.statuses:
            command = " ".join(map(str, job.command))
            raise BenchmarkError(
                f"`{command}` exited with status {done.returncode}:\n{done.stdout}{done.stderr}"
            )
        return done.stdout

    def time(self, jobs: Sequence[Job]) -> tuple[float, list[str]]:
        """Run one job per core at a time. Returns the wall time of them all, and their output."""
        with ThreadPoolExecutor(CORES) as pool:
            start = time.perf_counter()
            outputs = list(pool.map(self.run, jobs))
            return time.perf_counter() - start, outputs

    def _pip(self, *arguments: str) -> str:
        command = ["python", "-m", "pip", "--disable-pip-version-check", *arguments]
        return self.run(Job(command, self.folder))
