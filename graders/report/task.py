"""An exercise's task, for reading before any answer exists."""

import re
import textwrap
from typing import Any

from msgspec.structs import replace

from graders.diagnose.surroundings import surroundings_of
from graders.model.bank import Exercise
from graders.model.call import plain_name
from graders.model.pasting import exact_inputs, write_example
from graders.model.values import kind_of, show
from graders.report import wording
from graders.submission.source import Source

_GROUP = r"(\{(?:[^{}]|\{[^{}]*\})*\})"


def as_markdown(exercise: Exercise, place: str = "") -> str:
    place = place or f"`exercises/{exercise.id}.py`"
    parts = [f"# {exercise.title}"]
    what = f"Write `{exercise.signature}`" if exercise.signature else "Set the variables"
    parts += [f"{what} in {place}, for {wording.number(exercise.points)} points."]
    parts += [exercise.prompt.strip()]
    if examples := "\n\n".join(_examples(exercise)):
        parts += ["## Examples", f"```python\n{examples}\n```"]
    rules = exercise.rules
    listed = [
        f"- {label}: {', '.join(f'`{name}`' for name in names)}."
        for label, names in (("Not allowed", rules.forbid), ("Must use", rules.require))
        if names
    ]
    if rules.no_loops:
        listed.append("- No loops or comprehensions.")
    if listed:
        parts += ["## Rules", "\n".join(listed)]
    return "\n\n".join(filter(None, parts)) + "\n"


def as_text(exercise: Exercise) -> str:
    """For a terminal: the Markdown, with its math in plain characters."""
    from pylatexenc.latex2text import LatexNodes2Text

    def plain(found: re.Match[str]) -> str:
        if found["code"]:
            return found[0]
        latex = re.sub(rf"\\frac{_GROUP}{_GROUP}", _fraction, found["math"])
        text: str = LatexNodes2Text().latex_to_text(re.sub(r"(\\\w+) ", r"\1{} ", latex))
        return ("    " if found["mark"] == "$$" else "") + " ".join(text.split())

    pattern = r"(?P<code>```.*?```|`[^`]*`)|(?P<mark>\$\$?)(?P<math>[^\s$][^$]*?)(?P=mark)(?!\d)"
    return re.sub(pattern, plain, as_markdown(exercise), flags=re.DOTALL)


def _fraction(found: re.Match[str]) -> str:
    """`a / b`, with the brackets that a line of text needs."""
    top, bottom = (f"({part})" if re.search(r"[-+]", part) else part for part in found.groups())
    stands_alone = re.match(r"\s*($|=|[,.])", found.string[found.end() :])
    return f"{top} / {bottom}" if stands_alone else f"({top} / {bottom})"


def _examples(exercise: Exercise) -> list[str]:
    """Each as Python that can be pasted below an answer, with its outcome as a comment."""
    stub = Source(f"{exercise.id}.py", exercise.stub.encode())
    # An answer keeps the stub's classes, but may not keep its imports.
    surroundings = replace(surroundings_of(stub, exercise.files, has_objects=True), imports={})
    shown = []
    for check in (check for check in exercise.checks if check.is_example):
        for case, expected in enumerate(check.expected):
            outcome = f"raises {expected.raises}" if expected.raises else _gives(expected.value)
            if check.call.prints and not expected.raises:
                outcome = f"prints\n{expected.value}"
            elif check.call.changes and plain_name(check.call) and not expected.raises:
                outcome = f"leaves {', '.join(check.call.changes)} as {show(expected.value)}"
            code = write_example(check.call, exact_inputs(check, case), surroundings)
            shown.append(f"{code}\n{textwrap.indent(outcome, '# ', lambda _: True)}")
    return shown


def _gives(value: Any) -> str:
    grid = kind_of(value).display(value, None)
    return f"gives\n{grid}" if grid else f"gives {show(value)}"
