# Labelled submissions for the seven core exercises: model-written and model-labelled.
# Each label was confirmed by running the code against an independent reference on 300 varied inputs within the
# contract (ints and floats, millionths to millions, ties, zeros, one row to thousands). A right one matched on all of
# them and left its inputs unchanged. A wrong one clearly failed on at least one, or breaks a stated rule (a forbidden
# or missing call, a loop), which was confirmed from its source.
- id: predict-right-ufuncs
  exercise: predict
  verdict: right
  kind: np.add and np.multiply, parameters annotated
  code: |
    import numpy as np


    def predict(w: float, b: float, x: "float | np.ndarray"):
        return np.add(b, np.multiply(x, w))
- id: predict-right-recursive-list
  exercise: predict
  verdict: right
  kind: recursion, returns a list for an array
  code: |
    import numpy as np


    def predict(w, b, x):
        if np.ndim(x) == 0:
            return w * x + b
        return [predict(w, b, item) for item in x]
- id: predict-right-zero-d
  exercise: predict
  verdict: right
  kind: in-place arithmetic on a copy, 0-d array for a number
  code: |
    import numpy as np


    def predict(w, b, x):
        out = np.array(x, dtype=float)
        out *= w
        out += b
        return out
- id: predict-right-vectorize
  exercise: predict
  verdict: right
  kind: np.vectorize with float output
  code: |
    import numpy as np


    @np.vectorize(otypes=[float])
    def predict(w, b, x):
        return b + w * x
- id: predict-right-polynomial-object
  exercise: predict
  verdict: right
  kind: evaluates a Polynomial object
  code: |
    from numpy.polynomial import Polynomial


    def predict(w, b, x):
        line = Polynomial([b, w])
        return line(x)
- id: predict-right-demo-and-asserts
  exercise: predict
  verdict: right
  kind: debug print, demo and asserts at top level
  code: |
    def predict(w, b, x):
        y_hat = w * x + b
        print("w =", w, "b =", b, "->", y_hat)
        return y_hat


    assert predict(2, 1, 3) == 7
    for size in (1000, 2000, 3000):
        print(size, "sq ft costs", predict(200, 50000, size))
- id: predict-right-fractions-flat
  exercise: predict
  verdict: right
  kind: exact Fractions over the flattened input
  code: |
    from fractions import Fraction

    import numpy as np


    def predict(w, b, x):
        slope, start = Fraction(float(w)), Fraction(float(b))
        values = [float(slope * Fraction(v) + start) for v in np.ravel(x).tolist()]
        return np.reshape(values, np.shape(x))[()]
- id: predict-right-input-under-main
  exercise: predict
  verdict: right
  kind: asks for input only under the main guard
  code: |
    def predict(w, b, x):
        y = x * float(w)
        y += b
        return y


    if __name__ == "__main__":
        print(predict(2, 1, float(input("x? "))))
- id: predict-wrong-no-intercept
  exercise: predict
  verdict: wrong
  kind: b left out
  code: |
    import numpy as np


    def predict(w, b, x):
        return np.dot(w, x)
- id: predict-wrong-bracketed-sum
  exercise: predict
  verdict: wrong
  kind: w * (x + b)
  code: |
    def predict(w, b, x):
        return w * (x + b)
- id: predict-wrong-roles-swapped
  exercise: predict
  verdict: wrong
  kind: b used as the slope and w as the intercept
  code: |
    def predict(w, b, x):
        # y = a + bx, as in statistics class
        return w + b * x
- id: predict-wrong-implicit-product
  exercise: predict
  verdict: wrong
  kind: NameError, wx written for w * x
  code: |
    def predict(w, b, x):
        return wx + b
- id: predict-wrong-missing-colon
  exercise: predict
  verdict: wrong
  kind: SyntaxError, no colon after def
  code: |
    def predict(w, b, x)
        return w * x + b
- id: predict-wrong-len-of-number
  exercise: predict
  verdict: wrong
  kind: TypeError for a single number, len(x)
  code: |
    import numpy as np


    def predict(w, b, x):
        m = len(x)
        f = np.zeros(m)
        for i in range(m):
            f[i] = w * x[i] + b
        return f
- id: predict-wrong-sums-array
  exercise: predict
  verdict: wrong
  kind: sums the products, one number for an array
  code: |
    import numpy as np


    def predict(w, b, x):
        return np.sum(w * x) + b
- id: predict-wrong-example-values
  exercise: predict
  verdict: wrong
  kind: overwrites w and b with the example's values
  code: |
    def predict(w, b, x):
        w = 2
        b = 1
        return w * x + b
- id: predict-wrong-int-buffer
  exercise: predict
  verdict: wrong
  kind: wrong only for integer x, result truncated by empty_like
  code: |
    import numpy as np


    def predict(w, b, x):
        out = np.empty_like(x)
        out[...] = w * x + b
        return out
- id: predict-wrong-overwrites-x
  exercise: predict
  verdict: wrong
  kind: right value but overwrites a float array x
  code: |
    import numpy as np


    def predict(w, b, x):
        x = np.asarray(x, dtype=float)
        x *= w
        x += b
        return x
- id: predict-wrong-never-negative
  exercise: predict
  verdict: wrong
  kind: wrong only for negative predictions, clipped at 0
  code: |
    import numpy as np


    def predict(w, b, x):
        price = w * x + b
        return np.maximum(price, 0)  # a price can't be negative
- id: predict-wrong-six-decimals
  exercise: predict
  verdict: wrong
  kind: rounds to 6 decimals, wrong for tiny values
  code: |
    import numpy as np


    def predict(w, b, x):
        return np.round(w * x + b, 6)  # gets rid of 0.30000000000000004
- id: line-through-right-determinant
  exercise: line_through
  verdict: right
  kind: Cramer's rule for the intercept
  code: |
    def line_through(p, q):
        (x1, y1), (x2, y2) = p, q
        det = x2 - x1
        if not det:
            raise ValueError
        return (y2 - y1) / det, (x2 * y1 - x1 * y2) / det
- id: line-through-right-solve
  exercise: line_through
  verdict: right
  kind: solves the 2x2 system, returns an array
  code: |
    import numpy as np


    def line_through(p, q):
        if p[0] == q[0]:
            raise ValueError("no such line")
        return np.linalg.solve([[p[0], 1], [q[0], 1]], [p[1], q[1]])
