"""Names the mistake behind a failure, from public cases only.

Each rule must hold on every public case of the failing call, or it stays silent.
"""

from contextlib import suppress

from graders.diagnose import conditions, conduct, exceptions, forms, known, numbers
from graders.diagnose.evidence import Evidence, Finding

# Most specific first.
_RULES = (
    conduct.broken_dependency,
    known.wrong_choice,
    known.known_mistake,
    conduct.cut_short,
    conduct.changed_input,
    conduct.kept_state,
    forms.nothing_returned,
    exceptions.missing_exception,
    conduct.swapped_arguments,
    exceptions.explained_exception,
    forms.wrong_type,
    forms.wrong_shape,
    conduct.constant_result,
    conduct.ignored_argument,
    forms.wrong_items,
    forms.wrong_text,
    numbers.not_finite,
    numbers.related_numbers,
    conduct.overlooked_part,
    numbers.one_part_wrong,
    conditions.shared_condition,
    numbers.nearly_right,
)


def diagnose(evidence: Evidence) -> Finding | None:
    for rule in _RULES:
        # A submission can return anything. A value that a rule cannot handle does not fit it.
        with suppress(ArithmeticError, LookupError, TypeError, ValueError):
            if finding := rule(evidence):
                return finding
    return None
