# Submissions for the whole course: model-written and model-labelled.
# Each label was confirmed against an independent reference on 300 varied inputs, or for a broken
# rule from the source.
- id: predict-wrong-1-minus-b
  exercise: predict
  verdict: wrong
  kind: "subtracts the intercept"
  code: |
    def predict(w, b, x):
        return w * x - b
- id: predict-wrong-1-brackets
  exercise: predict
  verdict: wrong
  kind: "adds b to x before multiplying: w * (x + b)"
  code: |
    def predict(w, b, x):
        return w * (x + b)
- id: predict-wrong-1-wx-name
  exercise: predict
  verdict: wrong
  kind: "NameError: writes wx for w * x"
  code: |
    def predict(w, b, x):
        y_hat = wx + b
        return y_hat
- id: predict-wrong-1-loop-only
  exercise: predict
  verdict: wrong
  kind: "loops over x, so a single number raises TypeError"
  code: |
    import numpy as np


    def predict(w, b, x):
        out = []
        for value in x:
            out.append(w * value + b)
        return np.array(out)
- id: predict-wrong-1-house-numbers
  exercise: predict
  verdict: wrong
  kind: "overwrites w and b with the house example's numbers"
  code: |
    def predict(w, b, x):
        w = 200
        b = 50000
        return w * x + b
- id: predict-wrong-1-float-cast
  exercise: predict
  verdict: wrong
  kind: "float() of the result raises TypeError for an array"
  code: |
    def predict(w, b, x):
        return float(w * x + b)
- id: predict-wrong-1-zeros-like
  exercise: predict
  verdict: wrong
  kind: "subtle: stores into zeros_like(x), which truncates when x holds ints"
  code: |
    import numpy as np


    def predict(w, b, x):
        out = np.zeros_like(x)
        out[...] = w * x + b
        return out
- id: predict-right-1-ufuncs
  exercise: predict
  verdict: right
  kind: "np.add and np.multiply"
  code: |
    import numpy as np


    def predict(w, b, x):
        return np.add(np.multiply(x, w), b)
- id: predict-right-1-branch
  exercise: predict
  verdict: right
  kind: "separate branches for a number and an array, with a print"
  code: |
    import numpy as np


    def predict(w, b, x):
        print("predicting", x)
        if np.ndim(x) == 0:
            return b + w * x
        return np.array([b + w * v for v in x])
- id: predict-right-1-vectorize
  exercise: predict
  verdict: right
  kind: "np.vectorize of an inner function"
  code: |
    import numpy as np


    def predict(w, b, x):
        def line(v):
            return w * v + b
        return np.vectorize(line, otypes=[float])(x)
- id: line_through-wrong-1-run-over-rise
  exercise: line_through
  verdict: wrong
  kind: "slope is run over rise"
  code: |
    def line_through(p, q):
        x1, y1 = p
        x2, y2 = q
        if x1 == x2:
            raise ValueError("vertical")
        w = (x2 - x1) / (y2 - y1)
        return w, y1 - w * x1
- id: line_through-wrong-1-no-brackets
  exercise: line_through
  verdict: wrong
  kind: "missing brackets in the slope: y2 - y1 / x2 - x1"
  code: |
    def line_through(p, q):
        x1, y1 = p
        x2, y2 = q
        if x1 == x2:
            raise ValueError("vertical")
        w = y2 - y1 / x2 - x1
        return w, y1 - w * x1
- id: line_through-wrong-1-plus-intercept
  exercise: line_through
  verdict: wrong
  kind: "intercept is y1 + w * x1"
  code: |
    def line_through(p, q):
        if p[0] == q[0]:
            raise ValueError
        w = (q[1] - p[1]) / (q[0] - p[0])
        b = p[1] + w * p[0]
        return (w, b)
- id: line_through-wrong-1-returns-error
  exercise: line_through
  verdict: wrong
  kind: "returns the ValueError instead of raising it"
  code: |
    def line_through(p, q):
        if p[0] == q[0]:
            return ValueError("same x")
        w = (q[1] - p[1]) / (q[0] - p[0])
        return w, p[1] - w * p[0]
- id: line_through-wrong-1-unpack
  exercise: line_through
  verdict: wrong
  kind: "reads p as the two x values and q as the two y values"
  code: |
    def line_through(p, q):
        x1, x2 = p
        y1, y2 = q
        if x1 == x2:
            raise ValueError("same x")
        w = (y2 - y1) / (x2 - x1)
        return w, y1 - w * x1
- id: line_through-wrong-1-two-slips
  exercise: line_through
  verdict: wrong
  kind: "two slips: no check for equal x, and the intercept mixes q's y with p's x"
  code: |
    def line_through(p, q):
        w = (q[1] - p[1]) / (q[0] - p[0])
        b = q[1] - w * p[0]
        return w, b
- id: line_through-wrong-1-abs-run
  exercise: line_through
  verdict: wrong
  kind: "subtle: divides by the absolute run, wrong only when q is left of p"
  code: |
    def line_through(p, q):
        run = abs(q[0] - p[0])
        if run == 0:
            raise ValueError("same x")
        w = (q[1] - p[1]) / run
        return w, p[1] - w * p[0]
- id: line_through-right-1-fractions
  exercise: line_through
  verdict: right
  kind: "exact fractions, converted at the end"
  code: |
    from fractions import Fraction


    def line_through(p, q):
        x1, y1, x2, y2 = (Fraction(float(v)) for v in (*p, *q))
        try:
            w = (y2 - y1) / (x2 - x1)
        except ZeroDivisionError:
            raise ValueError("vertical line") from None
        return float(w), float(y1 - w * x1)
- id: line_through-right-1-midpoint
  exercise: line_through
  verdict: right
  kind: "intercept from the midpoint, NumPy scalars"
  code: |
    import numpy as np


    def line_through(p, q):
        a, c = np.array(p, float), np.array(q, float)
        run, rise = c - a
        if not run:
            raise ValueError()
        mid = (a + c) / 2
        return rise / run, mid[1] - rise / run * mid[0]
- id: line_through-right-1-namedtuple
  exercise: line_through
  verdict: right
  kind: "sorts the points and returns a named tuple"
  code: |
    from collections import namedtuple


    def line_through(p, q):
        Line = namedtuple("Line", "w b")
        left, right = sorted([p, q])
        if left[0] == right[0]:
            raise ValueError("no such line")
        w = (right[1] - left[1]) / (right[0] - left[0])
        return Line(w, right[1] - w * right[0])
- id: residuals-wrong-1-reversed
  exercise: residuals
  verdict: wrong
  kind: "truth minus prediction"
  code: |
    import numpy as np


    def residuals(y_true, y_pred):
        return np.array([t - p for t, p in zip(y_true, y_pred)])
- id: residuals-wrong-1-absolute
  exercise: residuals
  verdict: wrong
  kind: "takes absolute values"
  code: |
    def residuals(y_true, y_pred):
        return abs(y_pred - y_true)
- id: residuals-wrong-1-summed
  exercise: residuals
  verdict: wrong
  kind: "returns the sum of the residuals"
  code: |
    def residuals(y_true, y_pred):
        total = 0
        for i in range(len(y_true)):
            total += y_pred[i] - y_true[i]
        return total
- id: residuals-wrong-1-early-return
  exercise: residuals
  verdict: wrong
  kind: "return is inside the loop, so only the first residual"
  code: |
    def residuals(y_true, y_pred):
        r = []
        for i in range(len(y_true)):
            r.append(y_pred[i] - y_true[i])
            return r
- id: residuals-wrong-1-empty-index
  exercise: residuals
  verdict: wrong
  kind: "IndexError: assigns by index into an empty list"
  code: |
    def residuals(y_true, y_pred):
        r = []
        for i in range(len(y_true)):
            r[i] = y_pred[i] - y_true[i]
        return r
- id: residuals-wrong-1-nested
  exercise: residuals
  verdict: wrong
  kind: "nested loops give all n * n pairs"
  code: |
    def residuals(y_true, y_pred):
        return [p - t for p in y_pred for t in y_true]
- id: residuals-wrong-1-rounded
  exercise: residuals
  verdict: wrong
  kind: "subtle: rounds to 6 decimals, which shows on tiny data"
  code: |
    import numpy as np


    def residuals(y_true, y_pred):
        return np.round(y_pred - y_true, 6)
- id: residuals-right-1-list
  exercise: residuals
  verdict: right
  kind: "returns a plain list"
  code: |
    def residuals(y_true, y_pred):
        return [p - t for t, p in zip(y_true, y_pred)]
- id: residuals-right-1-diff
  exercise: residuals
  verdict: right
  kind: "np.diff of stacked rows"
  code: |
    import numpy as np


    def residuals(y_true, y_pred):
        return np.diff(np.vstack([y_true, y_pred]), axis=0)[0]
- id: residuals-right-1-copy-inplace
  exercise: residuals
  verdict: right
  kind: "in-place subtraction on a copy"
  code: |
    import numpy as np


    def residuals(y_true, y_pred):
        y_pred = np.array(y_pred, dtype=float)
        y_pred -= y_true
        return y_pred
- id: mse-wrong-1-square-of-sum
  exercise: mse
  verdict: wrong
  kind: "squares the sum of the misses instead of each miss"
  code: |
    import numpy as np


    def mse(y_true, y_pred):
        return np.sum(y_pred - y_true) ** 2 / len(y_true)
- id: mse-wrong-1-caret
  exercise: mse
  verdict: wrong
  kind: "uses ^ for a power"
  code: |
    import numpy as np


    def mse(y_true, y_pred):
        return np.mean((y_pred - y_true) ^ 2)
- id: mse-wrong-1-overwrite
  exercise: mse
  verdict: wrong
  kind: "= instead of += in the loop keeps only the last squared miss"
  code: |
    def mse(y_true, y_pred):
        total = 0
        for i in range(len(y_true)):
            total = (y_pred[i] - y_true[i]) ** 2
        return total / len(y_true)
- id: mse-wrong-1-no-sum
  exercise: mse
  verdict: wrong
  kind: "never sums, so returns an array of squared misses over n"
  code: |
    def mse(y_true, y_pred):
        n = len(y_true)
        return (1 / n) * (y_pred - y_true) ** 2
- id: mse-wrong-1-from-one
  exercise: mse
  verdict: wrong
  kind: "loop starts at 1 and skips the first row"
  code: |
    def mse(y_true, y_pred):
        n = len(y_true)
        s = 0
        for i in range(1, n):
            s += (y_pred[i] - y_true[i]) ** 2
        return s / n
