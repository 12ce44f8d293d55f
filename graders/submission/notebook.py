"""The cells of a Jupyter or Colab notebook, in any version of the format.

Outputs and metadata are passed over without being built, so their size costs no memory.
"""

import codecs

import msgspec
from msgspec import Raw, Struct

from graders.submission import limits
from graders.submission.decoding import clean

DAMAGED = "it is not a whole notebook. Save or download it again as .ipynb"
# Jupyter writes NaN and halves of characters, which strict JSON forbids. Each is swapped for
# something that JSON allows wherever it stands, and swapped back in the text of a cell.
_STAND_INS = {
    b"NaN": b"7e-70701",
    b"Infinity": b"7e-70702",
    b"\\ud": b"\\u0007e-70703",
    b"\\uD": b"\\u0007e-70704",
}


class Unreadable(Exception):
    """A file cannot be read at all. The message says why, and what to do."""


class NotebookCell(Struct):
    """One cell, numbered by its position among all cells."""

    number: int
    is_code: bool
    text: str | None  # None if it is too large to read.


class _Cell(Struct, gc=False, eq=False):
    cell_type: str
    source: Raw = Raw()
    input: Raw = Raw()  # The code, in versions 2 and 3.
    code: Raw = Raw()  # The code, in version 1.

    @property
    def is_code(self) -> bool:
        return self.cell_type == "code"

    @property
    def encoded_text(self) -> Raw:
        return self.input or self.code or self.source


class _Worksheet(Struct, gc=False):
    cells: tuple[_Cell, ...]


class _Notebook(Struct):
    cells: list[_Cell] | None = None
    worksheets: list[_Worksheet] | None = None  # In versions 2 and 3.


def is_notebook(content: bytes) -> bool:
    """Whether a file holds a notebook, whatever its name."""
    start = b"".join(content[:200].removeprefix(codecs.BOM_UTF8).split())
    return start.startswith(b'{"') and (b'"cell_type"' in content or b'"nbformat"' in content)


def cells(content: bytes) -> list[NotebookCell]:
    """A notebook's cells, of every kind. Raises Unreadable."""
    stored, is_old = _stored_cells(content)
    left_out: set[_Cell] = set()
    for is_code in (True, False):  # Pictures in text cells must not crowd out the code.
        by_size = sorted((cell for cell in stored if cell.is_code == is_code), key=_size)
        left_out.update(limits.over_allowance(by_size, _size, limits.MAX_CODE_BYTES))
    return [
        NotebookCell(number, cell.is_code, None if cell in left_out else _text(cell, is_old))
        for number, cell in enumerate(stored, 1)
    ]


def with_cells(content: bytes, texts: dict[int, str]) -> str:
    """A notebook in which the cells of these numbers hold other code."""
    import json

    whole = json.loads(content.decode("utf-8-sig", errors="replace"))
    stored = whole.get("cells") or [
        cell for sheet in whole["worksheets"] for cell in sheet["cells"]
    ]
    for number, text in texts.items():
        cell = stored[number - 1]
        key = next(key for key in ("input", "code", "source") if key in cell)
        cell[key] = text.splitlines(keepends=True)
    return clean(json.dumps(whole, indent=1, ensure_ascii=False)) + "\n"


def code_bytes(content: bytes) -> int:
    """About how much code a notebook has, found without reading it. Raises Unreadable."""
    stored, _ = _stored_cells(content)
    return len(stored) + sum(len(cell.encoded_text) for cell in stored if cell.is_code)


def _stored_cells(content: bytes) -> tuple[list[_Cell], bool]:
    """The cells as they are stored, and whether that is in an old version of the format."""
    # Counted before they are built, as a small zip can hold millions.
    _require_few(max(content.count(b'"cell_type"'), content.count(b'"cells"')))
    try:
        notebook = _decode(content.removeprefix(codecs.BOM_UTF8))
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        raise Unreadable(DAMAGED) from error
    if notebook.cells is None and notebook.worksheets is None:
        raise Unreadable(DAMAGED)
    stored = notebook.cells or [cell for sheet in notebook.worksheets or [] for cell in sheet.cells]
    _require_few(len(stored))
    return stored, notebook.cells is None


def _require_few(cells: int) -> None:
    if cells > limits.MAX_CELLS:
        raise Unreadable(f"it has more than {limits.MAX_CELLS:,} cells. Hand in only your answers")


def _decode(content: bytes) -> _Notebook:
    try:
        return msgspec.json.decode(content, type=_Notebook)
    except msgspec.DecodeError:
        for forbidden, stand_in in _STAND_INS.items():
            content = content.replace(forbidden, stand_in)
        return msgspec.json.decode(content, type=_Notebook)


def _size(cell: _Cell) -> int:
    """What a cell takes of the allowance of bytes, or of lines if that is the greater share."""
    encoded = bytes(cell.encoded_text)
    lines = max(encoded.count(b"\\n"), encoded.count(b"\\r"))
    return max(len(encoded), lines * limits.MAX_CODE_BYTES // limits.MAX_LINES)


def _text(cell: _Cell, is_old: bool) -> str:
    import json  # Only a notebook need wait for this.

    encoded = bytes(cell.encoded_text)
    for forbidden, stand_in in _STAND_INS.items():
        encoded = encoded.replace(stand_in, forbidden)
    try:
        lines = json.loads(encoded.decode(errors="replace") or "null") or ""
        if isinstance(lines, str):
            return clean(lines)
        lacks_line_ends = is_old and "\n" not in "".join(lines[:1])
        return clean(("\n" if lacks_line_ends else "").join(lines))
    except (ValueError, TypeError, KeyError, RecursionError) as error:
        raise Unreadable(DAMAGED) from error
