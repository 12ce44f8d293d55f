"""Live values as short text, without running any of the student's code.

`repr` would call a student's own `__repr__`, which may hang, or change what is being watched. So
it is used only on library types that hold no other values, and containers are walked here, with
the methods of the built-in class.
"""

import contextlib
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from datetime import date, timedelta
from decimal import Decimal
from fractions import Fraction
from itertools import islice
from types import FunctionType, GetSetDescriptorType, MemberDescriptorType, ModuleType
from typing import Any

import numpy as np

from graders.model.steps import MAX_VALUE, Variable
from graders.model.values.kind import is_from

_MAX_ITEMS = 8
_MAX_LEVELS = 3
_MAX_LOOKED_AT = 40  # Variables of one call, or fields of one object.
_MAX_BITS = 200
_SELF_CONTAINED = (bool, type(None), complex, range, Decimal, date, timedelta)
_BRACKETS: dict[Any, str] = {
    list: "[{}]",
    tuple: "({})",
    set: "{{{}}}",
    frozenset: "frozenset({{{}}})",
    deque: "deque([{}])",
    dict: "{{{}}}",
}


def variables_in(names: Mapping[str, Any]) -> Iterator[Variable]:
    """A call's variables. `self` is given field by field, as that is where a method works."""
    for name, value in islice(names.items(), _MAX_LOOKED_AT):
        if name == "self":
            yield from (glimpse(f"self.{field}", each) for field, each in _fields(value))
        elif name.isidentifier() and not issubclass(type(value), type | ModuleType):
            yield glimpse(name, value)


def glimpse(name: str, value: Any) -> Variable:
    text = _text(value, _MAX_LEVELS).encode(errors="replace").decode()
    has_shape = type(value) is np.ndarray or _is_table(type(value))
    short = text if len(text) <= MAX_VALUE else f"{text[: MAX_VALUE - 3]}..."
    return Variable(name, short, str(value.shape) if has_shape else "")


def class_name(cls: type) -> str:
    return str(vars(type)["__name__"].__get__(cls))


def _text(value: Any, levels: int) -> str:
    cls = type(value)
    if cls is float:
        return repr(float(f"{value:.6g}"))
    if cls is int:
        return repr(value) if value.bit_length() < _MAX_BITS else "<a huge whole number>"
    if cls is str or cls is bytes:
        return repr(value[:MAX_VALUE])
    if cls is Fraction:
        return f"Fraction({_text(value.numerator, 0)}, {_text(value.denominator, 0)})"
    if any(cls is each for each in _SELF_CONTAINED):
        return repr(value)
    if cls is FunctionType:
        return f"<function {value.__name__}>"
    if issubclass(cls, np.generic) and cls.__module__ == "numpy":
        return _text(value.item(), levels)
    if not levels:
        return "..."
    if cls is np.ndarray:
        if not value.ndim:
            return _text(value.item(), levels - 1)
        return f"[{_listed((_text(row, levels - 1) for row in value), len(value))}]"
    if _is_table(cls):
        return _table_text(value, levels)
    if base := next((base for base in _BRACKETS if issubclass(cls, base)), None):
        return _container_text(value, base, levels)
    fields = [f"{name}={_text(each, levels - 1)}" for name, each in _fields(value)[:_MAX_ITEMS]]
    return f"{class_name(cls)}({', '.join(fields)})" if fields else f"<{class_name(cls)}>"


def _container_text(value: Any, base: Any, levels: int) -> str:
    size = base.__len__(value)
    if base is dict:
        pairs = dict.items(value)
        texts = (f"{_text(key, levels - 1)}: {_text(item, levels - 1)}" for key, item in pairs)
    else:
        texts = (_text(item, levels - 1) for item in base.__iter__(value))
    if not size and base in (set, frozenset):
        return f"{base.__name__}()"
    comma = "," if base is tuple and size == 1 else ""
    return _BRACKETS[base].format(_listed(texts, size) + comma)


def _listed(texts: Iterable[str], size: int) -> str:
    """The size is part of the text, so that a long list is seen to grow."""
    if size <= _MAX_ITEMS:
        return ", ".join(texts)
    return ", ".join([*islice(texts, _MAX_ITEMS // 2), f"... {size} in all"])


def _is_table(cls: type) -> bool:
    return is_from(cls, "pandas", "Series", "DataFrame") and cls.__module__.startswith("pandas")


def _table_text(table: Any, levels: int) -> str:
    if table.ndim == 1:
        return f"Series({_text(table.to_numpy(), levels)})"
    return f"DataFrame with the columns {_text(table.columns.to_numpy(), levels)}"


def _fields(value: Any) -> list[tuple[str, Any]]:
    """What an object stores, read past any property or `__getattr__` of its class."""
    if not type(value).__flags__ & 1 << 9:  # It is not of a class that was written in Python.
        return []
    found: dict[Any, Any] = {}
    for base in type(value).__mro__:
        for name, member in vars(base).items():
            if name == "__dict__" and type(member) is GetSetDescriptorType:
                found |= islice(dict.items(member.__get__(value)), _MAX_LOOKED_AT)
            elif type(member) is MemberDescriptorType:
                with contextlib.suppress(AttributeError):  # A slot that is not set yet.
                    found[name] = member.__get__(value)
    return [
        (name, each) for name, each in found.items() if type(name) is str and name.isidentifier()
    ]