- id: mse-wrong-1-precedence
  exercise: mse
  verdict: wrong
  kind: "squares only y_true: y_pred - y_true ** 2"
  code: |
    import numpy as np


    def mse(y_true, y_pred):
        return np.mean(y_pred - y_true ** 2)
- id: mse-wrong-1-skips-close
  exercise: mse
  verdict: wrong
  kind: "subtle: ignores misses below 1e-4, which shows on tiny data"
  code: |
    import numpy as np


    def mse(y_true, y_pred):
        errors = y_pred - y_true
        errors = np.where(np.abs(errors) < 1e-4, 0, errors)
        return np.mean(errors ** 2)
- id: mse-right-1-norm
  exercise: mse
  verdict: right
  kind: "squared norm over n"
  code: |
    import numpy as np


    def mse(y_true, y_pred):
        return np.linalg.norm(y_true - y_pred) ** 2 / y_true.size
- id: mse-right-1-running
  exercise: mse
  verdict: right
  kind: "running mean"
  code: |
    def mse(y_true, y_pred):
        avg = 0.0
        for k, (t, p) in enumerate(zip(y_true, y_pred), 1):
            avg += (float(t - p) ** 2 - avg) / k
        return avg
- id: mse-right-1-bias-variance
  exercise: mse
  verdict: right
  kind: "variance plus squared mean of the misses"
  code: |
    def mse(y_true, y_pred):
        e = y_pred - y_true
        return e.var() + e.mean() ** 2
- id: mae-wrong-1-abs-outside
  exercise: mae
  verdict: wrong
  kind: "absolute value taken after the mean"
  code: |
    def mae(y_true, y_pred):
        return abs(sum(y_pred - y_true) / len(y_true))
- id: mae-wrong-1-abs-each
  exercise: mae
  verdict: wrong
  kind: "absolute value of each input instead of the difference"
  code: |
    import numpy as np


    def mae(y_true, y_pred):
        return np.mean(np.abs(y_pred) - np.abs(y_true))
- id: mae-wrong-1-no-division
  exercise: mae
  verdict: wrong
  kind: "sum without dividing by n"
  code: |
    def mae(y_true, y_pred):
        total = 0
        for t, p in zip(y_true, y_pred):
            total += abs(p - t)
        return total
- id: mae-wrong-1-math-abs
  exercise: mae
  verdict: wrong
  kind: "AttributeError: math.abs does not exist"
  code: |
    import math


    def mae(y_true, y_pred):
        return sum(math.abs(p - t) for t, p in zip(y_true, y_pred)) / len(y_true)
- id: mae-wrong-1-divide-in-loop
  exercise: mae
  verdict: wrong
  kind: "division by n is indented inside the loop"
  code: |
    def mae(y_true, y_pred):
        n = len(y_true)
        total = 0
        for i in range(n):
            total += abs(y_pred[i] - y_true[i])
            total = total / n
        return total
- id: mae-wrong-1-mean-uncalled
  exercise: mae
  verdict: wrong
  kind: "returns the method .mean without calling it"
  code: |
    import numpy as np


    def mae(y_true, y_pred):
        return np.abs(y_pred - y_true).mean
- id: mae-wrong-1-set
  exercise: mae
  verdict: wrong
  kind: "subtle: set comprehension drops repeated miss sizes"
  code: |
    def mae(y_true, y_pred):
        sizes = {abs(p - t) for t, p in zip(y_true, y_pred)}
        return sum(sizes) / len(y_true)
- id: mae-right-1-max-min
  exercise: mae
  verdict: right
  kind: "larger minus smaller"
  code: |
    import numpy as np


    def mae(y_true, y_pred):
        return (np.maximum(y_true, y_pred) - np.minimum(y_true, y_pred)).mean()
- id: mae-right-1-statistics
  exercise: mae
  verdict: right
  kind: "statistics.fmean and map"
  code: |
    import statistics


    def mae(y_true, y_pred):
        return statistics.fmean(map(abs, y_true - y_pred))
- id: mae-right-1-while
  exercise: mae
  verdict: right
  kind: "while loop with if and else"
  code: |
    def mae(y_true, y_pred):
        i, total = 0, 0
        while i < len(y_true):
            if y_pred[i] > y_true[i]:
                total += y_pred[i] - y_true[i]
            else:
                total += y_true[i] - y_pred[i]
            i += 1
        return total / i
- id: rmse-wrong-1-n-outside
  exercise: rmse
  verdict: wrong
  kind: "divides by n outside the root"
  code: |
    import numpy as np


    def rmse(y_true, y_pred):
        return np.sqrt(np.sum((y_pred - y_true) ** 2)) / len(y_true)
- id: rmse-wrong-1-half-power
  exercise: rmse
  verdict: wrong
  kind: "** 1/2 halves the MSE instead of taking its root"
  code: |
    import numpy as np


    def rmse(y_true, y_pred):
        mse = np.mean((y_pred - y_true) ** 2)
        return mse ** 1/2
- id: rmse-wrong-1-root-first
  exercise: rmse
  verdict: wrong
  kind: "root of each square before the mean, which is the MAE"
  code: |
    import numpy as np


    def rmse(y_true, y_pred):
        return np.mean(np.sqrt((y_pred - y_true) ** 2))
- id: rmse-wrong-1-no-import
  exercise: rmse
  verdict: wrong
  kind: "NameError: math is never imported"
  code: |
    def rmse(y_true, y_pred):
        return math.sqrt(sum((y_pred - y_true) ** 2) / len(y_true))
- id: rmse-wrong-1-root-dropped
  exercise: rmse
  verdict: wrong
  kind: "computes the root but returns the MSE"
  code: |
    import numpy as np


    def rmse(y_true, y_pred):
        mse = ((y_pred - y_true) ** 2).mean()
        np.sqrt(mse)
        return mse
- id: rmse-wrong-1-two-slips
  exercise: rmse
  verdict: wrong
  kind: "two slips: loop skips the last row, and no division by n"
  code: |
    def rmse(y_true, y_pred):
        s = 0
        for i in range(len(y_true) - 1):
            s += (y_pred[i] - y_true[i]) ** 2
        return s ** 0.5
- id: rmse-wrong-1-epsilon
  exercise: rmse
  verdict: wrong
  kind: "subtle: adds 1e-8 under the root, which shows on tiny data"
  code: |
    import numpy as np


    def rmse(y_true, y_pred):
        return np.sqrt(np.mean((y_pred - y_true) ** 2) + 1e-8)
- id: rmse-right-1-dist
  exercise: rmse
  verdict: right
  kind: "math.dist over the root of n"
  code: |
    import math


    def rmse(y_true, y_pred):
        return math.dist(y_true, y_pred) / math.sqrt(len(y_true))
- id: rmse-right-1-scaled
  exercise: rmse
  verdict: right
  kind: "rescales by the largest miss first"
  code: |
    import numpy as np


    def rmse(y_true, y_pred):
        e = np.abs(y_pred - y_true)
        top = e.max()
        if top == 0:
            return 0
        return top * np.sqrt(np.mean((e / top) ** 2))
- id: rmse-right-1-helper
  exercise: rmse
  verdict: right
  kind: "inner helper and pow"
  code: |
    import numpy as np


    def rmse(y_true, y_pred):
        def mse(a, b):
            return np.average(np.square(a - b))
        return pow(mse(y_true, y_pred), 0.5)
- id: cost-wrong-1-times-n
  exercise: cost
  verdict: wrong
  kind: "1 / 2 * n multiplies by n instead of dividing"
  code: |
    import numpy as np


    def cost(w, b, x, y):
        n = len(x)
        return 1 / 2 * n * np.sum((w * x + b - y) ** 2)
- id: cost-wrong-1-full-mse
  exercise: cost
  verdict: wrong
  kind: "forgets the half"
  code: |
    import numpy as np


    def cost(w, b, x, y):
        return np.mean((w * x + b - y) ** 2)
- id: cost-wrong-1-no-b
  exercise: cost
  verdict: wrong
  kind: "leaves b out of the prediction"
  code: |
    import numpy as np


    def cost(w, b, x, y):
        return np.sum((w * x - y) ** 2) / (2 * len(x))
- id: cost-wrong-1-sign-b
  exercise: cost
  verdict: wrong
  kind: "y - w * x + b lacks brackets, so b has the wrong sign"
  code: |
    import numpy as np


    def cost(w, b, x, y):
        return np.sum((y - w * x + b) ** 2) / (2 * len(x))
- id: cost-wrong-1-implicit-product
  exercise: cost
  verdict: wrong
  kind: "SyntaxError: writes 2n for 2 * n"
  code: |
    import numpy as np


    def cost(w, b, x, y):
        n = len(x)
        return np.sum((w * x + b - y) ** 2) / (2n)
- id: cost-wrong-1-unindexed-y
  exercise: cost
  verdict: wrong
  kind: "y is not indexed in the loop, so the result is an array"
  code: |
    def cost(w, b, x, y):
        total = 0
        for i in range(len(x)):
            total += (w * x[i] + b - y) ** 2
        return total / (2 * len(x))
- id: cost-wrong-1-dict
  exercise: cost
  verdict: wrong
  kind: "subtle: a dict keyed by x loses rows with repeated x"
  code: |
    def cost(w, b, x, y):
        points = dict(zip(x, y))
        return sum((w * a + b - t) ** 2 for a, t in points.items()) / (2 * len(points))
- id: cost-right-1-einsum
  exercise: cost
  verdict: right
  kind: "einsum"
  code: |
    import numpy as np


    def cost(w, b, x, y):
        r = y - (w * x + b)
        return np.einsum("i,i", r, r) * 0.5 / len(r)
- id: cost-right-1-matrix
  exercise: cost
  verdict: right
  kind: "design matrix and theta"
  code: |
    import numpy as np


    def cost(w, b, x, y):
        A = np.c_[np.ones(len(x)), x]
        e = A @ np.array([[b], [w]]) - y.reshape(-1, 1)
        return (e.T @ e).item() / (2 * len(x))
- id: cost-right-1-reduce
  exercise: cost
  verdict: right
  kind: "functools.reduce"
  code: |
    from functools import reduce


    def cost(w, b, x, y):
        return reduce(lambda s, p: s + (w * p[0] + b - p[1]) ** 2 / 2, zip(x, y), 0.0) / len(x)
