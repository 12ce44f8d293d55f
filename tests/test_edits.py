"""The edits themselves, without running any."""

import ast
import textwrap

import pytest

from driver import ROOT
from graders.authoring.mutants import mutants
from graders.edits import edits_of, faults
from graders.edits.code import Code
from graders.edits.edit import applied, origins
from graders.edits.twins import twins
from graders.edits.variables import Context

AWKWARD = '''\
def größe(é, items):  # Columns count bytes.
    """Text that looks like code: é < 1"""
    if (é  # a < b
            < len(items)): return f"{é}: {items[0] + 1}"
    total = 0; count = 0
    for item in items:
\t\t\t\t\t\t\t\t\t
        if item==é:
            break
        else:
            total += (item *
                      2)
    return total
'''


def sources_with(text, fault, context=None):
    text = textwrap.dedent(text)
    edits = edits_of(Code(text, context))
    return [applied(text, [edit]) for edit in edits if edit.fault.id == fault.id]


def test_an_edit_changes_only_its_own_characters():
    changed = sources_with(AWKWARD, faults.BOUNDARY)
    assert changed == [textwrap.dedent(AWKWARD).replace("< len", "<= len")]


@pytest.mark.parametrize("path", [None, *sorted((ROOT / "reference").glob("*.py"))[::4]])
def test_nearly_every_edit_is_python_and_every_idea_can_be_worded(path):
    text = path.read_text(encoding="utf-8") if path else AWKWARD
    edits, broken = edits_of(Code(text, Context(results=frozenset(["float", "list"])))), 0
    for edit in edits:
        assert edit.idea
        assert len(origins(text, [edit])) == applied(text, [edit]).count("\n") + 1
        try:
            ast.parse(applied(text, [edit]))
        except SyntaxError:
            broken += 1
    assert broken <= len(edits) / 20


def test_edits_of_one_line_combine_unless_they_overlap():
    text = "def f(i, n):\n    return i < n\n"
    by_result = {applied(text, [edit]): edit for edit in edits_of(Code(text))}
    looser, other, stricter = (
        by_result[text.replace("i < n", new)] for new in ("i <= n", "n < n", "i > n")
    )
    assert "n <= n" in applied(text, [looser, other])
    assert not looser.clashes_with(other)
    assert looser.clashes_with(stricter)


def test_lines_are_traced_back_through_insertions_and_deletions():
    text = "def f(xs):\n    a = 1\n    b = 2\n    return xs\n"
    code = Code(text)
    first, second, last = code.tree.body[0].body
    edits = [
        code.edit(faults.EXTRA_STATEMENT, first, code.delete(first)),
        code.edit(faults.NO_START, last, code.insert_before(last, "c = 3\nd = 4")),
    ]
    assert origins(text, edits)[:5] == [1, second.lineno, 4, 4, 4]


def test_the_same_change_in_two_places_is_offered_as_one():
    text = "def f(a, b):\n    return a < 1 or b < 2\n"
    together = [applied(text, edits) for edits in twins(text, edits_of(Code(text)))]
    assert "def f(a, b):\n    return a <= 1 or b <= 2\n" in together


def test_no_edit_brings_in_a_number_that_could_spell_out_a_case():
    text = "def f(x, items):\n    if x in items:\n        return x\n"
    context = Context(results=frozenset(["int"]), signature="f(x, items)")
    trees = (ast.parse(applied(text, [edit])) for edit in edits_of(Code(text, context)))
    constants = {
        node.value for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Constant)
    }
    assert constants <= {0, 1}


def test_mutants_are_made_by_the_same_edits_but_only_by_those_that_harm():
    found = [mutant.source for mutant in mutants("def f(xs):\n    return sum(xs) < 3")]
    assert "def f(xs):\n    return sum(xs) <= 3\n" in found
    assert not any("len(xs) == 0" in source for source in found)
