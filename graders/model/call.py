"""The call that a check makes on an answer, and how it is shown."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from graders.model.values import show


class Container(Struct, frozen=True):
    """A container type that a signature names, such as `list[tuple[int, int]]`."""

    name: str
    # What its items may be: one entry for all of them, or for a tuple one for each position.
    # An entry lists the containers that are allowed there, and is empty if any is.
    items: tuple[tuple["Container", ...], ...] = ()


class Returns(Struct, frozen=True):
    """The containers that a function's signature allows it to return."""

    function: str
    containers: tuple[Container, ...]


class Call(Struct, frozen=True, forbid_unknown_fields=True):
    """Python to run on an answer. Its last statement is an expression that gives the result."""

    code: str
    inputs: tuple[str, ...]
    prints: bool = False  # The result is what it prints.
    changes: tuple[str, ...] = ()  # The inputs that it is meant to change.
    returns: Returns | None = None
    is_format_1: bool = False  # Its outcome is recorded as `format_1.py` describes.


def plain_call(function: str, arguments: tuple[str, ...], changes: tuple[str, ...] = ()) -> str:
    """The code that passes `arguments` in order. Its result is what it changes, if anything."""
    return f"{function}({', '.join(arguments)})\n{', '.join(changes)}".strip()


def plain_name(call: Call) -> str | None:
    """The function's name, if `call` does nothing but pass it the inputs."""
    name = call.code.partition("(")[0]
    is_plain = name.isidentifier() and call.code == plain_call(name, call.inputs, call.changes)
    return name if is_plain else None


def show_call(call: Call, inputs: Mapping[str, Any]) -> str:
    """`mse(y_true=[0], y_pred=[1])`, or for a longer call its inputs and then its code.

    It is for reading, and shortens large inputs. `pasting.py` writes a call that can be run.
    """
    named = [f"{name}={show(value, digits=17)}" for name, value in inputs.items()]
    if function := plain_name(call):
        return f"{function}({', '.join(named)})"
    return "\n".join([*(pair.replace("=", " = ", 1) for pair in named), call.code])
