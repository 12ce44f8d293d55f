# Submissions for the whole course: model-written and model-labelled.
# Each label was confirmed against an independent reference on 300 varied inputs, or for a broken
# rule from the source.
- id: predict-2-wrong-swapped
  exercise: predict
  verdict: wrong
  kind: "slope and intercept swapped: b*x + w"
  code: |
    def predict(w, b, x):
        return b * x + w
- id: predict-2-wrong-brackets
  exercise: predict
  verdict: wrong
  kind: "intercept added before multiplying: w*(x + b)"
  code: |
    def predict(w, b, x):
        y_hat = w * (x + b)
        return y_hat
- id: predict-2-wrong-no-return
  exercise: predict
  verdict: wrong
  kind: computes the prediction but never returns it
  code: |
    def predict(w, b, x):
        y = w * x + b
- id: predict-2-wrong-loop-only
  exercise: predict
  verdict: wrong
  kind: loops over x, so a single number raises TypeError
  code: |
    import numpy as np


    def predict(w, b, x):
        out = []
        for value in x:
            out.append(w * value + b)
        return np.array(out)
- id: predict-2-wrong-wx
  exercise: predict
  verdict: wrong
  kind: writes wx for w*x, NameError
  code: |
    def predict(w, b, x):
        return wx + b
- id: predict-2-wrong-hardcoded
  exercise: predict
  verdict: wrong
  kind: overwrites w and b with the house example's values
  code: |
    def predict(w, b, x):
        w = 200
        b = 50000
        return w * x + b
- id: predict-2-wrong-like-int
  exercise: predict
  verdict: wrong
  kind: "subtle: result buffer takes x's dtype, so fractions are truncated for integer x"
  code: |
    import numpy as np


    def predict(w, b, x):
        out = np.zeros_like(x)
        out[...] = w * x + b
        return out
- id: predict-2-right-dispatch
  exercise: predict
  verdict: right
  kind: type checks, pure Python for arrays
  code: |
    import numpy as np


    def predict(w, b, x):
        if isinstance(x, np.ndarray):
            return np.array([w * v + b for v in x.ravel().tolist()]).reshape(x.shape)
        if isinstance(x, (int, float, np.number)):
            return w * x + b
        raise TypeError("x must be a number or an array")
- id: predict-2-right-callable
  exercise: predict
  verdict: right
  kind: helper dataclass and demo code
  code: |
    from dataclasses import dataclass


    @dataclass
    class Line:
        slope: float
        intercept: float

        def __call__(self, x):
            return self.intercept + self.slope * x


    def predict(w, b, x):
        return Line(w, b)(x)


    for size in (1000, 2000):
        print(size, predict(200, 50000, size))
- id: predict-2-right-ufuncs
  exercise: predict
  verdict: right
  kind: ufuncs with a finiteness assert
  code: |
    import numpy as np


    def predict(w, b, x):
        assert np.isfinite(w) and np.isfinite(b)
        return np.add(np.multiply(x, w, dtype=float), b)
- id: line_through-2-wrong-run-over-rise
  exercise: line_through
  verdict: wrong
  kind: slope is run over rise
  code: |
    def line_through(p, q):
        (x1, y1), (x2, y2) = p, q
        if x1 == x2:
            raise ValueError("vertical")
        w = (x2 - x1) / (y2 - y1)
        return w, y1 - w * x1
- id: line_through-2-wrong-plus
  exercise: line_through
  verdict: wrong
  kind: intercept is y1 + w*x1 instead of y1 - w*x1
  code: |
    def line_through(p, q):
        if p[0] == q[0]:
            raise ValueError
        w = (q[1] - p[1]) / (q[0] - p[0])
        return w, p[1] + w * p[0]
- id: line_through-2-wrong-brackets
  exercise: line_through
  verdict: wrong
  kind: no brackets round rise and run
  code: |
    def line_through(p, q):
        (x1, y1), (x2, y2) = p, q
        if x1 == x2:
            raise ValueError("vertical")
        w = y2 - y1 / x2 - x1
        return w, y1 - w * x1
- id: line_through-2-wrong-returns-error
  exercise: line_through
  verdict: wrong
  kind: returns the ValueError instead of raising it
  code: |
    def line_through(p, q):
        if p[0] == q[0]:
            return ValueError("same x")
        w = (q[1] - p[1]) / (q[0] - p[0])
        return w, p[1] - w * p[0]
- id: line_through-2-wrong-unpack
  exercise: line_through
  verdict: wrong
  kind: reads p as (x1, x2) and q as (y1, y2)
  code: |
    def line_through(p, q):
        x1, x2 = p
        y1, y2 = q
        if x1 == x2:
            raise ValueError("same x")
        w = (y2 - y1) / (x2 - x1)
        return w, y1 - w * x1
- id: line_through-2-wrong-b-is-y1
  exercise: line_through
  verdict: wrong
  kind: "two slips: intercept is just y1, and equal x is not checked"
  code: |
    def line_through(p, q):
        w = (q[1] - p[1]) / (q[0] - p[0])
        b = p[1]
        return w, b
- id: line_through-2-wrong-isclose
  exercise: line_through
  verdict: wrong
  kind: "subtle: np.isclose rejects distinct but close x values"
  code: |
    import numpy as np


    def line_through(p, q):
        if np.isclose(p[0], q[0]):
            raise ValueError("same x")
        w = (q[1] - p[1]) / (q[0] - p[0])
        return w, p[1] - w * p[0]
- id: line_through-2-right-fractions
  exercise: line_through
  verdict: right
  kind: exact fractions, converts ZeroDivisionError
  code: |
    from fractions import Fraction


    def line_through(p, q):
        x1, y1, x2, y2 = (Fraction(float(v)) for v in (*p, *q))
        try:
            w = (y2 - y1) / (x2 - x1)
        except ZeroDivisionError:
            raise ValueError("vertical line") from None
        return float(w), float(y1 - w * x1)
- id: line_through-2-right-cramer
  exercise: line_through
  verdict: right
  kind: Cramer's rule, namedtuple result
  code: |
    from collections import namedtuple

    Line = namedtuple("Line", "w b")


    def line_through(p, q):
        assert len(p) == len(q) == 2
        det = p[0] - q[0]
        if not det:
            raise ValueError("no such line")
        return Line((p[1] - q[1]) / det, (p[0] * q[1] - q[0] * p[1]) / det)
- id: line_through-2-right-midpoint
  exercise: line_through
  verdict: right
  kind: sorts the points, intercept from the midpoint
  code: |
    def line_through(p, q):
        left, right = sorted([p, q])
        if not left[0] < right[0]:
            raise ValueError("x values must differ")
        w = (right[1] - left[1]) / (right[0] - left[0])
        return w, (left[1] + right[1]) / 2 - w * (left[0] + right[0]) / 2
- id: residuals-2-wrong-sign
  exercise: residuals
  verdict: wrong
  kind: truth minus prediction
  code: |
    import numpy as np


    def residuals(y_true, y_pred):
        return np.array([t - p for t, p in zip(y_true, y_pred)])
- id: residuals-2-wrong-abs
  exercise: residuals
  verdict: wrong
  kind: absolute values of the residuals
  code: |
    def residuals(y_true, y_pred):
        return abs(y_pred - y_true)
- id: residuals-2-wrong-sum
  exercise: residuals
  verdict: wrong
  kind: adds the residuals up into one number
  code: |
    def residuals(y_true, y_pred):
        total = 0
        for i in range(len(y_true)):
            total += y_pred[i] - y_true[i]
        return total
- id: residuals-2-wrong-early-return
  exercise: residuals
  verdict: wrong
  kind: return inside the loop, only the first residual
  code: |
    def residuals(y_true, y_pred):
        r = []
        for i in range(len(y_true)):
            r.append(y_pred[i] - y_true[i])
            return r
- id: residuals-2-wrong-empty-index
  exercise: residuals
  verdict: wrong
  kind: assigns by index into an empty list, IndexError
  code: |
    def residuals(y_true, y_pred):
        r = []
        for i in range(len(y_true)):
            r[i] = y_pred[i] - y_true[i]
        return r
- id: residuals-2-wrong-nested
  exercise: residuals
  verdict: wrong
  kind: nested loops give all n*n pairs instead of matching ones
  code: |
    def residuals(y_true, y_pred):
        return [p - t for p in y_pred for t in y_true]
- id: residuals-2-wrong-round
  exercise: residuals
  verdict: wrong
  kind: "subtle: rounds to 6 decimals, wrong for tiny values"
  code: |
    import numpy as np


    def residuals(y_true, y_pred):
        return np.round(y_pred - y_true, 6)
- id: residuals-2-right-map
  exercise: residuals
  verdict: right
  kind: operator.sub, returns a list
  code: |
    import operator


    def residuals(y_true, y_pred):
        return list(map(operator.sub, y_pred, y_true))
- id: residuals-2-right-diff
  exercise: residuals
  verdict: right
  kind: np.diff of stacked rows with shape guards
  code: |
    import numpy as np


    def residuals(y_true, y_pred):
        if y_true.shape != y_pred.shape or y_true.ndim != 1:
            raise ValueError("need two 1-D arrays of one length")
        return np.diff(np.vstack([y_true, y_pred]), axis=0)[0]
- id: residuals-2-right-copy
  exercise: residuals
  verdict: right
  kind: in place on a float copy
  code: |
    def residuals(y_true, y_pred):
        r = y_true.astype(float)
        r *= -1
        r += y_pred
        return r
- id: mse-2-wrong-square-outside
  exercise: mse
  verdict: wrong
  kind: squares the mean error instead of averaging the squares
  code: |
    import numpy as np


    def mse(y_true, y_pred):
        return np.mean(y_pred - y_true) ** 2
- id: mse-2-wrong-caret
  exercise: mse
  verdict: wrong
  kind: uses ^ (xor) for the power
  code: |
    import numpy as np


    def mse(y_true, y_pred):
        return np.mean((y_pred - y_true) ^ 2)
- id: mse-2-wrong-overwrite
  exercise: mse
  verdict: wrong
  kind: "= instead of += in the loop, only the last row counts"
  code: |
    def mse(y_true, y_pred):
        total = 0
        for t, p in zip(y_true, y_pred):
            total = (p - t) ** 2
        return total / len(y_true)
- id: mse-2-wrong-times-two
  exercise: mse
  verdict: wrong
  kind: multiplies by 2 instead of squaring
  code: |
    import numpy as np


    def mse(y_true, y_pred):
        return np.mean((y_pred - y_true) * 2)
- id: mse-2-wrong-from-one
  exercise: mse
  verdict: wrong
  kind: loop starts at 1 and skips the first row
  code: |
    def mse(y_true, y_pred):
        n = len(y_true)
        s = 0
        for i in range(1, n):
            s += (y_pred[i] - y_true[i]) ** 2
        return s / n
- id: mse-2-wrong-no-sum
  exercise: mse
  verdict: wrong
  kind: divides by n but never sums, returns an array
  code: |
    def mse(y_true, y_pred):
        n = len(y_true)
        return (1 / n) * (y_pred - y_true) ** 2
