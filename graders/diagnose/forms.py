"""Results of the wrong form: nothing, another type or shape, other items, other text."""

import ast
import math
import re
from collections.abc import Callable
from typing import Any

from graders.diagnose.conditions import only
from graders.diagnose.evidence import Evidence, Finding, Row, most_telling
from graders.judge.verdict import is_data
from graders.model.text import count
from graders.model.values import (
    Difference,
    Function,
    Opaque,
    Stream,
    Table,
    compare,
    is_number,
    is_real,
    kind_of,
    leaves,
    shape_of,
    show_path,
)

_NOT_ALWAYS = "Your function returns `None` for some inputs. Does every path return a value?"
Shape = tuple[int, ...]
# How a wrong shape relates to the right one, on every failing case.
# fmt: off
_SHAPES: tuple[tuple[str, Callable[[Shape, Shape], bool], str], ...] = (
    ("column-shape", lambda got, want: got == (*want, 1),
     "has an extra last axis of length 1, like a column. Look for a reshape or `keepdims`."),
    ("row-shape", lambda got, want: got == (1, *want),
     "has an extra first axis of length 1: it is wrapped in one more pair of brackets."),
    ("broadcasting", lambda got, want: len(want) == 1 and got == want * 2,
     "is a square table where a flat array is expected. That can happen when a column of "
     "shape (n, 1) is combined with a flat array of shape (n,)."),
    ("transposed", lambda got, want: len(want) == 2 and got == want[::-1],
     "has its rows and columns exchanged."),
    ("wrapped", lambda got, want: want == () and got in ((0,), (1,)),
     "is a list or tuple where a single value is expected."),
    ("not-combined", lambda got, want: want == (),
     "holds several numbers where one is expected."),
    ("collapsed", lambda got, want: got == (),
     "is a single number where a sequence is expected."),
    ("one-too-many", lambda got, want: _surplus(got, want) == 1,
     "has one item too many. Which one should not be there?"),
    ("one-too-few", lambda got, want: _surplus(got, want) == -1,
     "has one item too few. Which one is missing?"),
    ("missing-axis", lambda got, want: len(got) < len(want), "has too few dimensions."),
    ("too-short", lambda got, want: _surplus(got, want) < 0, "has too few items."),
    ("too-long", lambda got, want: _surplus(got, want) > 0, "has too many items."),
    ("wrong-shape", lambda got, want: True,
     "has the wrong shape. Print the shape after each step."),
)
# fmt: on
# Ways to tidy two texts, and what it means if they are then equal.
_TEXTS: tuple[tuple[str, Callable[[str], object], str], ...] = (
    ("letter-case", str.casefold, "capital and small letters"),
    ("spacing", lambda text: text.replace(" ", ""), "spaces"),
    ("line-breaks", str.split, "spaces or line breaks"),
    ("line-order", lambda text: sorted(text.splitlines()), "the order of its lines"),
    ("punctuation", lambda text: re.sub(r"[ .,:;!?'\"]", "", text), "punctuation"),
)


def nothing_returned(evidence: Evidence) -> Finding | None:
    """The wrong results are all None, or nothing is printed."""
    rows, call = [row for row in evidence.returned if row.failed], evidence.first.check.call
    if rows and call.prints and not any(row.got for row in evidence.returned):
        return Finding(
            "nothing-printed", "Nothing is printed. This task asks for `print`, not `return`."
        )
    if not rows or call.changes or any(row.got is not None for row in rows):
        return None
    returns = [each for each in ast.walk(evidence.definition.node) if isinstance(each, ast.Return)]
    valued = [each for each in returns if each.value and "print(" not in ast.unparse(each)]
    is_sometimes = any(row.got is not None for row in evidence.returned)
    ends_well = evidence.function and evidence.function.body[-1] in valued
    if valued and (not is_sometimes or (ends_well and valued == returns)):
        text = "The result is `None`. Print what you return, and follow it back to where it is set."
        return Finding("returns-none", text + only(evidence, rows))
    if is_sometimes:
        return Finding("missing-return-on-a-path", _NOT_ALWAYS + only(evidence, rows))
    if all(row.outcome.printed for row in rows[:5]):
        text = "Your function returns `None`. `print` only shows a value; `return` hands it back."
        return Finding("printed-not-returned", text)
    text = "Your function returns `None`. Check that it ends in a `return` with a value."
    return Finding("no-return", text)