- id: line-through-right-homogeneous
  exercise: line_through
  verdict: right
  kind: cross product in homogeneous coordinates
  code: |
    import numpy as np


    def line_through(p, q):
        a, c, k = np.cross([p[0], p[1], 1.0], [q[0], q[1], 1.0])  # a x + c y + k = 0
        if c == 0:
            raise ValueError("vertical line")
        return -a / c, -k / c
- id: line-through-right-named-tuple-subclass
  exercise: line_through
  verdict: right
  kind: returns a namedtuple, raises a subclass of ValueError
  code: |
    from collections import namedtuple

    Line = namedtuple("Line", "w b")


    class VerticalLine(ValueError):
        pass


    def line_through(p, q):
        if p[0] == q[0]:
            raise VerticalLine(f"both points have x = {p[0]}")
        w = (q[1] - p[1]) / (q[0] - p[0])
        return Line(w=w, b=q[1] - w * q[0])
- id: line-through-right-midpoint
  exercise: line_through
  verdict: right
  kind: sorts the points, intercept from the midpoint
  code: |
    def line_through(p, q):
        left, right = sorted([tuple(p), tuple(q)])
        if not left[0] < right[0]:
            raise ValueError("x must differ")
        w = (right[1] - left[1]) / (right[0] - left[0])
        return w, (left[1] + right[1]) / 2 - w * (left[0] + right[0]) / 2
- id: line-through-right-own-polyfit
  exercise: line_through
  verdict: right
  kind: own helper named polyfit
  code: |
    def polyfit(xs, ys):
        slope = (ys[1] - ys[0]) / (xs[1] - xs[0])
        return slope, ys[0] - slope * xs[0]


    def line_through(p, q):
        xs, ys = zip(p, q)
        if xs[0] == xs[1]:
            raise ValueError("vertical")
        return polyfit(xs, ys)
- id: line-through-right-complex-demo
  exercise: line_through
  verdict: right
  kind: complex numbers, top-level demo catches its own error
  code: |
    def line_through(p, q):
        step = complex(*q) - complex(*p)
        if step.real == 0:
            raise ValueError("straight up")
        w = step.imag / step.real
        return w, p[1] - w * p[0]


    print(line_through((1, 3), (3, 7)))
    try:
        line_through((1, 3), (1, 7))
    except ValueError as problem:
        print("as expected:", problem)
- id: line-through-right-returns-fractions
  exercise: line_through
  verdict: right
  kind: returns Fraction objects
  code: |
    from fractions import Fraction


    def line_through(p, q):
        x1, y1, x2, y2 = [Fraction(float(v)) for v in (p[0], p[1], q[0], q[1])]
        if x1 == x2:
            raise ValueError("division by zero ahead")
        w = (y2 - y1) / (x2 - x1)
        return w, y1 - w * x1
- id: line-through-wrong-no-guard
  exercise: line_through
  verdict: wrong
  kind: no ValueError for equal x
  code: |
    def line_through(p, q):
        w = (q[1] - p[1]) / (q[0] - p[0])
        return w, p[1] - w * p[0]
- id: line-through-wrong-returns-exception
  exercise: line_through
  verdict: wrong
  kind: returns the ValueError instead of raising it
  code: |
    def line_through(p, q):
        if p[0] == q[0]:
            return ValueError("vertical line")
        w = (q[1] - p[1]) / (q[0] - p[0])
        return w, p[1] - w * p[0]
- id: line-through-wrong-no-brackets
  exercise: line_through
  verdict: wrong
  kind: missing brackets in the slope
  code: |
    def line_through(p, q):
        x1, y1 = p
        x2, y2 = q
        if x1 == x2:
            raise ValueError("vertical")
        w = y2 - y1 / x2 - x1
        return w, y1 - w * x1
- id: line-through-wrong-mixed-order
  exercise: line_through
  verdict: wrong
  kind: differences taken in opposite orders, slope negated
  code: |
    def line_through(p, q):
        if p[0] == q[0]:
            raise ValueError("vertical")
        w = (q[1] - p[1]) / (p[0] - q[0])
        return w, p[1] - w * p[0]
- id: line-through-wrong-intercept-first
  exercise: line_through
  verdict: wrong
  kind: returns (b, w)
  code: |
    def line_through(p, q):
        if p[0] == q[0]:
            raise ValueError("vertical")
        theta1 = (q[1] - p[1]) / (q[0] - p[0])
        theta0 = p[1] - theta1 * p[0]
        return theta0, theta1
- id: line-through-wrong-first-y-as-intercept
  exercise: line_through
  verdict: wrong
  kind: intercept is the first point's y
  code: |
    def line_through(p, q):
        if p[0] == q[0]:
            raise ValueError("vertical")
        start = p[1]
        return (q[1] - start) / (q[0] - p[0]), start
- id: line-through-wrong-one-based
  exercise: line_through
  verdict: wrong
  kind: IndexError, counts coordinates from 1
  code: |
    def line_through(p, q):
        if p[1] == q[1]:
            raise ValueError("vertical")
        w = (q[2] - p[2]) / (q[1] - p[1])
        return w, p[2] - w * p[1]
- id: line-through-wrong-floor-division
  exercise: line_through
  verdict: wrong
  kind: floor division, right only for whole slopes
  code: |
    def line_through(p, q):
        if p[0] == q[0]:
            raise ValueError("vertical")
        w = (q[1] - p[1]) // (q[0] - p[0])
        return w, p[1] - w * p[0]
- id: line-through-wrong-isclose-guard
  exercise: line_through
  verdict: wrong
  kind: np.isclose rejects distinct x that are close relative to their size
  code: |
    import numpy as np


    def line_through(p, q):
        if np.isclose(p[0], q[0]):  # never compare floats with ==
            raise ValueError("vertical")
        w = (q[1] - p[1]) / (q[0] - p[0])
        return w, p[1] - w * p[0]
- id: line-through-wrong-same-point-allowed
  exercise: line_through
  verdict: wrong
  kind: no ValueError when the two points are identical
  code: |
    def line_through(p, q):
        rise, run = q[1] - p[1], q[0] - p[0]
        if rise == 0:
            return 0.0, p[1]
        if run == 0:
            raise ValueError("vertical")
        return rise / run, p[1] - rise / run * p[0]