- id: mse-2-wrong-allclose
  exercise: mse
  verdict: wrong
  kind: "subtle: allclose shortcut returns 0 for tiny errors or large close values"
  code: |
    import numpy as np


    def mse(y_true, y_pred):
        if np.allclose(y_true, y_pred):
            return 0.0
        return np.mean((y_pred - y_true) ** 2)
- id: mse-2-right-bias-variance
  exercise: mse
  verdict: right
  kind: variance plus squared bias
  code: |
    def mse(y_true, y_pred):
        e = y_pred - y_true
        return e.var() + e.mean() ** 2
- id: mse-2-right-running
  exercise: mse
  verdict: right
  kind: running mean in pure Python
  code: |
    def mse(y_true, y_pred):
        mean = 0.0
        for k, (t, p) in enumerate(zip(y_true.tolist(), y_pred.tolist()), 1):
            mean += ((p - t) ** 2 - mean) / k
        return mean
- id: mse-2-right-expanded
  exercise: mse
  verdict: right
  kind: expanded sums with exact fractions
  code: |
    from fractions import Fraction


    def mse(y_true, y_pred):
        t = [Fraction(float(v)) for v in y_true]
        p = [Fraction(float(v)) for v in y_pred]
        cross = sum(a * c for a, c in zip(t, p))
        return float((sum(a * a for a in t) - 2 * cross + sum(c * c for c in p)) / len(t))
- id: mae-2-wrong-abs-outside
  exercise: mae
  verdict: wrong
  kind: absolute value taken after the sum, so errors cancel
  code: |
    def mae(y_true, y_pred):
        return abs(sum(y_pred - y_true)) / len(y_true)
- id: mae-2-wrong-abs-each
  exercise: mae
  verdict: wrong
  kind: difference of absolute values
  code: |
    import numpy as np


    def mae(y_true, y_pred):
        return np.mean(np.abs(y_pred) - np.abs(y_true))
- id: mae-2-wrong-no-divide
  exercise: mae
  verdict: wrong
  kind: sum instead of mean
  code: |
    def mae(y_true, y_pred):
        error = 0
        for t, p in zip(y_true, y_pred):
            error += abs(p - t)
        return error
- id: mae-2-wrong-divide-in-loop
  exercise: mae
  verdict: wrong
  kind: divides by n inside the loop on every pass
  code: |
    def mae(y_true, y_pred):
        total = 0
        for t, p in zip(y_true, y_pred):
            total += abs(p - t)
            total = total / len(y_true)
        return total
- id: mae-2-wrong-fabs
  exercise: mae
  verdict: wrong
  kind: math.fabs on an array, TypeError
  code: |
    import math


    def mae(y_true, y_pred):
        return sum(math.fabs(y_pred - y_true)) / len(y_true)
- id: mae-2-wrong-uncalled
  exercise: mae
  verdict: wrong
  kind: returns the method .mean without calling it
  code: |
    import numpy as np


    def mae(y_true, y_pred):
        return np.abs(y_pred - y_true).mean
- id: mae-2-wrong-dict
  exercise: mae
  verdict: wrong
  kind: "subtle: pairs rows in a dict, so repeated true values are dropped"
  code: |
    def mae(y_true, y_pred):
        pairs = dict(zip(y_true, y_pred))
        return sum(abs(p - t) for t, p in pairs.items()) / len(pairs)
- id: mae-2-right-max-min
  exercise: mae
  verdict: right
  kind: maximum minus minimum
  code: |
    import numpy as np


    def mae(y_true, y_pred):
        return (np.maximum(y_true, y_pred) - np.minimum(y_true, y_pred)).mean()
- id: mae-2-right-masks
  exercise: mae
  verdict: right
  kind: sums the overshoots and undershoots apart
  code: |
    def mae(y_true, y_pred):
        e = y_pred - y_true
        assert e.size > 0, "no data"
        return float(e[e > 0].sum() - e[e < 0].sum()) / e.size
- id: mae-2-right-statistics
  exercise: mae
  verdict: right
  kind: statistics.fmean and self-test
  code: |
    import statistics


    def mae(y_true, y_pred):
        return statistics.fmean(p - t if p > t else t - p for t, p in zip(y_true, y_pred, strict=True))


    assert abs(mae([10, 20, 30], [12, 18, 33]) - 7 / 3) < 1e-9
    print("works!")
- id: rmse-2-wrong-n-outside
  exercise: rmse
  verdict: wrong
  kind: divides by n outside the root
  code: |
    import numpy as np


    def rmse(y_true, y_pred):
        return np.sqrt(np.sum((y_pred - y_true) ** 2)) / len(y_true)
- id: rmse-2-wrong-power-half
  exercise: rmse
  verdict: wrong
  kind: "** 1/2 without brackets halves the MSE instead of taking its root"
  code: |
    import numpy as np


    def rmse(y_true, y_pred):
        return np.mean((y_pred - y_true) ** 2) ** 1/2
- id: rmse-2-wrong-root-first
  exercise: rmse
  verdict: wrong
  kind: root taken before the mean, which gives the MAE
  code: |
    import numpy as np


    def rmse(y_true, y_pred):
        return np.sqrt((y_pred - y_true) ** 2).mean()
- id: rmse-2-wrong-no-import
  exercise: rmse
  verdict: wrong
  kind: math is not imported, NameError
  code: |
    def rmse(y_true, y_pred):
        return math.sqrt(sum((y_pred - y_true) ** 2) / len(y_true))
- id: rmse-2-wrong-wrong-variable
  exercise: rmse
  verdict: wrong
  kind: computes the root but returns the MSE
  code: |
    import numpy as np


    def rmse(y_true, y_pred):
        mse = np.mean((y_pred - y_true) ** 2)
        root = np.sqrt(mse)
        return mse
- id: rmse-2-wrong-brackets
  exercise: rmse
  verdict: wrong
  kind: "squares only y_true: y_pred - y_true**2"
  code: |
    import numpy as np


    def rmse(y_true, y_pred):
        return np.sqrt(np.mean(y_pred - y_true ** 2))
- id: rmse-2-wrong-epsilon
  exercise: rmse
  verdict: wrong
  kind: "subtle: adds 1e-8 under the root, wrong for tiny or zero errors"
  code: |
    import numpy as np


    def rmse(y_true, y_pred):
        return np.sqrt(np.mean((y_pred - y_true) ** 2) + 1e-8)
- id: rmse-2-right-dist
  exercise: rmse
  verdict: right
  kind: math.dist over the root of n
  code: |
    import math


    def rmse(y_true, y_pred):
        return math.dist(y_true, y_pred) / math.sqrt(len(y_true))
- id: rmse-2-right-scaled
  exercise: rmse
  verdict: right
  kind: rescales by the largest miss, zero guard
  code: |
    import numpy as np


    def rmse(y_true, y_pred):
        e = np.abs(y_pred - y_true)
        top = e.max()
        if top == 0:
            return 0
        return top * np.sqrt(np.mean((e / top) ** 2))
- id: rmse-2-right-hypot
  exercise: rmse
  verdict: right
  kind: hypot of the error's mean and standard deviation
  code: |
    import numpy as np


    def rmse(y_true, y_pred):
        if not isinstance(y_true, np.ndarray) or y_true.dtype.kind not in "iuf":
            raise TypeError("expected a numeric array")
        e = y_pred - y_true
        return np.hypot(e.mean(), e.std())
- id: cost-2-wrong-precedence
  exercise: cost
  verdict: wrong
  kind: "1/2*n multiplies by n instead of dividing"
  code: |
    import numpy as np


    def cost(w, b, x, y):
        n = len(x)
        return 1 / 2 * n * np.sum((w * x + b - y) ** 2)
- id: cost-2-wrong-no-half
  exercise: cost
  verdict: wrong
  kind: the plain MSE, not halved
  code: |
    def cost(w, b, x, y):
        return ((w * x + b - y) ** 2).mean()
- id: cost-2-wrong-no-b
  exercise: cost
  verdict: wrong
  kind: leaves the intercept out of the prediction
  code: |
    import numpy as np


    def cost(w, b, x, y):
        return np.sum((w * x - y) ** 2) / (2 * len(x))
- id: cost-2-wrong-sign-b
  exercise: cost
  verdict: wrong
  kind: y - w*x + b lacks brackets, so b has the wrong sign
  code: |
    import numpy as np


    def cost(w, b, x, y):
        return np.sum((y - w * x + b) ** 2) / (2 * len(x))
- id: cost-2-wrong-whole-y
  exercise: cost
  verdict: wrong
  kind: subtracts all of y instead of y[i], returns an array
  code: |
    def cost(w, b, x, y):
        total = 0
        for i in range(len(x)):
            total += (w * x[i] + b - y) ** 2
        return total / (2 * len(x))
- id: cost-2-wrong-implicit-times
  exercise: cost
  verdict: wrong
  kind: "(1/(2*n))(...) without *, calls a float"
  code: |
    import numpy as np


    def cost(w, b, x, y):
        n = len(x)
        return (1 / (2 * n))(np.sum((w * x + b - y) ** 2))
- id: cost-2-wrong-int-buffer
  exercise: cost
  verdict: wrong
  kind: "subtle: predictions stored in zeros_like(x) are truncated for integer x"
  code: |
    import numpy as np


    def cost(w, b, x, y):
        pred = np.zeros_like(x)
        for i in range(len(x)):
            pred[i] = w * x[i] + b
        return np.sum((pred - y) ** 2) / (2 * len(x))
- id: cost-2-right-matrix
  exercise: cost
  verdict: right
  kind: design matrix and column vectors
  code: |
    import numpy as np


    def cost(w, b, x, y):
        A = np.c_[np.ones(len(x)), x]
        e = A @ np.array([[b], [w]]) - y[:, None]
        return (e.T @ e).item() / (2 * len(y))
- id: cost-2-right-while
  exercise: cost
  verdict: right
  kind: while loop, halves each term
  code: |
    def cost(w, b, x, y):
        J, i = 0.0, len(x)
        while i:
            i -= 1
            J += 0.5 * pow(float(y[i]) - (w * float(x[i]) + b), 2) / len(x)
        return J
- id: cost-2-right-expanded
  exercise: cost
  verdict: right
  kind: expanded sums
  code: |
    def cost(w, b, x, y):
        x, y = x.astype(float), y.astype(float)
        n = x.size
        total = w * w * (x @ x) + n * b * b + y @ y
        total += 2 * w * b * x.sum() - 2 * w * (x @ y) - 2 * b * y.sum()
        return total / (2 * n)
- id: r2-2-wrong-ratio
  exercise: r2
  verdict: wrong
  kind: returns SSres/SStot without 1 minus
  code: |
    import numpy as np


    def r2(y_true, y_pred):
        return np.sum((y_true - y_pred) ** 2) / np.sum((y_true - y_true.mean()) ** 2)
- id: r2-2-wrong-pred-mean
  exercise: r2
  verdict: wrong
  kind: SStot is taken about the mean of the predictions
  code: |
    import numpy as np


    def r2(y_true, y_pred):
        y_bar = np.mean(y_pred)
        return 1 - np.sum((y_true - y_pred) ** 2) / np.sum((y_true - y_bar) ** 2)
