"""The command line. Each command is imported only when it is called."""

import gc
import importlib
import io
import os
import signal
import sys

import click

from graders.errors import DEBUG_VARIABLE, GradeError, report_fault
from graders.model.text import visible

# Each command's module in this package.
COMMANDS = {
    **dict.fromkeys(("show", "watch", "debug", "explore"), "student"),
    **dict.fromkeys(("new", "verify", "release", "start", "pack"), "instructor"),
    "class": "classroom",
    "pr": "pulls",
}


def relative(message: str) -> str:
    """A message made safe to print, with paths that start from the current folder."""
    here = os.getcwd()  # noqa: PTH109
    return visible(message.replace(here + os.sep, "") if here.strip(os.sep) else message)


def run(arguments: list[str]) -> int:
    """Runs a command and gives its exit status: 0, 1 for too low a score, or 2 for a fault."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Clean up as after Ctrl-C.
    if "--debug" in arguments:  # It goes with every command, and in any place.
        os.environ[DEBUG_VARIABLE] = "1"
        arguments = [argument for argument in arguments if argument != "--debug"]
    name = arguments[0] if arguments and arguments[0] in COMMANDS else None
    try:
        status = _dispatch(name, arguments[1:] if name else arguments)
    except click.ClickException as error:
        error.show()
        return 2
    except (GradeError, OSError) as error:
        report_fault(error)
        click.echo(f"{click.style('Error:', fg='red')} {relative(str(error))}", err=True)
        return 2
    except click.Abort:
        return 130
    except Exception as error:  # Python's own status for this, 1, would mean a low score.
        click.echo(f"Error: Gradewright itself failed: {relative(report_fault(error))}", err=True)
        return 2
    return int(status or 0)


def _dispatch(name: str | None, arguments: list[str]) -> int | None:
    """Imports a command and runs it."""
    try:
        module = importlib.import_module(f"{__name__}.{COMMANDS[name] if name else 'mark'}")
        command: click.Command = getattr(module, f"{name or 'grade'}_command")
        gc.freeze()  # What has been imported stays.
        gc.set_threshold(20_000)  # Most objects are a bank's values, which form no cycles.
        gc.enable()
        status: int | None = command.main(
            arguments,
            f"grade {name or ''}".strip(),
            standalone_mode=False,
            help_option_names=["--help", "-h"],
        )
    except ModuleNotFoundError:
        from graders.system.installation import require_staff_packages

        require_staff_packages()
        raise
    return status
