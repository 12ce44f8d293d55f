"""Measures how well the marks of wrong answers follow how often those answers are right.

DATA is the `data` folder of the Refactory data set, and COURSE a course with its exercises `search`
and `remove_extras`. Each program is marked, and is also run on random inputs that owe nothing to
the course. With `--labelled`, wrong answers to the built-in course are measured too.
"""

import random
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import click
from msgspec.structs import replace

from accuracy import LABELLED, samples
from graders.builder.exercise import opened
from graders.course import cache
from graders.course.folder import Course
from graders.grading import grade
from graders.grading.attempt import Attempt
from graders.model import values
from graders.model.bank import Bank, Check, Exercise
from graders.model.call import Call, Container, Returns, plain_call
from graders.submission.files import Submission
from real_programs import programs

INPUTS = 200
MOST_HANGS = 5  # After these, the inputs so far stand for the rest.
SECONDS_PER_CALL = 0.1
RETURNS = {"remove_extras": Returns("remove_extras", (Container("list"),))}  # As its task says.
Inputs = dict[str, Any]


class Measured(NamedTuple):
    name: str
    right: float  # The share of the independent inputs.
    mark: float  # Out of 10.


def search_case(rng: random.Random) -> tuple[Inputs, int]:
    items = sorted(rng.randint(-15, 15) for _ in range(rng.randint(0, 10)))
    x = rng.randint(-18, 18)
    return {"x": x, "seq": rng.choice([items, tuple(items)])}, sum(item < x for item in items)


def remove_extras_case(rng: random.Random) -> tuple[Inputs, list[int]]:
    most = rng.choice([3, 9, 20])
    items = [rng.randint(0, most) for _ in range(rng.randint(0, 12))]
    return {"lst": items}, list(dict.fromkeys(items))


CASES: dict[str, Callable[[random.Random], tuple[Inputs, Any]]] = {
    "search": search_case,
    "remove_extras": remove_extras_case,
}


def independent_check(id: str) -> Check:
    """Plain random inputs for one of the two questions."""
    rng = random.Random(id)
    cases = [CASES[id](rng) for _ in range(INPUTS)]
    names = tuple(cases[0][0])
    return Check(
        name="independent",
        call=Call(plain_call(id, names), names, returns=RETURNS.get(id)),
        regimes=["random"] * INPUTS,
        packed_arguments=values.join(values.encode([*inputs.values()]) for inputs, _ in cases),
        packed_expected=values.join(values.encode([result]) for _, result in cases),
    )


def redrawn_check(id: str) -> Check:
    """The main check of a built-in exercise, with cases from a seed that no bank uses."""
    with opened(Course.builtin(), id) as builder:
        return builder.redrawn(seed=99)[0]


def share_right(exercise: Exercise, submission: Submission, check: Check) -> float:
    """The share of a check's cases that an answer gets right. It goes on after a hang."""
    exercise = replace(exercise, limits=replace(exercise.limits, seconds=SECONDS_PER_CALL))
    waiting = random.Random(0).sample(range(check.size), check.size)
    right = tried = 0
    with Attempt([exercise], submission) as attempt:
        for _ in range(MOST_HANGS if attempt.runnable else 0):
            (trial,) = attempt.try_checks([(exercise, _with_cases(check, waiting))])
            done = len(trial.outcomes) + bool(trial.stop)
            right += len(trial.outcomes) - len(trial.failed)
            tried, waiting = tried + done, waiting[done:]
            if not waiting:
                break
    return right / tried if tried else 0.0


def _with_cases(check: Check, cases: list[int]) -> Check:
    def chosen(packed: Any) -> Any:
        each = replace(check, packed_arguments=packed).each_packed
        return values.join(each[case] for case in cases if each)

    return replace(
        check,
        regimes=[check.regimes[case] for case in cases],
        packed_arguments=chosen(check.packed_arguments),
        packed_context=chosen(check.packed_context),
        packed_expected=chosen(check.packed_expected),
    )


def measure(bank: Bank, submission: Submission, check: Check) -> Measured:
    """Marks a submission on a bank's one exercise. The search for faults would only take time."""
    exercise = replace(bank.exercises[0], locate=False)
    result = grade(replace(bank, exercises=[exercise]), submission)
    right = share_right(exercise, submission, check)
    return Measured(submission.name, right, 10 * result.score / result.max_score)


def real_answers(data: Path, id: str, every: int) -> Iterator[Submission]:
    """Some programs that the data set calls correct are wrong too, so both kinds are read."""
    both = [*programs(data, "wrong"), *programs(data, "correct")]
    for program in [each for each in both if each.exercise == id][::every]:
        yield Submission(program.name, {f"{id}.py": program.code.encode()})


def labelled_answers(every: int) -> Iterator[Measured]:
    bank = cache.load_bank(Course.builtin())
    labelled = [each for path in sorted(LABELLED.glob("*.yaml")) for each in samples(path)]
    wrong = [sample for sample in labelled if sample.verdict == "wrong"][::every]
    for exercise in bank.exercises:
        if exercise.target == "function":
            check = redrawn_check(exercise.id)
            for sample in wrong:
                if sample.exercise == exercise.id:
                    submission = Submission(sample.id, {f"{exercise.id}.py": sample.code.encode()})
                    yield measure(bank.only([exercise.id]), submission, check)


def summarise(title: str, measured: list[Measured], lists_misses: bool) -> None:
    """Prints the two figures. An answer with full marks that is always right is no wrong answer."""
    wrong = [each for each in measured if each.right < 1 or each.mark < 10]
    groups = {
        "right on 85% or more, and given 4 to 9": [
            (each, 4 <= each.mark <= 9) for each in wrong if each.right >= 0.85
        ],
        "right on 25% or less, and given 3 or fewer": [
            (each, each.mark <= 3) for each in wrong if each.right <= 0.25
        ],
    }
    click.echo(f"{title}: {len(wrong)} wrong answers")
    for label, group in groups.items():
        hits = sum(is_hit for _, is_hit in group)
        click.echo(f"  {label}: {hits}/{len(group)} ({hits / (len(group) or 1):.0%})")
        for each, is_hit in group:
            if lists_misses and not is_hit:
                click.echo(f"    {each.name}: right on {each.right:.0%}, given {each.mark:g}")


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("course", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--every", default=1, help="Take only every Nth answer.")
@click.option("--labelled", is_flag=True, help="Also measure the built-in course.")
@click.option("--misses", is_flag=True, help="List the answers whose marks are off target.")
def main(data: Path, course: Path, every: int, labelled: bool, misses: bool) -> None:
    for id in CASES:
        bank, check = cache.load_bank(Course.at(course), [id]), independent_check(id)
        measured = [measure(bank, program, check) for program in real_answers(data, id, every)]
        summarise(id, measured, misses)
    if labelled:
        summarise("The built-in course", list(labelled_answers(every)), misses)


if __name__ == "__main__":
    main()