- id: r2-2-wrong-brackets
  exercise: r2
  verdict: wrong
  kind: "(1 - SSres)/SStot"
  code: |
    import numpy as np


    def r2(y_true, y_pred):
        res = np.sum((y_true - y_pred) ** 2)
        tot = np.sum((y_true - y_true.mean()) ** 2)
        return (1 - res) / tot
- id: r2-2-wrong-corr
  exercise: r2
  verdict: wrong
  kind: squared correlation instead of R2
  code: |
    import numpy as np


    def r2(y_true, y_pred):
        return np.corrcoef(y_true, y_pred)[0, 1] ** 2
- id: r2-2-wrong-sum-over-var
  exercise: r2
  verdict: wrong
  kind: a sum on top but a mean (variance) below
  code: |
    import numpy as np


    def r2(y_true, y_pred):
        return 1 - np.sum((y_true - y_pred) ** 2) / np.var(y_true)
- id: r2-2-wrong-indent
  exercise: r2
  verdict: wrong
  kind: SStot line is outside the loop, so it has only the last row
  code: |
    def r2(y_true, y_pred):
        mean = sum(y_true) / len(y_true)
        res = tot = 0
        for i in range(len(y_true)):
            res += (y_true[i] - y_pred[i]) ** 2
        tot += (y_true[i] - mean) ** 2
        return 1 - res / tot
- id: r2-2-wrong-guard
  exercise: r2
  verdict: wrong
  kind: "subtle: returns 0 when SStot is below 1e-8, wrong for tiny values"
  code: |
    import numpy as np


    def r2(y_true, y_pred):
        tot = np.sum((y_true - y_true.mean()) ** 2)
        if tot < 1e-8:
            return 0.0
        return 1 - np.sum((y_true - y_pred) ** 2) / tot
- id: r2-2-right-pvariance
  exercise: r2
  verdict: right
  kind: statistics.pvariance with a guard for constant truths
  code: |
    from statistics import fmean, pvariance


    def r2(y_true, y_pred):
        t = [float(v) for v in y_true]
        if len(set(t)) < 2:
            raise ValueError("R2 is undefined")
        return 1 - fmean((a - p) ** 2 for a, p in zip(t, y_pred)) / pvariance(t)
- id: r2-2-right-norms
  exercise: r2
  verdict: right
  kind: factored ratio of norms
  code: |
    import numpy as np


    def r2(y_true, y_pred):
        q = np.linalg.norm(y_true - y_pred) / np.linalg.norm(y_true - np.average(y_true))
        return (1 - q) * (1 + q)
- id: r2-2-right-baseline
  exercise: r2
  verdict: right
  kind: improvement over a baseline model, asserts the result is at most 1
  code: |
    import numpy as np


    def r2(y_true, y_pred):
        def loss(guess):
            return np.square(guess - y_true).mean()

        base = loss(np.full(len(y_true), y_true.mean()))
        score = (base - loss(y_pred)) / base
        assert score <= 1
        return score
- id: gradient-2-wrong-sign
  exercise: gradient
  verdict: wrong
  kind: y - prediction with no minus sign, both slopes negated
  code: |
    import numpy as np


    def gradient(w, b, x, y):
        e = y - (w * x + b)
        return 2 * np.mean(e * x), 2 * np.mean(e)
- id: gradient-2-wrong-x-outside
  exercise: gradient
  verdict: wrong
  kind: x multiplies outside the sum, so dw is an array
  code: |
    import numpy as np


    def gradient(w, b, x, y):
        n = len(x)
        e = w * x + b - y
        return (2 / n) * np.sum(e) * x, (2 / n) * np.sum(e)
- id: gradient-2-wrong-mean-twice
  exercise: gradient
  verdict: wrong
  kind: "2/n times a mean divides by n twice"
  code: |
    import numpy as np


    def gradient(w, b, x, y):
        n = len(x)
        e = w * x + b - y
        return 2 / n * np.mean(e * x), 2 / n * np.mean(e)
- id: gradient-2-wrong-brackets
  exercise: gradient
  verdict: wrong
  kind: "in dw only y is multiplied by x: y_hat - y*x"
  code: |
    import numpy as np


    def gradient(w, b, x, y):
        y_hat = w * x + b
        return 2 * np.mean(y_hat - y * x), 2 * np.mean(y_hat - y)
- id: gradient-2-wrong-db-overwrite
  exercise: gradient
  verdict: wrong
  kind: db is assigned, not accumulated, in the loop
  code: |
    def gradient(w, b, x, y):
        dw = db = 0
        n = len(x)
        for i in range(n):
            e = w * x[i] + b - y[i]
            dw += e * x[i]
            db = e
        return 2 * dw / n, 2 * db / n
- id: gradient-2-wrong-two-slips
  exercise: gradient
  verdict: wrong
  kind: "two slips: no factor 2, and returns (db, dw)"
  code: |
    import numpy as np


    def gradient(w, b, x, y):
        e = w * x + b - y
        dw = np.mean(e * x)
        db = np.mean(e)
        return db, dw
- id: gradient-2-wrong-index
  exercise: gradient
  verdict: wrong
  kind: "subtle: looks up y by x.index, wrong when x has repeats"
  code: |
    def gradient(w, b, x, y):
        xs = list(x)
        dw = db = 0
        for v in xs:
            e = w * v + b - y[xs.index(v)]
            dw += e * v
            db += e
        return 2 * dw / len(xs), 2 * db / len(xs)
- id: gradient-2-right-moments
  exercise: gradient
  verdict: right
  kind: expanded into moments
  code: |
    import numpy as np


    def gradient(w, b, x, y):
        x, y = np.asarray(x, float), np.asarray(y, float)
        dw = 2 * (w * np.mean(x * x) + b * x.mean() - np.mean(x * y))
        return dw, 2 * (w * x.mean() + b - y.mean())
- id: gradient-2-right-complex-step
  exercise: gradient
  verdict: right
  kind: complex-step differentiation
  code: |
    import numpy as np


    def gradient(w, b, x, y):
        def loss(w, b):
            e = w * x + b - y
            return np.mean(e * e)

        h = 1e-30
        return loss(w + h * 1j, b).imag / h, loss(w, b + h * 1j).imag / h
- id: gradient-2-right-per-row
  exercise: gradient
  verdict: right
  kind: per-row gradients in pure Python, negated convention
  code: |
    def gradient(w, b, x, y):
        rows = [(-2 * a * (t - w * a - b), -2 * (t - w * a - b)) for a, t in zip(x.tolist(), y.tolist())]
        return tuple(sum(col) / len(rows) for col in zip(*rows))
- id: gd_step-2-wrong-sequential
  exercise: gd_step
  verdict: wrong
  kind: db is computed with the already updated w
  code: |
    import numpy as np


    def gd_step(w, b, x, y, lr):
        w = w - lr * 2 * np.mean((w * x + b - y) * x)
        b = b - lr * 2 * np.mean(w * x + b - y)
        return w, b
- id: gd_step-2-wrong-uphill
  exercise: gd_step
  verdict: wrong
  kind: error is y - prediction and is still subtracted, so it steps uphill
  code: |
    import numpy as np


    def gd_step(w, b, x, y, lr):
        e = y - (w * x + b)
        return w - lr * 2 * np.mean(e * x), b - lr * 2 * np.mean(e)
- id: gd_step-2-wrong-equals-minus
  exercise: gd_step
  verdict: wrong
  kind: "=- typed for -=, so the old w and b are dropped"
  code: |
    import numpy as np


    def gd_step(w, b, x, y, lr):
        e = w * x + b - y
        w =- lr * 2 * np.mean(e * x)
        b =- lr * 2 * np.mean(e)
        return w, b
- id: gd_step-2-wrong-b-uses-dw
  exercise: gd_step
  verdict: wrong
  kind: b is updated with dw
  code: |
    import numpy as np


    def gd_step(w, b, x, y, lr):
        e = w * x + b - y
        dw = 2 * np.mean(e * x)
        db = 2 * np.mean(e)
        return w - lr * dw, b - lr * dw
- id: gd_step-2-wrong-undefined
  exercise: gd_step
  verdict: wrong
  kind: calls gradient, which is not defined or imported
  code: |
    def gd_step(w, b, x, y, lr):
        dw, db = gradient(w, b, x, y)
        return w - lr * dw, b - lr * db
- id: gd_step-2-wrong-old-values
  exercise: gd_step
  verdict: wrong
  kind: computes new values but returns the old w and b
  code: |
    import numpy as np


    def gd_step(w, b, x, y, lr):
        e = w * x + b - y
        new_w = w - lr * 2 * np.mean(e * x)
        new_b = b - lr * 2 * np.mean(e)
        return w, b
- id: gd_step-2-wrong-clip
  exercise: gd_step
  verdict: wrong
  kind: "subtle: clips the gradient to 1000, wrong for large data"
  code: |
    import numpy as np


    def gd_step(w, b, x, y, lr):
        e = w * x + b - y
        dw, db = np.clip([2 * np.mean(e * x), 2 * np.mean(e)], -1000, 1000)
        return w - lr * dw, b - lr * db
- id: gd_step-2-right-theta
  exercise: gd_step
  verdict: right
  kind: parameter vector with design matrix
  code: |
    import numpy as np


    def gd_step(w, b, x, y, lr):
        A = np.column_stack([x, np.ones(len(x))])
        theta = np.array([w, b], dtype=float)
        theta -= 2 * lr / len(x) * A.T @ (A @ theta - y)
        return tuple(theta)
- id: gd_step-2-right-accumulate
  exercise: gd_step
  verdict: right
  kind: updates row by row against frozen old values, guards the rate
  code: |
    def gd_step(w, b, x, y, lr):
        if lr < 0:
            raise ValueError("the learning rate must not be negative")
        new_w, new_b = w, b
        for a, t in zip(x, y):
            pull = 2 * lr * (t - w * a - b) / len(x)
            new_w += pull * a
            new_b += pull
        return new_w, new_b
- id: gd_step-2-right-params
  exercise: gd_step
  verdict: right
  kind: helper class with autograd-style parameters
  code: |
    class Param:
        def __init__(self, value):
            self.value, self.grad = float(value), 0.0


    def gd_step(w, b, x, y, lr):
        k, c = Param(w), Param(b)
        for i in range(len(x)):
            out = 2 * (k.value * x[i] + c.value - y[i]) / len(x)
            k.grad += out * x[i]
            c.grad += out
        return tuple(p.value - lr * p.grad for p in (k, c))
- id: descend_bowl-2-wrong-append-first
  exercise: descend_bowl
  verdict: wrong
  kind: records w before the step instead of after
  code: |
    def descend_bowl(w, lr, steps):
        path = []
        for _ in range(steps):
            path.append(w)
            w -= lr * 2 * w
        return path
- id: descend_bowl-2-wrong-square
  exercise: descend_bowl
  verdict: wrong
  kind: steps by w**2 instead of the slope 2w
  code: |
    def descend_bowl(w, lr, steps):
        path = []
        for _ in range(steps):
            w = w - lr * w ** 2
            path.append(w)
        return path
