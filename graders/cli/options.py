"""Options that several commands share."""

from pathlib import Path

import click

PATH = click.Path(path_type=Path)

course = click.option(
    "--course",
    type=PATH,
    metavar="DIR",
    help="The course. Default: this folder's, else the built-in one.",
)
bank = click.option(
    "--bank", "bank_file", type=PATH, metavar="FILE", help="A packed bank, in place of a course."
)
only = click.option(
    "--only", multiple=True, metavar="ID", help="An exercise or assignment. May be repeated."
)
reports = click.option(
    "--report",
    "reports",
    type=PATH,
    multiple=True,
    metavar="FILE",
    help="Also write .html, .md, .json or .xml (JUnit). May be repeated.",
)
fail_under = click.option(
    "--fail-under",
    type=click.FloatRange(0, 100),
    default=100,
    metavar="PCT",
    help="Exit with 1 below this percentage. Default: 100.",
)
submission = click.argument("submission", type=PATH, required=False)
disposable = click.option(
    "--disposable", is_flag=True, help="Go on without confinement: this machine is thrown away."
)
