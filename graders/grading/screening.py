"""Whether an answer fails outright, whatever its checks say."""

from graders.grading.attempt import Attempt
from graders.grading.notes import what_happened
from graders.grading.watch import watch
from graders.judge import rules
from graders.judge.rules import Breach
from graders.model.bank import Bank, Exercise
from graders.submission import answers


def breach_of(attempt: Attempt, exercise: Exercise, bank: Bank) -> Breach | None:
    """What keeps an attempted answer from being called, or else a rule that it breaks."""
    return _obstacle(attempt, exercise, bank) or broken_rule(attempt, exercise)


def broken_rule(attempt: Attempt, exercise: Exercise) -> Breach | None:
    if exercise.id not in attempt.answers or not rules.may_apply(
        exercise.rules, attempt.text_of(exercise)
    ):
        return None
    reach = attempt.reach(exercise)
    watched = watch(attempt, exercise) if rules.needs_watching(exercise.rules, reach) else None
    return rules.breach(exercise.rules, reach, watched)


def _obstacle(attempt: Attempt, exercise: Exercise, bank: Bank) -> Breach | None:
    answer, name = attempt.answers.get(exercise.id), exercise.names[0]
    if answer is None:
        from graders.submission import stranded  # A complete submission need not wait for it.

        if found := stranded.find(attempt.sources, exercise):
            return Breach(found.id, found.text, found.line)
        taken = {*bank.order, *(name for other in bank.exercises for name in other.names)}
        if not (other := answers.misnamed(attempt.sources, exercise, taken)):
            return None
        if other.line is None:
            text = f"`{other.found}` is not a Python file. Did you mean `{exercise.id}.py`?"
        else:
            text = f"There is no `{name}`, but there is `{other.found}`. Did you mean `{name}`?"
        return Breach("misnamed", text, other.line)
    if answer.broken:
        text = f"Python cannot read this code: {answer.broken.problem}."
        return Breach("syntax-error", text, answer.broken.line)
    if exercise.id in attempt.missing and answer.definition:
        incident = attempt.incidents(exercise.id).get(answer.definition)
        why = what_happened(incident) if incident else "did not run when the file was imported"
        text = f"`{name}` is not defined, as this statement {why}."
        return Breach("not-defined", text, answer.definition.line)
    return None