- id: r2-wrong-1-ratio
  exercise: r2
  verdict: wrong
  kind: "forgets 1 minus"
  code: |
    import numpy as np


    def r2(y_true, y_pred):
        return np.sum((y_true - y_pred) ** 2) / np.sum((y_true - y_true.mean()) ** 2)
- id: r2-wrong-1-pred-mean
  exercise: r2
  verdict: wrong
  kind: "SStot is taken about the mean of the predictions"
  code: |
    import numpy as np


    def r2(y_true, y_pred):
        y_bar = np.mean(y_pred)
        return 1 - np.sum((y_true - y_pred) ** 2) / np.sum((y_true - y_bar) ** 2)
- id: r2-wrong-1-brackets
  exercise: r2
  verdict: wrong
  kind: "(1 - SSres) / SStot"
  code: |
    import numpy as np


    def r2(y_true, y_pred):
        res = np.sum((y_true - y_pred) ** 2)
        tot = np.sum((y_true - y_true.mean()) ** 2)
        return (1 - res) / tot
- id: r2-wrong-1-mean-over-sum
  exercise: r2
  verdict: wrong
  kind: "divides the mean squared miss by the sum SStot"
  code: |
    import numpy as np


    def r2(y_true, y_pred):
        res = np.mean((y_true - y_pred) ** 2)
        tot = np.sum((y_true - y_true.mean()) ** 2)
        return 1 - res / tot
- id: r2-wrong-1-sklearn
  exercise: r2
  verdict: wrong
  kind: "uses the forbidden sklearn r2_score"
  code: |
    from sklearn.metrics import r2_score


    def r2(y_true, y_pred):
        return r2_score(y_true, y_pred)
- id: r2-wrong-1-tot-overwritten
  exercise: r2
  verdict: wrong
  kind: "= instead of += keeps only the last term of SStot"
  code: |
    def r2(y_true, y_pred):
        mean = sum(y_true) / len(y_true)
        res = tot = 0
        for t, p in zip(y_true, y_pred):
            res += (t - p) ** 2
            tot = (t - mean) ** 2
        return 1 - res / tot
- id: r2-wrong-1-abs
  exercise: r2
  verdict: wrong
  kind: "subtle: absolute value of the result, wrong only when it is negative"
  code: |
    import numpy as np


    def r2(y_true, y_pred):
        return abs(1 - np.sum((y_true - y_pred) ** 2) / np.sum((y_true - y_true.mean()) ** 2))
- id: r2-right-1-variance
  exercise: r2
  verdict: right
  kind: "MSE over variance"
  code: |
    import numpy as np


    def r2(y_true, y_pred):
        return 1 - np.mean((y_true - y_pred) ** 2) / np.var(y_true)
- id: r2-right-1-difference
  exercise: r2
  verdict: right
  kind: "(SStot - SSres) / SStot with fsum"
  code: |
    from math import fsum


    def r2(y_true, y_pred):
        mean = fsum(y_true) / len(y_true)
        tot = fsum((t - mean) ** 2 for t in y_true)
        res = fsum((t - p) ** 2 for t, p in zip(y_true, y_pred))
        return (tot - res) / tot
- id: r2-right-1-norms
  exercise: r2
  verdict: right
  kind: "ratio of norms, comment mentions sklearn"
  code: |
    import numpy as np


    def r2(y_true, y_pred):
        # same as sklearn.metrics.r2_score
        ratio = np.linalg.norm(y_true - y_pred) / np.linalg.norm(y_true - y_true.mean())
        return float(1 - ratio * ratio)
- id: gradient-wrong-1-sign
  exercise: gradient
  verdict: wrong
  kind: "truth minus prediction flips both signs"
  code: |
    import numpy as np


    def gradient(w, b, x, y):
        e = y - (w * x + b)
        return 2 * np.mean(e * x), 2 * np.mean(e)
- id: gradient-wrong-1-x-outside
  exercise: gradient
  verdict: wrong
  kind: "x is multiplied outside the sum, so dw is an array"
  code: |
    import numpy as np


    def gradient(w, b, x, y):
        n = len(x)
        e = w * x + b - y
        return 2 / n * np.sum(e) * x, 2 / n * np.sum(e)
- id: gradient-wrong-1-db-has-x
  exercise: gradient
  verdict: wrong
  kind: "db is a copy of dw and still multiplies by x"
  code: |
    import numpy as np


    def gradient(w, b, x, y):
        e = w * x + b - y
        dw = 2 * np.mean(e * x)
        db = 2 * np.mean(e * x)
        return dw, db
- id: gradient-wrong-1-double-n
  exercise: gradient
  verdict: wrong
  kind: "takes a mean and also divides by n"
  code: |
    import numpy as np


    def gradient(w, b, x, y):
        n = len(x)
        e = w * x + b - y
        return 2 / n * np.mean(e * x), 2 / n * np.mean(e)
- id: gradient-wrong-1-db-dedented
  exercise: gradient
  verdict: wrong
  kind: "the db line is outside the loop, so uses only the last miss"
  code: |
    def gradient(w, b, x, y):
        n = len(x)
        dw = db = 0
        for i in range(n):
            e = w * x[i] + b - y[i]
            dw += e * x[i]
        db += e
        return 2 * dw / n, 2 * db / n
- id: gradient-wrong-1-call-number
  exercise: gradient
  verdict: wrong
  kind: "TypeError: (2 / n)(...) lacks the *"
  code: |
    import numpy as np


    def gradient(w, b, x, y):
        n = len(x)
        e = w * x + b - y
        return (2 / n)(np.sum(e * x)), (2 / n)(np.sum(e))
- id: gradient-wrong-1-clipped
  exercise: gradient
  verdict: wrong
  kind: "subtle: clips the slopes to a million, wrong only on large data"
  code: |
    import numpy as np


    def gradient(w, b, x, y):
        e = w * x + b - y
        dw, db = np.clip([2 * np.mean(e * x), 2 * np.mean(e)], -1e6, 1e6)
        return dw, db
- id: gradient-right-1-minus-two
  exercise: gradient
  verdict: right
  kind: "-2/n with truth minus prediction"
  code: |
    def gradient(w, b, x, y):
        miss = y - w * x - b
        return -2 / len(x) * miss.dot(x), -2 / len(x) * miss.sum()
- id: gradient-right-1-moments
  exercise: gradient
  verdict: right
  kind: "expanded into moments"
  code: |
    import numpy as np


    def gradient(w, b, x, y):
        x, y = x.astype(float), y.astype(float)
        return (2 * (w * np.mean(x * x) + b * x.mean() - np.mean(x * y)),
                2 * (w * x.mean() + b - y.mean()))
- id: gradient-right-1-complex-step
  exercise: gradient
  verdict: right
  kind: "complex-step differentiation"
  code: |
    import numpy as np


    def gradient(w, b, x, y):
        h = 1e-30
        def loss(w, b):
            e = w * x + b - y
            return np.mean(e * e)
        return loss(w + h * 1j, b).imag / h, loss(w, b + h * 1j).imag / h
- id: gd_step-wrong-1-uphill
  exercise: gd_step
  verdict: wrong
  kind: "adds the gradient"
  code: |
    import numpy as np


    def gd_step(w, b, x, y, lr):
        e = w * x + b - y
        return w + lr * 2 * np.mean(e * x), b + lr * 2 * np.mean(e)
- id: gd_step-wrong-1-sequential
  exercise: gd_step
  verdict: wrong
  kind: "b's slope is computed with the new w"
  code: |
    import numpy as np


    def gd_step(w, b, x, y, lr):
        w = w - lr * 2 * np.mean((w * x + b - y) * x)
        b = b - lr * 2 * np.mean(w * x + b - y)
        return w, b
- id: gd_step-wrong-1-no-lr-b
  exercise: gd_step
  verdict: wrong
  kind: "learning rate is missing from b's update"
  code: |
    import numpy as np


    def gd_step(w, b, x, y, lr):
        e = w * x + b - y
        return w - lr * 2 * np.mean(e * x), b - 2 * np.mean(e)
- id: gd_step-wrong-1-equals-minus
  exercise: gd_step
  verdict: wrong
  kind: "=- instead of -= drops the old w and b"
  code: |
    import numpy as np


    def gd_step(w, b, x, y, lr):
        e = w * x + b - y
        w =- lr * 2 * np.mean(e * x)
        b =- lr * 2 * np.mean(e)
        return w, b
- id: gd_step-wrong-1-old-values
  exercise: gd_step
  verdict: wrong
  kind: "computes new_w and new_b but returns the old values"
  code: |
    import numpy as np


    def gd_step(w, b, x, y, lr):
        e = w * x + b - y
        new_w = w - lr * 2 * np.mean(e * x)
        new_b = b - lr * 2 * np.mean(e)
        return w, b
- id: gd_step-wrong-1-two-slips
  exercise: gd_step
  verdict: wrong
  kind: "two slips: no factor of 2, and returns (b, w)"
  code: |
    import numpy as np


    def gd_step(w, b, x, y, lr):
        e = w * x + b - y
        return b - lr * np.mean(e), w - lr * np.mean(e * x)
- id: gd_step-wrong-1-int-params
  exercise: gd_step
  verdict: wrong
  kind: "subtle: parameters stored in an int array are truncated when w and b are both ints"
  code: |
    import numpy as np


    def gd_step(w, b, x, y, lr):
        theta = np.array([w, b])
        e = w * x + b - y
        theta[0] = w - lr * 2 * np.mean(e * x)
        theta[1] = b - lr * 2 * np.mean(e)
        return theta[0], theta[1]
- id: gd_step-right-1-theta
  exercise: gd_step
  verdict: right
  kind: "vector update turned into a tuple"
  code: |
    import numpy as np


    def gd_step(w, b, x, y, lr):
        A = np.column_stack([x, np.ones(len(x))])
        theta = np.array([w, b], float)
        return tuple(theta - 2 * lr / len(x) * A.T @ (A @ theta - y))
- id: gd_step-right-1-stored-misses
  exercise: gd_step
  verdict: right
  kind: "updates row by row from misses stored beforehand"
  code: |
    def gd_step(w, b, x, y, lr):
        misses = [w * a + b - t for a, t in zip(x, y)]
        for a, e in zip(x, misses):
            w -= 2 * lr * e * a / len(x)
            b -= 2 * lr * e / len(x)
        return w, b
