"""The faults that edits mend: how likely each is, how it shows, and what a student is told.

A sentence gives the idea and never the cure. It must be true whenever one of the fault's edits is
part of a repair. `{0}` and `{1}` are pieces of the student's own code.
"""

import math

from msgspec import Struct
from msgspec.structs import replace

# The signs that a failing call can show. `repair/signs.py` reads them.
UNDEFINED, BAD_INDEX, BAD_TYPE, RAISES = "undefined", "bad index", "bad type", "raises"
ENDLESS, NONE, WRONG_FORM, WRONG_VALUE = "endless", "none", "wrong form", "wrong value"
CHANGED, UNRAISED, EMPTY_INPUT, ZERO_INPUT = "changed", "unraised", "empty input", "zero input"


class Fault(Struct, frozen=True):
    """A kind of mistake. Its id is that of the diagnosis."""

    id: str
    cost: float  # Each step up makes it about half as likely.
    idea: str
    signs: tuple[str, ...] = ()  # It is likelier where a call shows one of these.
    needs_sign: bool = False  # Whether it is ruled out where none shows.


# fmt: off
# Conditions
BOUNDARY = Fault("comparison-boundary", 1,
    "this comparison gives the wrong answer when `{0}` equals `{1}`.")
REVERSED_TEST = Fault("comparison-reversed", 2.5,
    "`{0}` is the wrong way round. For which values should it be true?")
WRONG_TEST = Fault("wrong-comparison", 3.5,
    "`{0}` compares the right things in the wrong way. For which values should it be true?")
IDENTITY = Fault("identity-not-equality", 1.5,
    "`is` asks whether two things are one and the same object, and not whether they are equal.")
AND_OR = Fault("and-or", 3,
    "the parts of this condition are joined wrongly. Must all of them hold, or is one enough?")
TEST_ORDER = Fault("order-of-tests", 3.5,
    "`{0}` is worked out before the test that makes it safe.", (RAISES,), needs_sign=True)
EXTRA_CONDITION = Fault("extra-condition", 3.5,
    "the part `{0}` sends some inputs down the wrong branch.")
HALF_A_TEST = Fault("half-a-comparison", 1.5,
    "each side of `and` or `or` is a test of its own, so `{0}` is not compared with anything.")
EMPTY_TEST = Fault("empty-test", 2,
    "`{0}` does not tell whether `{1}` is empty, for every kind of `{1}` that the task allows.",
    (EMPTY_INPUT,), needs_sign=True)
NEEDLESS_BRANCH = Fault("needless-branch", 3.5,
    "this branch spoils the result for some of the inputs that it catches.")
NEEDLESS_TEST = Fault("needless-test", 4.5,
    "the code under this test is skipped for some inputs that need it.")
BRANCH_CHAIN = Fault("if-or-elif", 4,
    "think about whether this test should still be made when the one above it was true.")

# Results
UNHANDLED_EMPTY = Fault("unhandled-empty", 3.5,
    "the code here does not allow for an empty `{0}`.", (EMPTY_INPUT,), needs_sign=True)
UNHANDLED_ZERO = Fault("unhandled-zero", 5,
    "the code here does not allow for `{0}` being 0.", (ZERO_INPUT,), needs_sign=True)
TEST_IN_LOOP = Fault("empty-test-in-loop", 1.5,
    "this test is inside the loop, and the loop's body never runs when `{0}` is empty.",
    (EMPTY_INPUT,), needs_sign=True)
MISSING_RETURN = Fault("missing-return", 2,
    "{0} without having returned anything, and so gives `None`.", (NONE,), needs_sign=True)
UNRETURNED = Fault("value-not-returned", 2,
    "this line works out a value, but nothing returns it.", (NONE,), needs_sign=True)
PRINTED = Fault("printed-not-returned", 1.5,
    "`print` only shows a value. It does not hand it back to the caller.", (NONE,), needs_sign=True)
NOT_PRINTED = Fault("returned-not-printed", 3,
    "this task is about what is printed, and `return` prints nothing.")
