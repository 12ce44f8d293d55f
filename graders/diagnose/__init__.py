"""Names the mistake behind a failure, from public cases only.

A rule looks at the public cases that share the failing call, and stays silent unless they bear
it out. It must cope with any value that a submission can return: one that raises has a fault.
"""

from collections.abc import Callable

from graders.diagnose import (
    conditions,
    conduct,
    exceptions,
    forms,
    items,
    known,
    mappings,
    numbers,
    probes,
    single_values,
    slowness,
    spread,
    structure,
    tables,
)
from graders.diagnose.evidence import Evidence, Finding

# Most specific first.
_RULES = (
    conduct.broken_dependency,
    known.wrong_choice,
    known.known_mistake,
    slowness.too_slow,
    conduct.cut_short,
    conduct.changed_input,
    probes.kept_state,
    forms.nothing_returned,
    exceptions.missing_exception,
    probes.swapped_arguments,
    structure.fixed_size,
    exceptions.explained_exception,
    forms.wrong_container,
    forms.wrong_type,
    forms.not_data,
    tables.wrong_form,
    structure.loop_that_ends_at_once,
    items.wrong_selection,
    forms.wrong_shape,
    conduct.constant_result,
    conduct.ignored_argument,
    tables.wrong_cells,
    forms.wrong_items,
    forms.misplaced_numbers,
    forms.wrong_text,
    numbers.not_finite,
    single_values.wrong_truth,
    numbers.related_numbers,
    single_values.wrong_whole_number,
    mappings.wrong_keys_or_values,
    probes.integer_arrays,
    probes.fixed_scale,
    probes.overlooked_part,
    numbers.one_part_wrong,
    conditions.shared_condition,
    probes.broken_symmetry,
    numbers.wrongly_negative,
    exceptions.exception_in_another_check,
    forms.sometimes_nothing,
    exceptions.rare_exception,
    single_values.nearly_right,
    conditions.right_only_when,
    conditions.sure_condition,
    single_values.one_sided,
    spread.only_this_check,
    spread.how_often,
)


def diagnose(evidence: Evidence, on_fault: Callable[[Exception], None]) -> Finding | None:
    """The first finding. A rule that raises is reported to `on_fault`, and the others go on."""
    for rule in _RULES:
        try:
            if finding := rule(evidence):
                return finding
        except Exception as error:
            on_fault(error)
    return None