- id: gd_step-right-1-plus
  exercise: gd_step
  verdict: right
  kind: "adds the downhill direction"
  code: |
    import numpy as np


    def gd_step(w, b, x, y, lr):
        down = y - (w * x + b)
        return w + 2 * lr * np.mean(down * x), b + 2 * lr * np.mean(down)
- id: descend_bowl-wrong-1-append-first
  exercise: descend_bowl
  verdict: wrong
  kind: "appends before stepping, so has the start and lacks the last value"
  code: |
    def descend_bowl(w, lr, steps):
        out = []
        for _ in range(steps):
            out.append(w)
            w = w - lr * 2 * w
        return out
- id: descend_bowl-wrong-1-square
  exercise: descend_bowl
  verdict: wrong
  kind: "steps by w ** 2 instead of the slope 2w"
  code: |
    def descend_bowl(w, lr, steps):
        out = []
        for _ in range(steps):
            w = w - lr * w ** 2
            out.append(w)
        return out
- id: descend_bowl-wrong-1-never-updates
  exercise: descend_bowl
  verdict: wrong
  kind: "w is never updated, so the first step repeats"
  code: |
    def descend_bowl(w, lr, steps):
        out = []
        for _ in range(steps):
            new_w = w - lr * 2 * w
            out.append(new_w)
        return out
- id: descend_bowl-wrong-1-stale-slope
  exercise: descend_bowl
  verdict: wrong
  kind: "slope is computed once before the loop"
  code: |
    def descend_bowl(w, lr, steps):
        slope = 2 * w
        out = []
        for _ in range(steps):
            w -= lr * slope
            out.append(w)
        return out
- id: descend_bowl-wrong-1-append-assigned
  exercise: descend_bowl
  verdict: wrong
  kind: "assigns the None that append returns to the list"
  code: |
    def descend_bowl(w, lr, steps):
        out = []
        for _ in range(steps):
            w -= lr * 2 * w
            out = out.append(w)
        return out
- id: descend_bowl-wrong-1-endless
  exercise: descend_bowl
  verdict: wrong
  kind: "while loop never advances its counter"
  code: |
    def descend_bowl(w, lr, steps):
        out = []
        i = 0
        while i < steps:
            w -= lr * 2 * w
            out.append(w)
        return out
- id: descend_bowl-wrong-1-zero-steps
  exercise: descend_bowl
  verdict: wrong
  kind: "subtle: always takes a first step, wrong only for 0 steps"
  code: |
    def descend_bowl(w, lr, steps):
        out = [w - lr * 2 * w]
        for _ in range(steps - 1):
            out.append(out[-1] - lr * 2 * out[-1])
        return out
- id: descend_bowl-right-1-closed
  exercise: descend_bowl
  verdict: right
  kind: "closed form"
  code: |
    def descend_bowl(w, lr, steps):
        return [w * (1 - 2 * lr) ** k for k in range(1, steps + 1)]
- id: descend_bowl-right-1-walrus
  exercise: descend_bowl
  verdict: right
  kind: "assignment expression"
  code: |
    def descend_bowl(w, lr, steps):
        return [(w := w - 2 * lr * w) for _ in range(steps)]
- id: descend_bowl-right-1-accumulate
  exercise: descend_bowl
  verdict: right
  kind: "itertools.accumulate"
  code: |
    from itertools import accumulate


    def descend_bowl(w, lr, steps):
        return list(accumulate(range(steps), lambda v, _: v - lr * 2 * v, initial=w))[1:]
- id: gradient_descent-wrong-1-loss-after
  exercise: gradient_descent
  verdict: wrong
  kind: "records the loss after each step"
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
- id: gradient_descent-wrong-1-stale-misses
  exercise: gradient_descent
  verdict: wrong
  kind: "misses are computed once before the loop"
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
- id: gradient_descent-wrong-1-not-reset
  exercise: gradient_descent
  verdict: wrong
  kind: "dw and db are not reset between epochs"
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
                dw += 2 * e * x[i] / n
                db += 2 * e / n
            w -= lr * dw
            b -= lr * db
        return w, b, losses
- id: gradient_descent-wrong-1-early-return
  exercise: gradient_descent
  verdict: wrong
  kind: "return is inside the loop, so one epoch only"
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
- id: gradient_descent-wrong-1-sse
  exercise: gradient_descent
  verdict: wrong
  kind: "records the sum of squares instead of the mean; w and b are right"
  code: |
    import numpy as np


    def gradient_descent(x, y, lr, epochs):
        w = b = 0
        losses = []
        for _ in range(epochs):
            e = w * x + b - y
            losses.append(np.sum(e ** 2))
            w -= lr * 2 * np.mean(e * x)
            b -= lr * 2 * np.mean(e)
        return w, b, losses
- id: gradient_descent-wrong-1-range-missing
  exercise: gradient_descent
  verdict: wrong
  kind: "TypeError: loops over the int epochs without range"
  code: |
    import numpy as np


    def gradient_descent(x, y, lr, epochs):
        w = b = 0
        losses = []
        for epoch in epochs:
            e = w * x + b - y
            losses.append(np.mean(e ** 2))
            w -= lr * 2 * np.mean(e * x)
            b -= lr * 2 * np.mean(e)
        return w, b, losses
- id: gradient_descent-wrong-1-early-stop
  exercise: gradient_descent
  verdict: wrong
  kind: "subtle: stops once the loss changes by less than 1e-9"
  code: |
    import numpy as np


    def gradient_descent(x, y, lr, epochs):
        w = b = 0
        losses = []
        for i in range(epochs):
            e = w * x + b - y
            losses.append(np.mean(e ** 2))
            if i > 0 and abs(losses[-1] - losses[-2]) < 1e-9:
                break
            w -= lr * 2 * np.mean(e * x)
            b -= lr * 2 * np.mean(e)
        return w, b, losses
- id: gradient_descent-right-1-theta
  exercise: gradient_descent
  verdict: right
  kind: "matrix form with a preallocated history"
  code: |
    import numpy as np


    def gradient_descent(x, y, lr, epochs):
        A = np.c_[x, np.ones(len(x))]
        theta = np.zeros(2)
        history = np.empty(epochs)
        for i in range(epochs):
            e = A @ theta - y
            history[i] = e @ e / len(y)
            theta -= lr * 2 / len(y) * (A.T @ e)
        return theta[0], theta[1], history.tolist()
- id: gradient_descent-right-1-chatty
  exercise: gradient_descent
  verdict: right
  kind: "prints every epoch"
  code: |
    import numpy as np


    def gradient_descent(x, y, lr, epochs):
        w, b, losses = 0.0, 0.0, []
        while len(losses) < epochs:
            e = y - (w * x + b)
            losses += [float(np.mean(e * e))]
            print(f"epoch {len(losses)}: loss {losses[-1]:.4f}")
            w, b = w + 2 * lr * np.mean(e * x), b + 2 * lr * np.mean(e)
        return w, b, losses
- id: gradient_descent-right-1-path
  exercise: gradient_descent
  verdict: right
  kind: "stores the path in plain loops, then computes the losses"
  code: |
    import numpy as np


    def gradient_descent(x, y, lr, epochs):
        path = [(0.0, 0.0)]
        n = len(x)
        for _ in range(epochs):
            w, b = path[-1]
            dw = sum(2 * (w * x[i] + b - y[i]) * x[i] for i in range(n)) / n
            db = sum(2 * (w * x[i] + b - y[i]) for i in range(n)) / n
            path.append((w - lr * dw, b - lr * db))
        return (*path[-1], [np.mean((w * x + b - y) ** 2) for w, b in path[:-1]])
- id: best_learning_rate-wrong-1-index
  exercise: best_learning_rate
  verdict: wrong
  kind: "returns the position of the best rate"
  code: |
    import numpy as np


    def run(x, y, lr, epochs):
        w = b = 0.0
        losses = []
        for _ in range(epochs):
            e = w * x + b - y
            losses.append(np.mean(e ** 2))
            w -= lr * 2 * np.mean(e * x)
            b -= lr * 2 * np.mean(e)
        return losses


    def best_learning_rate(x, y, rates, epochs):
        finals = [run(x, y, lr, epochs)[-1] for lr in rates]
        return int(np.nanargmin(finals))
- id: best_learning_rate-wrong-1-loss
  exercise: best_learning_rate
  verdict: wrong
  kind: "returns the lowest loss instead of its rate"
  code: |
    import numpy as np


    def run(x, y, lr, epochs):
        w = b = 0.0
        losses = []
        for _ in range(epochs):
            e = w * x + b - y
            losses.append(np.mean(e ** 2))
            w -= lr * 2 * np.mean(e * x)
            b -= lr * 2 * np.mean(e)
        return losses


    def best_learning_rate(x, y, rates, epochs):
        best = float("inf")
        for lr in rates:
            loss = run(x, y, lr, epochs)[-1]
            if loss < best:
                best = loss
        return best
- id: best_learning_rate-wrong-1-best-not-updated
  exercise: best_learning_rate
  verdict: wrong
  kind: "best_loss is never updated, so the last finite rate wins"
  code: |
    import numpy as np


    def run(x, y, lr, epochs):
        w = b = 0.0
        losses = []
        for _ in range(epochs):
            e = w * x + b - y
            losses.append(np.mean(e ** 2))
            w -= lr * 2 * np.mean(e * x)
            b -= lr * 2 * np.mean(e)
        return losses


    def best_learning_rate(x, y, rates, epochs):
        best_loss, best_rate = float("inf"), None
        for lr in rates:
            if run(x, y, lr, epochs)[-1] < best_loss:
                best_rate = lr
        return best_rate
- id: best_learning_rate-wrong-1-zero-start
  exercise: best_learning_rate
  verdict: wrong
  kind: "best_loss starts at 0, so nothing wins and None is returned"
  code: |
    import numpy as np


    def run(x, y, lr, epochs):
        w = b = 0.0
        losses = []
        for _ in range(epochs):
            e = w * x + b - y
            losses.append(np.mean(e ** 2))
            w -= lr * 2 * np.mean(e * x)
            b -= lr * 2 * np.mean(e)
        return losses


    def best_learning_rate(x, y, rates, epochs):
        best_loss, best_rate = 0, None
        for lr in rates:
            loss = run(x, y, lr, epochs)[-1]
            if loss < best_loss:
                best_loss, best_rate = loss, lr
        return best_rate
