"""What an answer uses, going by its source: its own helpers, and outside names by full name.

Reading cannot settle everything. A table may hold a function that the answer never takes out, and
other code may put one in. So what is sure is kept apart from what is only possible, and
`has_doubt` tells when the answer has to be watched to learn more.
"""

import ast
import builtins
from collections import deque
from collections.abc import Container, Iterator
from typing import NamedTuple

from graders.model.result import Line
from graders.submission import shapes
from graders.submission.facts import LOOKUPS
from graders.submission.scopes import (
    Comprehension,
    Definition,
    Function,
    Position,
    Scope,
    Setter,
    split,
)
from graders.submission.source import Source, Statement
from graders.submission.sources import Sources
from graders.submission.top_level import Binding, TopLevel

_MAX_STEPS = 100_000
_MAX_ALIASES = 50  # In a chain, each standing for the next.


class _Place(NamedTuple):
    """Where some code lies, and how the answer comes to it."""

    source: Source
    statement: Statement | None = None  # None when looking at the file from outside.
    scope: Scope | None = None
    position: Position = (0, 0)
    is_sure: bool = True  # False if the answer may well never use this code.
    is_called: bool = False  # Whether this names a function that the answer calls every time.

    @property
    def runs_on_import(self) -> bool:
        return self.statement is not None and not (self.scope and self.scope.is_in_function)

    def doubted(self) -> "_Place":
        return self._replace(is_sure=False, is_called=False)


