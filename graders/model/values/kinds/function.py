"""Functions as inputs. A spec's lambda travels as its source, and any other by its name."""

import ast
import importlib
import operator
import sys
from collections.abc import Sequence
from types import BuiltinFunctionType, FunctionType, MethodDescriptorType, ModuleType
from typing import TYPE_CHECKING, Any

from msgspec import Struct
from msgspec.msgpack import Ext

from graders.model.values.codec import Decoder, Encoder, pack
from graders.model.values.comparing import Comparison
from graders.model.values.kind import Difference, Kind, Steps, Tolerance, is_from
from graders.model.values.kinds.opaque import standing_for
from graders.model.values.showing import Printer

if TYPE_CHECKING:
    from graders.model.values.writing import Writer

_TAG = 25
_SOURCE = "source_in_spec"
_USUAL_ALIASES = {"numpy": "np", "pandas": "pd", "_operator": "operator"}


class Function(Struct, eq=False, array_like=True):
    """Either a name within `module`, or a lambda and the values that it takes from outside."""

    source: str
    module: str = ""
    captured: dict[str, Any] = {}
    imports: dict[str, str] = {}  # The modules that the lambda uses, by its names for them.
    defaults: list[Any] = []


def with_source(function: FunctionType, source: str) -> FunctionType:
    """Marks a lambda as one that can travel."""
    setattr(function, _SOURCE, source)
    return function


class FunctionKind(Kind):
    types = (Function, FunctionType, BuiltinFunctionType, MethodDescriptorType, type)
    tags = (_TAG,)

    def takes(self, cls: type) -> bool:
        is_numpys = is_from(cls, "numpy", "ufunc") or cls.__name__ == "_ArrayFunctionDispatcher"
        return issubclass(cls, self.types) or is_numpys

    def keeps(self, value: Any) -> bool:
        return _as_plain(value) is not None

    def to_wire(self, value: Any, encoder: Encoder) -> Any:
        function = _as_plain(value)
        if function is None:
            return encoder(standing_for(value))
        captured = {name: encoder(item) for name, item in function.captured.items()}
        defaults = encoder.each(function.defaults)
        source = encoder(function.source)
        return Ext(
            _TAG, pack(Function(source, function.module, captured, function.imports, defaults))
        )

    def from_wire(self, tag: int, data: memoryview, decoder: Decoder) -> Any:
        function: Function = decoder(data, Function)
        if not decoder.live:
            return function
        if not decoder.trusted:
            raise ValueError("a function from a submission is never run")
        if function.module:
            return operator.attrgetter(function.source)(importlib.import_module(function.module))
        modules = {name: importlib.import_module(full) for name, full in function.imports.items()}
        tree = _with_defaults(function.source, ["None"] * len(function.defaults))
        live = eval(ast.unparse(tree), modules | function.captured)
        live.__defaults__ = tuple(function.defaults) or None
        return with_source(live, function.source)

    def parts(self, value: Function) -> Sequence[Any] | None:
        return [*value.captured.values(), *value.defaults] or None

    def compare(self, got: Any, want: Any, tolerance: Tolerance, comparison: Comparison) -> Steps:
        yield Difference("type", got, want)  # Only calling two functions could compare them.

    def show(self, value: Function, printer: Printer) -> str:
        if value.module:
            module = _USUAL_ALIASES.get(value.module, value.module)
            return f"{module}.{value.source}".removeprefix("builtins.")
        if not (value.captured or value.defaults):
            return value.source
        captured = {name: printer(item) for name, item in value.captured.items()}
        try:
            return _filled_in(value.source, captured, list(map(printer, value.defaults)))
        except (SyntaxError, ValueError, RecursionError, MemoryError):  # It was forged.
            return value.source

    def write(self, value: Function, writer: "Writer") -> str:
        if value.module == "builtins":
            return value.source
        if value.module:
            module = "operator" if value.module == "_operator" else value.module
            return f"{writer.module(module)}.{value.source}"
        outside = {name: writer.module(module) for name, module in value.imports.items()}
        outside |= {name: writer(item) for name, item in value.captured.items()}
        return _filled_in(value.source, outside, list(map(writer, value.defaults)))

    def describe(self, value: Function) -> str:
        return "a function"


def _filled_in(source: str, outside: dict[str, str], defaults: list[str]) -> str:
    """A lambda with code in place of the names that it takes from outside."""
    tree = _with_defaults(source, defaults)
    owners = {node.value for node in ast.walk(tree) if isinstance(node, ast.Attribute)}
    for node in list(ast.walk(tree.body)):
        if isinstance(node, ast.Name) and node.id in outside:
            code = outside[node.id]
            needs_brackets = code.startswith(("-", "lambda")) or (node in owners and code.isdigit())
            node.id = f"({code})" if needs_brackets else code
    return ast.unparse(tree)


def _with_defaults(source: str, defaults: list[str]) -> ast.Lambda:
    tree = ast.parse(source, mode="eval").body
    if not isinstance(tree, ast.Lambda):
        raise ValueError("not a lambda")
    tree.args.defaults = [ast.Name(default) for default in defaults]
    return tree


def _as_plain(value: Any) -> Function | None:
    if type(value) is Function:
        return value
    if isinstance(value, FunctionType) and hasattr(value, _SOURCE):
        return _of_lambda(value)
    if isinstance(value, type) and issubclass(value, BaseException):
        return None  # As a result, it is an exception that should have been raised.
    owner = getattr(value, "__objclass__", value)  # `str.lower` is found through `str`.
    module = getattr(owner, "__module__", None) or "numpy"  # Older ufuncs do not say.
    name = getattr(value, "__qualname__", None) or getattr(value, "__name__", "")
    try:
        is_found = operator.attrgetter(name)(sys.modules.get(module)) is value
    except AttributeError:
        return None
    return Function(name, module) if is_found else None


def _of_lambda(function: FunctionType) -> Function:
    source = getattr(function, _SOURCE)
    tree = _with_defaults(source, [])
    cells = zip(function.__code__.co_freevars, function.__closure__ or (), strict=True)
    outside = function.__globals__ | {name: cell.cell_contents for name, cell in cells}
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    used -= {*function.__code__.co_varnames, *function.__code__.co_cellvars}
    plain = Function(source, defaults=list(function.__defaults__ or ()))
    for name in sorted(used & outside.keys()):
        if isinstance(outside[name], ModuleType):
            plain.imports[name] = outside[name].__name__
        else:
            plain.captured[name] = outside[name]
    return plain
