"""Each kind of value, from a spec through the real command to a mark.

All exercises are built as one course, which takes far less time than building each alone.
"""

import os
import re
import textwrap
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import pytest

from driver import grade, marks, write

pytestmark = pytest.mark.xdist_group("kinds")
NODES = "class Node:\n    def __init__(self, value, next=None):\n        self.value, self.next = value, next\n"  # noqa: E501
CHAIN = "def chain(xs):\n    return Node(xs[0], chain(xs[1:])) if xs else None\n"
POINT = "from dataclasses import dataclass\n@dataclass\nclass Point:\n    x: float\n    n: int\n"
SALES = """
    inputs:
      t:
        table: [0, 20]
        columns: {shop: {choice: [a, b, c]}, day: {date: [2024-01-01, 2024-03-31]}, price: float}
        missing: [price]
        categories: [shop]
"""


class Task(NamedTuple):
    """Each answer is the body of the function. `top` stands above it."""

    signature: str
    keys: str
    solution: str
    right: str
    wrong: str
    top: str = ""


TASKS = {
    "float_set": Task(
        "(a, b)",
        "inputs: {a: {float: [1, 9]}, b: {float: [1, 9]}}",
        "return {a / b, -a / b}, {a / b: 'ratio'}",
        "return {a * (1 / b), -a * (1 / b)}, {a * (1 / b): 'ratio'}",
        "return {a / b, -a / b}, {round(a / b, 3): 'ratio'}",
    ),
    "narrow_ints": Task(
        "(image, mask)",
        "inputs: {image: {array: [2, 3], dtype: uint8}, mask: {array: [2, 3], dtype: bool}}",
        "return image.astype(int)[~mask] + 200",
        "return [int(cell) + 200 for cell in image[mask == 0]]",
        "return image[~mask] + 200",
    ),
    "single_precision": Task(
        "(x)",
        "inputs: {x: {array: [[2, 200]], dtype: float32}}",
        "return float(((x - x.mean()) ** 2).mean())",
        "return (x * x).mean() - x.mean() ** 2",
        "return x.var() * 1.002",
    ),
    "narrowed_by_call": Task(
        "(x)",
        "inputs: {x: {array: [[1, 50]], of: {float: [-5, 5]}}}\n"
        "call: narrowed_by_call(x.astype('float32'))",
        "return float(np.log(np.exp(x).sum()) - x[0])",
        "return float(-np.log(np.exp(x[0] - x.max()) / np.exp(x - x.max()).sum()))",
        "return float(np.log(np.exp(x).sum() + 1e-2) - x[0])",
    ),
    "dates": Task(
        "(day, n)",
        "inputs: {day: {date: [2023-01-01, 2024-12-31]}, n: {int: [0, 9]}}\n"
        "examples: [{given: {day: 2024-02-28, n: 2}, expect: 2024-03-01}]",
        "return day + datetime.timedelta(n)",
        "return datetime.date.fromordinal(day.toordinal() + n)",
        "return datetime.datetime.combine(day, datetime.time()) + datetime.timedelta(n)",
        "import datetime",
    ),
    "examples_for_a_strategy": Task(
        "(price)",
        "inputs: {price: {strategy: 'st.decimals(0, 99, places=2)'}}\n"
        "examples: [{given: {price: 1.10}}]",
        "return str(price.scaleb(1))",
        "return f'{price.scaleb(1)}'",
        "return str(price * 10)",
    ),
    "exact_numbers": Task(
        "(share, price)",
        "inputs: {share: {strategy: 'st.fractions(0, 9, max_denominator=9)'},"
        " c: {int: [0, 99999]}}\n"
        "let: {price: Decimal(c) / 100}",
        "return share / 3, price * 3",
        "return share * type(share)(1, 3), price + price + price",
        "return share / 3, float(price) * 3",
    ),
    "generators": Task(
        "(numbers) -> Iterator[int]",
        "inputs: {xs: {list: [0, 9]}}\nlet: {numbers: iter(xs), count: len(list(numbers))}\n"
        "where: count == len(xs)",
        "return (n * n for n in numbers)",
        "assert iter(numbers) is numbers; yield from map(lambda n: n**2, numbers)",
        "return [n * n for n in numbers]",
    ),
    "linked_lists": Task(
        "(head)",
        "files: [nodes.py]\ninputs: {xs: {list: [0, 200]}}\nlet: {head: nodes.chain(xs)}\n"
        "examples: [{given: {xs: [1]}, expect: {value: 2, next: null}}]",
        "return head and Node(head.value * 2, linked_lists(head.next))",
        "assert head is None or isinstance(head, Node)\n"
        "    return head and Node(head.value + head.value, linked_lists(head.next))",
        "return head and Node(head.value * 2, head.next)",
        "from nodes import Node",
    ),
    "own_dataclass": Task(
        "(p)",
        "inputs: {x: float, n: {int: [1, 1e9]}}\nlet: {p: 'reference.Point(x, n)'}",
        "return Point(p.x / 3, p.n + 1)",
        "assert isinstance(p, Point); return Point(p.x * (1 / 3), 1 + p.n)",
        "return Point(p.x / 3, p.n + 1 + (p.n > 1e7))",
        POINT,
    ),
    "enums": Task(
        "(level, rights)",
        "inputs: {level: {choice: list(reference.Level)}, n: {int: [0, 3]}}\n"
        "let: {rights: reference.Rights(n)}\n"
        "checks: [{name: equal}, {name: in holds, holds: '(result[1] == rights) == (n < 2)'}]",
        "return level.name, rights & ~Rights.WRITE",
        "assert level in Level; return level.name, Rights(rights.value % 2)",
        "return level.name, Rights.READ if rights else rights",
        "import enum\nLevel = enum.IntEnum('Level', 'LOW HIGH')\n"
        "class Rights(enum.Flag):\n    READ = 1\n    WRITE = 2",
    ),
    "functions": Task(
        "(f, x)",
        "inputs: {k: {int: [2, 5]}, f: {function: [abs, operator.neg, 'lambda v: v * k']},"
        " x: {int: [-9, 9]}}\n"
        "examples: [{given: {f: 'lambda v: v - 4', x: 10}, expect: 2}]",
        "return f(f(x))",
        "once = f(x); return f(once)",
        "return f(x)",
    ),
    "stated_list": Task(
        "(xs) -> list[tuple[int, int]]",
        "inputs: {xs: {list: [0, 9]}}",
        "return list(enumerate(xs))",
        "return [(i, xs[i]) for i in range(len(xs))]",
        "return [[i, x] for i, x in enumerate(xs)]",
    ),
    "keyword_only": Task(
        "(x, by=1, *, times=1)",
        "inputs: {x: int, times: {int: [2, 5]}}",
        "return (x + by) * times",
        "return x * times + by * times",
        "return x + by",
    ),
    "grouped_table": Task(
        "(t)",
        SALES + "    examples:\n"
        "      - given: {t: {shop: [b, a, b], day: [2024-01-05, 2024-02-01, 2024-01-31],"
        " price: [1, null, 2.335]}}\n"
        "        expect: {shop: [a, b], day: [2, 1], price: [null, 1.67]}",
        "return t.groupby(['shop', t.day.dt.month], observed=True)[['price']].mean()",
        "g = t.assign(m=t.day.dt.month).groupby(['shop', 'm'], observed=True).price\n"
        "    return (g.sum() / g.count()).to_frame()",
        "return t.fillna({'price': 0}).groupby(['shop', t.day.dt.month], observed=True)"
        "[['price']].mean()",
    ),
    "unordered_table": Task(
        "(t)",
        SALES + "    unordered: true",
        "return t.dropna()",
        "return t[t.price.notna()].sort_values('price')[['price', 'day', 'shop']]",
        "t.dropna(inplace=True); return t",
    ),
    "pd_at_hand": Task(
        "(s)",
        "inputs: {xs: {list: [1, 9], of: float}}\ncall: pd_at_hand(pd.Series(xs))\n"
        "checks: [{name: centred, holds: 'isinstance(result, pd.Series) and"
        " close(result.mean(), 0, max(map(abs, xs)))'}]",
        "return s - s.mean()",
        "return s.sub(s.sum() / len(s))",
        "return (s - s.mean()).to_numpy()",
    ),
    "method_in_call": Task(
        "(x)",
        "inputs: {x: {array: [[2, 9]], of: {float: [-9, 9]}}}\ncall: method_in_call(x).mean()",
        "return x - x.min()",
        "return x - min(x)",
        "return x",
    ),
    "long_output": Task(
        "(n)",
        "prints: true\ninputs: {n: {int: [5000, 6000]}}\nchecks: [{name: all, cases: 5}]",
        "for i in range(n): print(i)",
        "print(*range(n), sep='\\n')",
        "for i in range(n): print(i if i < 4900 else 0)",
    ),
    "large_result": Task(
        "(n)",
        "inputs: {n: {int: [150000, 200000]}}\nchecks: [{name: all, cases: 3}]",
        "return np.arange(n)",
        "return list(range(n))",
        "return np.minimum(np.arange(n), 149000)",
    ),
    "restored_set": Task(
        "(s)",
        "inputs: {s: {set: [0, 9], of: {int: [0, 99]}}}",
        "return len(s)",
        "s |= set(range(100, 200)); s -= set(range(100, 200)); return len(s)",
        "s.add(100); return len(s) - 1",
    ),
    "typed_text": Task(
        "(s, code)",
        "inputs: {s: {text: [0, 4]}, code: {choice: [007, 010]}}\nexamples:\n"
        "- {given: {s: 1.10, code: 007}, expect: {007: 1.10}}\n"
        "- {given: {s: none, code: 010}, expect: {010: none}}",
        "return {code: s}",
        "return dict([(code.zfill(3), s)])",
        "return {int(code): s}",
    ),
    "rounded_example": Task(
        "(a, b)",
        "inputs: {a: {int: [1, 99]}, b: {int: [1, 99]}}\n"
        "examples: [{given: {a: 19, b: 27}, expect: 0.70}]",
        "return a / b",
        "return a * b**-1",
        "return round(a / b, 2)",
    ),
    "data_folder": Task(
        "(n)",
        "files: [data]\ninputs: {n: int}",
        "return n + int(open('data/deep/shift.txt').read())",
        "return n + 7",
        "return n",
    ),
}
if find_spec("torch"):
    TASKS["tensors"] = Task(
        "(logits, y)",
        "inputs: {n: {int: [1, 6]}, x: {array: [n, 3], of: {float: [-5, 5]}},"
        " y: {array: [n], of: {int: [0, 2]}}}\n"
        "call: |\n  import torch\n"
        "  tensors(torch.tensor(x).float().requires_grad_(), torch.tensor(y))",
        "return torch.nn.functional.cross_entropy(logits, y)",
        "return (torch.logsumexp(logits, 1) - logits[torch.arange(len(y)), y]).mean()",
        "return torch.nn.functional.cross_entropy(logits, y, label_smoothing=0.001)",
        "import torch",
    )


