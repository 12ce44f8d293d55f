"""What every kind of value can do, and which kind a given value is of."""

from __future__ import annotations

import sys
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import repeat
from typing import TYPE_CHECKING, Any, Literal

from msgspec import Struct

if TYPE_CHECKING:
    from graders.model.values.codec import Decoder, Encoder
    from graders.model.values.comparing import Comparison
    from graders.model.values.showing import Printer
    from graders.model.values.writing import Writer

# How far the numbers in a value may be off, on top of a small share of their size. It is None
# where they must be exact, one number for all of them, or a list with an entry for each of the
# value's parts. A tuple of one number is that number, except between two ints, which must be equal.
Tolerance = Any
Shape = tuple[int, ...]


class Difference(Struct):
    """The first place where a result differs from the expected one, and the two values there."""

    aspect: Literal["value", "type", "shape", "lacks", "extra", "order", "labels", "cycle"]
    got: Any
    want: Any
    detail: Any = None  # The item that is lacking or extra, or the place in a table.
    path: tuple[Any, ...] = ()  # The keys that lead here from the whole result.


class Pair(Struct):
    """Parts of two values that are still to be compared, and the key that they stand under."""

    key: Any
    got: Any
    want: Any
    tolerance: Tolerance


Steps = Iterator[Difference | Pair]


class Kind:
    """One kind of value. The defaults suit a single value that MessagePack already knows.

    `takes`, `keeps` and `to_wire` meet live and plain values. The other methods meet plain ones.
    """

    types: tuple[type, ...] = ()
    tags: tuple[int, ...] = ()  # Its MessagePack extensions. Banks store them, so they stay.
    may_cycle = False  # Whether a value can be among its own parts.

    def takes(self, cls: type) -> bool:
        """Whether instances of `cls` are of this kind."""
        return issubclass(cls, self.types)

    def keeps(self, value: Any) -> bool:
        """Whether `value` is rebuilt as it was. A subclass of `list`, say, comes back a list."""
        return type(value) in self.types

    def to_wire(self, value: Any, encoder: Encoder) -> Any:
        """`value` as something that msgspec can pack."""
        return value

    def from_wire(self, tag: int, data: memoryview, decoder: Decoder) -> Any:
        """The live or plain value, as `decoder` asks. A submission may have forged `data`."""
        raise NotImplementedError

    def parts(self, value: Any) -> Sequence[Any] | None:
        """The values directly inside `value`, in a fixed order. None for a single value."""
        return None

    def unsorted_parts(self, value: Any) -> Collection[Any] | None:
        """As `parts`, for when putting them in order would cost time or lead round in circles."""
        return self.parts(value)

    def shape(self, value: Any) -> Shape | None:
        """The shape that `value` has as an array, if it has one."""
        return None

    def as_items(self, value: Any) -> Sequence[Any] | None:
        """The items of `value`, if it will do where a list is expected."""
        return None

    def in_order(self, value: Any) -> Any:
        """`value` with its items sorted, for a result whose order is free."""
        return value

    def compare(self, got: Any, want: Any, tolerance: Tolerance, comparison: Comparison) -> Steps:
        """Yields how `got` differs from `want`, or else the parts that must be equal too."""
        if type(got) is not type(want):
            yield Difference("type", got, want)
        elif got != want:
            yield Difference("value", got, want)

    def compare_unordered(
        self, got: Any, want: Any, tolerance: Tolerance, comparison: Comparison
    ) -> Steps:
        """As `compare`, where the order of the items is free."""
        return self.compare(got, want, tolerance, comparison)

    def show(self, value: Any, printer: Printer) -> str:
        """`value` on one line, as a student would write it."""
        return repr(value)

    def write(self, value: Any, writer: Writer) -> str:
        """An expression that makes the live value again, whole and exact."""
        return repr(value)

    def display(self, value: Any, difference: Difference | None) -> str | None:
        """`value` on several lines around a difference, if one line would not do."""
        return None

    def describe(self, value: Any) -> str:
        """What `value` is, in a word or two: "a list"."""
        return f"a `{type(value).__name__}`"

    def explain(self, difference: Difference, place: str, reveal: bool) -> str | None:
        """A sentence on a difference at `place`, if this kind has more to say than both values.

        Unless `reveal` is set, it must not give the expected value away.
        """
        return None


KINDS: list[Kind] = []  # The first that takes a class is its kind.
BY_TAG: dict[int, Kind] = {}
_by_class: dict[type, Kind] = {}


def register(*kinds: Kind) -> None:
    for kind in kinds:
        assert not BY_TAG.keys() & set(kind.tags), "each tag belongs to one kind"
        KINDS.append(kind)
        BY_TAG.update(dict.fromkeys(kind.tags, kind))


def kind_of(value: Any) -> Kind:
    cls = type(value)
    if cls not in _by_class:
        _by_class[cls] = next(kind for kind in KINDS if kind.takes(cls))
    return _by_class[cls]


def is_from(cls: type, module: str, *names: str) -> bool:
    """Whether `cls` derives from one of a library's classes, without importing the library."""
    library = sys.modules.get(module)
    return any(issubclass(cls, getattr(library, name, ())) for name in names)


def for_each_part(tolerance: Tolerance) -> Iterable[Tolerance]:
    """The tolerances of a value's parts, in the order of `Kind.parts`."""
    if isinstance(tolerance, dict):  # As format 1 stores that of a dict.
        return tolerance.values()
    return tolerance if isinstance(tolerance, list) else repeat(tolerance)
