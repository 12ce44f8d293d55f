"""The code cells of a Jupyter or Colab notebook."""

import re

import msgspec
from msgspec import Struct

# A magic, a shell line or a request for help: IPython's, and not Python's.
MAGIC = re.compile(r"\s*([\w, ]+=\s*)?[%!?]|\s*[\w.]+\?+\s*$|\s*(pip|conda|ls|cd) ")
_MAGIC_AROUND_PYTHON = re.compile(r"%%((time|timeit|capture|prun)\b|writefile .*\.py\b)")


class _Cell(Struct):
    cell_type: str
    source: str | list[str] = ""


class _Notebook(Struct):
    cells: list[_Cell]


def code_cells(text: str) -> dict[int, str]:
    """Each cell's code, by its position among all cells. Raises msgspec.DecodeError."""
    cells = {}
    for number, cell in enumerate(msgspec.json.decode(text, type=_Notebook).cells, 1):
        code = "".join(cell.source).replace("\r\n", "\n")
        is_python = not code.lstrip().startswith("%%") or _MAGIC_AROUND_PYTHON.match(code.lstrip())
        if cell.cell_type == "code" and is_python:
            cells[number] = code
    return cells
