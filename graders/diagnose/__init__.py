"""Names the mistake behind a failure, from public cases only.

Each rule must hold on every public case of the failing call, or it stays silent.
"""

from contextlib import suppress

from graders.diagnose import conditions, conduct, exceptions, forms, known, numbers, probes
from graders.diagnose.evidence import Evidence, Finding

# Most specific first.
_RULES = (
    conduct.broken_dependency,
    known.wrong_choice,
    known.known_mistake,
    conduct.cut_short,
    conduct.changed_input,
    probes.kept_state,
    forms.nothing_returned,
    exceptions.missing_exception,
    probes.swapped_arguments,
    exceptions.explained_exception,
    forms.wrong_type,
    forms.wrong_shape,
    conduct.constant_result,
    conduct.ignored_argument,
    forms.wrong_items,
    forms.wrong_text,
    numbers.not_finite,
    numbers.related_numbers,
    probes.integer_arrays,
    probes.fixed_scale,
    probes.overlooked_part,
    numbers.one_part_wrong,
    conditions.shared_condition,
    probes.broken_symmetry,
    numbers.wrongly_negative,
    exceptions.exception_in_another_check,
)


def diagnose(evidence: Evidence) -> Finding | None:
    for rule in _RULES:
        # A submission can return anything. A value that a rule cannot handle does not fit it.
        with suppress(ArithmeticError, LookupError, TypeError, ValueError):
            if finding := rule(evidence):
                return finding
    return None
