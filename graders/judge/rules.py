"""Whether an answer keeps its exercise's rules."""

import re
from collections.abc import Collection
from fnmatch import translate
from functools import cache
from typing import TYPE_CHECKING

from msgspec import Struct

from graders.model.result import Line
from graders.model.terms import Rules
from graders.submission.facts import LOOKUPS

if TYPE_CHECKING:
    from graders.submission.reach import Reach

RULE_IDS = ("forbidden-call", "forbidden-loop", "required-call")  # Of the breaches found here.

# These run Python code once for each item, so `no_loops` counts them as loops.
_LOOPS_IN_DISGUISE = (
    "map",
    "filter",
    "functools.reduce",
    "itertools.starmap",
    "itertools.accumulate",
    "itertools.filterfalse",
    "numpy.vectorize",
    "numpy.frompyfunc",
    "numpy.fromiter",
    "numpy.apply_along_axis",
    "numpy.ma.apply_along_axis",
    ".apply",
    ".applymap",
    ".map(function)",  # Only watching tells this from pandas' quick `.map(dictionary)`.
    ".iterrows",
    ".itertuples",
)


class Breach(Struct):
    id: str
    text: str
    line: Line | None


class Watched(Struct):
    """What an answer was seen to do on public cases."""

    uses: dict[str, Line]
    loop: Line | None
    has_begun: bool  # False if none of its own code ran, as when the answer is a variable.
    is_whole: bool  # False if it ran for too long to be watched to the end.


def needs_watching(rules: Rules, reach: "Reach") -> bool:
    """Whether reading an answer leaves in doubt that it keeps the rules."""
    if _used_wrongly(rules, reach.uses, reach.loops):
        return False
    if _unused(rules, reach.always_run) or _used_wrongly(
        rules, reach.possible, reach.possible_loops
    ):
        return True
    banned = [*rules.forbid, *(_LOOPS_IN_DISGUISE if rules.no_loops else ())]
    # `module.lstsq` is suspect even if reading cannot tell what `module` holds.
    is_suspect = any(_telltales(pattern)[-1] in reach.loose_attributes for pattern in banned)
    return bool(banned) and (reach.has_doubt or is_suspect)


def breach(rules: Rules, reach: "Reach", watched: Watched | None = None) -> Breach | None:
    """The first rule that an answer breaks, going by its source and by what it was seen to do."""
    if written := _used_wrongly(rules, reach.uses, reach.loops):
        return written
    if not watched or not watched.has_begun:  # There is only the source to go by.
        possible = _used_wrongly(rules, reach.possible, reach.possible_loops)
        return possible or _unused(rules, reach.possible)
    has_run = reach.always_run if watched.is_whole else reach.possible
    loops = [watched.loop] if watched.loop else []
    return _used_wrongly(rules, watched.uses, loops) or _unused(rules, {*has_run, *watched.uses})


def _used_wrongly(rules: Rules, uses: dict[str, Line], loops: list[Line]) -> Breach | None:
    for name, line in uses.items():
        if rules.forbid and _matcher(*rules.forbid).match(name):
            text = f"`{name}` is not allowed in this exercise. Work the result out without it."
            return Breach("forbidden-call", text, line)
    if not rules.no_loops:
        return None
    if loops:
        text = "This exercise allows no loops, and a comprehension counts as one."
        return Breach("forbidden-loop", text, loops[0])
    for name, line in uses.items():
        if _matcher(*_LOOPS_IN_DISGUISE).match(name):
            text = (
                f"This exercise allows no loops, and `{name}` counts as one: "
                "it goes through the items one at a time."
            )
            return Breach("forbidden-loop", text, line)
    return None


def _unused(rules: Rules, names: Collection[str]) -> Breach | None:
    for pattern in rules.require:
        if not any(map(_matcher(pattern).match, names)):
            wanted = "` from `".join(pattern.split(".*", 1)[::-1])
            return Breach("required-call", f"This exercise asks you to use `{wanted}`.", None)
    return None


def may_apply(rules: Rules, text: str) -> bool:
    """False if the source has no word that could break a rule, which spares following its names."""
    if rules.no_loops or rules.require:
        return True
    if not rules.forbid:
        return False
    is_named = any(all(word in text for word in _telltales(each)) for each in rules.forbid)
    return is_named or any(word in text for word in LOOKUPS)


@cache
def _telltales(pattern: str) -> list[str]:
    """The words that code must have to name what a pattern covers. Its package may go unnamed."""
    words: list[str] = re.findall(r"\w+", _in_full(pattern).partition("(")[0])
    return words[1:] or words or [""]


def _in_full(pattern: str) -> str:
    return re.sub(r"^np\b", "numpy", pattern).removesuffix("()")


@cache
def _matcher(*patterns: str) -> re.Pattern[str]:
    """A pattern covers a name and all that is inside it. `np` stands for `numpy`."""
    full = map(_in_full, patterns)
    return re.compile("|".join(translate(each + tail) for each in full for tail in ("", ".*")))
