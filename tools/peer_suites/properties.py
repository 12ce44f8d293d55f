"""Three properties an exercise for plain pytest with Hypothesis, run beside an `answers.py`."""

# mypy: ignore-errors
# It runs in a scratch folder, where `answers` is the student's file.

import answers
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

settings.register_profile("peers", max_examples=100, deadline=None, database=None, derandomize=True)
settings.load_profile("peers")

# Bounded, and built to be valid without filtering, so that no time goes on rejected examples.
numbers = st.floats(-10, 10)
gaps = st.floats(0.5, 10)
rates = st.floats(0.001, 0.1)
vectors = arrays(float, st.integers(1, 20), elements=numbers)
points = st.tuples(numbers, numbers)


@st.composite
def paired_vectors(draw):
    first = draw(vectors)
    return first, draw(arrays(float, len(first), elements=numbers))


@st.composite
def varied_targets(draw):
    y_true, y_pred = draw(paired_vectors())
    return np.append(y_true, y_true[0] + draw(gaps)), np.append(y_pred, draw(numbers))


@st.composite
def point_pairs(draw):
    p = draw(points)
    return p, (p[0] + draw(gaps), draw(numbers))


@st.composite
def regressions(draw):
    rows, columns = draw(st.integers(1, 20)), draw(st.integers(1, 4))
    # The identity's rows give full column rank whatever was drawn.
    X = np.vstack([np.eye(columns), draw(arrays(float, (rows, columns), elements=numbers))])
    return X, draw(arrays(float, len(X), elements=numbers))


def close(actual, expected):
    return np.allclose(actual, expected, atol=1e-6)


def loss(w, b, x, y):
    return np.mean((w * x + b - y) ** 2)


def slopes(w, b, x, y):
    """Central differences, which are exact on a quadratic for any step."""
    dw = (loss(w + 1, b, x, y) - loss(w - 1, b, x, y)) / 2
    db = (loss(w, b + 1, x, y) - loss(w, b - 1, x, y)) / 2
    return np.array([dw, db])


@given(numbers, numbers, vectors)
def test_predict_matches_polyval(w, b, x):
    assert close(answers.predict(w, b, x), np.polyval([w, b], x))


@given(numbers, numbers)
def test_predict_is_b_at_zero(w, b):
    assert close(answers.predict(w, b, 0), b)


@given(numbers, numbers, numbers)
def test_predict_rises_by_w(w, b, x):
    assert close(answers.predict(w, b, x + 1) - answers.predict(w, b, x), w)


@given(point_pairs())
def test_line_through_meets_both_points(pair):
    w, b = answers.line_through(*pair)
    assert all(close(w * x + b, y) for x, y in pair)


@given(point_pairs())
def test_line_through_ignores_order(pair):
    assert close(answers.line_through(*pair), answers.line_through(*reversed(pair)))


@given(points, numbers)
def test_line_through_refuses_equal_x(p, y):
    with pytest.raises(ValueError):
        answers.line_through(p, (p[0], y))


@given(paired_vectors())
def test_mse_matches_the_norm(data):
    y_true, y_pred = data
    assert close(answers.mse(*data), np.linalg.norm(y_true - y_pred) ** 2 / len(y_true))


@given(paired_vectors(), numbers)
def test_mse_scales_by_the_square(data, c):
    assert close(answers.mse(*(c * y for y in data)), c**2 * answers.mse(*data))


@given(paired_vectors())
def test_mse_is_the_same_for_doubled_data(data):
    assert close(answers.mse(*(np.tile(y, 2) for y in data)), answers.mse(*data))


@given(varied_targets())
def test_r2_matches_the_variance_ratio(data):
    y_true, y_pred = data
    assert close(answers.r2(*data), 1 - np.mean((y_true - y_pred) ** 2) / np.var(y_true))


@given(varied_targets(), gaps)
def test_r2_ignores_units(data, c):
    assert close(answers.r2(*(c * y for y in data)), answers.r2(*data))


@given(varied_targets())
def test_r2_is_zero_for_the_mean(data):
    y_true, _ = data
    assert close(answers.r2(y_true, np.full_like(y_true, y_true.mean())), 0)


@given(numbers, numbers, paired_vectors())
def test_gradient_matches_finite_differences(w, b, data):
    assert close(answers.gradient(w, b, *data), slopes(w, b, *data))


@given(numbers, numbers, vectors)
def test_gradient_is_zero_on_a_perfect_fit(w, b, x):
    assert close(answers.gradient(w, b, x, w * x + b), 0)


@given(numbers, numbers, paired_vectors())
def test_gradient_is_the_same_for_doubled_data(w, b, data):
    doubled = (np.tile(column, 2) for column in data)
    assert close(answers.gradient(w, b, *doubled), answers.gradient(w, b, *data))


@given(numbers, numbers, paired_vectors(), rates)
def test_gd_step_follows_the_slopes(w, b, data, lr):
    assert close(answers.gd_step(w, b, *data, lr), np.array([w, b]) - lr * slopes(w, b, *data))


@given(numbers, numbers, paired_vectors())
def test_gd_step_never_raises_the_loss_at_a_small_rate(w, b, data):
    assert loss(*answers.gd_step(w, b, *data, 0.001), *data) <= loss(w, b, *data) + 1e-9


@given(numbers, numbers, vectors, rates)
def test_gd_step_stays_on_a_perfect_fit(w, b, x, lr):
    assert close(answers.gd_step(w, b, x, w * x + b, lr), (w, b))


@given(regressions())
def test_normal_equation_matches_lstsq(data):
    assert close(answers.normal_equation(*data), np.linalg.lstsq(*data)[0])


@given(regressions())
def test_normal_equation_leaves_orthogonal_residuals(data):
    X, y = data
    assert close(X.T @ (X @ answers.normal_equation(X, y) - y), 0)


@given(regressions(), numbers)
def test_normal_equation_scales_with_y(data, c):
    X, y = data
    assert close(answers.normal_equation(X, c * y), c * answers.normal_equation(X, y))
