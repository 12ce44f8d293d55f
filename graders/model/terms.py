"""An exercise's rules and limits, which its spec, the bank and the worker share."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Credit = Literal["partial", "all_or_nothing"]  # What a failed check earns.


class Rules(Struct, forbid_unknown_fields=True):
    """What an answer, and everything that it uses, may and must do."""

    forbid: Annotated[
        list[str],
        Meta(description="Modules or functions by full name, such as `sorted` or `numpy.*lstsq`."),
    ] = []
    require: Annotated[
        list[str], Meta(description="Modules or functions that the answer must use.")
    ] = []
    no_loops: Annotated[
        bool,
        Meta(description="Forbids `for`, `while`, comprehensions, and stand-ins such as `map`."),
    ] = False


class Limits(Struct, forbid_unknown_fields=True):
    """What an answer may consume."""

    seconds: Annotated[
        float,
        Meta(
            gt=0,
            le=600,
            description="CPU seconds for each call. Loading the answer gets 30 times that.",
        ),
    ] = 1.0
    memory_mb: Annotated[int, Meta(ge=256, description="Memory for the worker.")] = 1024
    output_kb: Annotated[
        int, Meta(gt=0, description="How much of what a call prints is kept to be shown.")
    ] = 16
    result_kb: Annotated[
        int,
        Meta(gt=0, description="Size of a result. It grows to fit the reference's, up to 64 MB."),
    ] = 1024