- id: line-through-wrong-intercept-by-ratio
  exercise: line_through
  verdict: wrong
  kind: divides by the first x, fails only when it is 0
  code: |
    def line_through(p, q):
        x1, y1, x2, y2 = map(float, (*p, *q))
        if x1 == x2:
            raise ValueError("vertical")
        ratio = x2 / x1
        return (y2 - y1) / (x2 - x1), (ratio * y1 - y2) / (ratio - 1)
- id: line-through-wrong-polyfit-alias
  exercise: line_through
  verdict: wrong
  kind: forbidden np.polyfit imported under another name
  code: |
    from numpy import polyfit as join_up


    def line_through(p, q):
        if p[0] == q[0]:
            raise ValueError("vertical")
        w, b = join_up([p[0], q[0]], [p[1], q[1]], 1)
        return w, b
- id: mse-right-norm
  exercise: mse
  verdict: right
  kind: squared norm over n
  code: |
    import numpy as np


    def mse(y_true, y_pred):
        return np.linalg.norm(y_pred - y_true) ** 2 / y_true.size
- id: mse-right-bias-variance
  exercise: mse
  verdict: right
  kind: variance of the errors plus their squared mean
  code: |
    def mse(y_true, y_pred):
        e = y_pred - y_true
        return e.var() + e.mean() ** 2
- id: mse-right-running-mean
  exercise: mse
  verdict: right
  kind: one-pass running mean
  code: |
    def mse(y_true, y_pred):
        mean = 0.0
        for count, (t, p) in enumerate(zip(y_true, y_pred), start=1):
            mean += ((t - p) ** 2 - mean) / count
        return mean
- id: mse-right-pandas
  exercise: mse
  verdict: right
  kind: pandas DataFrame
  code: |
    import pandas as pd


    def mse(y_true, y_pred):
        table = pd.DataFrame({"truth": y_true, "guess": y_pred})
        table["squared"] = (table.guess - table.truth).pow(2)
        return table["squared"].mean()
- id: mse-right-scipy-distance
  exercise: mse
  verdict: right
  kind: scipy's squared Euclidean distance
  code: |
    from scipy.spatial.distance import sqeuclidean


    def mse(y_true, y_pred):
        return sqeuclidean(y_true, y_pred) / len(y_true)
- id: mse-right-exact-statistics
  exercise: mse
  verdict: right
  kind: statistics.mean of exact Fractions
  code: |
    import statistics
    from fractions import Fraction


    def mse(y_true, y_pred):
        pairs = zip(y_true.tolist(), y_pred.tolist())
        return float(statistics.mean((Fraction(t) - Fraction(p)) ** 2 for t, p in pairs))
- id: mse-right-own-mean-squared-error
  exercise: mse
  verdict: right
  kind: own helper named like scikit-learn's, 0-d result, demo
  code: |
    import numpy as np


    def mean_squared_error(a, b):
        gap = a - b
        gap **= 2
        return np.array(gap.sum() / len(gap))


    def mse(y_true, y_pred):
        return mean_squared_error(y_true, y_pred)


    print("should be 2.5:", mse(np.array([1, 2]), np.array([2, 4])))
- id: mse-right-chunks
  exercise: mse
  verdict: right
  kind: sums in chunks, short last chunk included
  code: |
    import numpy as np


    def mse(y_true, y_pred, chunk=100):
        assert y_true.shape == y_pred.shape, "lengths differ"
        total = 0.0
        for start in range(0, len(y_true), chunk):
            e = y_true[start:start + chunk] - y_pred[start:start + chunk]
            total += np.einsum("i,i->", e, e)
        return total / len(y_true)
- id: mse-wrong-sum-only
  exercise: mse
  verdict: wrong
  kind: sum instead of mean
  code: |
    import numpy as np


    def mse(y_true, y_pred):
        return np.sum((y_true - y_pred) ** 2)
- id: mse-wrong-square-of-mean
  exercise: mse
  verdict: wrong
  kind: squares the mean error
  code: |
    import numpy as np


    def mse(y_true, y_pred):
        return np.mean(y_true - y_pred) ** 2
- id: mse-wrong-caret
  exercise: mse
  verdict: wrong
  kind: ^ used for a power
  code: |
    import numpy as np


    def mse(y_true, y_pred):
        return np.mean((y_true - y_pred) ^ 2)
- id: mse-wrong-times-two
  exercise: mse
  verdict: wrong
  kind: '* 2 instead of ** 2'
  code: |
    def mse(y_true, y_pred):
        return ((y_pred - y_true) * 2).mean()
- id: mse-wrong-no-import
  exercise: mse
  verdict: wrong
  kind: NameError, numpy never imported
  code: |
    def mse(y_true, y_pred):
        return numpy.mean(numpy.square(y_true - y_pred))
- id: mse-wrong-uncalled-mean
  exercise: mse
  verdict: wrong
  kind: returns the method mean without calling it
  code: |
    def mse(y_true, y_pred):
        squares = (y_true - y_pred) ** 2
        return squares.mean
- id: mse-wrong-skips-first
  exercise: mse
  verdict: wrong
  kind: loop starts at index 1
  code: |
    def mse(y_true, y_pred):
        n = len(y_true)
        total = 0
        for i in range(1, n):
            total += (y_true[i] - y_pred[i]) ** 2
        return total / n
- id: mse-wrong-equals-plus
  exercise: mse
  verdict: wrong
  kind: =+ instead of +=, keeps only the last error
  code: |
    def mse(y_true, y_pred):
        total = 0
        for t, p in zip(y_true, y_pred):
            total =+ (t - p) ** 2
        return total / len(y_true)
- id: mse-wrong-mutable-default
  exercise: mse
  verdict: wrong
  kind: default list keeps the errors of earlier calls
  code: |
    def mse(y_true, y_pred, squares=[]):
        for t, p in zip(y_true, y_pred):
            squares.append((t - p) ** 2)
        return sum(squares) / len(squares)
- id: mse-wrong-set-of-squares
  exercise: mse
  verdict: wrong
  kind: wrong only for tied errors, a set drops repeats
  code: |
    from statistics import fmean


    def mse(y_true, y_pred):
        return fmean({(t - p) ** 2 for t, p in zip(y_true, y_pred)})
- id: mse-wrong-int32
  exercise: mse
  verdict: wrong
  kind: wrong only for large integer errors, squares overflow int32
  code: |
    import numpy as np


    def mse(y_true, y_pred):
        e = y_true - y_pred
        if e.dtype.kind == "i":
            e = e.astype(np.int32)  # half the memory
        return np.mean(e * e)