- id: best_learning_rate-wrong-1-first-loss
  exercise: best_learning_rate
  verdict: wrong
  kind: "compares losses[0], the same for all rates, so the first rate wins"
  code: |
    import numpy as np


    def run(x, y, lr, epochs):
        w = b = 0.0
        losses = []
        for _ in range(epochs):
            e = w * x + b - y
            losses.append(np.mean(e ** 2))
            w -= lr * 2 * np.mean(e * x)
            b -= lr * 2 * np.mean(e)
        return losses


    def best_learning_rate(x, y, rates, epochs):
        return min(rates, key=lambda lr: run(x, y, lr, epochs)[0])
- id: best_learning_rate-wrong-1-no-restart
  exercise: best_learning_rate
  verdict: wrong
  kind: "w and b are not reset between rates"
  code: |
    import numpy as np


    def best_learning_rate(x, y, rates, epochs):
        w = b = 0
        best_loss, best_rate = float("inf"), None
        for lr in rates:
            for _ in range(epochs):
                e = w * x + b - y
                loss = np.mean(e ** 2)
                w -= lr * 2 * np.mean(e * x)
                b -= lr * 2 * np.mean(e)
            if loss < best_loss:
                best_loss, best_rate = loss, lr
        return best_rate
- id: best_learning_rate-wrong-1-equals-nan
  exercise: best_learning_rate
  verdict: wrong
  kind: "subtle: == np.nan never matches, so argmin picks a run that ended in nan"
  code: |
    import numpy as np


    def run(x, y, lr, epochs):
        w = b = 0.0
        losses = []
        for _ in range(epochs):
            e = w * x + b - y
            losses.append(np.mean(e ** 2))
            w -= lr * 2 * np.mean(e * x)
            b -= lr * 2 * np.mean(e)
        return losses


    def best_learning_rate(x, y, rates, epochs):
        finals = []
        for lr in rates:
            loss = run(x, y, lr, epochs)[-1]
            finals.append(np.inf if loss == np.nan else loss)
        return rates[np.argmin(finals)]
- id: best_learning_rate-right-1-dict
  exercise: best_learning_rate
  verdict: right
  kind: "dict of finite losses"
  code: |
    import numpy as np


    def run(x, y, lr, epochs):
        w = b = 0.0
        losses = []
        for _ in range(epochs):
            e = w * x + b - y
            losses.append(np.mean(e ** 2))
            w -= lr * 2 * np.mean(e * x)
            b -= lr * 2 * np.mean(e)
        return losses


    def best_learning_rate(x, y, rates, epochs):
        finals = {lr: run(x, y, lr, epochs)[-1] for lr in rates}
        finals = {lr: v for lr, v in finals.items() if np.isfinite(v)}
        return min(finals, key=finals.get)
- id: best_learning_rate-right-1-all-at-once
  exercise: best_learning_rate
  verdict: right
  kind: "runs all rates at once by broadcasting"
  code: |
    import numpy as np


    def best_learning_rate(x, y, rates, epochs):
        lr = np.array(rates, float)[:, None]
        w, b = np.zeros_like(lr), np.zeros_like(lr)
        with np.errstate(all="ignore"):
            for _ in range(epochs):
                e = w * x + b - y
                loss = (e * e).mean(axis=1)
                w = w - 2 * lr * (e * x).mean(axis=1, keepdims=True)
                b = b - 2 * lr * e.mean(axis=1, keepdims=True)
        return lr[np.nanargmin(loss), 0]
- id: best_learning_rate-right-1-raising
  exercise: best_learning_rate
  verdict: right
  kind: "turns overflow into an exception and skips the rate"
  code: |
    import numpy as np


    def run(x, y, lr, epochs):
        w = b = 0.0
        losses = []
        for _ in range(epochs):
            e = w * x + b - y
            losses.append(np.mean(e ** 2))
            w -= lr * 2 * np.mean(e * x)
            b -= lr * 2 * np.mean(e)
        return losses


    def best_learning_rate(x, y, rates, epochs):
        results = []
        for lr in rates:
            try:
                with np.errstate(over="raise", invalid="raise"):
                    results.append((run(x, y, lr, epochs)[-1], lr))
            except FloatingPointError:
                continue
        return sorted(results)[0][1]
- id: slope_through_origin-wrong-1-square-of-sum
  exercise: slope_through_origin
  verdict: wrong
  kind: "denominator is the square of the sum of x"
  code: |
    import numpy as np


    def slope_through_origin(x, y):
        return np.sum(x * y) / np.sum(x) ** 2
- id: slope_through_origin-wrong-1-product-of-sums
  exercise: slope_through_origin
  verdict: wrong
  kind: "numerator is the sum of x times the sum of y"
  code: |
    def slope_through_origin(x, y):
        return sum(x) * sum(y) / sum(x ** 2)
- id: slope_through_origin-wrong-1-centred
  exercise: slope_through_origin
  verdict: wrong
  kind: "centres the data, giving the slope with a free intercept"
  code: |
    import numpy as np


    def slope_through_origin(x, y):
        dx, dy = x - x.mean(), y - y.mean()
        return np.sum(dx * dy) / np.sum(dx ** 2)
- id: slope_through_origin-wrong-1-y-squared
  exercise: slope_through_origin
  verdict: wrong
  kind: "divides by the sum of y squared"
  code: |
    import numpy as np


    def slope_through_origin(x, y):
        return np.dot(x, y) / np.dot(y, y)
- id: slope_through_origin-wrong-1-times-two
  exercise: slope_through_origin
  verdict: wrong
  kind: "x * 2 instead of x ** 2"
  code: |
    import numpy as np


    def slope_through_origin(x, y):
        return np.sum(x * y) / np.sum(x * 2)
- id: slope_through_origin-wrong-1-shadowed-sum
  exercise: slope_through_origin
  verdict: wrong
  kind: "TypeError: a variable named sum hides the built-in"
  code: |
    def slope_through_origin(x, y):
        sum = 0
        for a, t in zip(x, y):
            sum += a * t
        return sum / sum(x ** 2)
- id: slope_through_origin-wrong-1-guard-sum
  exercise: slope_through_origin
  verdict: wrong
  kind: "subtle: returns 0 whenever x sums to 0"
  code: |
    import numpy as np


    def slope_through_origin(x, y):
        if np.sum(x) == 0:
            return 0.0
        return np.sum(x * y) / np.sum(x ** 2)
- id: slope_through_origin-right-1-weighted
  exercise: slope_through_origin
  verdict: right
  kind: "weighted average of the ratios"
  code: |
    import numpy as np


    def slope_through_origin(x, y):
        keep = x != 0
        return np.average(y[keep] / x[keep], weights=x[keep].astype(float) ** 2)
- id: slope_through_origin-right-1-pinv
  exercise: slope_through_origin
  verdict: right
  kind: "pseudo-inverse of one column"
  code: |
    import numpy as np


    def slope_through_origin(x, y):
        return (np.linalg.pinv(x.reshape(-1, 1)) @ y)[0]
- id: slope_through_origin-right-1-means
  exercise: slope_through_origin
  verdict: right
  kind: "ratio of means"
  code: |
    import numpy as np


    def slope_through_origin(x, y):
        return np.mean(x * y) / np.mean(np.square(x))
- id: design_matrix-wrong-1-right-side
  exercise: design_matrix
  verdict: wrong
  kind: "ones are on the right"
  code: |
    import numpy as np


    def design_matrix(X):
        return np.append(X, np.ones((len(X), 1)), axis=1)
- id: design_matrix-wrong-1-flat-ones
  exercise: design_matrix
  verdict: wrong
  kind: "ValueError: hstack of 1-D ones with a 2-D array"
  code: |
    import numpy as np


    def design_matrix(X):
        return np.hstack([np.ones(len(X)), X])
- id: design_matrix-wrong-1-ones-call
  exercise: design_matrix
  verdict: wrong
  kind: "TypeError: np.ones(n, 1) lacks the tuple brackets"
  code: |
    import numpy as np


    def design_matrix(X):
        n = X.shape[0]
        return np.hstack([np.ones(n, 1), X])
- id: design_matrix-wrong-1-row
  exercise: design_matrix
  verdict: wrong
  kind: "inserts a row of ones instead of a column"
  code: |
    import numpy as np


    def design_matrix(X):
        return np.insert(X, 0, 1, axis=0)
- id: design_matrix-wrong-1-list-plus
  exercise: design_matrix
  verdict: wrong
  kind: "[1] + row adds 1 to every value instead of prepending"
  code: |
    import numpy as np


    def design_matrix(X):
        return np.array([[1] + row for row in X])
- id: design_matrix-wrong-1-ones-like
  exercise: design_matrix
  verdict: wrong
  kind: "adds d columns of ones, right only for d = 1"
  code: |
    import numpy as np


    def design_matrix(X):
        return np.hstack([np.ones_like(X), X])
- id: design_matrix-wrong-1-int-table
  exercise: design_matrix
  verdict: wrong
  kind: "subtle: fills an int array, truncating fractional values"
  code: |
    import numpy as np


    def design_matrix(X):
        n, d = X.shape
        out = np.full((n, d + 1), 1)
        out[:, 1:] = X
        return out
- id: design_matrix-right-1-pad
  exercise: design_matrix
  verdict: right
  kind: "np.pad, keeps ints"
  code: |
    import numpy as np


    def design_matrix(X):
        return np.pad(X, ((0, 0), (1, 0)), constant_values=1)
- id: design_matrix-right-1-transposed
  exercise: design_matrix
  verdict: right
  kind: "stacks rows and transposes"
  code: |
    import numpy as np


    def design_matrix(X):
        return np.vstack([np.ones(len(X)), X.T]).T
- id: design_matrix-right-1-star
  exercise: design_matrix
  verdict: right
  kind: "comprehension with unpacking"
  code: |
    import numpy as np


    def design_matrix(X):
        return np.array([[1, *row] for row in X])
- id: predict_many-wrong-1-elementwise
  exercise: predict_many
  verdict: wrong
  kind: "* instead of @, so the shape is (n, d)"
  code: |
    def predict_many(w, b, X):
        return X * w + b
- id: predict_many-wrong-1-order
  exercise: predict_many
  verdict: wrong
  kind: "w @ X: operands in the wrong order"
  code: |
    def predict_many(w, b, X):
        return w @ X + b
- id: predict_many-wrong-1-no-axis
  exercise: predict_many
  verdict: wrong
  kind: "sum has no axis, so one number"
  code: |
    import numpy as np


    def predict_many(w, b, X):
        return np.sum(X * w) + b
