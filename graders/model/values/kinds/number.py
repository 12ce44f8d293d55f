"""Numbers of every type. They are compared by value, so 2, 2.0 and Fraction(2) are equal."""

import math
from decimal import Decimal
from fractions import Fraction
from numbers import Number
from typing import TYPE_CHECKING, Any

from msgspec.msgpack import Ext

from graders.model.values.codec import Decoder, Encoder, TooLarge, pack
from graders.model.values.comparing import Comparison, near
from graders.model.values.kind import Difference, Kind, Shape, Steps, Tolerance
from graders.model.values.kinds.label import is_missing
from graders.model.values.showing import Printer

if TYPE_CHECKING:
    from graders.model.values.writing import Writer

_BIG_INT, _COMPLEX, _FRACTION, _DECIMAL = 5, 6, 10, 11
_MAX_SHOWN_BITS = 600
_MAX_DECIMAL_BITS = 14_000  # Python refuses to read a longer number, except in hexadecimal.
_MAX_FRACTION_BITS = 100_000  # Reducing a fraction takes time with the square of its length.
_ROUNDED_DIGITS = 24  # A Decimal with this many comes from a division that did not come out even.


def is_number(value: Any) -> bool:
    return type(value) in NumberKind.types


def is_real(value: Any) -> bool:
    """Whether `value` is an int or a float: a number that arithmetic with floats suits."""
    return type(value) in (float, int)


class NumberKind(Kind):
    types = (float, int, complex, Fraction, Decimal)
    tags = (_BIG_INT, _COMPLEX, _FRACTION, _DECIMAL)

    def takes(self, cls: type) -> bool:
        return issubclass(cls, Number)

    def to_wire(self, value: Any, encoder: Encoder) -> Any:
        if isinstance(value, int):
            if -(1 << 63) <= value < 1 << 63:
                return int(value)
            encoder.spend(size := value.bit_length() // 8 + 1)
            return Ext(_BIG_INT, value.to_bytes(size, signed=True))
        if isinstance(value, complex):
            return Ext(_COMPLEX, pack((float(value.real), float(value.imag))))
        if isinstance(value, Fraction):
            if _is_too_long(value.numerator, value.denominator):
                raise TooLarge("has too many digits")
            return Ext(_FRACTION, pack(encoder.each([value.numerator, value.denominator])))
        if isinstance(value, Decimal):
            return Ext(_DECIMAL, pack(encoder(str(value))))
        return float(value)

    def from_wire(self, tag: int, data: memoryview, decoder: Decoder) -> Any:
        if tag == _BIG_INT:
            return int.from_bytes(data, signed=True)
        if tag == _COMPLEX:
            return complex(*decoder(data, tuple[float, float]))
        if tag == _DECIMAL:
            number = Decimal(decoder(data, str))
            return Decimal("NaN") if number.is_snan() else number  # Or comparing it would raise.
        top, bottom = decoder(data, tuple[Any, Any])
        if type(top) is not int or type(bottom) is not int or _is_too_long(top, bottom):
            raise ValueError("not a fraction")
        return Fraction(top, bottom)

    def shape(self, value: Any) -> Shape:
        return ()

    def compare(self, got: Any, want: Any, tolerance: Tolerance, comparison: Comparison) -> Steps:
        if not is_number(got):
            if not (want != want and got is not None and is_missing(got)):  # NaN and pd.NA
                yield Difference("type", got, want)
        elif not _is_equal(got, want, tolerance):
            yield Difference("value", got, want)

    def show(self, value: Any, printer: Printer) -> str:
        if isinstance(value, float):
            return repr(float(f"{value:.{printer.digits}g}") + 0.0)
        if isinstance(value, Fraction):
            return f"Fraction({printer(value.numerator)}, {printer(value.denominator)})"
        if isinstance(value, int) and value.bit_length() > _MAX_SHOWN_BITS:
            return f"<a whole number of about {value.bit_length() * 0.30103:.0f} digits>"
        return repr(value)

    def write(self, value: Any, writer: "Writer") -> str:
        if isinstance(value, float):
            return repr(value) if math.isfinite(value) else f"float('{value}')"
        if isinstance(value, complex):
            return f"complex({writer.listed([value.real, value.imag])})"
        if isinstance(value, Fraction):
            parts = writer.listed([value.numerator, value.denominator])
            return f"{writer.member('fractions', 'Fraction')}({parts})"
        if isinstance(value, Decimal):
            return f"{writer.member('decimal', 'Decimal')}('{value}')"
        return repr(value) if value.bit_length() <= _MAX_DECIMAL_BITS else hex(value)

    def describe(self, value: Any) -> str:
        return "a number"

    def explain(self, difference: Difference, place: str, reveal: bool) -> str | None:
        got, want = difference.got, difference.want
        is_exact_type = isinstance(want, Fraction | Decimal)
        if reveal and is_exact_type and is_number(got) and _is_equal(got, want, 0.0):
            return f"{place} is close, but must be exact. A float on the way would round it."
        return None


def _is_too_long(top: int, bottom: int) -> bool:
    return max(top.bit_length(), bottom.bit_length()) > _MAX_FRACTION_BITS


def _is_equal(got: Any, want: Any, tolerance: Tolerance) -> bool:
    """An expected Fraction or Decimal is exact, like an int, unless the spec says otherwise."""
    if got == want or (got != got and want != want):
        return True
    is_exact = tolerance is None or type(tolerance) is tuple
    if isinstance(want, Fraction | Decimal) and is_exact:
        return _differ_only_in_rounding(got, want)
    try:
        return near(_as_builtin(got), _as_builtin(want), tolerance)
    except OverflowError:
        return False


def _differ_only_in_rounding(got: Any, want: Any) -> bool:
    if not (isinstance(got, Decimal) and isinstance(want, Decimal) and got.is_finite()):
        return False
    room = want.copy_abs().scaleb(-_ROUNDED_DIGITS)
    return len(want.as_tuple().digits) > _ROUNDED_DIGITS and want - room <= got <= want + room


def _as_builtin(number: Any) -> Any:
    return float(number) if isinstance(number, Fraction | Decimal) else number