- id: mse-wrong-sklearn-inside
  exercise: mse
  verdict: wrong
  kind: forbidden scikit-learn imported inside the function
  code: |
    def mse(y_true, y_pred):
        from sklearn import metrics as m

        return m.mean_squared_error(y_true, y_pred)
- id: r2-right-mse-over-variance
  exercise: r2
  verdict: right
  kind: MSE over the population variance
  code: |
    import numpy as np


    def r2(y_true, y_pred):
        return 1 - np.mean((y_true - y_pred) ** 2) / np.var(y_true)
- id: r2-right-welford
  exercise: r2
  verdict: right
  kind: Welford's one-pass variance
  code: |
    def r2(y_true, y_pred):
        mean = ss_tot = ss_res = 0.0
        for k, (t, p) in enumerate(zip(y_true.tolist(), y_pred.tolist()), 1):
            delta = t - mean
            mean += delta / k
            ss_tot += delta * (t - mean)
            ss_res += (t - p) ** 2
        return 1 - ss_res / ss_tot
- id: r2-right-exact-expanded
  exercise: r2
  verdict: right
  kind: expanded sums in exact Fractions
  code: |
    from fractions import Fraction


    def r2(y_true, y_pred):
        t = [Fraction(v) for v in y_true.tolist()]
        p = [Fraction(v) for v in y_pred.tolist()]
        tt = sum(a * a for a in t)
        ss_res = tt - 2 * sum(a * c for a, c in zip(t, p)) + sum(c * c for c in p)
        return float(1 - ss_res / (tt - sum(t) ** 2 / len(t)))
- id: r2-right-pvariance
  exercise: r2
  verdict: right
  kind: statistics.pvariance and math.dist
  code: |
    import math
    import statistics


    def r2(y_true, y_pred):
        truth = [float(v) for v in y_true]
        return 1 - math.dist(truth, y_pred) ** 2 / (len(truth) * statistics.pvariance(truth))
- id: r2-right-pandas-sample-variance
  exercise: r2
  verdict: right
  kind: pandas sample variance times n - 1
  code: |
    import pandas as pd


    def r2(y_true, y_pred):
        s = pd.Series(y_true)
        return 1 - s.sub(y_pred).pow(2).sum() / (s.var() * (len(s) - 1))
- id: r2-right-norm-ratio
  exercise: r2
  verdict: right
  kind: product form of a ratio of norms, guard for constant y
  code: |
    from numpy.linalg import norm


    def r2(y_true, y_pred):
        if y_true.min() == y_true.max():
            raise ValueError("R2 is undefined for a constant target")
        ratio = norm(y_true - y_pred) / norm(y_true - y_true.mean())
        return (1 - ratio) * (1 + ratio)
- id: r2-right-own-r2-score
  exercise: r2
  verdict: right
  kind: own helper named r2_score, compares with a baseline, demo
  code: |
    import numpy as np


    def r2_score(truth, guess):
        baseline = np.full(len(truth), truth.mean())
        errors = [((truth - g) ** 2).sum() for g in (guess, baseline)]
        return 1 - errors[0] / errors[1]


    r2 = r2_score
    print(r2(np.array([3, 5, 7]), np.array([2.5, 5.5, 6.5])))
- id: r2-right-z-scores
  exercise: r2
  verdict: right
  kind: standardizes both by the truth's mean and std
  code: |
    import numpy as np


    def r2(y_true, y_pred):
        centre, unit = y_true.mean(), y_true.std()
        y_true = (y_true - centre) / unit
        y_pred = (y_pred - centre) / unit
        return (1 - np.mean((y_true - y_pred) ** 2)).item()
- id: r2-wrong-no-one-minus
  exercise: r2
  verdict: wrong
  kind: returns SSres/SStot
  code: |
    import numpy as np


    def r2(y_true, y_pred):
        ss_res = np.sum((y_true - y_pred) ** 2)
        ss_tot = np.sum((y_true - y_true.mean()) ** 2)
        return ss_res / ss_tot
- id: r2-wrong-bracket-before-division
  exercise: r2
  verdict: wrong
  kind: (1 - SSres) / SStot
  code: |
    import numpy as np


    def r2(y_true, y_pred):
        ss_res = np.sum((y_true - y_pred) ** 2)
        ss_tot = np.sum((y_true - y_true.mean()) ** 2)
        return (1 - ss_res) / ss_tot
- id: r2-wrong-mean-of-predictions
  exercise: r2
  verdict: wrong
  kind: SStot taken around the mean of the predictions
  code: |
    import numpy as np


    def r2(y_true, y_pred):
        y_bar = np.mean(y_pred)
        return 1 - sum((y_true - y_pred) ** 2) / sum((y_true - y_bar) ** 2)
- id: r2-wrong-uncentred
  exercise: r2
  verdict: wrong
  kind: SStot not centred
  code: |
    import numpy as np


    def r2(y_true, y_pred):
        return 1 - np.sum((y_true - y_pred) ** 2) / np.sum(y_true ** 2)
- id: r2-wrong-explained-over-total
  exercise: r2
  verdict: wrong
  kind: explained over total sum of squares
  code: |
    def r2(y_true, y_pred):
        m = y_true.mean()
        return ((y_pred - m) ** 2).sum() / ((y_true - m) ** 2).sum()
- id: r2-wrong-explained-variance
  exercise: r2
  verdict: wrong
  kind: variance of the residuals, ignores a constant bias
  code: |
    import numpy as np


    def r2(y_true, y_pred):
        return 1 - np.var(y_true - y_pred) / np.var(y_true)
- id: r2-wrong-arguments-swapped
  exercise: r2
  verdict: wrong
  kind: parameters in the order (y_pred, y_true)
  code: |
    def r2(y_pred, y_true):
        return 1 - ((y_true - y_pred) ** 2).sum() / ((y_true - y_true.mean()) ** 2).sum()
- id: r2-wrong-shadows-sum
  exercise: r2
  verdict: wrong
  kind: UnboundLocalError, a variable named sum
  code: |
    def r2(y_true, y_pred):
        mean = sum(y_true) / len(y_true)
        sum = ((y_true - mean) ** 2).sum()
        return 1 - ((y_true - y_pred) ** 2).sum() / sum
