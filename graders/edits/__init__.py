"""Small changes to Python code. They mend a student's answer, and plant faults in a solution.

An edit is made on the text, so all else stays as it was written, and edits that touch different
characters can be made together. Each belongs to a fault in `faults.py`, which words it.

To add one, yield it from the module for its subject. `code.Code` has the helpers for that.
"""

import math
from collections.abc import Container

from graders.edits import arithmetic, calls, conditions, containers, flow, names, omissions, returns
from graders.edits.code import Code, Node
from graders.edits.edit import Edit
from graders.edits.faults import Fault

_SUBJECTS = (conditions, returns, flow, names, containers, calls, arithmetic, omissions)


def edits_of(
    code: Code, nodes: list[Node] | None = None, among: Container[Fault] | None = None
) -> list[Edit]:
    """The edits that could make sense in `code`, or at some of its `nodes`, the likeliest first.

    `among` chooses the faults. By default they are all that a student can have made.
    """
    places = code.nodes if nodes is None else nodes
    found = [edit for subject in _SUBJECTS for node in places for edit in subject.at(node, code)]
    distinct: dict[object, Edit] = {}
    for edit in sorted(found, key=lambda edit: edit.cost):
        is_wanted = edit.cost < math.inf if among is None else edit.fault in among
        if is_wanted:
            distinct.setdefault(edit.splices, edit)
    return [edit for edit in distinct.values() if edit.splices]