- id: predict_many-wrong-1-b-inside
  exercise: predict_many
  verdict: wrong
  kind: "b is added inside the sum, d times"
  code: |
    import numpy as np


    def predict_many(w, b, X):
        return np.sum(X * w + b, axis=1)
- id: predict_many-wrong-1-comprehension
  exercise: predict_many
  verdict: wrong
  kind: "right values, but uses a forbidden comprehension"
  code: |
    import numpy as np


    def predict_many(w, b, X):
        return np.array([row @ w + b for row in X])
- id: predict_many-wrong-1-column
  exercise: predict_many
  verdict: wrong
  kind: "returns a column of shape (n, 1)"
  code: |
    def predict_many(w, b, X):
        return X @ w.reshape(-1, 1) + b
- id: predict_many-wrong-1-guess-orientation
  exercise: predict_many
  verdict: wrong
  kind: "subtle: transposes X when n equals d"
  code: |
    def predict_many(w, b, X):
        if X.shape[0] == len(w):
            X = X.T
        return X @ w + b
- id: predict_many-right-1-inner
  exercise: predict_many
  verdict: right
  kind: "np.inner, comment mentions a for loop"
  code: |
    import numpy as np


    def predict_many(w, b, X):
        # for row in X: would be slow
        return np.inner(X, w) + b
- id: predict_many-right-1-augmented
  exercise: predict_many
  verdict: right
  kind: "design matrix"
  code: |
    import numpy as np


    def predict_many(w, b, X):
        return np.c_[np.ones(len(X)), X] @ np.r_[b, w]
- id: predict_many-right-1-left
  exercise: predict_many
  verdict: right
  kind: "w on the left of X.T"
  code: |
    def predict_many(w, b, X):
        return b + w.dot(X.T)
- id: gradient_many-wrong-1-no-transpose
  exercise: gradient_many
  verdict: wrong
  kind: "X @ r without the transpose"
  code: |
    def gradient_many(w, b, X, y):
        r = X @ w + b - y
        return 2 / len(y) * X @ r, 2 * r.mean()
- id: gradient_many-wrong-1-divides-by-d
  exercise: gradient_many
  verdict: wrong
  kind: "n is taken from the number of columns"
  code: |
    def gradient_many(w, b, X, y):
        n = X.shape[1]
        r = X @ w + b - y
        return 2 / n * X.T @ r, 2 / n * r.sum()
- id: gradient_many-wrong-1-db-array
  exercise: gradient_many
  verdict: wrong
  kind: "db is not summed, so is an array"
  code: |
    def gradient_many(w, b, X, y):
        n = len(y)
        r = X @ w + b - y
        return 2 / n * X.T @ r, 2 / n * r
- id: gradient_many-wrong-1-no-b
  exercise: gradient_many
  verdict: wrong
  kind: "b is left out of the misses"
  code: |
    def gradient_many(w, b, X, y):
        r = X @ w - y
        return 2 / len(y) * X.T @ r, 2 * r.mean()
- id: gradient_many-wrong-1-column-y
  exercise: gradient_many
  verdict: wrong
  kind: "y as a column broadcasts the misses to (n, n)"
  code: |
    def gradient_many(w, b, X, y):
        n = len(y)
        r = X @ w + b - y.reshape(-1, 1)
        return 2 / n * X.T @ r, 2 / n * r.sum()
- id: gradient_many-wrong-1-two-slips
  exercise: gradient_many
  verdict: wrong
  kind: "two slips: truth minus prediction, and no factor of 2"
  code: |
    def gradient_many(w, b, X, y):
        r = y - (X @ w + b)
        return X.T @ r / len(y), r.mean()
- id: gradient_many-wrong-1-squeeze
  exercise: gradient_many
  verdict: wrong
  kind: "subtle: squeeze makes dw 0-D when d = 1"
  code: |
    import numpy as np


    def gradient_many(w, b, X, y):
        r = (X @ w + b - y).reshape(-1, 1)
        return np.squeeze(2 / len(y) * X.T @ r), 2 * r.mean()
- id: gradient_many-right-1-broadcast
  exercise: gradient_many
  verdict: right
  kind: "broadcast and mean"
  code: |
    def gradient_many(w, b, X, y):
        r = (X * w).sum(1) + b - y
        return 2 * (X * r[:, None]).mean(0), 2 * r.mean()
- id: gradient_many-right-1-augmented
  exercise: gradient_many
  verdict: right
  kind: "one gradient for the design matrix, then split"
  code: |
    import numpy as np


    def gradient_many(w, b, X, y):
        A = np.c_[X, np.ones(len(X))]
        g = 2 * (A @ np.append(w, b) - y) @ A / len(X)
        return g[:-1], g[-1]
- id: gradient_many-right-1-einsum
  exercise: gradient_many
  verdict: right
  kind: "einsum"
  code: |
    import numpy as np


    def gradient_many(w, b, X, y):
        r = np.einsum("ij,j->i", X, w) + b - y
        return np.einsum("ij,i->j", X, r) * (2 / r.size), float(r.sum() * 2 / r.size)
- id: standardize-wrong-1-global
  exercise: standardize
  verdict: wrong
  kind: "mean and std of the whole table"
  code: |
    import numpy as np


    def standardize(X):
        return (X - np.mean(X)) / np.std(X)
- id: standardize-wrong-1-brackets
  exercise: standardize
  verdict: wrong
  kind: "missing brackets: X - mean / std"
  code: |
    def standardize(X):
        return X - X.mean(axis=0) / X.std(axis=0)
- id: standardize-wrong-1-variance
  exercise: standardize
  verdict: wrong
  kind: "divides by the variance"
  code: |
    import numpy as np


    def standardize(X):
        mu = X.mean(axis=0)
        sigma = np.mean((X - mu) ** 2, axis=0)
        return (X - mu) / sigma
- id: standardize-wrong-1-axis-one
  exercise: standardize
  verdict: wrong
  kind: "statistics along axis 1, which usually fail to broadcast"
  code: |
    def standardize(X):
        return (X - X.mean(axis=1)) / X.std(axis=1)
- id: standardize-wrong-1-stdev
  exercise: standardize
  verdict: wrong
  kind: "statistics.stdev is the sample standard deviation"
  code: |
    import numpy as np
    import statistics


    def standardize(X):
        cols = [(c - c.mean()) / statistics.stdev(c.tolist()) for c in X.T]
        return np.array(cols).T
- id: standardize-wrong-1-no-transpose
  exercise: standardize
  verdict: wrong
  kind: "builds the columns as rows and never transposes back"
  code: |
    import numpy as np


    def standardize(X):
        return np.array([(c - c.mean()) / c.std() for c in X.T])
- id: standardize-wrong-1-int-copy
  exercise: standardize
  verdict: wrong
  kind: "subtle: writes into X.copy(), which truncates for int input"
  code: |
    def standardize(X):
        Z = X.copy()
        for j in range(X.shape[1]):
            Z[:, j] = (X[:, j] - X[:, j].mean()) / X[:, j].std()
        return Z
- id: standardize-right-1-apply
  exercise: standardize
  verdict: right
  kind: "apply_along_axis"
  code: |
    import numpy as np


    def standardize(X):
        return np.apply_along_axis(lambda c: (c - c.mean()) / c.std(), 0, X)
- id: standardize-right-1-norm
  exercise: standardize
  verdict: right
  kind: "centred columns scaled by their norms"
  code: |
    import numpy as np


    def standardize(X):
        C = X - X.sum(axis=0) / len(X)
        return C * np.sqrt(len(X)) / np.linalg.norm(C, axis=0)
- id: standardize-right-1-zscore
  exercise: standardize
  verdict: right
  kind: "scipy.stats.zscore"
  code: |
    from scipy.stats import zscore


    def standardize(X):
        return zscore(X, axis=0)
