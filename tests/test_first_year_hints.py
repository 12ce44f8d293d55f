"""Hints on lists, positions, counts and yes-or-no answers, from cases that are made up here.

Each rule has an answer that gets it, beside one that is much like it and does not.
"""

import copy
import random
import textwrap

import pytest
from msgspec import Raw
from msgspec.structs import replace

from graders.diagnose import diagnose
from graders.diagnose.evidence import Evidence
from graders.judge.verdict import judge
from graders.model import values
from graders.model.bank import Check, Expected
from graders.model.call import Call, plain_call
from graders.model.outcome import Outcome
from graders.model.values.codec import pack
from graders.submission.source import Source
from graders.worker.calls import describe


def numbers(draw):
    return [draw.randint(1, 9) for _ in range(draw.randint(0, 7))]


def sequence(draw):
    return draw.choice([list, tuple])(sorted(numbers(draw)))


def people(draw):
    return tuple((draw.choice("abcdef"), number) for number in numbers(draw))


def digit(draw):
    return draw.randint(0, 10)


# The inputs of each task, and its right answer.
TASKS = {
    "place": ({"x": digit, "xs": sequence}, "sum(y < x for y in xs)"),
    "unique": ({"xs": numbers}, "list(dict.fromkeys(xs))"),
    "evens": ({"xs": numbers}, "[x for x in xs if x % 2 == 0]"),
    "top": ({"xs": numbers, "k": lambda draw: draw.randint(0, 5)}, "sorted(xs)[::-1][:k]"),
    "by_age": ({"xs": people}, "sorted(xs, key=lambda p: -p[1])"),
    "once": ({"x": digit, "xs": people}, "[p[1] for p in xs].count(x) == 1"),
    "tally": ({"xs": numbers}, "{x: xs.count(x) for x in xs}"),
    "total": ({"xs": numbers, "ys": numbers}, "sum(xs) * 10 + sum(ys)"),
}


def hint(bank, task, answer):
    """`answer` is an expression, in which RIGHT stands for the right one, or a function's body."""
    inputs, right = TASKS[task]
    draw = random.Random(0)
    drawn = [[make(draw) for make in inputs.values()] for _ in range(200)]
    cases = sorted({repr(case): case for case in drawn}.values(), key=lambda case: len(repr(case)))
    head = f"def f({', '.join(inputs)}):\n"
    body = (answer if "return" in answer else f"return {answer}").replace("RIGHT", f"({right})")
    source = Source("a.py", (head + textwrap.indent(body, "    ")).encode())
    names = {}
    exec(source.statements[0].code, names)
    reference = eval(f"lambda {', '.join(inputs)}: {right}")
    check = Check(
        name="main",
        call=Call(plain_call("f", tuple(inputs)), tuple(inputs)),
        regimes=["whole"] * len(cases),
        packed_arguments=values.join(map(values.encode, cases)),
        packed_expected=Raw(pack([Expected(values.to_wire(reference(*case))) for case in cases])),
    )

    def outcome(case):
        try:
            return Outcome(names["f"](*copy.deepcopy(case)))
        except Exception as error:
            return Outcome(raised=describe(error, ["a.py"]))

    exercise = replace(bank.exercises[0], names=["f"], mistakes={}, checks=[check])
    trials = [judge(check, list(map(outcome, cases)))]
    evidence = Evidence(exercise, trials, source, source.statements[0], [], lambda *_: [])
    finding = diagnose(evidence, lambda error: pytest.fail(repr(error)))
    assert (finding.row or evidence.first).failed
    return finding.text


def wrong_if(condition):
    return f"RIGHT + 20 + 7 * len(xs) if {condition} else RIGHT"


@pytest.mark.parametrize(
    "task, condition, near, words",
    [
        ("place", "x in xs", "x + 1 in xs", "only when `x` is in `xs`."),
        ("place", "xs.count(x) > 1", "x in xs", "`x` is in `xs` more than once"),
        ("place", "xs and x > xs[-1]", "xs and x >= xs[-1]", "is greater than every item of"),
        ("place", "xs and x < xs[0]", "xs and x <= xs[0]", "is less than every item of"),
        ("place", "xs and x == xs[-1]", "xs and x == xs[0]", "equals the last item of `xs`"),
        ("place", "not xs", "len(xs) == 1", "only when `xs` is empty."),
        ("place", "xs == ()", "not xs", "`xs` is an empty tuple"),
        ("place", "type(xs) is tuple", "type(xs) is list", "`xs` is a tuple"),
        ("place", "x > len(xs)", "x >= len(xs)", "greater than the length of `xs`"),
        ("place", "x in xs or not xs", "x in xs", ", or when "),
        ("place", "x in xs and type(xs) is list", "x in xs", "is in `xs` and `xs` is a list"),
        ("place", "x in xs or hash((x, *xs)) % 5 == 0", "hash((x, *xs)) % 3 == 0", "every case"),
        ("place", "len(xs) != 2 or x > 6", "hash((x, *xs)) % 9", "right only when `xs` has two"),
        ("total", "len(xs) > len(ys)", "len(xs) < len(ys)", "`xs` is longer than `ys`"),
        ("total", "set(xs) & set(ys)", "len(xs) == len(ys)", "shares an item with"),
        ("total", "any(map(int.__eq__, xs, xs[1:]))", "len(set(xs)) < len(xs)", "next to each"),
        ("total", "xs and xs[0] in xs[1:]", "xs and xs[-1] in xs[:-1]", "first item more than"),
    ],
)
def test_what_the_failing_inputs_share_is_named(bank, task, condition, near, words):
    assert words in hint(bank, task, wrong_if(condition))
    assert words not in hint(bank, task, wrong_if(near))