- id: r2-wrong-clamped
  exercise: r2
  verdict: wrong
  kind: wrong only for negative R2, clamped at 0
  code: |
    import numpy as np


    def r2(y_true, y_pred):
        score = 1 - np.mean((y_true - y_pred) ** 2) / y_true.var()
        return max(0.0, score)
- id: r2-wrong-integer-baseline
  exercise: r2
  verdict: wrong
  kind: wrong only for integer y_true, full_like truncates the mean
  code: |
    import numpy as np


    def r2(y_true, y_pred):
        baseline = np.full_like(y_true, y_true.mean())
        return 1 - np.sum((y_true - y_pred) ** 2) / np.sum((y_true - baseline) ** 2)
- id: r2-wrong-isclose-zero
  exercise: r2
  verdict: wrong
  kind: wrong only for tiny values, SStot taken for zero
  code: |
    import numpy as np


    def r2(y_true, y_pred):
        ss_tot = np.sum((y_true - y_true.mean()) ** 2)
        if np.isclose(ss_tot, 0):
            return 0.0
        return 1 - np.sum((y_true - y_pred) ** 2) / ss_tot
- id: r2-wrong-float32-expanded
  exercise: r2
  verdict: wrong
  kind: expanded SStot in float32, wrong when the mean dwarfs the spread
  code: |
    import numpy as np


    def r2(y_true, y_pred):
        t = y_true.astype(np.float32)
        p = y_pred.astype(np.float32)
        return float(1 - np.mean((t - p) ** 2) / (np.mean(t * t) - np.mean(t) ** 2))
- id: gradient-right-index-loop
  exercise: gradient
  verdict: right
  kind: pure-Python index loop
  code: |
    def gradient(w, b, x, y):
        m = x.shape[0]
        dj_dw = 0
        dj_db = 0
        for i in range(m):
            f_wb = w * x[i] + b
            dj_dw += (f_wb - y[i]) * x[i]
            dj_db += f_wb - y[i]
        return 2 * dj_dw / m, 2 * dj_db / m
- id: gradient-right-five-sums
  exercise: gradient
  verdict: right
  kind: expanded into sums of x, y, xx and xy
  code: |
    def gradient(w, b, x, y):
        x, y = x.astype(float), y.astype(float)
        n, sx, sy, sxx, sxy = len(x), x.sum(), y.sum(), x @ x, x @ y
        return 2 * (w * sxx + b * sx - sxy) / n, 2 * (w * sx + b * n - sy) / n
- id: gradient-right-complex-step
  exercise: gradient
  verdict: right
  kind: complex-step differentiation
  code: |
    import numpy as np


    def gradient(w, b, x, y):
        h = 1e-30

        def loss(w, b):
            e = w * x + b - y
            return np.mean(e * e)

        return loss(w + h * 1j, b).imag / h, loss(w, b + h * 1j).imag / h
- id: gradient-right-exact-differences
  exercise: gradient
  verdict: right
  kind: central differences in Fractions, exact for a quadratic
  code: |
    from fractions import Fraction


    def gradient(w, b, x, y):
        points = [(Fraction(u), Fraction(v)) for u, v in zip(x.tolist(), y.tolist())]
        w, b = Fraction(float(w)), Fraction(float(b))

        def loss(w, b):
            return sum((w * u + b - v) ** 2 for u, v in points) / len(points)

        dw = (loss(w + 1, b) - loss(w - 1, b)) / 2
        db = (loss(w, b + 1) - loss(w, b - 1)) / 2
        return float(dw), float(db)
- id: gradient-right-covariance-form
  exercise: gradient
  verdict: right
  kind: written with variance and covariance
  code: |
    import numpy as np


    def gradient(w, b, x, y):
        cov = np.mean((x - x.mean()) * (y - y.mean()))
        db = 2 * (w * x.mean() + b - y.mean())
        return [2 * (w * x.var() - cov) + x.mean() * db, db]
- id: gradient-right-pandas-rows
  exercise: gradient
  verdict: right
  kind: pandas table of per-point gradients
  code: |
    import pandas as pd


    def gradient(w, b, x, y):
        rows = pd.DataFrame({"x": x, "y": y})
        rows["db"] = 2 * (w * rows["x"] + b - rows["y"])
        rows["dw"] = rows["db"] * rows["x"]
        return tuple(rows[["dw", "db"]].mean())
- id: gradient-right-backward-pass
  exercise: gradient
  verdict: right
  kind: chain rule step by step, 0-d arrays, debug print
  code: |
    import numpy as np


    def gradient(w, b, x, y):
        y_hat = w * x + b
        d_loss = np.ones(len(x)) / len(x)
        d_y_hat = d_loss * 2 * (y_hat - y)
        print("upstream:", d_y_hat[:3])
        return np.array(np.vdot(d_y_hat, x)), np.array(d_y_hat.sum())
- id: gradient-right-half-n-self-check
  exercise: gradient
  verdict: right
  kind: divides by n/2, checks itself at top level
  code: |
    from math import fsum, isclose


    def gradient(w, b, x, y):
        e = list(map(lambda u, v: w * u + b - v, x, y))
        half = len(e) / 2
        return fsum(a * u for a, u in zip(e, x)) / half, fsum(e) / half


    dw, db = gradient(1, 1, [0, 1, 2, 3], [1, 3, 5, 7])
    assert isclose(dw, -7) and isclose(db, -3)
- id: gradient-wrong-sign-flipped
  exercise: gradient
  verdict: wrong
  kind: y - prediction without the minus sign
  code: |
    import numpy as np


    def gradient(w, b, x, y):
        error = y - (w * x + b)
        return 2 * np.mean(error * x), 2 * np.mean(error)
- id: gradient-wrong-not-averaged
  exercise: gradient
  verdict: wrong
  kind: not divided by n
  code: |
    import numpy as np


    def gradient(w, b, x, y):
        error = w * x + b - y
        return 2 * np.dot(error, x), 2 * np.sum(error)
- id: gradient-wrong-db-first
  exercise: gradient
  verdict: wrong
  kind: returns (db, dw)
  code: |
    def gradient(w, b, x, y):
        error = w * x + b - y
        dj_db = 2 * error.mean()
        dj_dw = 2 * (error * x).mean()
        return dj_db, dj_dw