NOT_SHOWN = Fault("value-not-printed", 3,
    "this line works out a value, but nothing prints it.")
EMPTY_RETURN = Fault("returns-nothing", 2.5,
    "this `return` hands back `None`, where a result is needed.", (NONE,), needs_sign=True)
WRONG_RETURN = Fault("wrong-value-returned", 3.5,
    "`{0}` is not the right thing to return when this line is reached.", (WRONG_FORM,))
WRONG_RESULT = Fault("wrong-result-set", 4.5,
    "`{0}` is not the right result for the inputs that reach this line.")
RETURN_IN_LOOP = Fault("return-in-loop", 1.5,
    "this `return` ends the function before the loop has been through all of its rounds.")
NOT_FOUND = Fault("loop-runs-out", 3,
    "this loop can finish without reaching its `break`, and the code after it ignores that.")
RETURNED_EXCEPTION = Fault("returned-exception", 2,
    "the exception is made here, but it takes effect only when it is raised.",
    (UNRAISED,), needs_sign=True)
WRONG_EXCEPTION = Fault("wrong-exception", 2,
    "this is not how the task asks you to refuse such an input.", (UNRAISED,), needs_sign=True)

# The order of work
EXTRA_STATEMENT = Fault("extra-statement", 3,
    "this statement is what spoils the result.")
TOO_DEEP = Fault("indented-too-far", 3.5,
    "this statement runs as part of the `{0}` on an earlier line. Check its indentation.")
TOO_SHALLOW = Fault("not-indented-enough", 4,
    "this statement is not part of the `{0}` above it. Check its indentation.")
ELSE_IN_LOOP = Fault("else-in-loop", 3,
    "this runs for each item that does not match, before the later items have been looked at.")
RESET_IN_LOOP = Fault("reset-in-loop", 2.5,
    "`{0}` starts afresh in every round of the loop, so the earlier rounds are lost.")
NEVER_RESET = Fault("never-reset", 3.5,
    "`{0}` is set only once, before the loop, but each round needs it afresh.")
TOO_EARLY = Fault("statement-too-early", 4.5,
    "this statement runs too early. Which values does it see, and which should it see?")
TOO_LATE = Fault("statement-too-late", 4.5,
    "this statement runs too late. Which values does it see, and which should it see?")
ALREADY_CHANGED = Fault("already-changed", 3.5,
    "this needs the old `{0}`, but the line before has already changed it.")
NOT_UPDATED = Fault("not-updated", 4,
    "a step is missing after this line: `{0}` stays as it is when it should change.", (ENDLESS,))
NOT_SORTED = Fault("not-sorted", 5,
    "the items of `{0}` are not in the order that this line needs.")
WRONG_JUMP = Fault("wrong-jump", 3.5,
    "`{0}` cuts the loop, or this round of it, short when it should not.")
MISSING_BREAK = Fault("loop-goes-on", 3.5,
    "the loop goes on after this line, although its work is done.")
ONLY_ONCE = Fault("only-once", 4.5,
    "this is done at most once, but some inputs need it several times.")
STUCK_LOOP = Fault("loop-makes-no-progress", 2.5,
    "on this path through the loop `{0}` does not move on, so the loop never ends.",
    (ENDLESS,), needs_sign=True)
STEP_AFTER_REMOVAL = Fault("skips-after-removal", 3,
    "once an item is removed the next one takes its place, and this step skips it.")

# Variables
UNKNOWN_NAME = Fault("unknown-name", 2.5,
    "nothing here is called `{0}`. Check its spelling, and which variable you mean.",
    (UNDEFINED,), needs_sign=True)
NOT_IMPORTED = Fault("not-imported", 1.5,
    "`{0}` has not been imported.", (UNDEFINED,), needs_sign=True)
BUILT_IN_NAME = Fault("built-in-name", 2.5,
    "`{0}` is one of Python's own names here, and not a variable of yours.", (BAD_TYPE,))
HIDDEN_BUILT_IN = Fault("built-in-overwritten", 2,
    "`{0}` is the name of a variable of yours, so Python's own `{0}` is out of reach here.",
    (BAD_TYPE, UNDEFINED), needs_sign=True)
