"""Dates, times and durations, whether Python's, NumPy's or pandas'."""

import importlib
import re
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from typing import TYPE_CHECKING, Any, Literal

from msgspec import Struct
from msgspec.msgpack import Ext

from graders.model.values.codec import Decoder, Encoder, pack
from graders.model.values.comparing import RELATIVE, Comparison
from graders.model.values.kind import Difference, Kind, Steps, Tolerance, is_from
from graders.model.values.kinds.label import NOT_A_TIME, Label
from graders.model.values.kinds.opaque import standing_for
from graders.model.values.showing import Printer

if TYPE_CHECKING:
    from graders.model.values.writing import Writer

_TAG = 13
_EPOCH = datetime(1970, 1, 1)
_SECOND, _DAY = 10**9, 86_400 * 10**9
_MOST_ROUNDING = _SECOND // 100
_NUMPY_NOT_A_TIME = -(1 << 63)
# The nanoseconds in each of NumPy's units.
UNITS = {"ns": 1, "us": 10**3, "ms": 10**6, "s": _SECOND, "m": 60 * _SECOND, "h": 3600 * _SECOND}
UNITS |= {"D": _DAY, "W": 7 * _DAY}
Sort = Literal["date", "datetime", "time", "duration"]


class Moment(Struct, frozen=True, array_like=True, gc=False):
    """A reading of a calendar or clock, or a length of time."""

    sort: Sort
    nanoseconds: Any  # An int of any size. For a date, since 1970 began in its own zone.
    library: Literal["", "numpy", "pandas"] = ""
    unit: str = ""  # NumPy's or pandas'.
    offset: float | None = None  # Seconds ahead of UTC, if it has a time zone.
    zone: str = ""  # Such as "Europe/Paris".

    def __str__(self) -> str:
        """As people write it."""
        try:
            text = str(_as_python(self))
        except OverflowError:  # NumPy reaches past the year 9999.
            return f"{self.nanoseconds // _DAY} days"
        if self.library and self.sort == "datetime":
            text = text.removesuffix(" 00:00:00")
        return f"{text} + {self.nanoseconds % 1000} ns" if self.nanoseconds % 1000 else text


def of_numpy(count: int, is_duration: bool, unit: str) -> Moment | Label:
    """The plain form of one of NumPy's times, which is a count of some unit."""
    if count == _NUMPY_NOT_A_TIME:
        return NOT_A_TIME
    return Moment("duration" if is_duration else "datetime", count * UNITS[unit], "numpy", unit)


class MomentKind(Kind):
    types = (Moment, date, datetime, time, timedelta)
    tags = (_TAG,)

    def takes(self, cls: type) -> bool:
        return issubclass(cls, self.types) or is_from(cls, "numpy", "datetime64", "timedelta64")

    def keeps(self, value: Any) -> bool:
        if is_from(type(value), "numpy", "generic"):
            return _numpy_unit(value) in UNITS
        return type(value) in self.types or is_from(type(value), "pandas", "Timestamp", "Timedelta")

    def to_wire(self, value: Any, encoder: Encoder) -> Any:
        moment = _as_plain(value)
        if type(moment) is not Moment:
            return encoder(moment)
        fields = (moment.library, moment.unit, moment.offset, moment.zone)
        return Ext(_TAG, pack((moment.sort, encoder(moment.nanoseconds), *fields)))

    def from_wire(self, tag: int, data: memoryview, decoder: Decoder) -> Any:
        moment: Moment = decoder(data, Moment)
        is_sound = type(moment.nanoseconds) is int and moment.nanoseconds.bit_length() < 128
        if not is_sound or not abs(moment.offset or 0) < 86_400:
            raise ValueError("not a date or time")
        return _as_live(moment) if decoder.live else moment

    def compare(self, got: Any, want: Moment, tolerance: Tolerance, _: Comparison) -> Steps:
        if type(got) is not Moment or not _are_alike(got, want):
            yield Difference("type", got, want)
        elif got.offset != want.offset or abs(got.nanoseconds - want.nanoseconds) > _room(want):
            yield Difference("value", got, want)

    def show(self, value: Moment, printer: Printer) -> str:
        if value.library:
            return f"{_LIBRARY_CLASSES[value.library, value.sort == 'duration']}({str(value)!r})"
        try:
            return repr(_as_python(value))
        except OverflowError:
            return str(value)

    def write(self, value: Moment, writer: "Writer") -> str:
        if value.library == "numpy":
            cls = "timedelta64" if value.sort == "duration" else "datetime64"
            is_readable = cls == "datetime64" and str(value)[4:5] == "-" and " + " not in str(value)
            reading = str(value) if is_readable else value.nanoseconds // UNITS[value.unit]
            return f"{writer.module('numpy')}.{cls}({reading!r}, {value.unit!r})"
        code = re.sub(
            r"(?<![\w.])(datetime|zoneinfo)\.",
            lambda found: f"{writer.module(found[1])}.",
            repr(_as_python(value, _zone_of(value))),
        )
        if not value.library:
            return code
        pandas, finer = writer.module("pandas"), value.nanoseconds % 1000
        cls = "Timedelta" if value.sort == "duration" else "Timestamp"
        code = f"{pandas}.{cls}({code}).as_unit({value.unit!r})"
        return f"({code} + {pandas}.Timedelta({finer}, 'ns'))" if finer else code

    def describe(self, value: Moment) -> str:
        return "a date with a time" if value.sort == "datetime" else f"a {value.sort}"


