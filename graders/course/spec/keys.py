"""The keys of course.yaml and of exercise specs. The descriptions become the key reference."""

from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, field

from graders.course.spec.inputs import Kind
from graders.course.spec.section import Code, Section, about
from graders.model.terms import Credit, Limits, Rules

RegimeName = Literal[
    "whole", "decimals", "smallest", "medium", "largest", "ints", "mixed_types", "zeros",
    "negatives", "ties", "tiny", "huge", "mixed_scales", "clustered", "edges",
]  # fmt: skip


class Setting(Section, kw_only=True):
    """Keys that an exercise sets for all of its checks, and that a check may override."""

    inputs: Annotated[
        dict[str, Kind], about("The inputs to draw, in order. A check's replace them by name.")
    ] = {}
    let: Annotated[
        dict[str, Code], about("Inputs computed from others when the bank is built, in order.")
    ] = {}
    where: Annotated[Code | None, about("A condition that the inputs must meet.")] = None
    call: Annotated[
        Code | None,
        about("Statements run on the answer; the last is the `result`. Default: the signature."),
    ] = None
    regimes: Annotated[
        list[RegimeName] | None, about("The input regimes to draw from. Default: all.")
    ] = None
    tolerance: Annotated[
        float | None,
        about("Replaces the measured tolerance: a share of the result's largest number."),
    ] = None
    unordered: Annotated[bool | None, about("The order of the result's items or rows is free.")] = (
        None
    )
    prints: Annotated[
        bool | None, about("The `result` is the printed text, less spaces at line ends.")
    ] = None
    changes: Annotated[
        list[str] | None,
        about("Arguments meant to be changed. By default the `result` is their new value."),
    ] = None


class Check(Setting, kw_only=True):
    """One property. Without `expect`, `raises` or `holds`, the result must be the reference's."""

    name: Annotated[str, about("What the student is told that it checks.")]
    given: Annotated[
        dict[str, Any] | None, about("Literal inputs: one case instead of drawn ones.")
    ] = None
    expect: Annotated[
        Code | None, about("The expected result, computed when the bank is built.")
    ] = None
    raises: Annotated[str | None, about("The name of the exception to be raised.")] = None
    holds: Annotated[Code | None, about("A condition over the inputs and `result`.")] = None
    answer: Annotated[
        str | None, about("For a question: the variable that holds it. A `call` may work on it.")
    ] = None
    multiple_choice: Annotated[
        bool | None,
        about("Letter case and brackets are free. Default: for one letter, or with `hints`."),
    ] = None
    cases: Annotated[
        Annotated[int, Meta(ge=1, le=10_000)] | None,
        about("How many to draw. Default: 20, and for the first check what makes 200 in all."),
    ] = None
    weight: Annotated[float, about("Its share of the points.", ge=0)] = 1.0
    hint: Annotated[str, about("Fixed text shown when it fails.")] = ""
    hints: Annotated[dict[str, str], about("For a public question: a hint per wrong choice.")] = {}

    def __post_init__(self) -> None:
        if sum(key is not None for key in (self.expect, self.raises, self.holds)) > 1:
            raise ValueError("may have only one of `expect`, `raises` and `holds`. Split it.")


class Example(Section, kw_only=True):
    """A worked case, shown in the task and checked against the reference."""

    given: Annotated[dict[str, Any], about("Literal inputs.")]
    expect: Annotated[
        Any, about("The literal result, which may be rounded to two or more decimals.")
    ] = UNSET
    raises: Annotated[str | None, about("The name of the exception to be raised.")] = None

    def __post_init__(self) -> None:
        if self.raises and self.expect is not UNSET:
            raise ValueError("may have only one of `expect` and `raises`. Delete the other.")


class Plot(Setting, kw_only=True):
    """A picture for the HTML report. Its `call` gives `(xs, ys)`, the curve to draw."""

    title: Annotated[str, about("The caption.")]
    given: Annotated[dict[str, Any], about("Literal inputs. `let` can add more.")] = {}
    axes: Annotated[tuple[str, str], about("The labels of the two axes.")] = ("x", "y")
    data: Annotated[Code | None, about("`(xs, ys)` of points to scatter.")] = None
    residuals: Annotated[
        bool, about("Joins each data point to the point of the curve with the same index.")
    ] = False
    contours: Annotated[
        Code | None, about("A function of the two axes, to draw level lines of.")
    ] = None


class Hidden(Setting, kw_only=True):
    """reference/hidden/ID.yaml. Its keys override the spec's for the hidden checks."""

    checks: Annotated[list[Check], about("Checks that students never see.")] = []


class Spec(Setting, kw_only=True):
    """exercises/ID.yaml."""

    title: Annotated[str, about("A short heading.")]
    function: Annotated[
        str | None,
        about("The signature, with any `-> list`. Leave it out for questions."),
    ] = None
    prompt: Annotated[str, about("The task, in Markdown with `$math$`.")] = ""
    points: Annotated[float, about("What the exercise is worth.", ge=0)] = 10.0
    credit: Annotated[
        Credit | None,
        about("What a failed check earns: `partial` or `all_or_nothing`. Default: the course's."),
    ] = None
    needs: Annotated[list[str], about("Exercises that an answer may build on.")] = []
    requires: Annotated[
        list[str], about("Packages that answers may need, beside the course's.")
    ] = []
    files: Annotated[
        list[str],
        about("Helper code and data that students are given: files or folders in exercises/."),
    ] = []
    examples: Annotated[list[Example], about("Worked cases.")] = []
    checks: Annotated[
        list[Check], about("Public checks. Default: one that matches the reference.")
    ] = []
    plots: Annotated[list[Plot], about("Pictures for the HTML report.")] = []
    rules: Annotated[Rules | None, about("Replaces the course's rules.")] = None
    locate: Annotated[
        bool | None, about("Whether feedback shows the faulty line. Default: as the course says.")
    ] = None
    limits: Annotated[Limits, about("Raises the default limits.")] = field(default_factory=Limits)


class Outline(Section, kw_only=True):
    """exercises/course.yaml."""

    format: Annotated[Literal[1], about("The version of the spec format.")] = 1
    title: Annotated[str, about("The course's name.")]
    order: Annotated[
        list[str], about("Exercises in teaching order. Others follow alphabetically.")
    ] = []
    assignments: Annotated[dict[str, list[str]], about("Named sets of exercises.")] = {}
    rules: Annotated[Rules, about("Rules for exercises that have none of their own.")] = field(
        default_factory=Rules
    )
    requires: Annotated[
        list[str], about("Packages that answers may need, such as `pandas` or `torch>=2`.")
    ] = []
    locate: Annotated[
        bool, about("Whether feedback shows the faulty line. Turn it off for exams.")
    ] = True
    credit: Annotated[
        Credit, about("What a failed check earns: `partial` or `all_or_nothing`.")
    ] = "partial"
    seed: Annotated[int, about("The seed of the public cases.")] = 0