HIDDEN_PARAMETER = Fault("parameter-overwritten", 2,
    "this loop takes over the name `{0}`, so the argument of that name is lost.")
NO_START = Fault("no-starting-value", 3,
    "`{0}` is used here before it has been given a value.", (UNDEFINED,), needs_sign=True)
SET_ON_SOME_PATHS = Fault("not-always-set", 4,
    "`{0}` gets its value only here. For some inputs that never happens, and it is used anyway.",
    (UNDEFINED,), needs_sign=True)
WRONG_TARGET = Fault("wrong-variable-set", 4.5,
    "this stores its result in `{0}`, which is not the variable that needs it.", (UNDEFINED,))
WRONG_START = Fault("wrong-starting-value", 3.5,
    "`{0}` starts from the wrong value.")
WRONG_NAME = Fault("wrong-variable", 3.5,
    "this uses `{0}` where it needs another of your values.", (BAD_TYPE,))
OUTSIDE_VALUE = Fault("outside-variable", 2,
    "`{0}` is set outside the function, so it stays the same whatever the arguments are.")
COMPARES_NOT_SETS = Fault("compares-instead-of-setting", 1,
    "`==` only compares. This line does not give `{0}` a value.")
BACKWARDS_OPERATOR = Fault("equals-before-sign", 1,
    "`={0}` is not an operator of its own. Python reads it as `=` and then a sign.")
NOT_RESTARTED = Fault("kept-state", 3,
    "this method goes on from the `{0}` that an earlier call left behind.")
OVERWRITTEN = Fault("overwritten", 3,
    "this replaces what `{0}` held, so the earlier rounds are lost.")
ACCUMULATED = Fault("accumulated", 4,
    "this builds on what `{0}` already holds, where the old value should play no part.")
COUNTED_TWICE = Fault("counted-twice", 2.5,
    "`{1}` already builds on the old `{0}`, so naming it on the right counts it twice.")
DISCARDED = Fault("result-discarded", 2,
    "this works out a new value and then drops it. `{0}` itself stays as it was.")
KEPT_STATE = Fault("kept-state", 2,
    "`{0}` is made only once, so it still holds what earlier calls put in it.")
PARAMETERS = Fault("wrong-parameters", 2.5,
    "the parameters differ from the task's, in their order or their defaults.", (BAD_TYPE,))

# Containers
POSITION_NOT_ITEM = Fault("position-for-item", 3,
    "`{0}` is a position, but this line needs the item that is there.", (BAD_TYPE,))
ITEM_NOT_POSITION = Fault("item-for-position", 3,
    "`{0}` is an item, but here it has to be a position.", (BAD_INDEX, BAD_TYPE))
ALREADY_AN_ITEM = Fault("indexed-by-item", 3.5,
    "this line needs `{0}` itself, but looks it up as a position.", (BAD_INDEX, BAD_TYPE))
WRONG_FIRST_ROUND = Fault("wrong-first-round", 3.5,
    "`{0}` starts at the wrong place.")
COUNTS_UP = Fault("range-counts-up", 3,
    "`{0}` counts upwards, so it is empty when its start is above its end.")
WRONG_END = Fault("wrong-end", 4.5,
    "this puts the item at the wrong end of `{0}`.")
NO_SUCH_PLACE = Fault("assigns-past-the-end", 2.5,
    "assigning to a position does not make `{0}` any longer.", (BAD_INDEX,), needs_sign=True)
TOO_MANY = Fault("not-cut-to-length", 3.5,
    "`{0}` has more items than the task asks for.")
NOT_AN_ARRAY = Fault("list-for-array", 3,
    "`{0}` can be a plain list here, which lacks the arithmetic and the methods of an array.",
    (BAD_TYPE,))
NOT_TEXT = Fault("not-text", 2.5,
    "`{0}` is not text, so it cannot be joined to text as it is.", (BAD_TYPE,), needs_sign=True)
SORTED_BACKWARDS = Fault("sorted-backwards", 2.5,
    "this sorts from the smallest up. Which order does the task need?")