- id: descend_bowl-2-wrong-stale-slope
  exercise: descend_bowl
  verdict: wrong
  kind: slope is computed once before the loop
  code: |
    def descend_bowl(w, lr, steps):
        slope = 2 * w
        path = []
        for _ in range(steps):
            w = w - lr * slope
            path.append(w)
        return path
- id: descend_bowl-2-wrong-never-updates
  exercise: descend_bowl
  verdict: wrong
  kind: w is never reassigned, so every item is the first step
  code: |
    def descend_bowl(w, lr, steps):
        path = []
        for _ in range(steps):
            new_w = w - lr * 2 * w
            path.append(new_w)
        return path
- id: descend_bowl-2-wrong-append-none
  exercise: descend_bowl
  verdict: wrong
  kind: path = path.append(w) makes path None
  code: |
    def descend_bowl(w, lr, steps):
        path = []
        for _ in range(steps):
            w = w - lr * 2 * w
            path = path.append(w)
        return path
- id: descend_bowl-2-wrong-range-one
  exercise: descend_bowl
  verdict: wrong
  kind: range(1, steps) takes one step too few
  code: |
    def descend_bowl(w, lr, steps):
        path = []
        for i in range(1, steps):
            w = w - lr * 2 * w
            path.append(w)
        return path
- id: descend_bowl-2-wrong-zero-steps
  exercise: descend_bowl
  verdict: wrong
  kind: "subtle: first step is taken before the loop, so 0 steps give one item"
  code: |
    def descend_bowl(w, lr, steps):
        path = [w - lr * 2 * w]
        while len(path) < steps:
            path.append(path[-1] - lr * 2 * path[-1])
        return path
- id: descend_bowl-2-right-closed
  exercise: descend_bowl
  verdict: right
  kind: closed form
  code: |
    def descend_bowl(w, lr, steps):
        return [w * (1 - 2 * lr) ** k for k in range(1, steps + 1)]
- id: descend_bowl-2-right-generator
  exercise: descend_bowl
  verdict: right
  kind: endless generator cut with islice
  code: |
    from itertools import islice


    def roll(w, lr):
        while True:
            w = w - lr * (w + w)
            yield w


    def descend_bowl(w, lr, steps):
        assert steps >= 0 and int(steps) == steps
        return list(islice(roll(w, lr), steps))
- id: descend_bowl-2-right-cumprod
  exercise: descend_bowl
  verdict: right
  kind: cumulative product, prints a warning on divergence
  code: |
    import numpy as np


    def descend_bowl(w, lr, steps):
        if lr > 1:
            print("warning: this will diverge")
        return (w * np.cumprod(np.full(steps, 1.0 - 2 * lr))).tolist()
- id: gradient_descent-2-wrong-loss-after
  exercise: gradient_descent
  verdict: wrong
  kind: records the loss after the step
  code: |
    import numpy as np


    def gradient_descent(x, y, lr, epochs):
        w = b = 0
        losses = []
        for _ in range(epochs):
            e = w * x + b - y
            w -= lr * 2 * np.mean(e * x)
            b -= lr * 2 * np.mean(e)
            losses.append(np.mean((w * x + b - y) ** 2))
        return w, b, losses
- id: gradient_descent-2-wrong-stale
  exercise: gradient_descent
  verdict: wrong
  kind: errors are computed once, before the loop
  code: |
    import numpy as np


    def gradient_descent(x, y, lr, epochs):
        w = b = 0
        losses = []
        e = w * x + b - y
        for _ in range(epochs):
            losses.append(np.mean(e ** 2))
            w -= lr * 2 * np.mean(e * x)
            b -= lr * 2 * np.mean(e)
        return w, b, losses
- id: gradient_descent-2-wrong-no-reset
  exercise: gradient_descent
  verdict: wrong
  kind: gradient sums are not reset between epochs
  code: |
    import numpy as np


    def gradient_descent(x, y, lr, epochs):
        w = b = dw = db = 0
        n = len(x)
        losses = []
        for _ in range(epochs):
            losses.append(np.mean((w * x + b - y) ** 2))
            for i in range(n):
                e = w * x[i] + b - y[i]
                dw += 2 / n * e * x[i]
                db += 2 / n * e
            w -= lr * dw
            b -= lr * db
        return w, b, losses
- id: gradient_descent-2-wrong-return-in-loop
  exercise: gradient_descent
  verdict: wrong
  kind: return is inside the loop, one epoch only
  code: |
    import numpy as np


    def gradient_descent(x, y, lr, epochs):
        w = b = 0
        losses = []
        for _ in range(epochs):
            e = w * x + b - y
            losses.append(np.mean(e ** 2))
            w -= lr * 2 * np.mean(e * x)
            b -= lr * 2 * np.mean(e)
            return w, b, losses
- id: gradient_descent-2-wrong-half-cost
  exercise: gradient_descent
  verdict: wrong
  kind: "two slips: records half the MSE, and the gradient has no factor 2"
  code: |
    import numpy as np


    def gradient_descent(x, y, lr, epochs):
        w = b = 0
        m = len(x)
        losses = []
        for _ in range(epochs):
            e = w * x + b - y
            losses.append(np.sum(e ** 2) / (2 * m))
            w -= lr * np.sum(e * x) / m
            b -= lr * np.sum(e) / m
        return w, b, losses
- id: gradient_descent-2-wrong-squared-mean
  exercise: gradient_descent
  verdict: wrong
  kind: the recorded loss is the squared mean error; w and b are right
  code: |
    import numpy as np


    def gradient_descent(x, y, lr, epochs):
        w = b = 0
        losses = []
        for _ in range(epochs):
            e = w * x + b - y
            losses.append(np.mean(e) ** 2)
            w -= lr * 2 * np.mean(e * x)
            b -= lr * 2 * np.mean(e)
        return w, b, losses
- id: gradient_descent-2-wrong-early-stop
  exercise: gradient_descent
  verdict: wrong
  kind: "subtle: stops early once the loss changes by under 1e-12"
  code: |
    import numpy as np


    def gradient_descent(x, y, lr, epochs):
        w = b = 0
        losses = []
        for i in range(epochs):
            e = w * x + b - y
            losses.append(np.mean(e ** 2))
            w -= lr * 2 * np.mean(e * x)
            b -= lr * 2 * np.mean(e)
            if i > 0 and abs(losses[-2] - losses[-1]) < 1e-12:
                break
        return w, b, losses
- id: gradient_descent-2-right-pure
  exercise: gradient_descent
  verdict: right
  kind: pure Python with progress printing
  code: |
    def gradient_descent(x, y, lr, epochs):
        data = list(zip(x.tolist(), y.tolist()))
        n = len(data)
        w = b = 0.0
        losses = []
        for epoch in range(epochs):
            miss = [w * a + b - t for a, t in data]
            losses.append(sum(e * e for e in miss) / n)
            if epoch % 100 == 0:
                print(f"epoch {epoch}: loss {losses[-1]:.4f}")
            w -= lr * 2 * sum(e * a for e, (a, _) in zip(miss, data)) / n
            b -= lr * 2 * sum(miss) / n
        return w, b, losses
- id: gradient_descent-2-right-hessian
  exercise: gradient_descent
  verdict: right
  kind: precomputed Hessian, losses from the stored path
  code: |
    import numpy as np


    def gradient_descent(x, y, lr, epochs):
        A = np.c_[x, np.ones(len(x))]
        H, g = 2 * A.T @ A / len(x), 2 * A.T @ y / len(x)
        path = [np.zeros(2)]
        for _ in range(epochs):
            path.append(path[-1] - lr * (H @ path[-1] - g))
        return *path[-1], [np.mean((A @ t - y) ** 2) for t in path[:-1]]
- id: gradient_descent-2-right-guards
  exercise: gradient_descent
  verdict: right
  kind: type checks, preallocated losses
  code: |
    import numpy as np


    def gradient_descent(x, y, lr, epochs):
        if not isinstance(epochs, (int, np.integer)) or epochs < 1:
            raise ValueError("epochs must be a positive integer")
        assert x.shape == y.shape and lr > 0
        w, b, losses = 0.0, 0.0, np.empty(epochs)
        for i in range(epochs):
            r = y - w * x - b
            losses[i] = r @ r / r.size
            w, b = w + 2 * lr * (r @ x) / r.size, b + 2 * lr * r.mean()
        return w, b, losses.tolist()
- id: best_learning_rate-2-wrong-argmin-nan
  exercise: best_learning_rate
  verdict: wrong
  kind: np.argmin picks a nan loss
  code: |
    import numpy as np


    def final_loss(x, y, lr, epochs):
        w = b = 0.0
        for _ in range(epochs):
            e = w * x + b - y
            loss = np.mean(e ** 2)
            w -= lr * 2 * np.mean(e * x)
            b -= lr * 2 * np.mean(e)
        return loss


    def best_learning_rate(x, y, rates, epochs):
        finals = [final_loss(x, y, lr, epochs) for lr in rates]
        return rates[np.argmin(finals)]
- id: best_learning_rate-2-wrong-returns-loss
  exercise: best_learning_rate
  verdict: wrong
  kind: returns the lowest loss instead of its rate
  code: |
    import numpy as np


    def final_loss(x, y, lr, epochs):
        w = b = 0.0
        for _ in range(epochs):
            e = w * x + b - y
            loss = np.mean(e ** 2)
            w -= lr * 2 * np.mean(e * x)
            b -= lr * 2 * np.mean(e)
        return loss


    def best_learning_rate(x, y, rates, epochs):
        best = float("inf")
        for lr in rates:
            loss = final_loss(x, y, lr, epochs)
            if loss < best:
                best = loss
        return best
- id: best_learning_rate-2-wrong-best-not-kept
  exercise: best_learning_rate
  verdict: wrong
  kind: best_loss is never updated, so the last finite rate wins
  code: |
    import numpy as np


    def final_loss(x, y, lr, epochs):
        w = b = 0.0
        for _ in range(epochs):
            e = w * x + b - y
            loss = np.mean(e ** 2)
            w -= lr * 2 * np.mean(e * x)
            b -= lr * 2 * np.mean(e)
        return loss


    def best_learning_rate(x, y, rates, epochs):
        best_loss, best_rate = float("inf"), None
        for lr in rates:
            if final_loss(x, y, lr, epochs) < best_loss:
                best_rate = lr
        return best_rate
- id: best_learning_rate-2-wrong-index
  exercise: best_learning_rate
  verdict: wrong
  kind: returns the index instead of the rate
  code: |
    import numpy as np


    def final_loss(x, y, lr, epochs):
        w = b = 0.0
        for _ in range(epochs):
            e = w * x + b - y
            loss = np.mean(e ** 2)
            w -= lr * 2 * np.mean(e * x)
            b -= lr * 2 * np.mean(e)
        return loss


    def best_learning_rate(x, y, rates, epochs):
        finals = [final_loss(x, y, lr, epochs) for lr in rates]
        return np.nanargmin(finals)
