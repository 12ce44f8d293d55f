"""Markdown in which a student's text cannot become a link, a mention or HTML."""

import re

from markupsafe import Markup

from graders.model.result import Result
from graders.model.steps import Listing, Step
from graders.model.text import visible
from graders.report.templating import environment
from graders.report.wording import effects, line_of, place_of, with_gaps

_BREAK = "&#8203;"  # Invisible, and stops GitHub from linking what it stands in.
_FIRST_STEPS, _LAST_STEPS = 10, 4


def text(words: str) -> str:
    """One line, in which only `code spans` are markup."""
    parts = " ".join(visible(words).split()).split("`")
    return "".join(
        f"`{part.replace('|', '¦')}`"
        if index % 2 and part and index < len(parts) - 1
        else _plain(part)
        for index, part in enumerate(parts)
    )


def _plain(words: str) -> str:
    words = re.sub(
        r"[\\*\[\]<>&|~$#]|(?<![^\W_])_|_(?![^\W_])|^[-+=]", lambda found: f"\\{found[0]}", words
    )
    return re.sub(r"(@|#|:(?=\S)|www(?=\.)|GH(?=-))", rf"\1{_BREAK}", words, flags=re.IGNORECASE)


def fenced(code: str) -> Markup:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
    return Markup(f"{fence}text\n{visible(code)}\n{fence}")


def listing_text(listing: Listing) -> str:
    """Numbered code, with an arrow at each marked line."""
    rows, last = [place_of(listing)], None
    for line in listing.lines:
        if last is not None and line.number > last + 1:
            rows.append("       ...")
        rows.append(f"{'>' if line.is_marked else ' '} {line.number:3}  {line.text}".rstrip())
        last = line.number
    return "\n".join(rows)


def steps_text(steps: list[Step]) -> str:
    """A row for each of the first and last steps. The listing above them has the code."""
    if len(steps) > _FIRST_STEPS + _LAST_STEPS:
        steps = steps[:_FIRST_STEPS] + steps[-_LAST_STEPS:]
    rows = []
    for step in with_gaps(steps):
        if isinstance(step, str):
            rows.append(f"... {step}")
            continue
        done = "; ".join(f"{what} ({shape})" if shape else what for what, shape in effects(step))
        rows.append(f"line {line_of(step, steps):4}{'  ' * step.depth} {done}".rstrip())
    return "\n".join(rows)


_ENVIRONMENT = environment(text)
_ENVIRONMENT.filters |= {"fenced": fenced, "listing_text": listing_text, "steps_text": steps_text}


def render(result: Result, limit: int | None = None) -> str:
    """Leaves out details, and then rows, from the end to fit `limit` bytes."""
    template = _ENVIRONMENT.get_template("report.md")
    detailed = rows = len(result.exercises)
    while True:
        page = template.render(result=result, detailed=detailed, rows=rows)
        if limit is None or len(page.encode()) <= limit or not rows:
            return page
        detailed, rows = (detailed * 3 // 4, rows) if detailed else (0, rows * 3 // 4)