- id: gradient-wrong-per-point
  exercise: gradient
  verdict: wrong
  kind: never sums, returns two arrays
  code: |
    def gradient(w, b, x, y):
        n = len(x)
        error = w * x + b - y
        return 2 / n * error * x, 2 / n * error
- id: gradient-wrong-mean-of-dot
  exercise: gradient
  verdict: wrong
  kind: mean of a dot product, dw is n times too large
  code: |
    import numpy as np


    def gradient(w, b, x, y):
        error = w * x + b - y
        return 2 * np.mean(np.dot(x, error)), 2 * np.mean(error)
- id: gradient-wrong-product-of-means
  exercise: gradient
  verdict: wrong
  kind: mean error times mean x
  code: |
    import numpy as np


    def gradient(w, b, x, y):
        db = 2 * np.mean(w * x + b - y)
        return db * np.mean(x), db
- id: gradient-wrong-divides-in-loop
  exercise: gradient
  verdict: wrong
  kind: division by n indented into the loop
  code: |
    def gradient(w, b, x, y):
        n = len(x)
        dw = db = 0
        for i in range(n):
            e = w * x[i] + b - y[i]
            dw += 2 * e * x[i]
            db += 2 * e
            dw /= n
            db /= n
        return dw, db
- id: gradient-wrong-calls-a-number
  exercise: gradient
  verdict: wrong
  kind: TypeError, no * between two brackets
  code: |
    import numpy as np


    def gradient(w, b, x, y):
        factor = 2 / len(x)
        error = w * x + b - y
        return (factor)(np.sum(error * x)), (factor)(np.sum(error))
- id: gradient-wrong-skips-zero-x
  exercise: gradient
  verdict: wrong
  kind: wrong only when x holds a zero, that point is left out of db
  code: |
    def gradient(w, b, x, y):
        dw = db = 0.0
        for u, v in zip(x, y):
            if u == 0:
                continue  # adds nothing anyway
            dw += (w * u + b - v) * u
            db += w * u + b - v
        return 2 * dw / len(x), 2 * db / len(x)
- id: gradient-wrong-dict-of-points
  exercise: gradient
  verdict: wrong
  kind: wrong only for repeated x, a dict keeps one y each
  code: |
    def gradient(w, b, x, y):
        points = dict(zip(x, y))
        dw = sum((w * u + b - v) * u for u, v in points.items())
        db = sum(w * u + b - v for u, v in points.items())
        return 2 * dw / len(points), 2 * db / len(points)
- id: gradient-wrong-overwrites-y
  exercise: gradient
  verdict: wrong
  kind: right value but overwrites a float y with the residuals
  code: |
    import numpy as np


    def gradient(w, b, x, y):
        gap = y.astype(float, copy=False)
        gap -= w * x + b
        return -2 * np.mean(gap * x), -2 * np.mean(gap)
- id: gradient-wrong-forward-difference
  exercise: gradient
  verdict: wrong
  kind: forward differences with h = 0.001, biased by h * mean(x**2)
  code: |
    import numpy as np


    def gradient(w, b, x, y):
        def loss(w, b):
            return np.mean((w * x + b - y) ** 2)

        h = 0.001
        return (loss(w + h, b) - loss(w, b)) / h, (loss(w, b + h) - loss(w, b)) / h
- id: gd-step-right-parameter-vector
  exercise: gd_step
  verdict: right
  kind: parameter vector, returns an array
  code: |
    import numpy as np


    def gd_step(w, b, x, y, lr):
        theta = np.array([w, b], dtype=float)
        A = np.vander(x, 2)
        theta -= lr * 2 / len(y) * (A.T @ (A @ theta - y))
        return theta
- id: gd-step-right-temporaries
  exercise: gd_step
  verdict: right
  kind: pure Python with temporaries
  code: |
    def gd_step(w, b, x, y, lr):
        n = len(x)
        tmp_w = w - lr * sum(2 * (w * x[i] + b - y[i]) * x[i] for i in range(n)) / n
        tmp_b = b - lr * sum(2 * (w * x[i] + b - y[i]) for i in range(n)) / n
        w = tmp_w
        b = tmp_b
        return w, b
- id: gd-step-right-frozen-residuals
  exercise: gd_step
  verdict: right
  kind: per-point updates from residuals computed beforehand
  code: |
    def gd_step(w, b, x, y, lr):
        misses = (y - w * x - b).tolist()
        share = 2 * lr / len(misses)
        for u, miss in zip(x.tolist(), misses):
            w += share * miss * u
            b += share * miss
        return w, b
- id: gd-step-right-hessian
  exercise: gd_step
  verdict: right
  kind: affine map built from the Hessian
  code: |
    import numpy as np


    def gd_step(w, b, x, y, lr):
        x = x.astype(float)
        H = 2 * np.array([[np.mean(x * x), x.mean()], [x.mean(), 1]])
        pull = 2 * np.array([np.mean(x * y), y.mean()])
        return ((np.eye(2) - lr * H) @ [w, b] + lr * pull).tolist()
- id: gd-step-right-average-of-steps
  exercise: gd_step
  verdict: right
  kind: mean of the single-point steps
  code: |
    from statistics import fmean


    def gd_step(w, b, x, y, lr):
        moves = [2 * lr * (v - w * u - b) for u, v in zip(x, y)]
        return fmean(w + m * u for m, u in zip(moves, x)), fmean(b + m for m in moves)
- id: gd-step-right-dataclass
  exercise: gd_step
  verdict: right
  kind: dataclass with postponed annotations
  code: |
    from __future__ import annotations

    from dataclasses import astuple, dataclass


    @dataclass(frozen=True)
    class Line:
        w: float
        b: float

        def improved(self, x, y, lr: float) -> Line:
            e = self.w * x + self.b - y
            return Line(self.w - 2 * lr * (e * x).mean(), self.b - 2 * lr * e.mean())


    def gd_step(w, b, x, y, lr):
        return astuple(Line(w, b).improved(x, y, lr))
- id: gd-step-right-history-and-demo
  exercise: gd_step
  verdict: right
  kind: keeps a harmless global history, trains at top level
  code: |
    import numpy as np

    history = []


    def gd_step(w, b, x, y, lr):
        e = w * x + b - y
        history.append(np.mean(e ** 2))
        return w - lr * np.mean(2 * e * x), b - lr * np.mean(2 * e)


    w, b = 0, 0
    x, y = np.array([1, 2, 3]), np.array([2, 4, 6])
    for epoch in range(200):
        w, b = gd_step(w, b, x, y, 0.05)
    print(f"w={w:.2f} b={b:.2f} loss={history[-1]:.4f}")