- id: best_learning_rate-2-wrong-no-restart
  exercise: best_learning_rate
  verdict: wrong
  kind: w and b are not reset between rates
  code: |
    import numpy as np


    def best_learning_rate(x, y, rates, epochs):
        w = b = 0.0
        best_loss, best_rate = np.inf, None
        for lr in rates:
            for _ in range(epochs):
                e = w * x + b - y
                loss = np.mean(e ** 2)
                w -= lr * 2 * np.mean(e * x)
                b -= lr * 2 * np.mean(e)
            if loss < best_loss:
                best_loss, best_rate = loss, lr
        return best_rate
- id: best_learning_rate-2-wrong-filtered-index
  exercise: best_learning_rate
  verdict: wrong
  kind: filters out overflowed losses, then indexes the unfiltered rates
  code: |
    import numpy as np


    def final_loss(x, y, lr, epochs):
        w = b = 0.0
        for _ in range(epochs):
            e = w * x + b - y
            loss = np.mean(e ** 2)
            w -= lr * 2 * np.mean(e * x)
            b -= lr * 2 * np.mean(e)
        return loss


    def best_learning_rate(x, y, rates, epochs):
        finals = [final_loss(x, y, lr, epochs) for lr in rates]
        finals = [v for v in finals if np.isfinite(v)]
        return rates[finals.index(min(finals))]
- id: best_learning_rate-2-wrong-big-start
  exercise: best_learning_rate
  verdict: wrong
  kind: "subtle: best loss starts at 999999, so large losses give None"
  code: |
    import numpy as np


    def final_loss(x, y, lr, epochs):
        w = b = 0.0
        for _ in range(epochs):
            e = w * x + b - y
            loss = np.mean(e ** 2)
            w -= lr * 2 * np.mean(e * x)
            b -= lr * 2 * np.mean(e)
        return loss


    def best_learning_rate(x, y, rates, epochs):
        best_loss, best_rate = 999999, None
        for lr in rates:
            loss = final_loss(x, y, lr, epochs)
            if loss < best_loss:
                best_loss, best_rate = loss, lr
        return best_rate
- id: best_learning_rate-2-right-errstate
  exercise: best_learning_rate
  verdict: right
  kind: raises on overflow and catches it
  code: |
    import numpy as np


    def final_loss(x, y, lr, epochs):
        w = b = 0.0
        for _ in range(epochs):
            e = w * x + b - y
            loss = np.mean(e ** 2)
            w -= lr * 2 * np.mean(e * x)
            b -= lr * 2 * np.mean(e)
        return loss


    def best_learning_rate(x, y, rates, epochs):
        scores = {}
        for lr in rates:
            try:
                with np.errstate(over="raise", invalid="raise"):
                    scores[lr] = final_loss(x, y, lr, epochs)
            except FloatingPointError:
                print("rate", lr, "overflowed")
        return min(scores, key=scores.get)
- id: best_learning_rate-2-right-vectorised
  exercise: best_learning_rate
  verdict: right
  kind: all rates at once, skips the unused last step
  code: |
    import numpy as np


    def best_learning_rate(x, y, rates, epochs):
        lr = np.array(rates, dtype=float)[:, None]
        w, b = np.zeros_like(lr), np.zeros_like(lr)
        with np.errstate(all="ignore"):
            for _ in range(epochs - 1):
                e = w * x + b - y
                w = w - 2 * lr * (e * x).mean(1, keepdims=True)
                b = b - 2 * lr * e.mean(1, keepdims=True)
            loss = ((w * x + b - y) ** 2).mean(1)
        return rates[int(np.argsort(loss)[0])]
- id: best_learning_rate-2-right-shortcut
  exercise: best_learning_rate
  verdict: right
  kind: single-rate shortcut, sorted pairs, nan test by self-comparison
  code: |
    import numpy as np


    def final_loss(x, y, lr, epochs):
        w = b = 0.0
        for _ in range(epochs):
            e = w * x + b - y
            loss = np.mean(e ** 2)
            w -= lr * 2 * np.mean(e * x)
            b -= lr * 2 * np.mean(e)
        return loss


    def best_learning_rate(x, y, rates, epochs):
        if len(rates) == 1:
            return rates[0]
        runs = [(final_loss(x, y, lr, epochs), lr) for lr in sorted(rates)]
        return sorted(run for run in runs if run[0] == run[0])[0][1]
- id: slope_through_origin-2-wrong-ratio-sums
  exercise: slope_through_origin
  verdict: wrong
  kind: sum of y over sum of x
  code: |
    def slope_through_origin(x, y):
        return sum(y) / sum(x)
- id: slope_through_origin-2-wrong-square-of-sum
  exercise: slope_through_origin
  verdict: wrong
  kind: squares the sum of x instead of summing the squares
  code: |
    import numpy as np


    def slope_through_origin(x, y):
        return np.sum(x * y) / np.sum(x) ** 2
- id: slope_through_origin-2-wrong-centred
  exercise: slope_through_origin
  verdict: wrong
  kind: the slope of the line with a free intercept
  code: |
    import numpy as np


    def slope_through_origin(x, y):
        dx = x - x.mean()
        return np.sum(dx * (y - y.mean())) / np.sum(dx ** 2)
- id: slope_through_origin-2-wrong-y-squared
  exercise: slope_through_origin
  verdict: wrong
  kind: divides by the sum of y squared
  code: |
    import numpy as np


    def slope_through_origin(x, y):
        return np.dot(x, y) / np.dot(y, y)
- id: slope_through_origin-2-wrong-divide-each
  exercise: slope_through_origin
  verdict: wrong
  kind: divides row by row and sums the ratios
  code: |
    def slope_through_origin(x, y):
        w = 0
        for a, t in zip(x, y):
            w += a * t / a ** 2
        return w
- id: slope_through_origin-2-wrong-tuple
  exercise: slope_through_origin
  verdict: wrong
  kind: returns (w, 0) instead of w
  code: |
    import numpy as np


    def slope_through_origin(x, y):
        w = np.sum(x * y) / np.sum(x ** 2)
        return w, 0
- id: slope_through_origin-2-wrong-any-zero
  exercise: slope_through_origin
  verdict: wrong
  kind: "subtle: rejects data if any x is zero, not only if all are"
  code: |
    import numpy as np


    def slope_through_origin(x, y):
        if not x.all():
            raise ValueError("x is all zero")
        return np.sum(x * y) / np.sum(x * x)
- id: slope_through_origin-2-right-weighted
  exercise: slope_through_origin
  verdict: right
  kind: weighted mean of the ratios
  code: |
    import numpy as np


    def slope_through_origin(x, y):
        keep = x != 0
        return np.average(y[keep] / x[keep], weights=x[keep] ** 2.0)
- id: slope_through_origin-2-right-inverse
  exercise: slope_through_origin
  verdict: right
  kind: explicit 1 by 1 inverse
  code: |
    import numpy as np


    def slope_through_origin(x, y):
        X = x.reshape(-1, 1).astype(float)
        return (np.linalg.inv(X.T @ X) @ X.T @ y)[0]
- id: slope_through_origin-2-right-projection
  exercise: slope_through_origin
  verdict: right
  kind: projection on the unit vector
  code: |
    import numpy as np


    def slope_through_origin(x, y):
        length = np.linalg.norm(x)
        assert length > 0, "x is all zero"
        return float(np.inner(x / length, y) / length)
- id: design_matrix-2-wrong-right
  exercise: design_matrix
  verdict: wrong
  kind: ones on the right
  code: |
    import numpy as np


    def design_matrix(X):
        return np.append(X, np.ones((len(X), 1)), axis=1)
- id: design_matrix-2-wrong-flat-ones
  exercise: design_matrix
  verdict: wrong
  kind: hstack with a 1-D ones array, ValueError
  code: |
    import numpy as np


    def design_matrix(X):
        return np.hstack([np.ones(len(X)), X])
- id: design_matrix-2-wrong-no-axis
  exercise: design_matrix
  verdict: wrong
  kind: np.insert without an axis flattens X
  code: |
    import numpy as np


    def design_matrix(X):
        return np.insert(X, 0, 1)
- id: design_matrix-2-wrong-ones-like
  exercise: design_matrix
  verdict: wrong
  kind: adds d columns of ones instead of one
  code: |
    import numpy as np


    def design_matrix(X):
        return np.hstack([np.ones_like(X), X])
- id: design_matrix-2-wrong-ones-args
  exercise: design_matrix
  verdict: wrong
  kind: np.ones(n, 1) without the tuple, TypeError
  code: |
    import numpy as np


    def design_matrix(X):
        n = X.shape[0]
        return np.concatenate((np.ones(n, 1), X), axis=1)
- id: design_matrix-2-wrong-list-plus
  exercise: design_matrix
  verdict: wrong
  kind: "[1] + row on an array adds 1 to each value instead of prepending"
  code: |
    import numpy as np


    def design_matrix(X):
        return np.array([[1] + row for row in X])
- id: design_matrix-2-wrong-already
  exercise: design_matrix
  verdict: wrong
  kind: "subtle: skips the ones if the first column is already all ones"
  code: |
    import numpy as np


    def design_matrix(X):
        if np.all(X[:, 0] == 1):
            return X.copy()
        return np.c_[np.ones(len(X)), X]
- id: design_matrix-2-right-pad
  exercise: design_matrix
  verdict: right
  kind: np.pad
  code: |
    import numpy as np


    def design_matrix(X):
        return np.pad(X, ((0, 0), (1, 0)), constant_values=1)
- id: design_matrix-2-right-shift
  exercise: design_matrix
  verdict: right
  kind: shifts the columns with a matrix product
  code: |
    import numpy as np


    def design_matrix(X):
        d = X.shape[1]
        return X @ np.eye(d, d + 1, k=1) + np.eye(1, d + 1)
- id: design_matrix-2-right-lists
  exercise: design_matrix
  verdict: right
  kind: pure Python rows with a guard
  code: |
    import numpy as np


    def design_matrix(X):
        if np.ndim(X) != 2:
            raise ValueError("X must be a table")
        return np.array([[1.0, *row] for row in X.tolist()])
- id: predict_many-2-wrong-star
  exercise: predict_many
  verdict: wrong
  kind: elementwise product instead of the matrix product
  code: |
    def predict_many(w, b, X):
        return X * w + b
- id: predict_many-2-wrong-order
  exercise: predict_many
  verdict: wrong
  kind: w @ X instead of X @ w
  code: |
    import numpy as np


    def predict_many(w, b, X):
        return np.dot(w, X) + b
- id: predict_many-2-wrong-b-inside
  exercise: predict_many
  verdict: wrong
  kind: b is added inside the sum, so d times
  code: |
    import numpy as np


    def predict_many(w, b, X):
        return np.sum(X * w + b, axis=1)
- id: predict_many-2-wrong-axis
  exercise: predict_many
  verdict: wrong
  kind: sums down the rows instead of along them
  code: |
    def predict_many(w, b, X):
        return (X * w).sum(axis=0) + b