@pytest.mark.parametrize("divisor", [7, 11, 23, 41])
def test_failures_that_share_nothing_get_no_condition(bank, divisor):
    assert "when" not in hint(bank, "place", wrong_if(f"hash((x, *xs)) % {divisor} == 0")).split()


IN_LOOP = "for at, y in enumerate(xs):\n    if x <= y:\n        return at\n{}return len(xs)"


@pytest.mark.parametrize(
    "task, answer, near, words",
    [
        ("place", "RIGHT + (x in xs)", "RIGHT + xs.count(x)", "it is 1 too large"),
        ("place", "len(xs) if x in xs else RIGHT", "-1 if x in xs else RIGHT", "length of `xs`"),
        ("place", "-1 if x in xs else RIGHT", "-x if x in xs else RIGHT", "it is `-1`"),
        ("place", "[*xs, len(xs)][RIGHT]", "RIGHT * x", "an item of `xs`, where its position"),
        ("place", IN_LOOP.format("    "), IN_LOOP.format("") + " + 1", "second round"),
        ("place", "RIGHT if xs[0] else 0", "RIGHT if xs[1] else 0", "no first or last item"),
        ("unique", "xs", "xs[:5]", "just `xs`, unchanged"),
        ("unique", "list(dict.fromkeys(xs[::-1]))[::-1]", "RIGHT[::-1]", "keeps the last copy"),
        ("unique", "sorted(set(xs))", "sorted(set(xs))[::-1]", "sorted in rising order"),
        (
            "unique",
            "list(set(x * 9 for x in xs) and RIGHT[1:] + RIGHT[:1])",
            "RIGHT[1:] + RIGHT[:1]",
            "A set does not",
        ),
        (
            "unique",
            "[x for x, y in zip(xs, [0, *xs]) if x != y]",
            "RIGHT + xs[5:]",
            "right next to",
        ),
        ("unique", "[x for x in xs if xs.count(x) == 1]", "RIGHT[::2]", "lost altogether"),
        ("unique", "xs + xs", "RIGHT + [0]", "more copies of an item"),
        ("unique", "RIGHT[:-1]", "RIGHT[:-2]", "lacking the last item"),
        ("unique", "RIGHT[1:]", "RIGHT[2:]", "lacking the first item"),
        ("unique", "RIGHT[:1]", "RIGHT[:2]", "stops after its first"),
        ("evens", "[x for x in xs if x % 2]", "[x for x in xs if x % 3]", "should be left out"),
        ("evens", "[x for x in xs if x % 2 == 0 or x > 6]", "RIGHT[::2]", "also some that"),
        ("evens", "[x for x in RIGHT if x > 2]", "RIGHT + [0]", "lacks items"),
        (
            "evens",
            "[i for i, x in enumerate(xs) if x % 2 == 0]",
            "[x + 1 for x in RIGHT]",
            "positions",
        ),
        ("top", "sorted(xs)[:k]", "xs[:k]", "wrong end"),
        ("top", "sorted(xs)[::-1][: k + 1]", "sorted(xs)[::-1][: k + 2]", "one more item"),
        ("top", "sorted(set(xs))[::-1][:k]", "xs[:k]", "only one copy"),
        ("by_age", "sorted(xs, key=lambda p: p[1])[::-1]", "sorted(xs)", "same `item[1]`"),
        ("by_age", "sorted(xs, key=lambda p: p[1])", "sorted(xs)", "rising order of `item[1]`"),
        ("once", "not RIGHT", "x > len(xs)", "always the opposite"),
        ("once", "any(p[1] == x for p in xs)", "RIGHT and x > 4", "`x` is in `xs` more than once"),
        ("once", "RIGHT and xs[0][1] == x", "RIGHT or x > 7", "right answer is `True`"),
        ("tally", "dict.fromkeys(xs, 1)", "{x: xs.count(x) - 1 for x in xs}", "wrong value is 1."),
        ("tally", "{x: xs.count(x) for x in xs[1:]}", "RIGHT | {0: 1}", "lacks keys"),
    ],
)
def test_the_pattern_in_the_wrong_results_is_named(bank, task, answer, near, words):
    assert words in hint(bank, task, answer)
    assert words not in hint(bank, task, near)