LOOP_OVER_ITEMS = Fault("loop-gives-items", 2.5,
    "this loop gives `{0}` the items themselves, but `{0}` is then used as a position.",
    (BAD_INDEX, BAD_TYPE))
LOOP_OVER_POSITIONS = Fault("loop-gives-positions", 3,
    "this loop gives `{0}` the positions, but `{0}` is then used as an item.", (BAD_TYPE,))
NOT_ITERABLE = Fault("loop-over-number", 2,
    "`{0}` is one number, and a loop needs something to go through.", (BAD_TYPE,), needs_sign=True)
NOT_A_COUNT = Fault("not-a-count", 2.5,
    "`{0}` is a whole collection, but a number is needed here.", (BAD_TYPE,))
BARE_ITEM = Fault("item-added-as-collection", 2.5,
    "`{0}` is a single item, but here it is joined on as if it were a collection.", (BAD_TYPE,))
WRAPPED = Fault("extra-brackets", 3.5,
    "`{0}` goes in as one item, brackets and all.", (WRONG_FORM, BAD_TYPE))
WRONG_CONTAINER = Fault("wrong-container", 3,
    "`{0}` is the wrong kind of collection for what is done with it.", (WRONG_FORM, BAD_TYPE))
WRONG_TYPE = Fault("wrong-type", 3,
    "what is returned here is not of the type that the task asks for.",
    (WRONG_FORM,), needs_sign=True)
GIVES_NONE = Fault("method-gives-none", 2,
    "`.{0}()` changes `{1}` in place and gives back `None`, which this line then uses.",
    (NONE, BAD_TYPE))
CHANGES_INPUT = Fault("changed-input", 2.5,
    "this changes `{0}`, which belongs to the caller.", (CHANGED,), needs_sign=True)
ALIAS = Fault("not-a-copy", 2,
    "this makes no copy: `{0}` and `{1}` are now two names for one object.", (CHANGED,))
CHANGED_WHILE_LOOPING = Fault("changed-while-looping", 2,
    "`{0}` is changed while this loop goes through it, so the loop loses its place.")
SHRINKING_RANGE = Fault("stale-positions", 3.5,
    "these positions are fixed before the loop starts, but each removal shifts the later items.",
    (BAD_INDEX,))
REMOVES_FIRST = Fault("removes-first-match", 2.5,
    "`.remove()` takes out the first item that is equal, which is not the one that should go.")
SET_ORDER = Fault("set-has-no-order", 2,
    "a set does not keep its items in the order in which they came.")
WRONG_DIRECTION = Fault("wrong-direction", 3.5,
    "`{0}` has its items in the opposite order to the one that is needed.")
WRONG_KEY = Fault("wrong-sort-key", 3,
    "this does not compare the items by the part of them that the task is about.")
WRONG_PART = Fault("wrong-part", 4,
    "`{0}` is not the part that this line needs.", (BAD_TYPE, WRONG_FORM))

# Calls
WRONG_FUNCTION = Fault("wrong-function", 3,
    "`{0}` does not do what this line needs. Look up exactly what it takes and gives.", (RAISES,))
EXTRA_CALL = Fault("extra-call", 4,
    "`{0}` does something here that the task does not ask for.", (RAISES,))
WRONG_HELPER = Fault("wrong-helper", 3,
    "`{0}` is not the one of your functions that this line needs.")
NOT_CALLED = Fault("not-called", 2,
    "`{0}` is named here, but it is never called.", (BAD_TYPE, WRONG_FORM))
WRONG_BRACKETS = Fault("wrong-brackets", 2,
    "`{0}` has the wrong kind of brackets after it.", (BAD_TYPE,), needs_sign=True)
SWAPPED = Fault("swapped-operands", 3.5,
    "the order of `{0}` and `{1}` matters here. Check it against the task.")
EXTRA_OPTION = Fault("wrong-option", 3.5,
    "`{0}` makes this call do something other than the task needs.")
WRONG_TEXT = Fault("wrong-text", 4.5,
    "the text {0} is not exactly what is needed. Check its spaces and its capital letters.")