def sometimes_nothing(evidence: Evidence) -> Finding | None:
    """Among other failures, the answer gives None."""
    rows = [row for row in evidence.wrong if row.got is None]
    if not rows or evidence.first.check.call.changes:
        return None
    return Finding(
        "missing-return-on-a-path", _NOT_ALWAYS + only(evidence, rows), most_telling(rows)
    )


def wrong_container(evidence: Evidence) -> Finding | None:
    """The signature names a container, and the answer returns another."""
    rows = [row for row in evidence.failing if row.outcome.wrong_container]
    if not rows:
        return None
    row = most_telling(rows)
    wrong = row.outcome.wrong_container
    assert wrong
    subject = "Your result holds a value" if wrong.is_inner else "Your result is"
    text = (
        f"{subject} of type `{wrong.got}`, where the task asks for `{wrong.wanted}`: "
        f"`{evidence.exercise.signature}`."
    )
    return Finding("wrong-type", text + only(evidence, rows), row)


def wrong_type(evidence: Evidence) -> Finding | None:
    """Every wrong result is the same wrong sort of value, such as text for a number."""
    found = [row.difference for row in evidence.wrong]
    if not found or not all(each and each.aspect == "type" for each in found):
        return None
    first, *others = filter(None, found)
    is_table = isinstance(first.want, Table)
    if not is_table and None not in _shapes(first):
        return None  # That is a matter of shape.
    if any(_sort_of(each.got) != _sort_of(first.got) for each in others):
        return None
    got, want = (kind_of(value).describe(value) for value in (first.got, first.want))
    text = f"{subject(first.path)} is {got}, where {want} is expected."
    if _sort_of(first.got) in (Stream, "iterator"):
        text += " Its items have not been collected yet."
    elif _sort_of(first.got) in (Function, "function"):
        text += " A call may lack its brackets."
    elif is_table and isinstance(first.got, Table):
        text += ' `table["a"]` gives a Series, and `table[["a"]]` a DataFrame.'
    return Finding("wrong-type", text + only(evidence))


def not_data(evidence: Evidence) -> Finding | None:
    """Every wrong result of a `holds` check is something that no condition can look into."""
    rows = [row for row in evidence.returned if row.failed]
    if not rows or not all(row.check.holds and not is_data(row.got) for row in rows):
        return None
    row = most_telling(rows)
    got = kind_of(row.got).describe(row.got)
    text = f"Your result is {got}, which cannot be checked. What does the task ask you to return?"
    return Finding("wrong-type", text, row)


def wrong_shape(evidence: Evidence) -> Finding | None:
    """Most wrong results are misshapen in one way. Where a size is 1, only values differ."""
    found = []
    for row in evidence.wrong:
        difference = row.difference
        if (
            difference
            and difference.aspect in ("shape", "type")
            and None not in _shapes(difference)
        ):
            found.append((row, difference, *_shapes(difference)))
    if not found or 2 * len(found) < len(evidence.wrong):
        return None
    # A single number in brackets would not show that there are several.
    several = [each for each in found if math.prod(each[2]) > 1] or found
    row = most_telling(each[0] for each in several)
    _, first, got, want = next(each for each in several if each[0] is row)
    if (
        type(first.want) is tuple
        and not first.path
        and {each[2][:1] for each in found} != {want[:1]}
    ):
        given = count(got[0], "value") if got else "a single number"
        return Finding(
            "wrong-count", f"The task asks for {want[0]} values, and your result is {given}.", row
        )
    id, _, text = next(rule for rule in _SHAPES if all(rule[1](*each[2:]) for each in found))
    if id == "not-combined":
        text += _how_to_combine([first, *(each[1] for each in several[:20])])
    condition = only(evidence) if len(found) == len(evidence.failing) else ""
    return Finding(id, f"{subject(first.path)} {text}{condition}", row)