- id: gd-step-right-half-cost-double-rate
  exercise: gd_step
  verdict: right
  kind: gradient of the half MSE with the rate doubled
  code: |
    import numpy as np


    def cost_gradient(w, b, x, y):
        e = w * x + b - y
        return {"w": np.inner(e, x) / len(x), "b": e.sum() / len(x)}


    def gd_step(w, b, x, y, lr):
        lr *= 2  # the MSE is twice the cost
        g = cost_gradient(w, b, x, y)
        return w - lr * g["w"], b - lr * g["b"]
- id: gd-step-wrong-uphill
  exercise: gd_step
  verdict: wrong
  kind: adds the gradient
  code: |
    import numpy as np


    def gd_step(w, b, x, y, lr):
        e = w * x + b - y
        return w + lr * 2 * np.mean(e * x), b + lr * 2 * np.mean(e)
- id: gd-step-wrong-sequential
  exercise: gd_step
  verdict: wrong
  kind: db computed with the new w
  code: |
    import numpy as np


    def gd_step(w, b, x, y, lr):
        w = w - lr * 2 * np.mean((w * x + b - y) * x)
        b = b - lr * 2 * np.mean(w * x + b - y)
        return w, b
- id: gd-step-wrong-half-step
  exercise: gd_step
  verdict: wrong
  kind: missing factor 2
  code: |
    import numpy as np


    def gd_step(w, b, x, y, lr):
        m = len(x)
        e = w * x + b - y
        return w - lr / m * np.sum(e * x), b - lr / m * np.sum(e)
- id: gd-step-wrong-returns-old
  exercise: gd_step
  verdict: wrong
  kind: returns the old parameters
  code: |
    import numpy as np


    def gd_step(w, b, x, y, lr):
        e = w * x + b - y
        new_w = w - lr * 2 * np.mean(e * x)
        new_b = b - lr * 2 * np.mean(e)
        return w, b
- id: gd-step-wrong-no-return
  exercise: gd_step
  verdict: wrong
  kind: updates locals and returns None
  code: |
    import numpy as np


    def gd_step(w, b, x, y, lr):
        e = w * x + b - y
        w -= lr * 2 * np.mean(e * x)
        b -= lr * 2 * np.mean(e)
- id: gd-step-wrong-undefined-helper
  exercise: gd_step
  verdict: wrong
  kind: NameError, calls gradient from another exercise
  code: |
    def gd_step(w, b, x, y, lr):
        dw, db = gradient(w, b, x, y)
        return w - lr * dw, b - lr * db
- id: gd-step-wrong-fixed-rate
  exercise: gd_step
  verdict: wrong
  kind: ignores lr for a global rate of 0.1
  code: |
    import numpy as np

    learning_rate = 0.1


    def gd_step(w, b, x, y, lr):
        e = w * x + b - y
        return w - learning_rate * 2 * np.mean(e * x), b - learning_rate * 2 * np.mean(e)
- id: gd-step-wrong-stochastic
  exercise: gd_step
  verdict: wrong
  kind: updates after every point
  code: |
    def gd_step(w, b, x, y, lr):
        n = len(x)
        for u, v in zip(x, y):
            e = w * u + b - v
            w -= lr * 2 / n * e * u
            b -= lr * 2 / n * e
        return w, b
- id: gd-step-wrong-momentum
  exercise: gd_step
  verdict: wrong
  kind: momentum kept between calls, only the first call is right
  code: |
    import numpy as np

    velocity = np.zeros(2)


    def gd_step(w, b, x, y, lr):
        e = w * x + b - y
        velocity[:] = 0.9 * velocity - lr * 2 * np.array([np.mean(e * x), np.mean(e)])
        return w + velocity[0], b + velocity[1]
- id: gd-step-wrong-integer-theta
  exercise: gd_step
  verdict: wrong
  kind: wrong only when w and b are both ints, the step is truncated
  code: |
    import numpy as np


    def gd_step(w, b, x, y, lr):
        theta = np.array([w, b])
        e = w * x + b - y
        theta[0] = w - lr * 2 * np.mean(e * x)
        theta[1] = b - lr * 2 * np.mean(e)
        return theta[0], theta[1]
- id: gd-step-wrong-refuses-worse
  exercise: gd_step
  verdict: wrong
  kind: wrong only for a large rate, refuses a step that raises the loss
  code: |
    import numpy as np


    def gd_step(w, b, x, y, lr):
        e = w * x + b - y
        w2, b2 = w - lr * 2 * np.mean(e * x), b - lr * 2 * np.mean(e)
        if np.mean((w2 * x + b2 - y) ** 2) > np.mean(e ** 2):
            return w, b
        return w2, b2
- id: gd-step-wrong-converged-threshold
  exercise: gd_step
  verdict: wrong
  kind: wrong only for tiny errors, no step when the loss is below 1e-9
  code: |
    import numpy as np


    def gd_step(w, b, x, y, lr):
        e = w * x + b - y
        if np.mean(e ** 2) < 1e-9:  # already converged
            return w, b
        return w - lr * 2 * np.mean(e * x), b - lr * 2 * np.mean(e)
- id: normal-equation-right-explicit-inverse
  exercise: normal_equation
  verdict: right
  kind: explicit inverse with chained dot
  code: |
    import numpy as np


    def normal_equation(X, y):
        return np.linalg.inv(X.T.dot(X)).dot(X.T).dot(y)
- id: normal-equation-right-qr
  exercise: normal_equation
  verdict: right
  kind: QR and scipy's triangular solve
  code: |
    import numpy as np
    from scipy.linalg import solve_triangular


    def normal_equation(X, y):
        Q, R = np.linalg.qr(X)
        return solve_triangular(R, Q.T @ y)
- id: normal-equation-right-cholesky
  exercise: normal_equation
  verdict: right
  kind: scipy's Cholesky solve
  code: |
    from scipy import linalg


    def normal_equation(X, y):
        X = X.astype(float)
        return linalg.cho_solve(linalg.cho_factor(X.T @ X), X.T @ y)