def source(id, body):
    task = TASKS[id]
    parameters = task.signature.partition(" ->")[0]
    return f"import numpy as np\n{task.top}\ndef {id}{parameters}:\n    {body}\n"


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    """The results of the right answers and of the wrong ones, from a packed bank."""
    folder = tmp_path_factory.mktemp("kinds")
    files = {
        "exercises/course.yaml": "title: Kinds",
        "exercises/nodes.py": NODES + CHAIN,
        "exercises/data/deep/shift.txt": "7",
    }
    for id, task in TASKS.items():
        keys = textwrap.dedent(task.keys)
        files[f"exercises/{id}.yaml"] = f"title: T\nfunction: {id}{task.signature}\n{keys}"
        files[f"exercises/{id}.py"] = source(id, "raise NotImplementedError")
        files[f"reference/{id}.py"] = source(id, task.solution)
        files[f"right/{id}.py"] = source(id, task.right)
        files[f"wrong/{id}.py"] = source(id, task.wrong)
    write(files, folder)
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        grade("pack", "full.bank", status=0)
        assert sorted(os.listdir()) == ["exercises", "full.bank", "reference", "right", "wrong"]  # noqa: PTH208
        Path("reference").rename("elsewhere")
        return {answers: marks(answers, "--bank", "full.bank") for answers in ("right", "wrong")}


