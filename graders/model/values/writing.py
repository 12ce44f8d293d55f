"""Plain values as Python that makes them again, whole and exact, for a student to paste.

`showing.py` is for reading, and rounds and shortens. Here nothing is left out, and the code must
run below a file that we did not write, without changing what that file does.
"""

from collections.abc import Container, Iterable
from typing import Any

from msgspec import Struct

from graders.model.values.kind import kind_of

_USUAL_ALIASES = {"numpy": "np", "pandas": "pd"}


class Surroundings(Struct, kw_only=True):
    """What is known of the file below which the code will stand."""

    imports: dict[str, str] = {}  # The file's names for what it surely imports, by dotted name.
    defined: set[str] = set()  # The names that its top level sets.
    read: Container[str] = ()  # The top-level names that its functions read, defined or not.
    given_modules: set[str] = set()  # The course's files, which can be imported.
    # The parameters of the functions that can be passed all their arguments by name.
    keywords: dict[str, tuple[str, ...]] = {}
    # The fields of the classes whose constructor does nothing but store its arguments.
    constructors: dict[str, set[str]] = {}


class Writer:
    """Writes values as expressions, and gathers the imports and statements that they need."""

    def __init__(self, surroundings: Surroundings, reserved: Iterable[str] = ()) -> None:
        """`reserved` are names that the code after the values uses."""
        self.surroundings = surroundings
        self.imports: list[str] = []
        self.statements: list[str] = []  # To run before the expressions.
        self.variables: dict[Any, str] = {}  # Of the things that `statements` make.
        self._imported = dict(surroundings.imports)
        self._taken = set(reserved)

    def __call__(self, value: Any) -> str:
        return kind_of(value).write(value, self)

    def listed(self, items: Iterable[Any]) -> str:
        return ", ".join(map(self, items))

    def new_name(self, wanted: str) -> str:
        """`wanted`, or a name like it that nothing else uses."""
        while self._is_taken(wanted):
            wanted += "_"
        self._taken.add(wanted)
        return wanted

    def _is_taken(self, name: str) -> bool:
        return name in self._taken or name in self.surroundings.read

    def module(self, module: str) -> str:
        """The name under which the code can use a module.

        It is never a name that the student's functions read. If they use `np` and forgot to
        import it, our import must not cure the very failure that it is meant to show.
        """
        if module not in self._imported:
            alias = _USUAL_ALIASES.get(module, module)
            name = self.new_name((module if self._is_taken(alias) else alias).rpartition(".")[2])
            self.imports.append(f"import {module}{'' if name == module else f' as {name}'}")
            self._imported[module] = name
        return self._imported[module]

    def member(self, module: str, member: str) -> str:
        """The name under which the code can use a class of a module."""
        dotted = f"{module}.{member}"
        if dotted not in self._imported:
            name = self._imported[dotted] = self.new_name(member)
            alias = "" if name == member else f" as {name}"
            self.imports.append(f"from {module} import {member}{alias}")
        return self._imported[dotted]