class Reach:
    """Follows names from an answer. Demo code, comments and unused imports are never reached."""

    def __init__(
        self, sources: Sources, source: Source, names: list[str], failed: Container[Statement]
    ) -> None:
        self.sources, self.failed = sources, failed
        self.statements: dict[Statement, Source] = {}
        self.uses: dict[str, Line] = {}  # What is sure. A method is listed as `.name`.
        self.possible: dict[str, Line] = {}  # All of `uses`, and what may be used too.
        self.always_run: set[str] = set()  # Those of `uses` that no call of the answer skips.
        self.loose_attributes: set[str] = set()  # Taken from a value that reading cannot name.
        self.loops: list[Line] = []
        self.possible_loops: list[Line] = []
        self.has_doubt = False  # Whether the answer may use even more than what is possible.

        self._names = names
        self._top_levels: dict[Source, TopLevel] = {}
        self._waiting: deque[tuple[ast.AST, _Place]] = deque()
        self._queued: set[tuple[ast.AST, bool, bool]] = set()
        self._methods: dict[str, list[tuple[ast.AST, _Place]]] = {}  # Not yet known to be used.
        self._own_attributes: set[str] = set()
        self._steps = 0
        for name in names:
            if name in source.bindings:
                line = source.bindings[name][-1].line
                self._use([name], _Place(source, is_called=True), line)
        self._visit_all()
        for name in self._own_attributes:  # `.sort` may be the student's own method.
            self.uses.pop(f".{name}", None)
        self.loose_attributes -= self._own_attributes
        self.has_doubt |= any(name.rpartition(".")[2] in LOOKUPS for name in self.possible)

    # Walking through the code that has been reached.

    def _queue(self, node: ast.AST, place: _Place) -> None:
        key = node, place.is_sure, place.is_called
        if key not in self._queued:
            self._queued.add(key)
            self._waiting.append((node, place))

    def _visit_all(self) -> None:
        while self._waiting:
            pending = [self._waiting.popleft()]
            while pending:
                pending += reversed(list(self._visit(*pending.pop())))
            for name in [name for name in self._methods if f".{name}" in self.uses]:
                for method, place in self._methods.pop(name):
                    self._queue(method, place)

    def _visit(self, node: ast.AST, place: _Place) -> Iterator[tuple[ast.AST, _Place]]:
        """Notes what one node uses, and gives the nodes inside it."""
        if isinstance(node, shapes.Loop):
            self._note_loop(node, place)
        if isinstance(node, ast.expr) and (parts := shapes.dotted(node)):
            here = place._replace(position=(node.lineno, node.col_offset))
            self._use(parts, here, _line(node, place))
            return
        if isinstance(node, Definition | ast.Lambda | Comprehension):
            yield from self._visit_scope(node, place)
            return
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Load):
            self.loose_attributes.add(node.attr)
            self._note(f".{node.attr}", place, _line(node, place))
        elif isinstance(node, ast.Attribute):
            self._own_attributes.add(node.attr)
        if place.is_called:
            place = place._replace(is_called=False)
        is_table = isinstance(node, shapes.Table) and place.runs_on_import
        for child in ast.iter_child_nodes(node):
            if is_table and isinstance(child, ast.Name | ast.Attribute | ast.Lambda):
                yield child, place.doubted()
            elif child is not getattr(node, "annotation", None):
                yield child, place

    def _visit_scope(
        self, node: Definition | ast.Lambda | Comprehension, place: _Place
    ) -> Iterator[tuple[ast.AST, _Place]]:
        outer, inner = split(node)
        scope = Scope(node, place.scope)
        around = place._replace(is_called=False)
        inside = around._replace(scope=scope)
        yield from ((part, around) for part in outer)
        if isinstance(node, ast.ClassDef):
            self._own_attributes.update(scope.setters)
            for setters in scope.setters.values():
                self.has_doubt |= any(map(shapes.may_hold_anything, setters))
        if isinstance(node, ast.ClassDef) and node.name not in self._names:
            yield from self._visit_helper_class(inner, inside)
        else:
            yield from ((part, inside) for part in inner)
        if isinstance(node, Function) and place.is_called:
            called = inside._replace(is_called=True)
            yield from ((function, called) for function in shapes.certain_calls(node.body))

    def _visit_helper_class(
        self, members: list[ast.AST], place: _Place
    ) -> Iterator[tuple[ast.AST, _Place]]:
        """A method is a sure part of the answer only once the answer is found to name it."""
        for member in members:
            if isinstance(member, Function) and member.name in ("__init__", "__call__"):
                yield member, place
                continue
            if isinstance(member, Function):
                self._methods.setdefault(member.name, []).append((member, place))
            yield member, place.doubted()

    def _use(self, parts: list[str], place: _Place, line: Line) -> None:
        for full, is_sure in self._resolve(parts, place, ()):
            self._note(full, place if is_sure else place.doubted(), line)
        for part in parts[1:]:
            self._note(f".{part}", place, line)

    def _note(self, name: str, place: _Place, line: Line) -> None:
        self.possible.setdefault(name, line)
        if place.is_sure:
            self.uses.setdefault(name, line)
            if place.is_called or place.runs_on_import:
                self.always_run.add(name)

    def _note_loop(self, loop: shapes.Loop, place: _Place) -> None:
        self.possible_loops.append(_line(loop, place))
        if place.is_sure:
            self.loops.append(_line(loop, place))

    # Finding what a name stands for.

    def _resolve(
        self, parts: list[str], place: _Place, trail: tuple[Setter, ...]
    ) -> Iterator[tuple[str, bool]]:
        """The outside names that a dotted name may stand for, each with whether that is sure.

        Queues the student's own code that it names. `trail` has the aliases followed so far.
        """
        self._steps += 1
        head, rest = parts[0], parts[1:]
        if self._steps > _MAX_STEPS or len(trail) > _MAX_ALIASES:
            self.has_doubt = True
        elif head == shapes.IMPORT:
            yield from self._imported(rest, place, trail)
        elif place.scope and (owner := place.scope.owner_of(head, place.position)):
            self._steps += len(owner.setters[head])
            for setter in owner.setters[head]:
                yield from self._through_alias(setter, rest, place._replace(scope=owner), trail)
        else:
            yield from self._at_top_level(parts, place, trail)

    def _through_alias(
        self, setter: Setter, rest: list[str], place: _Place, trail: tuple[Setter, ...]
    ) -> Iterator[tuple[str, bool]]:
        target = shapes.alias_of(setter)
        if not target:
            self.loose_attributes.update(rest)
        elif setter not in trail:  # `x = x.T` leads back to itself.
            start = getattr(setter.value, "lineno", 0), getattr(setter.value, "col_offset", 0)
            there = place._replace(position=start)
            yield from self._resolve([*target, *rest], there, (*trail, setter))

    def _at_top_level(
        self, parts: list[str], place: _Place, trail: tuple[Setter, ...]
    ) -> Iterator[tuple[str, bool]]:
        head, rest = parts[0], parts[1:]
        if place.source not in self._top_levels:
            self._top_levels[place.source] = TopLevel(place.source, self.failed)
        top = self._top_levels[place.source]
        # Code that runs on import sees only what has been set above it.
        now = (place.statement, place.position) if place.statement else None
        before = now if place.runs_on_import else None
        bindings = top.bindings(head, before)
        is_unset = not any(binding.replaces for binding in bindings)
        is_builtin = is_unset and hasattr(builtins, head)
        stars = top.bindings("*", before) if is_unset else []
        self._steps += len(bindings) + len(stars)

        origins = len(bindings) + len(stars) + is_builtin
        if origins > 1 or head in top.set_by_functions:
            place = place.doubted()
        if origins == 0 or head in top.set_by_functions or head in top.given_attributes:
            self.has_doubt = True
        if is_builtin or not bindings:
            yield ".".join(parts), place.is_sure
        for star in stars:
            module = (shapes.alias_of(star.setter) or [])[:-1]
            if star.setter not in trail:
                yield from self._resolve([*module, *parts], place, (*trail, star.setter))
        for binding in bindings:
            there = place._replace(statement=binding.statement, scope=None)
            self._enter(binding, rest, there)
            yield from self._through_alias(binding.setter, rest, there, trail)

    def _enter(self, binding: Binding, attributes: list[str], place: _Place) -> None:
        """Queues the code that gives a top-level name its value, and none of the code beside it."""
        setter, value = binding.setter, binding.setter.value
        self.statements.setdefault(binding.statement, place.source)
        if shapes.alias_of(setter):
            return
        if value:
            self._queue(value, place._replace(is_called=place.is_called and not attributes))
        self.has_doubt |= shapes.may_hold_anything(setter)
        if isinstance(value, Definition):
            return
        for block in setter.blocks:
            if isinstance(block, shapes.Loop):
                self._note_loop(block, place)
            for condition in shapes.conditions(block):
                self._queue(condition, place._replace(is_called=False))

    def _imported(
        self, parts: list[str], place: _Place, trail: tuple[Setter, ...]
    ) -> Iterator[tuple[str, bool]]:
        for cut in range(len(parts), 0, -1):
            if sibling := self.sources.module(".".join(parts[:cut]), place.source):
                there = place._replace(source=sibling, statement=None, scope=None)
                if cut < len(parts):
                    self._own_attributes.add(parts[cut])
                    yield from self._resolve(parts[cut:], there, trail)
                else:  # The module itself is passed around, so any of its names may be used.
                    for name in sibling.bindings:
                        yield from self._resolve([name], there.doubted(), trail)
                return
        yield ".".join(parts).removeprefix("builtins."), place.is_sure


def _line(node: ast.expr | ast.stmt, place: _Place) -> Line:
    assert place.statement
    return place.statement.cell.line(node.lineno)