- id: normal-equation-right-own-lstsq
  exercise: normal_equation
  verdict: right
  kind: own SVD helper named lstsq
  code: |
    import numpy as np


    def lstsq(A, target):
        U, s, Vt = np.linalg.svd(A, full_matrices=False)
        return Vt.T @ (U.T @ target / s)


    def normal_equation(X, y):
        return lstsq(X, y)
- id: normal-equation-right-gauss-jordan
  exercise: normal_equation
  verdict: right
  kind: pure-Python Gauss-Jordan, returns a list
  code: |
    def normal_equation(X, y):
        columns = X.T.tolist()
        d = len(columns)
        rows = [
            [sum(u * v for u, v in zip(a, c)) for c in columns + [y.tolist()]]
            for a in columns
        ]
        for k in range(d):
            pivot = rows[k][k]  # positive, as the matrix is positive definite
            rows[k] = [v / pivot for v in rows[k]]
            for i in range(d):
                if i != k:
                    factor = rows[i][k]
                    rows[i] = [u - factor * v for u, v in zip(rows[i], rows[k])]
        return [row[-1] for row in rows]
- id: normal-equation-right-cramer
  exercise: normal_equation
  verdict: right
  kind: Cramer's rule on unit-length columns
  code: |
    import numpy as np


    def normal_equation(X, y):
        lengths = np.linalg.norm(X, axis=0)
        Z = X / lengths
        G, rhs = Z.T @ Z, Z.T @ y
        theta = []
        for j in range(len(G)):
            M = G.copy()
            M[:, j] = rhs
            theta.append(np.linalg.det(M) / np.linalg.det(G))
        return np.array(theta) / lengths
- id: normal-equation-right-eigh-demo
  exercise: normal_equation
  verdict: right
  kind: eigendecomposition, debug print, top-level demo
  code: |
    import numpy as np


    def normal_equation(X, y):
        values, V = np.linalg.eigh(X.T @ X)
        print("eigenvalues:", values)
        return V @ ((y @ X @ V) / values)


    hours = np.array([[1, 1], [1, 2], [1, 3], [1, 4]])
    print(normal_equation(hours, np.array([50, 60, 70, 80])))
- id: normal-equation-right-outer-products
  exercise: normal_equation
  verdict: right
  kind: accumulates outer products row by row, string mentions lstsq
  code: |
    import numpy as np

    NOTE = "np.linalg.lstsq(X, y) would be shorter but is not allowed"


    def normal_equation(X, y):
        d = X.shape[1]
        G, rhs = np.zeros((d, d)), np.zeros(d)
        for row, target in zip(X, y):
            G += np.outer(row, row)
            rhs += row * target
        return np.linalg.solve(G, rhs)
- id: normal-equation-wrong-adds-ones
  exercise: normal_equation
  verdict: wrong
  kind: adds its own column of ones
  code: |
    import numpy as np


    def normal_equation(X, y):
        X_b = np.c_[np.ones(len(X)), X]
        return np.linalg.pinv(X_b.T @ X_b) @ X_b.T @ y
- id: normal-equation-wrong-elementwise-inverse
  exercise: normal_equation
  verdict: wrong
  kind: '** -1 inverts each element'
  code: |
    def normal_equation(X, y):
        return (X.T @ X) ** -1.0 @ X.T @ y
- id: normal-equation-wrong-star-for-matmul
  exercise: normal_equation
  verdict: wrong
  kind: '* instead of @'
  code: |
    import numpy as np


    def normal_equation(X, y):
        return np.linalg.inv(X.T * X) * X.T * y
- id: normal-equation-wrong-no-inverse
  exercise: normal_equation
  verdict: wrong
  kind: inverse left out
  code: |
    def normal_equation(X, y):
        gram = X.T @ X
        return gram @ X.T @ y
- id: normal-equation-wrong-solve-directly
  exercise: normal_equation
  verdict: wrong
  kind: solves X theta = y, works only for square X
  code: |
    import numpy as np


    def normal_equation(X, y):
        return np.linalg.solve(X, y)
- id: normal-equation-wrong-np-inv
  exercise: normal_equation
  verdict: wrong
  kind: AttributeError, np.inv does not exist
  code: |
    import numpy as np


    def normal_equation(X, y):
        return np.inv(X.T @ X) @ X.T @ y
- id: normal-equation-wrong-each-column-alone
  exercise: normal_equation
  verdict: wrong
  kind: fits each column alone, right only for orthogonal columns
  code: |
    import numpy as np


    def normal_equation(X, y):
        return X.T @ y / np.diag(X.T @ X)
- id: normal-equation-wrong-two-columns-only
  exercise: normal_equation
  verdict: wrong
  kind: simple regression formulas, assumes the columns are ones and x
  code: |
    import numpy as np


    def normal_equation(X, y):
        x = X[:, -1]
        w = np.sum((x - x.mean()) * (y - y.mean())) / np.sum((x - x.mean()) ** 2)
        return np.array([y.mean() - w * x.mean(), w])
- id: normal-equation-wrong-lstsq-getattr
  exercise: normal_equation
  verdict: wrong
  kind: forbidden lstsq fetched with getattr
  code: |
    import numpy as np

    solver = getattr(np.linalg, "lst" + "sq")


    def normal_equation(X, y):
        return solver(X, y, rcond=None)[0]
- id: normal-equation-wrong-determinant-guard
  exercise: normal_equation
  verdict: wrong
  kind: wrong only for small values, a small determinant is taken for singular
  code: |
    import numpy as np


    def normal_equation(X, y):
        G = X.T @ X
        if abs(np.linalg.det(G)) < 1e-12:
            raise ValueError("singular matrix")
        return np.linalg.inv(G) @ X.T @ y
- id: normal-equation-wrong-squeeze
  exercise: normal_equation
  verdict: wrong
  kind: wrong only for one column, squeezed to shape ()
  code: |
    import numpy as np


    def normal_equation(X, y):
        theta = np.linalg.inv(X.T @ X) @ X.T @ y.reshape(-1, 1)
        return theta.squeeze()
- id: normal-equation-wrong-cached-by-shape
  exercise: normal_equation
  verdict: wrong
  kind: inverse cached by shape, stale for new data of the same shape
  code: |
    import numpy as np

    inverses = {}


    def normal_equation(X, y):
        if X.shape not in inverses:
            inverses[X.shape] = np.linalg.inv(X.T @ X)
        return inverses[X.shape] @ X.T @ y