LETTER_CASE = Fault("letter-case", 4.5,
    "`{0}` may have capital letters, and this line treats them as different letters.")

# Arithmetic
OFF_BY_ONE = Fault("off-by-one", 3,
    "`{0}` is off by one.", (BAD_INDEX,))
WRONG_NUMBER = Fault("wrong-number", 3,
    "the `{0}` in `{1}` is not the right number.", (BAD_INDEX,))
HARD_CODED = Fault("hard-coded", 3.5,
    "`{0}` is fixed here, but this number differs from one call to the next.")
WRONG_TRUTH = Fault("wrong-truth-value", 2.5,
    "`{0}` is the wrong answer for the inputs that reach this line.")
WRONG_OPERATOR = Fault("wrong-operator", 3.5,
    "`{0}` is not the operation that is needed between `{1}` and `{2}`.", (BAD_TYPE,))
NOT_A_POWER = Fault("caret-for-power", 1,
    "`{0}` does not raise to a power in Python. It combines the bits of whole numbers.")
WRONG_SIGN = Fault("wrong-sign", 3,
    "`{0}` has the wrong sign.")
WRONG_FACTOR = Fault("wrong-factor", 3,
    "`{0}` is off by a constant factor. Compare it with the task's formula.")
WRONG_SCALE = Fault("total-or-average", 3,
    "`{0}` mixes up a total and an average. How should the number of values come into it?")
NOT_COMBINED = Fault("not-combined", 3,
    "`{0}` still holds a number for each item, where they have to be combined into one.",
    (WRONG_FORM,), needs_sign=True)
MISSING_STEP = Fault("missing-step", 4.5,
    "something more has to be done to `{0}`. Compare it with the task's formula.")
MISSING_TERM = Fault("missing-term", 5,
    "`{0}` leaves out one part of the task's formula.")
EXTRA_TERM = Fault("extra-term", 4,
    "`{0}` has a part that the task does not ask for.")
EXTRA_PART = Fault("extra-part", 3.5,
    "`{0}` is joined on here, but the task does not ask for it.", (WRONG_FORM,))
PRECEDENCE = Fault("precedence", 3.5,
    "Python groups `{0}` differently from the task's formula. Which operation is done first?")
WRONG_AXIS = Fault("wrong-axis", 2.5,
    "`{0}` does not run along the right axis. Should it give a number for each row, each column "
    "or all of them?", (WRONG_FORM,))
TRANSPOSED = Fault("transposed", 3.5,
    "`{0}` has its rows and columns the wrong way round for this step.", (RAISES, WRONG_FORM))
WRONG_SHAPE = Fault("wrong-shape", 3,
    "`{0}` does not have the shape that is needed. A column of shape (n, 1) and a flat array of "
    "shape (n,) act differently.", (RAISES, WRONG_FORM))
WHOLE_NUMBERS = Fault("integer-arrays", 3.5,
    "`{0}` can hold only whole numbers here, so fractions are lost.", (BAD_TYPE,))
# fmt: on

# Forms of the above that are less likely, or that `verify` has to tell apart from the others.
SUM_OR_MEAN = replace(WRONG_SCALE, cost=2.5)
SIMILAR_FUNCTION = replace(WRONG_FUNCTION, cost=3.5)
EXTRA_STEP = replace(EXTRA_CALL, cost=4.5)
SWAPPED_ARGUMENTS = replace(SWAPPED, cost=3)
OTHER_TEXT = replace(WRONG_TEXT, cost=math.inf)  # It is only ever planted.
FAR_NUMBER = replace(WRONG_NUMBER, cost=4)
WRONG_CONSTANT = replace(WRONG_RETURN, cost=3)
FAR_OPERATOR = replace(WRONG_OPERATOR, cost=4.5)
MINUS_SIGN = replace(WRONG_SIGN, cost=2.5)
RARE_RETURN_IN_LOOP = replace(RETURN_IN_LOOP, cost=3.5)
NOT_COMBINED_HERE = replace(NOT_COMBINED, cost=5, needs_sign=False)