@pytest.mark.parametrize("id", TASKS)
def test_a_right_answer_passes_and_a_wrong_one_fails(graded, id):
    assert graded["right"][id]["status"] == "passed", graded["right"][id]["failure"]
    assert graded["wrong"][id]["status"] == "failed"


@pytest.mark.parametrize(
    "id, field, words",
    [
        ("functions", "call", "f=abs|f=.*neg|f=lambda v: v "),
        ("narrow_ints", "call", r"dtype=np\.uint8"),
        ("dates", "call", r"day=datetime\.date\(20"),
        ("linked_lists", "difference", r"`result\.next\.value` is the first"),
        ("enums", "call", r"level=Level\.\w+, rights=Rights\.WRITE"),
        ("own_dataclass", "got", r"Point\(x=.*, n="),
        ("grouped_table", "got", r"price\n(.*\n)?.*\[\d\.\d\]  <--"),
        ("grouped_table", "difference", "first wrong cell is in row .*, column `'price'`"),
        ("unordered_table", "difference", "It changed its input `t`"),
        ("long_output", "difference", "line 4901"),
    ],
)
def test_the_failure_shows_the_values(graded, id, field, words):
    assert re.search(words, graded["wrong"][id]["failure"][field])


def test_a_wrong_container_is_named(graded):
    diagnosis = graded["wrong"]["stated_list"]["diagnosis"]
    assert diagnosis["id"] == "wrong-type"
    assert "of type `list`, where the task asks for `tuple`" in diagnosis["text"]