- id: predict_many-2-wrong-comprehension
  exercise: predict_many
  verdict: wrong
  kind: right values but uses a comprehension, which is forbidden
  code: |
    import numpy as np


    def predict_many(w, b, X):
        return np.array([row @ w + b for row in X])
- id: predict_many-2-wrong-column
  exercise: predict_many
  verdict: wrong
  kind: returns shape (n, 1)
  code: |
    def predict_many(w, b, X):
        return X @ w.reshape(-1, 1) + b
- id: predict_many-2-wrong-guess-layout
  exercise: predict_many
  verdict: wrong
  kind: "subtle: transposes X whenever n equals d"
  code: |
    def predict_many(w, b, X):
        if X.shape[0] == len(w):
            X = X.T
        return X @ w + b
- id: predict_many-2-right-einsum
  exercise: predict_many
  verdict: right
  kind: einsum, comment mentions a for loop
  code: |
    import numpy as np


    def predict_many(w, b, X):
        # for each row: no loop needed while einsum is around
        return np.einsum("ij,j->i", X, w) + b
- id: predict_many-2-right-augmented
  exercise: predict_many
  verdict: right
  kind: folds b into the weights
  code: |
    import numpy as np


    def predict_many(w, b, X):
        assert X.shape[1] == w.shape[0], "one weight for each feature"
        return np.c_[np.ones(len(X)), X].dot(np.r_[b, w])
- id: predict_many-2-right-tensordot
  exercise: predict_many
  verdict: right
  kind: tensordot with a demo under a main guard
  code: |
    import numpy as np


    def predict_many(w: np.ndarray, b: float, X: np.ndarray) -> np.ndarray:
        return b + np.tensordot(w, X.T, axes=1)


    if __name__ == "__main__":
        print(predict_many(np.array([2, 3]), 1, np.eye(2)))
- id: gradient_many-2-wrong-no-transpose
  exercise: gradient_many
  verdict: wrong
  kind: X @ r without the transpose
  code: |
    def gradient_many(w, b, X, y):
        r = X @ w + b - y
        return 2 / len(y) * X @ r, 2 * r.mean()
- id: gradient_many-2-wrong-n-is-d
  exercise: gradient_many
  verdict: wrong
  kind: divides by the number of features instead of rows
  code: |
    def gradient_many(w, b, X, y):
        m, n = X.shape
        r = X @ w + b - y
        return 2 / n * X.T @ r, 2 / n * r.sum()
- id: gradient_many-2-wrong-db-array
  exercise: gradient_many
  verdict: wrong
  kind: db is not summed
  code: |
    def gradient_many(w, b, X, y):
        r = X @ w + b - y
        return 2 / len(y) * X.T @ r, 2 / len(y) * r
- id: gradient_many-2-wrong-dw-scalar
  exercise: gradient_many
  verdict: wrong
  kind: dw is summed over the features into one number
  code: |
    import numpy as np


    def gradient_many(w, b, X, y):
        r = X @ w + b - y
        return 2 / len(y) * np.sum(X.T @ r), 2 / len(y) * np.sum(r)
- id: gradient_many-2-wrong-no-b
  exercise: gradient_many
  verdict: wrong
  kind: the misses leave out b
  code: |
    def gradient_many(w, b, X, y):
        r = X @ w - y
        return 2 * X.T @ r / len(y), 2 * r.mean()
- id: gradient_many-2-wrong-column-y
  exercise: gradient_many
  verdict: wrong
  kind: y is made a column, so the misses broadcast to (n, n)
  code: |
    def gradient_many(w, b, X, y):
        r = X @ w + b - y.reshape(-1, 1)
        return 2 / len(y) * X.T @ r, 2 / len(y) * r.sum()
- id: gradient_many-2-wrong-squeeze
  exercise: gradient_many
  verdict: wrong
  kind: "subtle: squeeze makes dw 0-d when d is 1"
  code: |
    import numpy as np


    def gradient_many(w, b, X, y):
        r = (X @ w + b - y)[:, None]
        return np.squeeze(2 / len(y) * X.T @ r), 2 * r.mean()
- id: gradient_many-2-right-gram
  exercise: gradient_many
  verdict: right
  kind: expanded with the Gram matrix
  code: |
    def gradient_many(w, b, X, y):
        X = X.astype(float)
        dw = 2 * (X.T @ X @ w + b * X.sum(0) - X.T @ y) / len(y)
        return dw, 2 * (X.mean(0) @ w + b - y.mean())
- id: gradient_many-2-right-augmented
  exercise: gradient_many
  verdict: right
  kind: one gradient for the augmented matrix, then split
  code: |
    import numpy as np


    def gradient_many(w, b, X, y):
        A = np.insert(X.astype(float), 0, 1, axis=1)
        g = 2 * (A @ np.append(b, w) - y) @ A / len(A)
        return g[1:], g[0]
- id: gradient_many-2-right-broadcast
  exercise: gradient_many
  verdict: right
  kind: broadcast mean with shape asserts
  code: |
    import numpy as np


    def gradient_many(w, b, X, y):
        n, d = X.shape
        assert w.shape == (d,) and y.shape == (n,) and np.isscalar(b)
        r = (X * w).sum(1) + b - y
        return np.mean(2 * r[:, None] * X, axis=0), float(np.mean(2 * r))
- id: standardize-2-wrong-global
  exercise: standardize
  verdict: wrong
  kind: mean and standard deviation of the whole table
  code: |
    import numpy as np


    def standardize(X):
        return (X - np.mean(X)) / np.std(X)
- id: standardize-2-wrong-brackets
  exercise: standardize
  verdict: wrong
  kind: "no brackets: X - mean/std"
  code: |
    def standardize(X):
        return X - X.mean(axis=0) / X.std(axis=0)
- id: standardize-2-wrong-stdev
  exercise: standardize
  verdict: wrong
  kind: statistics.stdev divides by n - 1
  code: |
    import statistics

    import numpy as np


    def standardize(X):
        cols = X.T.tolist()
        return np.array([[(v - statistics.mean(c)) / statistics.stdev(c) for v in c] for c in cols]).T
- id: standardize-2-wrong-variance
  exercise: standardize
  verdict: wrong
  kind: divides by the variance, the root is missing
  code: |
    def standardize(X):
        mu = X.mean(axis=0)
        sigma = ((X - mu) ** 2).mean(axis=0)
        return (X - mu) / sigma
- id: standardize-2-wrong-in-place
  exercise: standardize
  verdict: wrong
  kind: overwrites the input's columns (and truncates for ints)
  code: |
    def standardize(X):
        for j in range(X.shape[1]):
            X[:, j] = (X[:, j] - X[:, j].mean()) / X[:, j].std()
        return X
- id: standardize-2-wrong-no-transpose-back
  exercise: standardize
  verdict: wrong
  kind: collects columns as rows, shape (d, n)
  code: |
    import numpy as np


    def standardize(X):
        return np.array([(c - c.mean()) / c.std() for c in X.T])
- id: standardize-2-wrong-int-copy
  exercise: standardize
  verdict: wrong
  kind: "subtle: X.copy() keeps an integer dtype, truncating the result"
  code: |
    def standardize(X):
        Z = X.copy()
        for j in range(X.shape[1]):
            Z[:, j] = (X[:, j] - X[:, j].mean()) / X[:, j].std()
        return Z
- id: standardize-2-right-zscore
  exercise: standardize
  verdict: right
  kind: scipy.stats.zscore
  code: |
    from scipy import stats


    def standardize(X):
        return stats.zscore(X, axis=0, ddof=0)
- id: standardize-2-right-diag
  exercise: standardize
  verdict: right
  kind: explicit inverse of a diagonal matrix
  code: |
    import numpy as np


    def standardize(X):
        C = X - X.mean(axis=0)
        return C @ np.linalg.inv(np.diag(np.linalg.norm(C, axis=0))) * np.sqrt(len(X))
- id: standardize-2-right-scaler
  exercise: standardize
  verdict: right
  kind: own scaler class with an exact zero guard
  code: |
    import numpy as np


    class StandardScaler:
        def fit(self, X):
            self.mu, self.sigma = X.mean(0), X.std(0)
            self.sigma[self.sigma == 0] = 1
            return self

        def transform(self, X):
            return (X - self.mu) / self.sigma


    def standardize(X):
        return StandardScaler().fit(X).transform(X)
