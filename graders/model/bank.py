"""The bank: all that grading needs, as plain data in a versioned file."""

import hashlib
import zlib
from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from graders.errors import GradeError, suggest
from graders.model import format_1, values
from graders.model.call import Call
from graders.model.figure import Figure
from graders.model.outcome import Outcome
from graders.model.terms import Credit, Limits, Rules
from graders.storage import read_file, write_atomically

FORMAT = 2
PUBLIC_BANK = "course.bank"  # Its name in a released folder.
MAX_MB = 1024
_MAGIC = b"gradewright bank "


class Expected(Struct, array_like=True, gc=False):
    """What one case should give. `tolerance` is of the form that `values/kind.py` describes."""

    value: Any = None
    tolerance: Any = None
    raises: str | None = None
    inputs_digest: int | None = None  # As in an Outcome, if it is the same on every machine.


_EXPECTED = values.decoder(list[Expected])
_OUTCOMES = values.decoder(list[Outcome])


_rebuild_inputs = values.Decoder(live=True, trusted=True)


class _Stored(Struct, forbid_unknown_fields=True):
    """A part of a bank. A field that a later release added is refused, and never passed over."""


class Dependence(_Stored):
    """A call that first changes part of an input, and cases whose right result then changes."""

    input: str
    part: str  # "whole", "first" or "last"
    call: Call
    cases: list[int]


class Symmetry(_Stored):
    """A call that first doubles or shifts inputs, which multiplies the right result by `factor`."""

    kind: str
    inputs: list[str]
    factor: float
    call: Call
    cases: list[int]


class Check(_Stored, kw_only=True, dict=True):
    """One property and its cases, smallest first. Cases are decoded on first use."""

    name: str
    call: Call
    hidden: bool = False
    confirms: str = ""  # The public check whose unseen cases these are. They weigh nothing.
    weight: float = 1.0
    hint: str = ""
    hints: dict[str, str] = {}
    is_example: bool = False
    is_question: bool = False
    variable: str = ""  # That answers a question.
    is_multiple_choice: bool = False
    unordered: bool = False
    holds: str | None = None
    regimes: list[str] = []  # One for each case.
    repeats: list[int] = []  # Cases with the inputs of an earlier one, but for 1 and 1.0.
    right_by_constant: int = 0  # The most of the others that a constant or an unchanged input gets.
    packed_arguments: Raw = Raw(b"\x90")  # The only part that a worker is ever sent.
    packed_context: Raw = Raw(b"\x90")
    packed_expected: Raw = Raw(b"\x90")
    packed_mistakes: dict[str, Raw] = {}
    dependences: list[Dependence] = []
    symmetries: list[Symmetry] = []

    @property
    def size(self) -> int:
        return len(self.regimes)

    def without_values(self) -> "Check":
        """The check without the reference's results, for one that does not compare with them."""
        nothing = msgspec.msgpack.encode([Expected()] * self.size)
        return replace(self, packed_expected=Raw(nothing))

    def context(self, case: int) -> dict[str, Any]:
        """The inputs that `holds` reads, live and fresh."""
        return dict(_rebuild_inputs(self._each_context[case]))

    @cached_property
    def _each_context(self) -> list[Raw]:
        return msgspec.msgpack.decode(self.packed_context, type=list[Raw])

    @cached_property
    def expected(self) -> list[Expected]:
        return list(_EXPECTED.decode(self.packed_expected))

    def mistake(self, id: str) -> list[Outcome]:
        """What a known mistake does on each case, up to any on which it never ends.

        For a `holds` check, each value only says whether the mistake passes.
        """
        return list(_OUTCOMES.decode(self.packed_mistakes[id]))

    @cached_property
    def each_packed(self) -> list[Raw]:
        """For each case, its arguments, still encoded."""
        return msgspec.msgpack.decode(self.packed_arguments, type=list[Raw])

    def inputs(self, case: int) -> dict[str, Any]:
        """The arguments of a case by name, as plain values."""
        return dict(zip(self.call.inputs, values.decode(self.each_packed[case]), strict=True))


class Plot(_Stored, kw_only=True):
    """A picture's fixed parts. The answer's curve comes from the one case of `check`."""

    figure: Figure
    check: Check


class RightHelper(_Stored):
    """The solution of an exercise under `needs`, to stand in for a student's wrong one."""

    id: str  # Of that exercise, and of the module that defines it.
    name: str
    modules: dict[str, str]  # The source of each by name, cut down to what the helper uses.


