"""What beginners' usual exceptions mean."""

import re

from graders.model.outcome import Raised

# By an exception's class and a pattern for its message. The first match wins.
# fmt: off
_MEANINGS = {
    ("NotImplementedError", ""):
        "The stub's `raise NotImplementedError` is still there. Replace it with your code.",
    ("RecursionError", ""):
        "The function keeps calling itself. It needs a case that returns without doing so, "
        "and each call must move towards that case.",
    ("UnboundLocalError", r"'(\w+)'"):
        "`{0}` is read before the function has given it a value. Set it first, on every path.",
    ("NameError", "'(np|numpy|math|pd)'"):
        "`{0}` is not imported. Add its `import` line at the top of the file.",
    ("NameError", r"'(\w+)'"):
        "`{0}` is not defined at this point. Check its spelling, and that it is a parameter, "
        "set earlier or imported.",
    ("ModuleNotFoundError", r"'([\w.]+)'"):
        "There is no module `{0}` here. Check its spelling, or do without it.",
    ("ImportError", r"name '(\w+)' from '([\w.]+)'"):
        "`{1}` has no `{0}`. Check the spelling, and which module it belongs to.",
    ("ZeroDivisionError", ""): "This line divides by zero.",
    ("FloatingPointError", ""): "NumPy raises this because of an `np.seterr` in your code.",
    ("Warning", ""): "This is only a warning, but your code turns warnings into errors.",
    ("OverflowError", ""): "A number here grows too large for a float.",
    ("IndexError", "too many indices|invalid index to scalar"):
        "This line uses more indices than the value has dimensions. Print its shape.",
    ("IndexError", "only integers|arrays used as indices"):
        "An index here is not a whole number. A `for` loop over an array gives its values, "
        "not their positions.",
    ("IndexError", "from empty|from an empty"): "This line takes an item from something empty.",
    ("IndexError", "assignment index"):
        "This line assigns to a position that the list does not have. To add one, use `append`.",
    ("IndexError", ""):
        "This line asks for a position that does not exist. Print the index and the length: "
        "the positions of n items run from 0 to n - 1.",
    ("KeyError", ""): "This key is not in the dictionary yet. Check for it, or add it first.",
    ("TypeError", r"bitwise_xor|for \^"):
        "`^` is not a power in Python. The power operator is `**`.",
    ("TypeError", "NoneType"):
        "A value here is `None`. It may come from a function that has no `return`, "
        "or from a method that works in place.",
    ("TypeError", "'module' object is not callable"):
        "This name is a module, and not the function in it. Use `from ... import ...`.",
    ("TypeError", r"'([\w.]+)' object is not callable"):
        "A value of type `{0}` is followed by brackets, as if it were a function. Look for a "
        "missing `*`, round brackets in place of square ones, or a variable named like a function.",
    ("TypeError", "'(function|method|builtin_function_or_method|.*ArrayFunctionDispatcher)'"):
        "A function is used here as if it were its result. It may lack its round brackets.",
    ("TypeError", "is not (iterable|subscriptable)|has no len|unsized|over a 0-d|non-iterable"):
        "This line treats a single value as if it held several.",
    ("TypeError", "Cannot interpret .* as a data type"):
        "NumPy takes a second argument here for a type. A shape goes in one tuple.",
    ("TypeError", "interpreted as an integer|indices must be integers|integer scalar arrays"):
        "A whole number is needed here, but the value is something else.",
    ("TypeError", "(length-1|size-1|0-dimensional) arrays"):
        "This line needs a single number but gets an array. `math` functions and `float` take "
        "one number at a time.",
    ("TypeError", "Cannot cast ufunc"):
        "An in-place operator here tries to put decimals into an array of integers. "
        "Build a new array instead.",
    ("TypeError", "'str'|concatenate str|expected str"):
        "This line mixes text with a value of another type. Convert one of them.",
    ("TypeError", "multiply sequence|'(list|tuple)' and|and '(list|tuple)'|only concatenate"):
        "This line uses an operator on a list or tuple. `+` joins only two of the same type, and "
        "arithmetic needs numbers or NumPy arrays.",
    ("TypeError", "takes no arguments"):
        "The class has no `__init__`. Check its spelling, with two underscores on each side.",
    ("TypeError", "positional argument|keyword argument|multiple values"):
        "A call here does not match the parameters of what it calls. Count them. "
        "A method also takes `self`, and is called on an object and not on its class.",
    ("TypeError", "item assignment"): "This value cannot be changed in place. Build a new one.",
    ("TypeError", "unhashable"): "A list or array cannot be in a set, or be a dictionary's key.",
    ("TypeError", "unsupported operand|not supported between"):
        "This operator does not work on these two types. Print both values.",
    ("AttributeError", "'(function|method|builtin_function_or_method)' object"):
        "A function or method is named here, but it is never called. It lacks its round brackets.",
    ("AttributeError", "'NoneType'"):
        "A value here is `None`. It may come from a method that returns nothing, like `append`.",
    ("AttributeError", r"'([\w.]+)'.* has no attribute '([^\W_]\w*)'"):
        "`{0}` has no `{1}` at this point. Check the spelling, and what the value is.",
    ("AttributeError", "'_[a-z]"):
        "A library call on this line gets something that it does not expect. Check its "
        "arguments, and that a method is called on an object and not on its class.",
    ("RuntimeError", "changed size"): "The loop changes the very thing that it runs over.",
    ("LinAlgError", "[Ss]ingular"):
        "The matrix here has no inverse, although the input is valid.",
    ("LinAlgError", "square|two-dimensional"):
        "This needs a square matrix, and gets another shape. Print the shape.",
    ("AxisError", ""): "The array here does not have that axis. Print its shape.",
    ("ValueError", "truth value of an array"):
        "A whole array is used here as one true-or-false value.",
    ("ValueError", "broadcast|mismatch|not aligned|must match|must have same|reshape"
                   "|inhomogeneous|enough dimensions|with a sequence|inconsistent numbers"):
        "The shapes of the arrays on this line do not fit together. Print each one's shape.",
    ("ValueError", "values to unpack"):
        "The number of names left of `=` differs from the number of values.",
    ("ValueError", "Expected (a )?2"):
        "This needs a table with one row for each sample, and gets a flat array.",
    ("ValueError", "math domain|nonnegative"):
        "A `math` function here gets a number that it is not defined for.",
    ("ValueError", "empty sequence|argument is empty|zero-size"):
        "This line needs at least one item, and gets none.",
    ("EOFError", ""): "The function waits for `input()`. Use its parameters instead.",
    ("SystemExit", ""):
        "The function ends the program. Return a value or raise an exception instead.",
    ("PermissionError", ""):
        "The grader allows no network, no new processes, and no files outside the working folder.",
}
# fmt: on


def meaning(raised: Raised) -> str | None:
    for (kind, pattern), text in _MEANINGS.items():
        if kind in raised.types and (found := re.search(pattern, raised.message)):
            return text.format(*found.groups())
    return None