- id: minibatch_epoch-2-wrong-drops-last
  exercise: minibatch_epoch
  verdict: wrong
  kind: n // batch_size drops the short last batch
  code: |
    def minibatch_epoch(w, b, X, y, lr, batch_size):
        for k in range(len(y) // batch_size):
            rows = slice(k * batch_size, (k + 1) * batch_size)
            r = X[rows] @ w + b - y[rows]
            w = w - lr * 2 / len(r) * X[rows].T @ r
            b = b - lr * 2 * r.mean()
        return w, b
- id: minibatch_epoch-2-wrong-whole-n
  exercise: minibatch_epoch
  verdict: wrong
  kind: divides by n instead of the batch's rows
  code: |
    def minibatch_epoch(w, b, X, y, lr, batch_size):
        n = len(y)
        for i in range(0, n, batch_size):
            Xb, yb = X[i:i + batch_size], y[i:i + batch_size]
            r = Xb @ w + b - yb
            w = w - lr * 2 / n * Xb.T @ r
            b = b - lr * 2 / n * r.sum()
        return w, b
- id: minibatch_epoch-2-wrong-in-place
  exercise: minibatch_epoch
  verdict: wrong
  kind: w -= changes the caller's w, and raises for an integer w
  code: |
    def minibatch_epoch(w, b, X, y, lr, batch_size):
        for i in range(0, len(y), batch_size):
            Xb, yb = X[i:i + batch_size], y[i:i + batch_size]
            r = Xb @ w + b - yb
            w -= lr * 2 / len(r) * Xb.T @ r
            b -= lr * 2 * r.mean()
        return w, b
- id: minibatch_epoch-2-wrong-no-stride
  exercise: minibatch_epoch
  verdict: wrong
  kind: range has no step, so the batches overlap
  code: |
    def minibatch_epoch(w, b, X, y, lr, batch_size):
        for i in range(len(y)):
            Xb, yb = X[i:i + batch_size], y[i:i + batch_size]
            r = Xb @ w + b - yb
            w = w - lr * 2 / len(r) * Xb.T @ r
            b = b - lr * 2 * r.mean()
        return w, b
- id: minibatch_epoch-2-wrong-slice-end
  exercise: minibatch_epoch
  verdict: wrong
  kind: slices i:batch_size, so later batches are empty
  code: |
    def minibatch_epoch(w, b, X, y, lr, batch_size):
        for i in range(0, len(y), batch_size):
            Xb, yb = X[i:batch_size], y[i:batch_size]
            r = Xb @ w + b - yb
            w = w - lr * 2 / len(r) * Xb.T @ r
            b = b - lr * 2 / len(r) * r.sum()
        return w, b
- id: minibatch_epoch-2-wrong-update-outside
  exercise: minibatch_epoch
  verdict: wrong
  kind: the update is outside the loop, only the last batch counts
  code: |
    def minibatch_epoch(w, b, X, y, lr, batch_size):
        for i in range(0, len(y), batch_size):
            Xb, yb = X[i:i + batch_size], y[i:i + batch_size]
            r = Xb @ w + b - yb
            dw, db = 2 / len(r) * Xb.T @ r, 2 * r.mean()
        return w - lr * dw, b - lr * db
- id: minibatch_epoch-2-wrong-array-split
  exercise: minibatch_epoch
  verdict: wrong
  kind: "subtle: array_split evens out the batch sizes, wrong only for some n"
  code: |
    import numpy as np


    def minibatch_epoch(w, b, X, y, lr, batch_size):
        count = int(np.ceil(len(y) / batch_size))
        for Xb, yb in zip(np.array_split(X, count), np.array_split(y, count)):
            r = Xb @ w + b - yb
            w = w - lr * 2 / len(r) * Xb.T @ r
            b = b - lr * 2 * r.mean()
        return w, b
- id: minibatch_epoch-2-right-pure
  exercise: minibatch_epoch
  verdict: right
  kind: pure Python, consumes a list of rows
  code: |
    import numpy as np


    def minibatch_epoch(w, b, X, y, lr, batch_size):
        w = [float(v) for v in w]
        rows = list(zip(X.tolist(), y.tolist()))
        while rows:
            batch, rows = rows[:batch_size], rows[batch_size:]
            r = [sum(a * c for a, c in zip(w, row)) + b - t for row, t in batch]
            step = 2 * lr / len(batch)
            w = [v - step * sum(e * row[j] for e, (row, _) in zip(r, batch)) for j, v in enumerate(w)]
            b -= step * sum(r)
        return np.array(w), b
- id: minibatch_epoch-2-right-masks
  exercise: minibatch_epoch
  verdict: right
  kind: batch labels and masks on an augmented matrix
  code: |
    import numpy as np


    def minibatch_epoch(w, b, X, y, lr, batch_size):
        assert batch_size >= 1
        A, theta = np.c_[X, np.ones(len(X))], np.r_[w, b].astype(float)
        label = np.arange(len(X)) // batch_size
        for k in np.unique(label):
            m = label == k
            theta -= 2 * lr * A[m].T @ (A[m] @ theta - y[m]) / m.sum()
        return theta[:-1], theta[-1]
- id: minibatch_epoch-2-right-flush
  exercise: minibatch_epoch
  verdict: right
  kind: accumulates row by row and flushes full batches
  code: |
    import numpy as np


    def minibatch_epoch(w, b, X, y, lr, batch_size):
        w = w.astype(float)
        gw, gb, m = np.zeros(len(w)), 0.0, 0
        for i, row in enumerate(X):
            e = row @ w + b - y[i]
            gw, gb, m = gw + e * row, gb + e, m + 1
            if m == batch_size or i == len(X) - 1:
                w -= lr * 2 * gw / m
                b -= lr * 2 * gb / m
                gw, gb, m = np.zeros(len(w)), 0.0, 0
        return w, b
- id: normal_equation-2-wrong-power
  exercise: normal_equation
  verdict: wrong
  kind: "** -1 is an elementwise reciprocal, not the inverse"
  code: |
    def normal_equation(X, y):
        return (X.T @ X) ** -1.0 @ X.T @ y
- id: normal_equation-2-wrong-adds-ones
  exercise: normal_equation
  verdict: wrong
  kind: adds its own column of ones
  code: |
    import numpy as np


    def normal_equation(X, y):
        X = np.c_[np.ones(len(X)), X]
        return np.linalg.pinv(X.T @ X) @ X.T @ y
- id: normal_equation-2-wrong-stars
  exercise: normal_equation
  verdict: wrong
  kind: "* instead of @"
  code: |
    import numpy as np


    def normal_equation(X, y):
        return np.linalg.inv(X.T * X) * X.T * y
- id: normal_equation-2-wrong-no-inverse
  exercise: normal_equation
  verdict: wrong
  kind: forgets to invert
  code: |
    def normal_equation(X, y):
        return X.T.dot(X).dot(X.T).dot(y)
- id: normal_equation-2-wrong-solve-x
  exercise: normal_equation
  verdict: wrong
  kind: solves X theta = y directly, which needs a square X
  code: |
    import numpy as np


    def normal_equation(X, y):
        return np.linalg.solve(X, y)
- id: normal_equation-2-wrong-column
  exercise: normal_equation
  verdict: wrong
  kind: returns shape (d, 1)
  code: |
    import numpy as np


    def normal_equation(X, y):
        y = y.reshape(-1, 1)
        return np.linalg.inv(X.T @ X) @ X.T @ y
- id: normal_equation-2-wrong-det-guard
  exercise: normal_equation
  verdict: wrong
  kind: "subtle: absolute determinant threshold rejects small-scale data"
  code: |
    import numpy as np


    def normal_equation(X, y):
        A = X.T @ X
        if abs(np.linalg.det(A)) < 1e-10:
            raise ValueError("matrix is singular")
        return np.linalg.solve(A, X.T @ y)
- id: normal_equation-2-right-gauss
  exercise: normal_equation
  verdict: right
  kind: Gauss-Jordan elimination in pure Python
  code: |
    import numpy as np


    def normal_equation(X, y):
        cols, t = X.T.tolist(), y.tolist()
        M = [[sum(a * c for a, c in zip(u, v)) for v in cols + [t]] for u in cols]
        for i in range(len(M)):
            M[i] = [v / M[i][i] for v in M[i]]
            for k in range(len(M)):
                if k != i:
                    M[k] = [a - M[k][i] * c for a, c in zip(M[k], M[i])]
        return np.array([row[-1] for row in M])
- id: normal_equation-2-right-cramer
  exercise: normal_equation
  verdict: right
  kind: Cramer's rule
  code: |
    import numpy as np


    def normal_equation(X, y):
        X = X.astype(float)
        A, v = X.T @ X, X.T @ y
        theta = np.empty(len(v))
        for j in range(len(v)):
            B = A.copy()
            B[:, j] = v
            theta[j] = np.linalg.det(B) / np.linalg.det(A)
        return theta
- id: normal_equation-2-right-matrix
  exercise: normal_equation
  verdict: right
  kind: np.matrix and its explicit inverse, rank assert
  code: |
    import numpy as np


    def normal_equation(X, y):
        assert np.linalg.matrix_rank(X) == X.shape[1], "columns must be independent"
        M = np.matrix(X, dtype=float)
        return ((M.T * M).I * M.T * np.matrix(y).T).A1
- id: least_squares-2-wrong-inverse
  exercise: least_squares
  verdict: wrong
  kind: plain normal equation, fails for dependent columns
  code: |
    import numpy as np


    def least_squares(X, y):
        return np.linalg.inv(X.T @ X) @ X.T @ y
- id: least_squares-2-wrong-vt
  exercise: least_squares
  verdict: wrong
  kind: uses the V transpose from svd as if it were V
  code: |
    import numpy as np


    def least_squares(X, y):
        U, s, V = np.linalg.svd(X, full_matrices=False)
        inv = np.array([1 / v if v > 1e-10 * s[0] else 0 for v in s])
        return V @ np.diag(inv) @ U.T @ y
- id: least_squares-2-wrong-full-svd
  exercise: least_squares
  verdict: wrong
  kind: full_matrices left on, shapes do not match for n > d
  code: |
    import numpy as np


    def least_squares(X, y):
        U, s, Vt = np.linalg.svd(X)
        inv = np.array([1 / v if v > 1e-10 * s[0] else 0 for v in s])
        return Vt.T @ np.diag(inv) @ U.T @ y
- id: least_squares-2-wrong-exact-zero
  exercise: least_squares
  verdict: wrong
  kind: only exactly zero singular values are dropped
  code: |
    import numpy as np


    def least_squares(X, y):
        U, s, Vt = np.linalg.svd(X, full_matrices=False)
        inv = np.array([1 / v if v != 0 else 0 for v in s])
        return Vt.T @ (inv * (U.T @ y))
- id: least_squares-2-wrong-star
  exercise: least_squares
  verdict: wrong
  kind: pinv(X) * y instead of @
  code: |
    import numpy as np


    def least_squares(X, y):
        return np.linalg.pinv(X) * y
- id: least_squares-2-wrong-no-reciprocal
  exercise: least_squares
  verdict: wrong
  kind: multiplies by the singular values instead of dividing
  code: |
    import numpy as np


    def least_squares(X, y):
        U, s, Vt = np.linalg.svd(X, full_matrices=False)
        s[s < 1e-10 * s.max()] = 0
        return Vt.T @ np.diag(s) @ U.T @ y
- id: least_squares-2-wrong-absolute-cutoff
  exercise: least_squares
  verdict: wrong
  kind: "subtle: cutoff 1e-10 is absolute, wrong for large dependent data"
  code: |
    import numpy as np


    def least_squares(X, y):
        U, s, Vt = np.linalg.svd(X, full_matrices=False)
        inv = np.array([1 / v if v > 1e-10 else 0 for v in s])
        return Vt.T @ (inv * (U.T @ y))
- id: least_squares-2-right-rank-one
  exercise: least_squares
  verdict: right
  kind: sum over the singular triples
  code: |
    import numpy as np


    def least_squares(X, y):
        U, s, Vt = np.linalg.svd(X, full_matrices=False)
        theta = np.zeros(X.shape[1])
        for u, sigma, v in zip(U.T, s, Vt):
            if sigma > 1e-10 * s[0]:
                theta += (u @ y) / sigma * v
        return theta
- id: least_squares-2-right-qr
  exercise: least_squares
  verdict: right
  kind: QR first, then the pseudo-inverse of R
  code: |
    import numpy as np


    def least_squares(X, y):
        Q, R = np.linalg.qr(X)
        return np.linalg.pinv(R, 1e-10) @ (Q.T @ y)
- id: least_squares-2-right-orth
  exercise: least_squares
  verdict: right
  kind: solves in an orthonormal basis of the row space
  code: |
    import numpy as np
    from scipy.linalg import orth


    def least_squares(X, y):
        if not X.any():
            return np.zeros(X.shape[1])
        basis = orth(X.T.astype(float), rcond=1e-10)
        Q, R = np.linalg.qr(X @ basis)
        return basis @ np.linalg.solve(R, Q.T @ y)
- id: regressor-2-wrong-factor-two
  exercise: regressor
  verdict: wrong
  kind: descends on the MSE, with a factor 2
  code: |
    import numpy as np


    class SimpleLinearRegressor:
        def __init__(self, learning_rate=0.01, n_iters=1000):
            self.learning_rate = learning_rate
            self.n_iters = n_iters

        def fit(self, x, y):
            x = np.ravel(x)
            self.k_ = self.b_ = 0.0
            for _ in range(self.n_iters):
                e = self.k_ * x + self.b_ - y
                self.k_ -= self.learning_rate * 2 * np.mean(e * x)
                self.b_ -= self.learning_rate * 2 * np.mean(e)
            return self

        def predict(self, x):
            return self.k_ * np.ravel(x) + self.b_
- id: regressor-2-wrong-no-self
  exercise: regressor
  verdict: wrong
  kind: fit does not return self
  code: |
    import numpy as np


    class SimpleLinearRegressor:
        def __init__(self, learning_rate=0.01, n_iters=1000):
            self.learning_rate = learning_rate
            self.n_iters = n_iters

        def fit(self, x, y):
            x = np.ravel(x)
            self.k_ = self.b_ = 0.0
            for _ in range(self.n_iters):
                e = self.k_ * x + self.b_ - y
                self.k_ -= self.learning_rate * np.mean(e * x)
                self.b_ -= self.learning_rate * np.mean(e)

        def predict(self, x):
            return self.k_ * np.ravel(x) + self.b_
- id: regressor-2-wrong-warm-start
  exercise: regressor
  verdict: wrong
  kind: k_ and b_ are zeroed only in __init__, so a refit continues
  code: |
    import numpy as np


    class SimpleLinearRegressor:
        def __init__(self, learning_rate=0.01, n_iters=1000):
            self.learning_rate = learning_rate
            self.n_iters = n_iters
            self.k_ = self.b_ = 0.0

        def fit(self, x, y):
            x = np.ravel(x)
            for _ in range(self.n_iters):
                e = self.k_ * x + self.b_ - y
                self.k_ -= self.learning_rate * np.mean(e * x)
                self.b_ -= self.learning_rate * np.mean(e)
            return self

        def predict(self, x):
            return self.k_ * np.ravel(x) + self.b_
- id: regressor-2-wrong-ignores-settings
  exercise: regressor
  verdict: wrong
  kind: "__init__ stores the defaults instead of its arguments"
  code: |
    import numpy as np


    class SimpleLinearRegressor:
        def __init__(self, learning_rate=0.01, n_iters=1000):
            self.learning_rate = 0.01
            self.n_iters = 1000

        def fit(self, x, y):
            x = np.ravel(x)
            self.k_ = self.b_ = 0.0
            for _ in range(self.n_iters):
                e = self.k_ * x + self.b_ - y
                self.k_ -= self.learning_rate * np.mean(e * x)
                self.b_ -= self.learning_rate * np.mean(e)
            return self

        def predict(self, x):
            return self.k_ * np.ravel(x) + self.b_
- id: regressor-2-wrong-bare-name
  exercise: regressor
  verdict: wrong
  kind: n_iters without self. in fit, NameError
  code: |
    import numpy as np


    class SimpleLinearRegressor:
        def __init__(self, learning_rate=0.01, n_iters=1000):
            self.learning_rate = learning_rate
            self.n_iters = n_iters

        def fit(self, x, y):
            x = np.ravel(x)
            self.k_ = self.b_ = 0.0
            for _ in range(n_iters):
                e = self.k_ * x + self.b_ - y
                self.k_ -= self.learning_rate * np.mean(e * x)
                self.b_ -= self.learning_rate * np.mean(e)
            return self

        def predict(self, x):
            return self.k_ * np.ravel(x) + self.b_
- id: regressor-2-wrong-predict-list
  exercise: regressor
  verdict: wrong
  kind: predict does not convert a list, TypeError
  code: |
    import numpy as np


    class SimpleLinearRegressor:
        def __init__(self, learning_rate=0.01, n_iters=1000):
            self.learning_rate = learning_rate
            self.n_iters = n_iters

        def fit(self, x, y):
            x = np.ravel(x)
            self.k_ = self.b_ = 0.0
            for _ in range(self.n_iters):
                e = self.k_ * x + self.b_ - y
                self.k_ -= self.learning_rate * np.mean(e * x)
                self.b_ -= self.learning_rate * np.mean(e)
            return self

        def predict(self, x):
            return self.k_ * x + self.b_
- id: regressor-2-wrong-column
  exercise: regressor
  verdict: wrong
  kind: "subtle: fit does not flatten a column, so the errors broadcast to (n, n)"
  code: |
    import numpy as np


    class SimpleLinearRegressor:
        def __init__(self, learning_rate=0.01, n_iters=1000):
            self.learning_rate = learning_rate
            self.n_iters = n_iters

        def fit(self, x, y):
            x = np.array(x)
            self.k_ = self.b_ = 0.0
            for _ in range(self.n_iters):
                e = self.k_ * x + self.b_ - y
                self.k_ -= self.learning_rate * np.mean(e * x)
                self.b_ -= self.learning_rate * np.mean(e)
            return self

        def predict(self, x):
            return self.k_ * np.ravel(x) + self.b_
- id: regressor-2-right-dataclass
  exercise: regressor
  verdict: right
  kind: dataclass with read-only properties
  code: |
    from dataclasses import dataclass

    import numpy as np


    @dataclass
    class SimpleLinearRegressor:
        learning_rate: float = 0.01
        n_iters: int = 1000

        k_ = property(lambda self: float(self._theta[0]))
        b_ = property(lambda self: float(self._theta[1]))

        def fit(self, x, y):
            A = np.vander(np.ravel(x).astype(float), 2)
            self._theta = np.zeros(2)
            for _ in range(self.n_iters):
                self._theta -= self.learning_rate * A.T @ (A @ self._theta - y) / len(A)
            return self

        def predict(self, x):
            return np.polyval(self._theta, np.ravel(x))
- id: regressor-2-right-moments
  exercise: regressor
  verdict: right
  kind: precomputed moments, private names, not-fitted guard
  code: |
    import numpy as np


    class SimpleLinearRegressor:
        __slots__ = ("_alpha", "_steps", "k_", "b_")

        def __init__(self, learning_rate=0.01, n_iters=1000):
            self._alpha, self._steps = learning_rate, n_iters
            self.k_ = self.b_ = None

        def fit(self, x, y):
            x = np.array(x, dtype=float).flatten()
            mx, my, mxx, mxy = (float(np.mean(v)) for v in (x, y, x * x, x * y))
            k = b = 0.0
            for _ in range(self._steps):
                k, b = k - self._alpha * (k * mxx + b * mx - mxy), b - self._alpha * (k * mx + b - my)
            self.k_, self.b_ = k, b
            return self

        def predict(self, x):
            if self.k_ is None:
                raise RuntimeError("call fit first")
            return self.k_ * np.array(x) + self.b_
- id: regressor-2-right-inherits
  exercise: regressor
  verdict: right
  kind: base class, column vectors, demo code
  code: |
    import numpy as np


    class Model:
        def __init__(self, learning_rate=0.01, n_iters=1000):
            assert learning_rate > 0
            self.settings = {"rate": learning_rate, "steps": n_iters}


    class SimpleLinearRegressor(Model):
        def fit(self, x, y):
            x, y = np.reshape(x, (-1, 1)), np.reshape(y, (-1, 1))
            self.k_ = self.b_ = 0.0
            for _ in range(self.settings["steps"]):
                e = (self.predict(x)[:, None] - y) * self.settings["rate"] / len(y)
                self.k_ -= (x.T @ e).item()
                self.b_ -= e.sum().item()
            return self

        def predict(self, x):
            return np.reshape(x, -1) * self.k_ + self.b_


    demo = SimpleLinearRegressor(0.1, 50).fit([1, 2, 3], [2, 4, 6])
    print(demo.predict([4]))
- id: fit_with_sklearn-2-wrong-no-instance
  exercise: fit_with_sklearn
  verdict: wrong
  kind: calls fit on the class, not on an instance
  code: |
    from sklearn.linear_model import LinearRegression


    def fit_with_sklearn(X, y):
        model = LinearRegression
        model.fit(X, y)
        return model.coef_, model.intercept_
- id: fit_with_sklearn-2-wrong-first-coef
  exercise: fit_with_sklearn
  verdict: wrong
  kind: returns only the first weight, as a scalar
  code: |
    from sklearn.linear_model import LinearRegression


    def fit_with_sklearn(X, y):
        model = LinearRegression().fit(X, y)
        return model.coef_[0], model.intercept_
- id: fit_with_sklearn-2-wrong-underscore
  exercise: fit_with_sklearn
  verdict: wrong
  kind: coef and intercept without the trailing underscore
  code: |
    from sklearn.linear_model import LinearRegression


    def fit_with_sklearn(X, y):
        model = LinearRegression().fit(X, y)
        return model.coef, model.intercept
- id: fit_with_sklearn-2-wrong-swapped
  exercise: fit_with_sklearn
  verdict: wrong
  kind: returns (b, w)
  code: |
    from sklearn.linear_model import LinearRegression


    def fit_with_sklearn(X, y):
        model = LinearRegression().fit(X, y)
        return model.intercept_, model.coef_
- id: fit_with_sklearn-2-wrong-split
  exercise: fit_with_sklearn
  verdict: wrong
  kind: fits only a training split
  code: |
    from sklearn.linear_model import LinearRegression
    from sklearn.model_selection import train_test_split


    def fit_with_sklearn(X, y):
        X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.2, random_state=42)
        model = LinearRegression().fit(X_train, y_train)
        return model.coef_, model.intercept_