class Exercise(_Stored, kw_only=True):
    """One task, with all that it takes to show it and to mark it."""

    id: str
    title: str
    prompt: str
    points: float
    target: Literal["function", "variables"] = "function"  # A class counts as a function.
    signature: str | None
    names: list[str]  # What an answer must define.
    needs: list[str]
    requires: list[str] = []  # Packages, as pip names them.
    stub: str
    files: dict[str, bytes]
    rules: Rules
    limits: Limits
    checks: list[Check]
    mistakes: dict[str, str]  # Hints by id.
    # None in a bank from before there was a choice: all or nothing, in points that are not tidied.
    credit: Credit | None = None
    mistake_credits: dict[str, float] = {}  # The share of the points that some mistakes earn.
    right_helpers: list[RightHelper] = []  # Solutions, which only a full bank has.
    plots: list[Plot] = []
    locate: bool = True  # Whether to search a wrong answer for its faulty line.
    withheld_weight: float = 0.0  # Of the hidden checks that a public bank leaves out.
    withheld_checks: int = 0
    withholds_cases: bool = False  # Whether the public checks have cases that it leaves out.
    digest: str = ""

    def with_digest(self) -> "Exercise":
        content = msgspec.msgpack.encode(replace(self, digest=""))
        return replace(self, digest=hashlib.sha256(content).hexdigest())

    def public(self) -> "Exercise":
        """As students get it: without the hidden checks, but knowing how much they count.

        It holds no solution, and no result that a public check does not compare with.
        """
        hidden = [check for check in self.checks if check.hidden and not check.confirms]
        public = [check for check in self.checks if not check.hidden]
        return replace(
            self,
            checks=[check.without_values() if check.holds else check for check in public],
            right_helpers=[],
            withholds_cases=self.withholds_cases or any(each.confirms for each in self.checks),
            withheld_weight=self.withheld_weight + sum(check.weight for check in hidden),
            withheld_checks=self.withheld_checks + len(hidden),
        ).with_digest()


class Bank(_Stored, kw_only=True):
    """A course, or a part of one, ready for grading."""

    title: str
    order: list[str]  # All of the course's exercises, of which `exercises` may be a part.
    assignments: dict[str, list[str]]
    exercises: list[Exercise]

    @property
    def digest(self) -> str:
        """Identifies the cases themselves, and so the marks that they give."""
        digests = "".join(exercise.digest for exercise in self.exercises)
        return hashlib.sha256(digests.encode()).hexdigest()[:16]

    @property
    def requires(self) -> list[str]:
        return sorted({package for exercise in self.exercises for package in exercise.requires})

    def only(self, names: Iterable[str]) -> "Bank":
        """The part that these exercises and assignments make up. No names mean all of it."""
        ids = [exercise.id for exercise in self.exercises]
        whole = {name: part for name, part in self.assignments.items() if set(part) <= set(ids)}
        chosen = set(select(names, ids, whole))
        return replace(self, exercises=[each for each in self.exercises if each.id in chosen])

    def public(self) -> "Bank":
        return replace(self, exercises=[exercise.public() for exercise in self.exercises])


def select(only: Iterable[str], ids: list[str], assignments: Mapping[str, list[str]]) -> list[str]:
    """The exercises that `only` names, singly or by assignment, in course order; else all."""
    chosen: set[str] = set()
    for name in only:
        if name not in ids and name not in assignments:
            hint = suggest(name, [*assignments, *ids])
            raise GradeError(f"There is no exercise or assignment `{name}`. {hint}")
        chosen.update(assignments.get(name, [name]))
    return [id for id in ids if id in chosen] if chosen else ids


def dumps(content: Struct) -> bytes:
    """A header line with the format and a checksum, then MessagePack."""
    body = msgspec.msgpack.encode(content)
    return b"%s%d %08x\n%s" % (_MAGIC, FORMAT, zlib.crc32(body), body)


def loads(data: bytes, name: object, kind: Any = Bank) -> Any:
    """Reads what `dumps` wrote, in this format or an earlier one. Errors start with `name`."""
    if not is_bank(data):
        raise GradeError(f"{name}: not a Gradewright bank. `grade pack FILE` writes one.")
    header = data[: data.find(b"\n", 0, 64) + 1]
    version, _, checksum = header[len(_MAGIC) : -1].partition(b" ")
    if version.isdigit() and int(version) > FORMAT:
        raise GradeError(
            f"{name}: a bank in format {int(version)}, from a newer Gradewright. "
            f"This one reads format {FORMAT}: upgrade it."
        )
    body = memoryview(data)[len(header) :]
    if version not in (b"1", b"%d" % FORMAT) or checksum != b"%08x" % zlib.crc32(body):
        raise GradeError(f"{name}: the bank is damaged. Copy it again, as a binary file.")
    try:
        content = msgspec.msgpack.decode(body, type=kind)
    except values.DECODE_ERRORS as error:
        # The checksum is right, so these are the bytes that were written.
        raise GradeError(
            f"{name}: the bank holds something that this Gradewright does not know ({error}). "
            "Upgrade it, or pack the bank again."
        ) from error
    if version == b"1":
        for exercise in content.exercises:
            format_1.migrate(exercise)
    return content


def is_bank(start: bytes) -> bool:
    """Whether a file that starts with these bytes is a bank, of any format."""
    return start.startswith(_MAGIC)


def write(bank: Bank, path: Path) -> None:
    write_atomically(path, dumps(bank))


def read(path: Path) -> Bank:
    bank: Bank = loads(read_file(path, MAX_MB), path)
    return bank