def _how_to_combine(differences: list[Difference]) -> str:
    """A sentence on how the answer's several numbers would give the right one."""
    pairs = [(list(leaves(each.got)), each.want) for each in differences]
    if all(xs and all(is_real(x) and abs(x) < 1e300 for x in [*xs, want]) for xs, want in pairs):
        for word, combine in (("sum", sum), ("average", lambda xs: sum(xs) / len(xs))):
            if all(math.isclose(combine(xs), want, rel_tol=1e-6) for xs, want in pairs):
                return f" Their {word} is the expected value."
    return " Print it, and its parts."


def wrong_items(evidence: Evidence) -> Finding | None:
    """The right items, in the wrong order."""
    rows = evidence.wrong
    if not rows or not all(
        isinstance(row.got, list | tuple) and isinstance(row.want, list | tuple) for row in rows
    ):
        return None
    if not any(row.difference for row in rows):  # They fail for something other than their items.
        return None
    if all(_is_reversed(row) for row in evidence.valued):
        if type(rows[0].want) is tuple:
            return Finding("swapped-outputs", "The values are right, but in the opposite order.")
        return Finding("reversed", "The items are right, but in reverse order.")
    if all(not compare(row.got, row.want, 0.0, unordered=True) for row in rows):
        return Finding(
            "wrong-order", f"The items are right, but their order is not.{_of_sets(evidence)}"
        )
    return None


def misplaced_numbers(evidence: Evidence) -> Finding | None:
    """Each wrong table of numbers holds the right ones, in other places."""
    rows = evidence.wrong
    if len(rows) < 4 or not all(len(shape_of(row.want) or ()) > 1 for row in rows):
        return None
    if any(compare([*leaves(row.got)], [*leaves(row.want)], 1e-9, True) for row in rows[:20]):
        return None
    text = "This result has the right values, but in the wrong places. Compare them row by row."
    return Finding("misplaced-values", text)


def _of_sets(evidence: Evidence) -> str:
    """A remark for an answer that builds a set."""
    for node in ast.walk(evidence.definition.node):
        match node:
            case ast.Call(ast.Name("set"), [_]) | ast.SetComp():
                return " A set does not keep the order of its items."
    return ""


def _is_reversed(row: Row) -> bool:
    is_listed = isinstance(row.got, list | tuple)
    return is_listed and not compare(row.got[::-1], row.want, row.expected.tolerance)


def wrong_text(evidence: Evidence) -> Finding | None:
    """Text that differs from the expected only in its case, spacing or the like."""
    rows = evidence.wrong
    if not rows or not all(isinstance(row.got, str) and isinstance(row.want, str) for row in rows):
        return None
    for id, tidy, what in _TEXTS:
        if all(tidy(row.got) == tidy(row.want) for row in rows):
            return Finding(id, f"The text differs from the expected one only in {what}.")
    extra = {len(row.got.splitlines()) - len(row.want.splitlines()) for row in rows}
    if extra in ({1}, {-1}):
        text = f"The text has one line too {'many' if extra == {1} else 'few'}."
        return Finding("one-line-off", text)
    return None


def subject(path: tuple[Any, ...]) -> str:
    """How a hint refers to the part of the result at `path`."""
    return f"`result{show_path(path)}`" if path else "Your result"


def _surplus(got: Shape, want: Shape) -> int:
    """How many items too many there are, if the shapes differ in nothing else. Otherwise 0."""
    return got[0] - want[0] if got and want and got[1:] == want[1:] else 0


def _shapes(difference: Any) -> tuple[Any, Any]:
    return shape_of(difference.got), shape_of(difference.want)


def _sort_of(value: Any) -> object:
    if isinstance(value, Opaque):
        return value.sort
    return float if is_number(value) else type(value)
