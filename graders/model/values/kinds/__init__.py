"""A class for each kind of value. To add a kind, write its file and list it here."""

from graders.model.values.kind import register
from graders.model.values.kinds.array import ArrayKind, ScalarKind
from graders.model.values.kinds.function import FunctionKind
from graders.model.values.kinds.label import LabelKind
from graders.model.values.kinds.mapping import MappingKind
from graders.model.values.kinds.moment import MomentKind
from graders.model.values.kinds.number import NumberKind
from graders.model.values.kinds.opaque import OpaqueKind
from graders.model.values.kinds.record import RecordKind
from graders.model.values.kinds.sequence import SequenceKind
from graders.model.values.kinds.set import SetKind
from graders.model.values.kinds.stream import StreamKind
from graders.model.values.kinds.table import TableKind
from graders.model.values.kinds.text import ConstantKind, TextKind

# The first kind that takes a class gets it, so the more particular ones come first.
register(
    ConstantKind(),
    TextKind(),
    LabelKind(),
    MomentKind(),
    TableKind(),
    ArrayKind(),
    ScalarKind(),
    NumberKind(),
    SequenceKind(),
    SetKind(),
    MappingKind(),
    StreamKind(),
    RecordKind(),
    FunctionKind(),
    OpaqueKind(),
)
