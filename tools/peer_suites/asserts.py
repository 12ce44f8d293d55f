"""Three worked examples an exercise, for the graders that run fixed asserts."""

from typing import Any

# Each example is (arguments, expected value). A list among the arguments is passed as an array.
EXAMPLES: dict[str, list[tuple[tuple[Any, ...], Any]]] = {
    "predict": [
        ((2, 1, 3), 7),
        ((3, -2, 4), 10),
        ((200, 50000, [0, 3000]), [50000, 650000]),
    ],
    "line_through": [
        (((1, 3), (3, 7)), (2, 1)),
        (((0, 4), (2, 3)), (-0.5, 4)),
        (((5, 2), (-1, 2)), (0, 2)),
    ],
    "mse": [
        (([3, 5, 7], [2, 6, 10]), 11 / 3),
        (([1, 2], [2, 4]), 2.5),
        (([1.5], [1.5]), 0),
    ],
    "r2": [
        (([3, 5, 7], [2.5, 5.5, 6.5]), 0.90625),
        (([2, 4, 6], [4, 4, 4]), 0),
        (([1, 2, 3], [3, 2, 1]), -3),
    ],
    "gradient": [
        ((1, 1, [0, 1, 2, 3], [1, 3, 5, 7]), (-7, -3)),
        ((0, 0, [1, 2, 3], [2, 4, 6]), (-56 / 3, -8)),
        ((2, 0, [1, 2, 3], [2, 4, 6]), (0, 0)),
    ],
    "gd_step": [
        ((0, 0, [1, 2, 3], [2, 4, 6], 0.1), (28 / 15, 0.8)),
        ((1, 1, [0, 1, 2, 3], [1, 3, 5, 7], 0.01), (1.07, 1.03)),
        ((2, 0, [1, 2, 3], [2, 4, 6], 0.5), (2, 0)),
    ],
    "normal_equation": [
        (([[1, 1], [1, 2], [1, 3], [1, 4]], [50, 60, 70, 80]), [40, 10]),
        (([[1, 0], [1, 1], [1, 2]], [0, 0, 3]), [-0.5, 1.5]),
        (([[1], [2]], [2, 4]), [2]),
    ],
}
EXERCISES = frozenset(EXAMPLES)
ASSERT_COUNT = sum(len(examples) for examples in EXAMPLES.values())


def assert_lines(exercise: str) -> list[str]:
    """Python statements that need `np` and the exercise's function in scope."""
    return [
        f"assert np.allclose({exercise}({', '.join(map(_literal, arguments))}), {expected!r})"
        for arguments, expected in EXAMPLES[exercise]
    ]


def _literal(argument: object) -> str:
    return f"np.array({argument!r})" if isinstance(argument, list) else repr(argument)