- id: minibatch_epoch-wrong-1-drops-last
  exercise: minibatch_epoch
  verdict: wrong
  kind: "drops the short last batch"
  code: |
    def minibatch_epoch(w, b, X, y, lr, batch_size):
        for k in range(len(y) // batch_size):
            rows = slice(k * batch_size, (k + 1) * batch_size)
            r = X[rows] @ w + b - y[rows]
            w = w - lr * 2 / len(r) * X[rows].T @ r
            b = b - lr * 2 * r.mean()
        return w, b
- id: minibatch_epoch-wrong-1-divides-by-n
  exercise: minibatch_epoch
  verdict: wrong
  kind: "divides by all n rows instead of the batch's"
  code: |
    def minibatch_epoch(w, b, X, y, lr, batch_size):
        n = len(y)
        for i in range(0, n, batch_size):
            Xb, yb = X[i:i + batch_size], y[i:i + batch_size]
            r = Xb @ w + b - yb
            w = w - lr * 2 / n * Xb.T @ r
            b = b - lr * 2 / n * r.sum()
        return w, b
- id: minibatch_epoch-wrong-1-no-stride
  exercise: minibatch_epoch
  verdict: wrong
  kind: "range has no step, so batches overlap"
  code: |
    def minibatch_epoch(w, b, X, y, lr, batch_size):
        for i in range(len(y)):
            Xb, yb = X[i:i + batch_size], y[i:i + batch_size]
            r = Xb @ w + b - yb
            w = w - lr * 2 / len(r) * Xb.T @ r
            b = b - lr * 2 * r.mean()
        return w, b
- id: minibatch_epoch-wrong-1-in-place
  exercise: minibatch_epoch
  verdict: wrong
  kind: "w -= changes the caller's w, and raises when w holds ints"
  code: |
    def minibatch_epoch(w, b, X, y, lr, batch_size):
        for i in range(0, len(y), batch_size):
            Xb, yb = X[i:i + batch_size], y[i:i + batch_size]
            r = Xb @ w + b - yb
            w -= lr * 2 / len(r) * Xb.T @ r
            b -= lr * 2 * r.mean()
        return w, b
- id: minibatch_epoch-wrong-1-slice-end
  exercise: minibatch_epoch
  verdict: wrong
  kind: "slice ends at batch_size, so later batches are empty and m is 0"
  code: |
    def minibatch_epoch(w, b, X, y, lr, batch_size):
        for i in range(0, len(y), batch_size):
            Xb, yb = X[i:batch_size], y[i:batch_size]
            m = len(yb)
            r = Xb @ w + b - yb
            w = w - lr * (2 / m) * Xb.T @ r
            b = b - lr * (2 / m) * r.sum()
        return w, b
- id: minibatch_epoch-wrong-1-update-outside
  exercise: minibatch_epoch
  verdict: wrong
  kind: "update is outside the loop, so only the last batch counts"
  code: |
    def minibatch_epoch(w, b, X, y, lr, batch_size):
        for i in range(0, len(y), batch_size):
            Xb, yb = X[i:i + batch_size], y[i:i + batch_size]
            r = Xb @ w + b - yb
        w = w - lr * 2 / len(r) * Xb.T @ r
        b = b - lr * 2 * r.mean()
        return w, b
- id: minibatch_epoch-wrong-1-lone-row
  exercise: minibatch_epoch
  verdict: wrong
  kind: "subtle: range stops at n - 1, so a last batch of one row is skipped"
  code: |
    def minibatch_epoch(w, b, X, y, lr, batch_size):
        for i in range(0, len(y) - 1, batch_size):
            Xb, yb = X[i:i + batch_size], y[i:i + batch_size]
            r = Xb @ w + b - yb
            w = w - lr * 2 / len(r) * Xb.T @ r
            b = b - lr * 2 * r.mean()
        return w, b
- id: minibatch_epoch-right-1-split
  exercise: minibatch_epoch
  verdict: right
  kind: "np.split at the batch borders"
  code: |
    import numpy as np


    def minibatch_epoch(w, b, X, y, lr, batch_size):
        cuts = list(range(batch_size, len(y), batch_size))
        for Xb, yb in zip(np.split(X, cuts), np.split(y, cuts)):
            r = Xb @ w + b - yb
            w, b = w - 2 * lr * r @ Xb / len(r), b - 2 * lr * r.mean()
        return w, b
- id: minibatch_epoch-right-1-consume
  exercise: minibatch_epoch
  verdict: right
  kind: "while loop that slices rows off the front"
  code: |
    import numpy as np


    def minibatch_epoch(w, b, X, y, lr, batch_size):
        w = w.astype(float)
        while len(y):
            r = X[:batch_size] @ w + b - y[:batch_size]
            w -= lr * 2 * np.mean(X[:batch_size].T * r, axis=1)
            b -= lr * 2 * np.mean(r)
            X, y = X[batch_size:], y[batch_size:]
        return w, b
- id: minibatch_epoch-right-1-accumulate
  exercise: minibatch_epoch
  verdict: right
  kind: "accumulates row by row and flushes each batch"
  code: |
    def minibatch_epoch(w, b, X, y, lr, batch_size):
        gw, gb, m = 0, 0, 0
        for i, (row, t) in enumerate(zip(X, y)):
            e = row @ w + b - t
            gw, gb, m = gw + e * row, gb + e, m + 1
            if m == batch_size or i == len(y) - 1:
                w, b = w - lr * 2 * gw / m, b - lr * 2 * gb / m
                gw, gb, m = 0, 0, 0
        return w, b
- id: normal_equation-wrong-1-reciprocal
  exercise: normal_equation
  verdict: wrong
  kind: "** -1 takes elementwise reciprocals instead of the inverse"
  code: |
    def normal_equation(X, y):
        return (X.T @ X) ** -1.0 @ X.T @ y
- id: normal_equation-wrong-1-star
  exercise: normal_equation
  verdict: wrong
  kind: "elementwise * instead of @"
  code: |
    import numpy as np


    def normal_equation(X, y):
        return np.linalg.inv(X.T * X) * X.T * y
- id: normal_equation-wrong-1-extra-ones
  exercise: normal_equation
  verdict: wrong
  kind: "adds its own column of ones"
  code: |
    import numpy as np


    def normal_equation(X, y):
        A = np.c_[np.ones(len(X)), X]
        return np.linalg.inv(A.T @ A) @ A.T @ y
- id: normal_equation-wrong-1-no-inverse
  exercise: normal_equation
  verdict: wrong
  kind: "forgets the inverse"
  code: |
    def normal_equation(X, y):
        return (X.T @ X) @ (X.T @ y)
- id: normal_equation-wrong-1-solve-direct
  exercise: normal_equation
  verdict: wrong
  kind: "solve(X, y) needs a square X"
  code: |
    import numpy as np


    def normal_equation(X, y):
        return np.linalg.solve(X, y)
- id: normal_equation-wrong-1-np-inv
  exercise: normal_equation
  verdict: wrong
  kind: "AttributeError: np.inv instead of np.linalg.inv"
  code: |
    import numpy as np


    def normal_equation(X, y):
        return np.inv(X.T @ X) @ X.T @ y
- id: normal_equation-wrong-1-det-guard
  exercise: normal_equation
  verdict: wrong
  kind: "subtle: a determinant threshold rejects well-conditioned tiny data"
  code: |
    import numpy as np


    def normal_equation(X, y):
        A = X.T @ X
        if abs(np.linalg.det(A)) < 1e-10:
            raise ValueError("matrix is singular")
        return np.linalg.solve(A, X.T @ y)
- id: normal_equation-right-1-qr
  exercise: normal_equation
  verdict: right
  kind: "QR decomposition"
  code: |
    import numpy as np


    def normal_equation(X, y):
        Q, R = np.linalg.qr(X)
        return np.linalg.solve(R, Q.T @ y)
- id: normal_equation-right-1-gauss
  exercise: normal_equation
  verdict: right
  kind: "own Gauss-Jordan elimination"
  code: |
    import numpy as np


    def normal_equation(X, y):
        X = X.astype(float)
        M = np.column_stack([X.T @ X, X.T @ y])
        for i in range(len(M)):
            M[i] /= M[i, i]
            for j in range(len(M)):
                if j != i:
                    M[j] -= M[j, i] * M[i]
        return M[:, -1]
- id: normal_equation-right-1-matrix
  exercise: normal_equation
  verdict: right
  kind: "np.matrix with * and .I"
  code: |
    import numpy as np


    def normal_equation(X, y):
        M = np.matrix(X, dtype=float)
        return np.asarray((M.T * M).I * M.T * np.matrix(y).T).ravel()
- id: least_squares-wrong-1-inverse
  exercise: least_squares
  verdict: wrong
  kind: "plain normal equation, which fails for dependent columns"
  code: |
    import numpy as np


    def least_squares(X, y):
        return np.linalg.inv(X.T @ X) @ X.T @ y
- id: least_squares-wrong-1-no-y
  exercise: least_squares
  verdict: wrong
  kind: "returns the pseudo-inverse without multiplying by y"
  code: |
    import numpy as np


    def least_squares(X, y):
        return np.linalg.pinv(X)
- id: least_squares-wrong-1-vt
  exercise: least_squares
  verdict: wrong
  kind: "treats svd's third result as V, though it is V transposed"
  code: |
    import numpy as np


    def least_squares(X, y):
        U, s, V = np.linalg.svd(X, full_matrices=False)
        s_plus = np.array([1 / v if v > 1e-10 * s[0] else 0 for v in s])
        return V @ np.diag(s_plus) @ U.T @ y
- id: least_squares-wrong-1-full-matrices
  exercise: least_squares
  verdict: wrong
  kind: "full_matrices is left on, so shapes clash when n > d"
  code: |
    import numpy as np


    def least_squares(X, y):
        U, s, Vt = np.linalg.svd(X)
        s_plus = np.array([1 / v if v > 1e-10 * s[0] else 0 for v in s])
        return Vt.T @ np.diag(s_plus) @ U.T @ y
- id: least_squares-wrong-1-exact-zero
  exercise: least_squares
  verdict: wrong
  kind: "only exactly zero singular values count as zero"
  code: |
    import numpy as np


    def least_squares(X, y):
        U, s, Vt = np.linalg.svd(X, full_matrices=False)
        s_plus = np.array([1 / v if v != 0 else 0 for v in s])
        return Vt.T @ (s_plus * (U.T @ y))
- id: least_squares-wrong-1-lstsq
  exercise: least_squares
  verdict: wrong
  kind: "uses the forbidden lstsq"
  code: |
    from numpy import linalg as la


    def least_squares(X, y):
        return la.lstsq(X, y, rcond=None)[0]
- id: least_squares-wrong-1-absolute-cutoff
  exercise: least_squares
  verdict: wrong
  kind: "subtle: cutoff of 1e-10 is absolute, so fails for large dependent columns"
  code: |
    import numpy as np


    def least_squares(X, y):
        U, s, Vt = np.linalg.svd(X, full_matrices=False)
        s_plus = np.array([1 / v if v > 1e-10 else 0 for v in s])
        return Vt.T @ (s_plus * (U.T @ y))
- id: least_squares-right-1-pinv
  exercise: least_squares
  verdict: right
  kind: "pinv with the task's cutoff"
  code: |
    import numpy as np


    def least_squares(X, y):
        return np.linalg.pinv(X, 1e-10).dot(y)
- id: least_squares-right-1-terms
  exercise: least_squares
  verdict: right
  kind: "sums one term per singular value"
  code: |
    import numpy as np


    def least_squares(X, y):
        U, s, Vt = np.linalg.svd(X, full_matrices=False)
        theta = np.zeros(X.shape[1])
        for i, v in enumerate(s):
            if v > 1e-10 * s.max():
                theta += U[:, i] @ y / v * Vt[i]
        return theta
- id: least_squares-right-1-scipy
  exercise: least_squares
  verdict: right
  kind: "SciPy's pinv"
  code: |
    from scipy import linalg


    def least_squares(X, y):
        return linalg.pinv(X, rtol=1e-10) @ y
- id: regressor-wrong-1-no-self
  exercise: regressor
  verdict: wrong
  kind: "fit does not return self"
  code: |
    import numpy as np


    class SimpleLinearRegressor:
        def __init__(self, learning_rate=0.01, n_iters=1000):
            self.learning_rate = learning_rate
            self.n_iters = n_iters

        def fit(self, x, y):
            x = np.ravel(x)
            self.k_ = 0.0
            self.b_ = 0.0
            for _ in range(self.n_iters):
                e = self.k_ * x + self.b_ - y
                self.k_ -= self.learning_rate * np.mean(e * x)
                self.b_ -= self.learning_rate * np.mean(e)

        def predict(self, x):
            return self.k_ * np.ravel(x) + self.b_
- id: regressor-wrong-1-factor-two
  exercise: regressor
  verdict: wrong
  kind: "keeps the MSE's factor of 2"
  code: |
    import numpy as np


    class SimpleLinearRegressor:
        def __init__(self, learning_rate=0.01, n_iters=1000):
            self.learning_rate = learning_rate
            self.n_iters = n_iters

        def fit(self, x, y):
            x = np.ravel(x)
            self.k_ = 0.0
            self.b_ = 0.0
            for _ in range(self.n_iters):
                e = self.k_ * x + self.b_ - y
                self.k_ -= self.learning_rate * 2 * np.mean(e * x)
                self.b_ -= self.learning_rate * 2 * np.mean(e)
            return self

        def predict(self, x):
            return self.k_ * np.ravel(x) + self.b_
- id: regressor-wrong-1-no-reset
  exercise: regressor
  verdict: wrong
  kind: "k_ and b_ are set only in __init__, so a refit continues"
  code: |
    import numpy as np


    class SimpleLinearRegressor:
        def __init__(self, learning_rate=0.01, n_iters=1000):
            self.learning_rate = learning_rate
            self.n_iters = n_iters
            self.k_ = 0.0
            self.b_ = 0.0

        def fit(self, x, y):
            x = np.ravel(x)
            for _ in range(self.n_iters):
                e = self.k_ * x + self.b_ - y
                self.k_ -= self.learning_rate * np.mean(e * x)
                self.b_ -= self.learning_rate * np.mean(e)
            return self

        def predict(self, x):
            return self.k_ * np.ravel(x) + self.b_
- id: regressor-wrong-1-names
  exercise: regressor
  verdict: wrong
  kind: "stores k and b instead of k_ and b_"
  code: |
    import numpy as np


    class SimpleLinearRegressor:
        def __init__(self, learning_rate=0.01, n_iters=1000):
            self.learning_rate = learning_rate
            self.n_iters = n_iters

        def fit(self, x, y):
            x = np.ravel(x)
            self.k = 0.0
            self.b = 0.0
            for _ in range(self.n_iters):
                e = self.k * x + self.b - y
                self.k -= self.learning_rate * np.mean(e * x)
                self.b -= self.learning_rate * np.mean(e)
            return self

        def predict(self, x):
            return self.k * np.ravel(x) + self.b
- id: regressor-wrong-1-init-typo
  exercise: regressor
  verdict: wrong
  kind: "_init_ has single underscores"
  code: |
    import numpy as np


    class SimpleLinearRegressor:
        def _init_(self, learning_rate=0.01, n_iters=1000):
            self.learning_rate = learning_rate
            self.n_iters = n_iters

        def fit(self, x, y):
            x = np.ravel(x)
            self.k_ = 0.0
            self.b_ = 0.0
            for _ in range(self.n_iters):
                e = self.k_ * x + self.b_ - y
                self.k_ -= self.learning_rate * np.mean(e * x)
                self.b_ -= self.learning_rate * np.mean(e)
            return self

        def predict(self, x):
            return self.k_ * np.ravel(x) + self.b_
- id: regressor-wrong-1-bare-name
  exercise: regressor
  verdict: wrong
  kind: "NameError: n_iters without self in fit"
  code: |
    import numpy as np


    class SimpleLinearRegressor:
        def __init__(self, learning_rate=0.01, n_iters=1000):
            self.learning_rate = learning_rate
            self.n_iters = n_iters

        def fit(self, x, y):
            x = np.ravel(x)
            self.k_ = 0.0
            self.b_ = 0.0
            for _ in range(n_iters):
                e = self.k_ * x + self.b_ - y
                self.k_ -= self.learning_rate * np.mean(e * x)
                self.b_ -= self.learning_rate * np.mean(e)
            return self

        def predict(self, x):
            return self.k_ * np.ravel(x) + self.b_
- id: regressor-wrong-1-column
  exercise: regressor
  verdict: wrong
  kind: "subtle: fit does not flatten a column x, so the misses broadcast to (n, n)"
  code: |
    import numpy as np


    class SimpleLinearRegressor:
        def __init__(self, learning_rate=0.01, n_iters=1000):
            self.learning_rate = learning_rate
            self.n_iters = n_iters

        def fit(self, x, y):
            x = np.array(x)
            self.k_ = 0.0
            self.b_ = 0.0
            for _ in range(self.n_iters):
                e = self.k_ * x + self.b_ - y
                self.k_ -= self.learning_rate * np.mean(e * x)
                self.b_ -= self.learning_rate * np.mean(e)
            return self

        def predict(self, x):
            return self.k_ * np.ravel(x) + self.b_
- id: regressor-right-1-dataclass
  exercise: regressor
  verdict: right
  kind: "dataclass with a theta vector and properties"
  code: |
    from dataclasses import dataclass

    import numpy as np


    @dataclass
    class SimpleLinearRegressor:
        learning_rate: float = 0.01
        n_iters: int = 1000

        def fit(self, x, y):
            A = np.c_[np.ravel(x), np.ones(len(y))]
            self._theta = np.zeros(2)
            for _ in range(self.n_iters):
                self._theta -= self.learning_rate * A.T @ (A @ self._theta - y) / len(y)
            return self

        @property
        def k_(self):
            return float(self._theta[0])

        @property
        def b_(self):
            return float(self._theta[1])

        def predict(self, x):
            return self.k_ * np.ravel(x) + self.b_
- id: regressor-right-1-own-names
  exercise: regressor
  verdict: right
  kind: "own names for the settings, and a column in gives a column out"
  code: |
    import numpy as np


    class SimpleLinearRegressor:
        def __init__(self, learning_rate=0.01, n_iters=1000):
            self.alpha = learning_rate
            self.steps = n_iters

        def fit(self, x, y):
            x = np.ravel(x)
            self.k_ = 0.0
            self.b_ = 0.0
            for _ in range(self.steps):
                e = self.k_ * x + self.b_ - y
                self.k_ -= self.alpha * np.mean(e * x)
                self.b_ -= self.alpha * np.mean(e)
            return self

        def predict(self, x):
            return self.k_ * np.asarray(x) + self.b_
- id: regressor-right-1-via-predict
  exercise: regressor
  verdict: right
  kind: "fit calls predict, and the class has defaults for k_ and b_"
  code: |
    import numpy as np


    class SimpleLinearRegressor:
        k_ = b_ = None

        def __init__(self, learning_rate=0.01, n_iters=1000):
            self.learning_rate = learning_rate
            self.n_iters = n_iters

        def fit(self, x, y):
            x = np.ravel(x)
            self.k_ = 0.0
            self.b_ = 0.0
            for _ in range(self.n_iters):
                e = self.predict(x) - y
                self.k_ -= self.learning_rate * np.mean(e * x)
                self.b_ -= self.learning_rate * np.mean(e)
            return self

        def predict(self, x):
            return self.k_ * np.ravel(x) + self.b_
- id: fit_with_sklearn-wrong-1-no-instance
  exercise: fit_with_sklearn
  verdict: wrong
  kind: "AttributeError: LinearRegression is not called to make a model"
  code: |
    from sklearn.linear_model import LinearRegression


    def fit_with_sklearn(X, y):
        model = LinearRegression
        model.fit(X, y)
        return model.coef_, model.intercept_
- id: fit_with_sklearn-wrong-1-no-underscore
  exercise: fit_with_sklearn
  verdict: wrong
  kind: "AttributeError: coef and intercept lack the underscore"
  code: |
    from sklearn.linear_model import LinearRegression


    def fit_with_sklearn(X, y):
        model = LinearRegression().fit(X, y)
        return model.coef, model.intercept
- id: fit_with_sklearn-wrong-1-first-coef
  exercise: fit_with_sklearn
  verdict: wrong
  kind: "returns only the first weight, as a number"
  code: |
    from sklearn.linear_model import LinearRegression


    def fit_with_sklearn(X, y):
        model = LinearRegression().fit(X, y)
        return model.coef_[0], model.intercept_
- id: fit_with_sklearn-wrong-1-split
  exercise: fit_with_sklearn
  verdict: wrong
  kind: "fits only a training split"
  code: |
    from sklearn.linear_model import LinearRegression
    from sklearn.model_selection import train_test_split


    def fit_with_sklearn(X, y):
        X_train, _, y_train, _ = train_test_split(X, y, test_size=0.2, random_state=42)
        model = LinearRegression().fit(X_train, y_train)
        return model.coef_, model.intercept_
- id: fit_with_sklearn-wrong-1-column-y
  exercise: fit_with_sklearn
  verdict: wrong
  kind: "y as a column makes w of shape (1, d) and b an array"
  code: |
    from sklearn.linear_model import LinearRegression


    def fit_with_sklearn(X, y):
        model = LinearRegression().fit(X, y.reshape(-1, 1))
        return model.coef_, model.intercept_
- id: fit_with_sklearn-wrong-1-scaled
  exercise: fit_with_sklearn
  verdict: wrong
  kind: "standardizes X first, so the weights are in other units"
  code: |
    from sklearn.linear_model import LinearRegression


    def fit_with_sklearn(X, y):
        model = LinearRegression().fit((X - X.mean(axis=0)) / X.std(axis=0), y)
        return model.coef_, model.intercept_
- id: fit_with_sklearn-wrong-1-reshape
  exercise: fit_with_sklearn
  verdict: wrong
  kind: "subtle: reshape(-1, 1) works only for one feature"
  code: |
    from sklearn.linear_model import LinearRegression


    def fit_with_sklearn(X, y):
        model = LinearRegression().fit(X.reshape(-1, 1), y)
        return model.coef_, model.intercept_
- id: fit_with_sklearn-right-1-module
  exercise: fit_with_sklearn
  verdict: right
  kind: "module alias, intercept from a prediction at 0"
  code: |
    import numpy as np
    import sklearn.linear_model as lm


    def fit_with_sklearn(X, y):
        model = lm.LinearRegression().fit(X, y)
        return model.coef_.copy(), model.predict(np.zeros((1, X.shape[1])))[0]
- id: fit_with_sklearn-right-1-pipeline
  exercise: fit_with_sklearn
  verdict: right
  kind: "one-step pipeline"
  code: |
    from sklearn.linear_model import LinearRegression
    from sklearn.pipeline import make_pipeline


    def fit_with_sklearn(X, y):
        model = make_pipeline(LinearRegression()).fit(X, y)[-1]
        return model.coef_, float(model.intercept_)
- id: fit_with_sklearn-right-1-centred
  exercise: fit_with_sklearn
  verdict: right
  kind: "centres the data and recovers the intercept"
  code: |
    from sklearn.linear_model import LinearRegression as OLS


    def fit_with_sklearn(X, y):
        w = OLS(fit_intercept=False).fit(X - X.mean(axis=0), y - y.mean()).coef_
        return w, y.mean() - X.mean(axis=0) @ w