- id: fit_with_sklearn-2-wrong-scaled
  exercise: fit_with_sklearn
  verdict: wrong
  kind: standardizes X first and does not undo it
  code: |
    from sklearn.linear_model import LinearRegression


    def fit_with_sklearn(X, y):
        model = LinearRegression().fit((X - X.mean(0)) / X.std(0), y)
        return model.coef_, model.intercept_
- id: fit_with_sklearn-2-wrong-reshape
  exercise: fit_with_sklearn
  verdict: wrong
  kind: "subtle: reshape(-1, 1) works only for one feature"
  code: |
    from sklearn.linear_model import LinearRegression


    def fit_with_sklearn(X, y):
        model = LinearRegression().fit(X.reshape(-1, 1), y)
        return model.coef_, model.intercept_
- id: fit_with_sklearn-2-right-pipeline
  exercise: fit_with_sklearn
  verdict: right
  kind: pipeline with scaling that is undone
  code: |
    from sklearn import linear_model as lm, pipeline, preprocessing


    def fit_with_sklearn(X, y):
        pipe = pipeline.make_pipeline(preprocessing.StandardScaler(), lm.LinearRegression()).fit(X, y)
        w = pipe[1].coef_ / pipe[0].scale_
        return w, pipe[1].intercept_ - w @ pipe[0].mean_
- id: fit_with_sklearn-2-right-column-y
  exercise: fit_with_sklearn
  verdict: right
  kind: local aliased import, column target unpacked again
  code: |
    def fit_with_sklearn(X, y):
        from sklearn.linear_model import LinearRegression as OLS

        assert X.shape[0] > X.shape[1]
        model = OLS().fit(X, y[:, None])
        return model.coef_[0], model.intercept_.item()
- id: fit_with_sklearn-2-right-subclass
  exercise: fit_with_sklearn
  verdict: right
  kind: subclass, intercept from the prediction at zero
  code: |
    import numpy as np
    import sklearn.linear_model


    class Line(sklearn.linear_model.LinearRegression):
        def parameters(self):
            return self.coef_.copy(), self.predict(np.zeros((1, self.n_features_in_)))[0]


    def fit_with_sklearn(X, y):
        return Line().fit(X, y).parameters()