_LIBRARY_CLASSES = {
    ("numpy", False): "np.datetime64",
    ("numpy", True): "np.timedelta64",
    ("pandas", False): "pd.Timestamp",
    ("pandas", True): "pd.Timedelta",
}


def _are_alike(one: Moment, other: Moment) -> bool:
    """NumPy and pandas have no type for a date alone, so their midnight is a date too."""
    sorts = {one.sort, other.sort}
    return len(sorts) == 1 or (sorts == {"date", "datetime"} and bool(one.library or other.library))


def _room(want: Moment) -> float:
    """The nanoseconds that an answer may be off by.

    A `timedelta` rounds to microseconds at each step, so the order of the steps shows in it.
    """
    is_timedelta = want.sort == "duration" and not want.library
    return float(min(RELATIVE * abs(want.nanoseconds), _MOST_ROUNDING)) if is_timedelta else 0


def _numpy_unit(value: Any) -> str:
    return str(value.dtype).partition("[")[2].removesuffix("]")


def _as_plain(value: Any) -> Any:
    if type(value) is Moment:
        return value
    if is_from(type(value), "numpy", "generic"):
        return _numpy_as_plain(value)
    is_pandas = is_from(type(value), "pandas", "Timestamp", "Timedelta")
    library: Any = "pandas" if is_pandas else ""
    unit = value.unit if is_pandas else ""
    if isinstance(value, timedelta):
        finer = getattr(value, "nanoseconds", 0)
        return Moment("duration", _nanoseconds(value) + finer, library, unit)
    if not isinstance(value, datetime | time):
        return Moment("date", (value.toordinal() - _EPOCH.toordinal()) * _DAY)
    clock = timedelta(0, value.second, value.microsecond, minutes=value.minute, hours=value.hour)
    days = value.toordinal() - _EPOCH.toordinal() if isinstance(value, datetime) else 0
    offset = value.utcoffset()
    return Moment(
        "datetime" if isinstance(value, datetime) else "time",
        days * _DAY + _nanoseconds(clock) + getattr(value, "nanosecond", 0),
        library,
        unit,
        None if offset is None else offset.total_seconds(),
        getattr(value.tzinfo, "key", None) or getattr(value.tzinfo, "zone", None) or "",
    )


def _numpy_as_plain(value: Any) -> Any:
    is_duration, unit = value.dtype.kind == "m", _numpy_unit(value)
    if value != value:
        return NOT_A_TIME
    if unit in ("Y", "M") and not is_duration:
        value, unit = value.astype("datetime64[D]"), "D"
    if unit not in UNITS:  # Such as months, which have no one length.
        return standing_for(value)
    return of_numpy(int(value.astype("int64")), is_duration, unit)


def _nanoseconds(duration: timedelta) -> int:
    return duration.days * _DAY + duration.seconds * _SECOND + duration.microseconds * 1000


def _as_python(moment: Moment, zone: tzinfo | None = None) -> Any:
    """The nearest of Python's own types, in `zone` or else at its fixed offset."""
    duration = timedelta(microseconds=moment.nanoseconds // 1000)
    if moment.sort == "duration":
        return duration
    reading = _EPOCH + duration
    if moment.sort == "date":
        return reading.date()
    if moment.offset is not None:
        offset = timedelta(seconds=moment.offset)
        reading = reading.replace(tzinfo=zone or timezone(offset))
        if reading.utcoffset() != offset:  # The hour that comes twice when clocks go back.
            reading = reading.replace(fold=1)
        if reading.utcoffset() != offset:  # Libraries disagree on some zones' early years.
            reading = reading.replace(tzinfo=timezone(offset), fold=0)
    return reading.timetz() if moment.sort == "time" else reading


def _zone_of(moment: Moment) -> Any:
    return importlib.import_module("zoneinfo").ZoneInfo(moment.zone) if moment.zone else None


def _as_live(moment: Moment) -> Any:
    is_duration = moment.sort == "duration"
    if moment.library == "numpy":
        numpy = importlib.import_module("numpy")
        make = numpy.timedelta64 if is_duration else numpy.datetime64
        return make(moment.nanoseconds // UNITS[moment.unit], moment.unit)
    value = _as_python(moment, _zone_of(moment))
    if not moment.library:
        return value
    pandas = importlib.import_module("pandas")
    value = (pandas.Timedelta if is_duration else pandas.Timestamp)(value).as_unit(moment.unit)
    finer = moment.nanoseconds % 1000
    return value + pandas.Timedelta(finer, "ns") if finer else value
