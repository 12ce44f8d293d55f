# Held-out submissions: model-written and model-labelled, written after the hints and without sight of them.
# Each label was confirmed against an independent reference on 200 random inputs for its exercise (ints and floats,
# 1 to about 200 rows, millionths to millions): right ones match on all and leave the inputs unchanged, wrong ones
# fail on some. The two that only break a stated rule (a comprehension, lstsq) were confirmed from the task text.
- id: predict-held-wrong-brackets
  exercise: predict
  verdict: wrong
  kind: intercept added to x before multiplying, w * (x + b)
  code: |
    def predict(w, b, x):
        return w * (x + b)
- id: predict-held-wrong-swapped
  exercise: predict
  verdict: wrong
  kind: slope and intercept exchanged, b * x + w
  code: |
    def predict(w, b, x):
        y_hat = b * x + w
        return y_hat
- id: predict-held-wrong-wx
  exercise: predict
  verdict: wrong
  kind: writes wx for w * x, NameError
  code: |
    def predict(w, b, x):
        return wx + b
- id: predict-held-wrong-loop-only
  exercise: predict
  verdict: wrong
  kind: iterates over x, TypeError for a single number
  code: |
    import numpy as np

    def predict(w, b, x):
        out = []
        for value in x:
            out.append(w * value + b)
        return np.array(out)
- id: predict-held-wrong-float
  exercise: predict
  verdict: wrong
  kind: float() around the result, TypeError for arrays
  code: |
    def predict(w, b, x):
        return float(w * x + b)
- id: predict-held-wrong-rounded
  exercise: predict
  verdict: wrong
  kind: subtle, rounds to 6 decimals, which spoils tiny values
  code: |
    import numpy as np

    def predict(w, b, x):
        return np.round(w * x + b, 6)
- id: predict-held-right-partial
  exercise: predict
  verdict: right
  kind: functools.partial and operator functions
  code: |
    from functools import partial
    from operator import add, mul

    def predict(w, b, x):
        return partial(add, b)(mul(x, w))
- id: predict-held-right-recursive
  exercise: predict
  verdict: right
  kind: recurses over the array and prints
  code: |
    import numpy as np

    def predict(w, b, x):
        if np.ndim(x) == 0:
            return b + w * float(x)
        print("predicting", len(x), "values")
        return np.array([predict(w, b, v) for v in x])
- id: line_through-held-wrong-run-over-rise
  exercise: line_through
  verdict: wrong
  kind: slope is run over rise
  code: |
    def line_through(p, q):
        x1, y1 = p
        x2, y2 = q
        if x1 == x2:
            raise ValueError("same x")
        w = (x2 - x1) / (y2 - y1)
        return w, y1 - w * x1
- id: line_through-held-wrong-plus
  exercise: line_through
  verdict: wrong
  kind: intercept is y1 + w * x1 instead of minus
  code: |
    def line_through(p, q):
        if p[0] == q[0]:
            raise ValueError
        w = (q[1] - p[1]) / (q[0] - p[0])
        b = p[1] + w * p[0]
        return (w, b)
- id: line_through-held-wrong-returns-error
  exercise: line_through
  verdict: wrong
  kind: returns the ValueError instead of raising it
  code: |
    def line_through(p, q):
        if p[0] == q[0]:
            return ValueError("vertical line")
        w = (q[1] - p[1]) / (q[0] - p[0])
        return w, p[1] - w * p[0]
- id: line_through-held-wrong-no-brackets
  exercise: line_through
  verdict: wrong
  kind: no brackets round rise and run, y2 - y1 / x2 - x1
  code: |
    def line_through(p, q):
        x1, y1 = p
        x2, y2 = q
        if x1 == x2:
            raise ValueError("same x")
        w = y2 - y1 / x2 - x1
        b = y1 - w * x1
        return w, b
- id: line_through-held-wrong-same-point
  exercise: line_through
  verdict: wrong
  kind: raises ValueError only for identical points, so equal x divides by zero
  code: |
    def line_through(p, q):
        if p == q:
            raise ValueError("need two points")
        w = (q[1] - p[1]) / (q[0] - p[0])
        return w, q[1] - w * q[0]
- id: line_through-held-wrong-tolerance
  exercise: line_through
  verdict: wrong
  kind: subtle, treats x closer than 0.0001 as equal and raises ValueError
  code: |
    def line_through(p, q):
        run = q[0] - p[0]
        if abs(run) < 0.0001:
            raise ValueError("same x")
        w = (q[1] - p[1]) / run
        return w, p[1] - w * p[0]
- id: line_through-held-right-fractions
  exercise: line_through
  verdict: right
  kind: exact fractions, ZeroDivisionError turned into ValueError
  code: |
    from fractions import Fraction

    def line_through(p, q):
        x1, y1, x2, y2 = (Fraction(float(v)) for v in (*p, *q))
        try:
            w = (y2 - y1) / (x2 - x1)
        except ZeroDivisionError:
            raise ValueError("vertical") from None
        return float(w), float(y1 - w * x1)
- id: line_through-held-right-namedtuple
  exercise: line_through
  verdict: right
  kind: complex difference, named tuple, subclass of ValueError
  code: |
    from collections import namedtuple

    Line = namedtuple("Line", "w b")

    class Vertical(ValueError):
        pass

    def line_through(p, q):
        d = complex(*q) - complex(*p)
        if not d.real:
            raise Vertical(p[0])
        w = d.imag / d.real
        return Line(w, q[1] - w * q[0])
- id: residuals-held-wrong-reversed
  exercise: residuals
  verdict: wrong
  kind: truth minus prediction
  code: |
    import numpy as np

    def residuals(y_true, y_pred):
        return np.array(y_true) - np.array(y_pred)
- id: residuals-held-wrong-abs
  exercise: residuals
  verdict: wrong
  kind: absolute values of the residuals
  code: |
    def residuals(y_true, y_pred):
        return abs(y_pred - y_true)
- id: residuals-held-wrong-append-outside
  exercise: residuals
  verdict: wrong
  kind: append is outside the loop, so only the last residual is returned, in a list
  code: |
    def residuals(y_true, y_pred):
        result = []
        for i in range(len(y_true)):
            r = y_pred[i] - y_true[i]
        result.append(r)
        return result
- id: residuals-held-wrong-summed
  exercise: residuals
  verdict: wrong
  kind: returns the sum of the residuals
  code: |
    def residuals(y_true, y_pred):
        return sum(p - t for t, p in zip(y_true, y_pred))
- id: residuals-held-wrong-empty-list
  exercise: residuals
  verdict: wrong
  kind: assigns by index into an empty list, IndexError
  code: |
    def residuals(y_true, y_pred):
        r = []
        for i in range(len(y_true)):
            r[i] = y_pred[i] - y_true[i]
        return r
- id: residuals-held-wrong-zeros-like
  exercise: residuals
  verdict: wrong
  kind: subtle, zeros_like(y_true) truncates when the truths are ints and the predictions floats
  code: |
    import numpy as np

    def residuals(y_true, y_pred):
        r = np.zeros_like(y_true)
        for i in range(len(r)):
            r[i] = y_pred[i] - y_true[i]
        return r
- id: residuals-held-right-diff
  exercise: residuals
  verdict: right
  kind: np.diff of a stack
  code: |
    import numpy as np

    def residuals(y_true, y_pred):
        return np.diff(np.vstack([y_true, y_pred]), axis=0)[0]
- id: residuals-held-right-map
  exercise: residuals
  verdict: right
  kind: plain list from map and operator.sub
  code: |
    import operator

    residuals = lambda y_true, y_pred: list(map(operator.sub, y_pred.tolist(), y_true.tolist()))
- id: mse-held-wrong-square-of-sum
  exercise: mse
  verdict: wrong
  kind: squares the sum of the misses, then divides by n
  code: |
    import numpy as np

    def mse(y_true, y_pred):
        return np.sum(y_pred - y_true) ** 2 / len(y_true)
- id: mse-held-wrong-caret
  exercise: mse
  verdict: wrong
  kind: "uses ^ for the square: XOR on ints, TypeError on floats"
  code: |
    import numpy as np

    def mse(y_true, y_pred):
        return np.mean((y_pred - y_true) ^ 2)
- id: mse-held-wrong-overwrites
  exercise: mse
  verdict: wrong
  kind: total = instead of +=, so only the last squared miss is divided by n
  code: |
    def mse(y_true, y_pred):
        total = 0
        for t, p in zip(y_true, y_pred):
            total = (p - t) ** 2
        return total / len(y_true)
- id: mse-held-wrong-no-sum
  exercise: mse
  verdict: wrong
  kind: no sum, returns the array of squared misses over n
  code: |
    def mse(y_true, y_pred):
        n = len(y_true)
        return (1 / n) * (y_pred - y_true) ** 2
- id: mse-held-wrong-two-slips
  exercise: mse
  verdict: wrong
  kind: two slips, the loop skips the first row and the total is never divided by n
  code: |
    def mse(y_true, y_pred):
        total = 0
        for i in range(1, len(y_true)):
            total += (y_pred[i] - y_true[i]) ** 2
        return total
- id: mse-held-wrong-in-place
  exercise: mse
  verdict: wrong
  kind: subtle, -= changes the caller's y_pred, and raises for int predictions with float truths
  code: |
    import numpy as np

    def mse(y_true, y_pred):
        y_pred -= y_true
        return np.mean(y_pred ** 2)
- id: mse-held-right-bias-variance
  exercise: mse
  verdict: right
  kind: variance plus squared mean of the misses
  code: |
    import numpy as np

    def mse(y_true, y_pred):
        e = np.subtract(y_pred, y_true, dtype=float)
        return e.var() + e.mean() ** 2
- id: mse-held-right-running
  exercise: mse
  verdict: right
  kind: running mean
  code: |
    def mse(y_true, y_pred):
        m = 0.0
        for k, (t, p) in enumerate(zip(y_true, y_pred), 1):
            m += ((float(p) - float(t)) ** 2 - m) / k
        return m
- id: mae-held-wrong-abs-outside
  exercise: mae
  verdict: wrong
  kind: absolute value taken after the mean, so misses cancel
  code: |
    import numpy as np

    def mae(y_true, y_pred):
        return abs(np.mean(y_pred - y_true))
- id: mae-held-wrong-sum
  exercise: mae
  verdict: wrong
  kind: sum of absolute misses, not divided by n
  code: |
    import numpy as np

    def mae(y_true, y_pred):
        return np.abs(y_true - y_pred).sum()
- id: mae-held-wrong-early-return
  exercise: mae
  verdict: wrong
  kind: return inside the loop, so only the first miss is divided by n
  code: |
    def mae(y_true, y_pred):
        total = 0
        for i in range(len(y_true)):
            total += abs(y_pred[i] - y_true[i])
            return total / len(y_true)
- id: mae-held-wrong-math-fabs
  exercise: mae
  verdict: wrong
  kind: math.fabs on an array, TypeError
  code: |
    import math

    def mae(y_true, y_pred):
        return sum(math.fabs(y_pred - y_true)) / len(y_true)
- id: mae-held-wrong-uncalled
  exercise: mae
  verdict: wrong
  kind: .mean without brackets returns the method
  code: |
    import numpy as np

    def mae(y_true, y_pred):
        return np.abs(y_pred - y_true).mean
- id: mae-held-wrong-abs-each
  exercise: mae
  verdict: wrong
  kind: subtle, takes abs of each input before subtracting, wrong only where their signs differ
  code: |
    import numpy as np

    def mae(y_true, y_pred):
        return np.mean(np.abs(np.abs(y_pred) - np.abs(y_true)))
- id: mae-held-right-max-min
  exercise: mae
  verdict: right
  kind: larger minus smaller
  code: |
    import numpy as np

    def mae(y_true, y_pred):
        return (np.maximum(y_true, y_pred) - np.minimum(y_true, y_pred)).mean()
- id: mae-held-right-cityblock
  exercise: mae
  verdict: right
  kind: SciPy's city-block distance
  code: |
    from scipy.spatial.distance import cityblock

    def mae(y_true, y_pred):
        return cityblock(y_true, y_pred) / y_true.size
- id: rmse-held-wrong-no-root
  exercise: rmse
  verdict: wrong
  kind: no square root, returns the MSE
  code: |
    def rmse(y_true, y_pred):
        errors = y_pred - y_true
        return (errors * errors).mean()
- id: rmse-held-wrong-n-outside
  exercise: rmse
  verdict: wrong
  kind: divides by n after the root
  code: |
    import numpy as np

    def rmse(y_true, y_pred):
        return np.sqrt(np.sum((y_pred - y_true) ** 2)) / len(y_true)
- id: rmse-held-wrong-half-power
  exercise: rmse
  verdict: wrong
  kind: "** 1/2 without brackets halves the MSE instead of taking its root"
  code: |
    import numpy as np

    def rmse(y_true, y_pred):
        mse = np.mean((y_pred - y_true) ** 2)
        return mse ** 1/2
- id: rmse-held-wrong-root-inside
  exercise: rmse
  verdict: wrong
  kind: root of each square before the mean, which is the MAE
  code: |
    import numpy as np

    def rmse(y_true, y_pred):
        return np.mean(np.sqrt((y_pred - y_true) ** 2))
- id: rmse-held-wrong-no-import
  exercise: rmse
  verdict: wrong
  kind: math is never imported, NameError
  code: |
    def rmse(y_true, y_pred):
        return math.sqrt(sum((y_pred - y_true) ** 2) / len(y_true))
- id: rmse-held-wrong-epsilon
  exercise: rmse
  verdict: wrong
  kind: subtle, adds 1e-8 under the root, wrong for tiny or zero misses
  code: |
    import numpy as np

    def rmse(y_true, y_pred):
        return np.sqrt(np.mean((y_pred - y_true) ** 2) + 1e-8)
- id: rmse-held-right-dist
  exercise: rmse
  verdict: right
  kind: math.dist over the root of n
  code: |
    import math

    def rmse(y_true, y_pred):
        return math.dist(y_true, y_pred) / math.sqrt(len(y_true))
- id: rmse-held-right-hypot
  exercise: rmse
  verdict: right
  kind: np.hypot.reduce
  code: |
    import numpy as np

    def rmse(y_true, y_pred):
        return np.hypot.reduce(np.abs(y_pred - y_true) / len(y_true) ** 0.5)
- id: cost-held-wrong-precedence
  exercise: cost
  verdict: wrong
  kind: 1 / 2 * n multiplies by n instead of dividing
  code: |
    import numpy as np

    def cost(w, b, x, y):
        n = len(x)
        return 1 / 2 * n * np.sum((w * x + b - y) ** 2)
- id: cost-held-wrong-full-mse
  exercise: cost
  verdict: wrong
  kind: no halving, returns the MSE
  code: |
    import numpy as np

    def cost(w, b, x, y):
        y_hat = w * x + b
        return np.mean((y - y_hat) ** 2)
- id: cost-held-wrong-divided-twice
  exercise: cost
  verdict: wrong
  kind: takes the mean and also divides by 2n
  code: |
    import numpy as np

    def cost(w, b, x, y):
        return np.mean((w * x + b - y) ** 2) / (2 * len(x))
- id: cost-held-wrong-sign-of-b
  exercise: cost
  verdict: wrong
  kind: y - w * x + b without brackets, so b has the wrong sign
  code: |
    import numpy as np

    def cost(w, b, x, y):
        return np.sum((y - w * x + b) ** 2) / (2 * len(x))
- id: cost-held-wrong-divide-in-loop
  exercise: cost
  verdict: wrong
  kind: the running total is divided by 2n inside the loop
  code: |
    def cost(w, b, x, y):
        n = len(x)
        total = 0
        for i in range(n):
            total += (w * x[i] + b - y[i]) ** 2
            total = total / (2 * n)
        return total
- id: cost-held-wrong-int-predictions
  exercise: cost
  verdict: wrong
  kind: subtle, predictions stored in a copy of x are truncated when x holds ints
  code: |
    import numpy as np

    def cost(w, b, x, y):
        y_hat = x.copy()
        for i in range(len(x)):
            y_hat[i] = w * x[i] + b
        return np.sum((y_hat - y) ** 2) / (2 * len(x))
- id: cost-held-right-einsum
  exercise: cost
  verdict: right
  kind: augmented matrix and einsum
  code: |
    import numpy as np

    def cost(w, b, x, y):
        r = np.c_[x, np.ones(len(x)), y] @ [w, b, -1]
        return np.einsum("i,i", r, r) / (2 * r.size)
- id: cost-held-right-fmean
  exercise: cost
  verdict: right
  kind: statistics.fmean of halved squares
  code: |
    from statistics import fmean

    def cost(w, b, x, y):
        return fmean(0.5 * pow(t - b - w * v, 2) for v, t in zip(x.tolist(), y.tolist()))
- id: r2-held-wrong-ratio
  exercise: r2
  verdict: wrong
  kind: returns SSres / SStot without subtracting it from 1
  code: |
    import numpy as np

    def r2(y_true, y_pred):
        return np.sum((y_true - y_pred) ** 2) / np.sum((y_true - y_true.mean()) ** 2)
- id: r2-held-wrong-mean-of-pred
  exercise: r2
  verdict: wrong
  kind: SStot is taken about the mean of the predictions
  code: |
    import numpy as np

    def r2(y_true, y_pred):
        y_bar = np.mean(y_pred)
        return 1 - np.sum((y_true - y_pred) ** 2) / np.sum((y_true - y_bar) ** 2)
- id: r2-held-wrong-brackets
  exercise: r2
  verdict: wrong
  kind: (1 - SSres) / SStot
  code: |
    import numpy as np

    def r2(y_true, y_pred):
        ss_res = sum((y_true - y_pred) ** 2)
        ss_tot = sum((y_true - np.mean(y_true)) ** 2)
        return (1 - ss_res) / ss_tot
- id: r2-held-wrong-correlation
  exercise: r2
  verdict: wrong
  kind: squared correlation instead of the formula
  code: |
    import numpy as np

    def r2(y_true, y_pred):
        return np.corrcoef(y_true, y_pred)[0, 1] ** 2
- id: r2-held-wrong-mean-over-sum
  exercise: r2
  verdict: wrong
  kind: mean of the squared misses over the sum SStot
  code: |
    import numpy as np

    def r2(y_true, y_pred):
        top = np.mean((y_true - y_pred) ** 2)
        bottom = np.sum((y_true - y_true.mean()) ** 2)
        return 1 - top / bottom
- id: r2-held-wrong-isclose
  exercise: r2
  verdict: wrong
  kind: subtle, returns 0 when SStot is close to zero, wrong for tiny truths
  code: |
    import numpy as np

    def r2(y_true, y_pred):
        ss_tot = np.sum((y_true - y_true.mean()) ** 2)
        if np.isclose(ss_tot, 0):
            return 0.0
        return 1 - np.sum((y_true - y_pred) ** 2) / ss_tot
- id: r2-held-right-z-scores
  exercise: r2
  verdict: right
  kind: misses in units of the standard deviation
  code: |
    import numpy as np

    def r2(y_true, y_pred):
        z = (y_pred - y_true) / np.std(y_true)
        return 1 - np.average(z * z)
- id: r2-held-right-norms
  exercise: r2
  verdict: right
  kind: difference of squares of a ratio of norms
  code: |
    import numpy as np

    def r2(y_true, y_pred):
        t = np.linalg.norm(y_true - y_pred) / np.linalg.norm(y_true - y_true.mean())
        return (1 - t) * (1 + t)
- id: gradient-held-wrong-sign
  exercise: gradient
  verdict: wrong
  kind: misses are y - prediction with no minus, so both slopes are negated
  code: |
    import numpy as np

    def gradient(w, b, x, y):
        error = y - (w * x + b)
        return 2 * np.mean(error * x), 2 * np.mean(error)
- id: gradient-held-wrong-db-no-two
  exercise: gradient
  verdict: wrong
  kind: factor 2 missing from db only
  code: |
    import numpy as np

    def gradient(w, b, x, y):
        error = w * x + b - y
        return 2 * np.mean(error * x), np.mean(error)
- id: gradient-held-wrong-x-outside
  exercise: gradient
  verdict: wrong
  kind: x multiplies outside the sum, so dw is an array
  code: |
    import numpy as np

    def gradient(w, b, x, y):
        n = len(x)
        dw = (2 / n) * np.sum(w * x + b - y) * x
        db = (2 / n) * np.sum(w * x + b - y)
        return dw, db
- id: gradient-held-wrong-brackets
  exercise: gradient
  verdict: wrong
  kind: y_hat - y * x without brackets in dw
  code: |
    import numpy as np

    def gradient(w, b, x, y):
        y_hat = w * x + b
        n = len(x)
        return 2 / n * np.sum(y_hat - y * x), 2 / n * np.sum(y_hat - y)
- id: gradient-held-wrong-two-slips
  exercise: gradient
  verdict: wrong
  kind: two slips, factor 1/n instead of 2/n and returned as (db, dw)
  code: |
    def gradient(w, b, x, y):
        r = w * x + b - y
        dw = r.dot(x) / len(x)
        db = r.sum() / len(x)
        return db, dw
- id: gradient-held-wrong-clipped
  exercise: gradient
  verdict: wrong
  kind: subtle, clips both slopes to a million, wrong for large data
  code: |
    import numpy as np

    def gradient(w, b, x, y):
        r = w * x + b - y
        dw = np.clip(2 * np.mean(r * x), -1e6, 1e6)
        db = np.clip(2 * np.mean(r), -1e6, 1e6)
        return dw, db
- id: gradient-held-right-complex-step
  exercise: gradient
  verdict: right
  kind: complex-step differentiation
  code: |
    import numpy as np

    def gradient(w, b, x, y):
        loss = lambda w, b: np.mean((w * x + b - y) * (w * x + b - y))
        h = 1e-30
        return loss(w + h * 1j, b).imag / h, loss(w, b + h * 1j).imag / h
- id: gradient-held-right-array
  exercise: gradient
  verdict: right
  kind: returns an array of two slopes from one matrix product
  code: |
    import numpy as np

    def gradient(w, b, x, y):
        A = np.vander(x.astype(float), 2)
        return 2 * (A @ (w, b) - y) @ A / len(A)
- id: gd_step-held-wrong-sequential
  exercise: gd_step
  verdict: wrong
  kind: the slope for b is worked out with the new w
  code: |
    import numpy as np

    def gd_step(w, b, x, y, lr):
        w = w - lr * 2 * np.mean((w * x + b - y) * x)
        b = b - lr * 2 * np.mean(w * x + b - y)
        return w, b
- id: gd_step-held-wrong-uphill
  exercise: gd_step
  verdict: wrong
  kind: adds the gradient instead of subtracting it
  code: |
    import numpy as np

    def gd_step(w, b, x, y, lr):
        r = w * x + b - y
        w += lr * 2 * np.mean(r * x)
        b += lr * 2 * np.mean(r)
        return w, b
- id: gd_step-held-wrong-copy-paste
  exercise: gd_step
  verdict: wrong
  kind: b is updated with dw
  code: |
    import numpy as np

    def gd_step(w, b, x, y, lr):
        r = w * x + b - y
        dw = 2 * np.mean(r * x)
        db = 2 * np.mean(r)
        return w - lr * dw, b - lr * dw
- id: gd_step-held-wrong-old-values
  exercise: gd_step
  verdict: wrong
  kind: works out new values but returns the old w and b
  code: |
    import numpy as np

    def gd_step(w, b, x, y, lr):
        r = w * x + b - y
        new_w = w - lr * 2 * np.mean(r * x)
        new_b = b - lr * 2 * np.mean(r)
        return w, b
- id: gd_step-held-wrong-equals-minus
  exercise: gd_step
  verdict: wrong
  kind: =- instead of -=, so the old w and b are dropped
  code: |
    import numpy as np

    def gd_step(w, b, x, y, lr):
        r = w * x + b - y
        w =- lr * 2 * np.mean(r * x)
        b =- lr * 2 * np.mean(r)
        return w, b
- id: gd_step-held-wrong-converged
  exercise: gd_step
  verdict: wrong
  kind: subtle, skips the step when the MSE is below 1e-6, wrong for tiny data
  code: |
    import numpy as np

    def gd_step(w, b, x, y, lr):
        r = w * x + b - y
        if np.mean(r ** 2) < 1e-6:
            return w, b
        return w - lr * 2 * np.mean(r * x), b - lr * 2 * np.mean(r)
- id: gd_step-held-right-average-of-steps
  exercise: gd_step
  verdict: right
  kind: mean of the one-row steps, as a list
  code: |
    def gd_step(w, b, x, y, lr):
        moves = [(w - 2 * lr * (w * u + b - v) * u, b - 2 * lr * (w * u + b - v)) for u, v in zip(x, y)]
        return [sum(c) / len(c) for c in zip(*moves)]
- id: gd_step-held-right-moments
  exercise: gd_step
  verdict: right
  kind: works from the moments of the data
  code: |
    def gd_step(w, b, x, y, lr):
        x, y = x * 1.0, y * 1.0
        mx, my, mxx, mxy = (v.mean() for v in (x, y, x * x, x * y))
        return w + 2 * lr * (mxy - w * mxx - b * mx), b + 2 * lr * (my - w * mx - b)
- id: descend_bowl-held-wrong-before
  exercise: descend_bowl
  verdict: wrong
  kind: appends before stepping, so the list has the start and lacks the last value
  code: |
    def descend_bowl(w, lr, steps):
        path = []
        for _ in range(steps):
            path.append(w)
            w -= lr * 2 * w
        return path
- id: descend_bowl-held-wrong-stale-slope
  exercise: descend_bowl
  verdict: wrong
  kind: slope worked out once, before the loop
  code: |
    def descend_bowl(w, lr, steps):
        slope = 2 * w
        path = []
        for _ in range(steps):
            w = w - lr * slope
            path.append(w)
        return path
- id: descend_bowl-held-wrong-never-moves
  exercise: descend_bowl
  verdict: wrong
  kind: w is never updated, so the first step repeats
  code: |
    def descend_bowl(w, lr, steps):
        path = []
        for _ in range(steps):
            new_w = w - lr * 2 * w
            path.append(new_w)
        return path
- id: descend_bowl-held-wrong-one-short
  exercise: descend_bowl
  verdict: wrong
  kind: range(1, steps) takes one step too few
  code: |
    def descend_bowl(w, lr, steps):
        path = []
        for i in range(1, steps):
            w = w - 2 * lr * w
            path.append(w)
        return path
- id: descend_bowl-held-wrong-append-none
  exercise: descend_bowl
  verdict: wrong
  kind: path = path.append(w) makes path None, AttributeError on the second step
  code: |
    def descend_bowl(w, lr, steps):
        path = []
        for i in range(steps):
            w = w - 2 * lr * w
            path = path.append(w)
        return path
- id: descend_bowl-held-wrong-zero-steps
  exercise: descend_bowl
  verdict: wrong
  kind: subtle, always takes a first step, wrong only for 0 steps
  code: |
    def descend_bowl(w, lr, steps):
        path = [w - 2 * lr * w]
        while len(path) < steps:
            path.append(path[-1] - 2 * lr * path[-1])
        return path
- id: descend_bowl-held-right-walrus
  exercise: descend_bowl
  verdict: right
  kind: assignment expression in a comprehension
  code: |
    def descend_bowl(w, lr, steps):
        return [w := w - 2 * lr * w for _ in range(steps)]
- id: descend_bowl-held-right-cumprod
  exercise: descend_bowl
  verdict: right
  kind: cumulative product of the shrink factor
  code: |
    import numpy as np

    def descend_bowl(w, lr, steps):
        return list(w * np.cumprod(np.full(steps, 1.0 - 2 * lr)))
- id: gradient_descent-held-wrong-loss-after
  exercise: gradient_descent
  verdict: wrong
  kind: records the loss after each step
  code: |
    import numpy as np

    def gradient_descent(x, y, lr, epochs):
        w = b = 0
        losses = []
        for _ in range(epochs):
            r = w * x + b - y
            w -= lr * 2 * np.mean(r * x)
            b -= lr * 2 * np.mean(r)
            losses.append(np.mean((w * x + b - y) ** 2))
        return w, b, losses
- id: gradient_descent-held-wrong-no-reset
  exercise: gradient_descent
  verdict: wrong
  kind: the gradient totals are not reset between epochs
  code: |
    import numpy as np

    def gradient_descent(x, y, lr, epochs):
        w = b = dw = db = 0
        n = len(x)
        losses = []
        for _ in range(epochs):
            losses.append(np.mean((w * x + b - y) ** 2))
            for i in range(n):
                dw += 2 / n * (w * x[i] + b - y[i]) * x[i]
                db += 2 / n * (w * x[i] + b - y[i])
            w -= lr * dw
            b -= lr * db
        return w, b, losses
- id: gradient_descent-held-wrong-stale
  exercise: gradient_descent
  verdict: wrong
  kind: predictions worked out once, before the loop
  code: |
    import numpy as np

    def gradient_descent(x, y, lr, epochs):
        w = b = 0
        losses = []
        y_hat = w * x + b
        for _ in range(epochs):
            losses.append(np.mean((y_hat - y) ** 2))
            w -= lr * 2 * np.mean((y_hat - y) * x)
            b -= lr * 2 * np.mean(y_hat - y)
        return w, b, losses
- id: gradient_descent-held-wrong-half-cost
  exercise: gradient_descent
  verdict: wrong
  kind: descends on and records the half MSE
  code: |
    import numpy as np

    def gradient_descent(x, y, lr, epochs):
        w = b = 0
        losses = []
        for _ in range(epochs):
            r = w * x + b - y
            losses.append(np.sum(r ** 2) / (2 * len(x)))
            w -= lr * np.mean(r * x)
            b -= lr * np.mean(r)
        return w, b, losses
- id: gradient_descent-held-wrong-early-return
  exercise: gradient_descent
  verdict: wrong
  kind: return inside the loop, after one epoch
  code: |
    import numpy as np

    def gradient_descent(x, y, lr, epochs):
        w = b = 0
        losses = []
        for _ in range(epochs):
            r = w * x + b - y
            losses.append(np.mean(r ** 2))
            w -= lr * 2 * np.mean(r * x)
            b -= lr * 2 * np.mean(r)
            return w, b, losses
- id: gradient_descent-held-wrong-early-stop
  exercise: gradient_descent
  verdict: wrong
  kind: subtle, stops once the loss changes by less than 1e-9
  code: |
    import numpy as np

    def gradient_descent(x, y, lr, epochs):
        w = b = 0
        losses = []
        for i in range(epochs):
            r = w * x + b - y
            losses.append(np.mean(r ** 2))
            w -= lr * 2 * np.mean(r * x)
            b -= lr * 2 * np.mean(r)
            if i > 0 and abs(losses[-2] - losses[-1]) < 1e-9:
                break
        return w, b, losses
- id: gradient_descent-held-right-generator
  exercise: gradient_descent
  verdict: right
  kind: endless generator cut with islice
  code: |
    from itertools import islice

    def lines(x, y, lr):
        w = b = 0.0
        while True:
            yield w, b
            r = w * x + b - y
            w, b = w - 2 * lr * (r * x).mean(), b - 2 * lr * r.mean()

    def gradient_descent(x, y, lr, epochs):
        *before, last = islice(lines(x, y, lr), epochs + 1)
        return (*last, [((w * x + b - y) ** 2).mean() for w, b in before])
- id: gradient_descent-held-right-theta
  exercise: gradient_descent
  verdict: right
  kind: one parameter vector, prints every epoch
  code: |
    import numpy as np

    def gradient_descent(x, y, lr, epochs):
        A = np.c_[np.ones(len(x)), x]
        theta = np.zeros(2)
        losses = [None] * epochs
        for e in range(epochs):
            r = y - A @ theta
            losses[e] = r @ r / len(r)
            print(f"epoch {e}: loss {losses[e]:.4f}")
            theta += 2 * lr / len(r) * (r @ A)
        return theta[1], theta[0], losses
- id: best_learning_rate-held-wrong-argmin-nan
  exercise: best_learning_rate
  verdict: wrong
  kind: np.argmin picks a rate whose loss is nan
  code: |
    import numpy as np

    def last_loss(x, y, lr, epochs):
        w = b = 0.0
        for _ in range(epochs):
            r = w * x + b - y
            loss = np.mean(r ** 2)
            w -= lr * 2 * np.mean(r * x)
            b -= lr * 2 * np.mean(r)
        return loss

    def best_learning_rate(x, y, rates, epochs):
        finals = [last_loss(x, y, lr, epochs) for lr in rates]
        return rates[np.argmin(finals)]
- id: best_learning_rate-held-wrong-index
  exercise: best_learning_rate
  verdict: wrong
  kind: returns the position of the best rate
  code: |
    import numpy as np

    def last_loss(x, y, lr, epochs):
        w = b = 0.0
        for _ in range(epochs):
            r = w * x + b - y
            loss = np.mean(r ** 2)
            w -= lr * 2 * np.mean(r * x)
            b -= lr * 2 * np.mean(r)
        return loss

    def best_learning_rate(x, y, rates, epochs):
        return int(np.nanargmin([last_loss(x, y, lr, epochs) for lr in rates]))
- id: best_learning_rate-held-wrong-loss
  exercise: best_learning_rate
  verdict: wrong
  kind: returns the lowest loss instead of its rate
  code: |
    import numpy as np

    def last_loss(x, y, lr, epochs):
        w = b = 0.0
        for _ in range(epochs):
            r = w * x + b - y
            loss = np.mean(r ** 2)
            w -= lr * 2 * np.mean(r * x)
            b -= lr * 2 * np.mean(r)
        return loss

    def best_learning_rate(x, y, rates, epochs):
        best = float("inf")
        for lr in rates:
            loss = last_loss(x, y, lr, epochs)
            if loss < best:
                best = loss
        return best
- id: best_learning_rate-held-wrong-best-not-kept
  exercise: best_learning_rate
  verdict: wrong
  kind: best_loss is never updated, so the last rate with a finite loss wins
  code: |
    import numpy as np

    def last_loss(x, y, lr, epochs):
        w = b = 0.0
        for _ in range(epochs):
            r = w * x + b - y
            loss = np.mean(r ** 2)
            w -= lr * 2 * np.mean(r * x)
            b -= lr * 2 * np.mean(r)
        return loss

    def best_learning_rate(x, y, rates, epochs):
        best_loss = float("inf")
        for lr in rates:
            if last_loss(x, y, lr, epochs) < best_loss:
                best_rate = lr
        return best_rate
- id: best_learning_rate-held-wrong-no-restart
  exercise: best_learning_rate
  verdict: wrong
  kind: w and b carry over from one rate to the next
  code: |
    import numpy as np

    def best_learning_rate(x, y, rates, epochs):
        w = b = 0.0
        best_loss, best_rate = np.inf, rates[0]
        for lr in rates:
            for _ in range(epochs):
                r = w * x + b - y
                loss = np.mean(r ** 2)
                w -= lr * 2 * np.mean(r * x)
                b -= lr * 2 * np.mean(r)
            if loss < best_loss:
                best_loss, best_rate = loss, lr
        return best_rate
- id: best_learning_rate-held-wrong-sentinel
  exercise: best_learning_rate
  verdict: wrong
  kind: subtle, best_loss starts at 999999, so None is returned when every loss is larger
  code: |
    import numpy as np

    def last_loss(x, y, lr, epochs):
        w = b = 0.0
        for _ in range(epochs):
            r = w * x + b - y
            loss = np.mean(r ** 2)
            w -= lr * 2 * np.mean(r * x)
            b -= lr * 2 * np.mean(r)
        return loss

    def best_learning_rate(x, y, rates, epochs):
        best_loss, best_rate = 999999, None
        for lr in rates:
            loss = last_loss(x, y, lr, epochs)
            if loss < best_loss:
                best_loss, best_rate = loss, lr
        return best_rate
- id: best_learning_rate-held-right-all-at-once
  exercise: best_learning_rate
  verdict: right
  kind: runs all the rates at once by broadcasting
  code: |
    import numpy as np

    def best_learning_rate(x, y, rates, epochs):
        a = np.array(rates, dtype=float)
        w, b = np.zeros((2, len(a)))
        for _ in range(epochs):
            r = np.outer(x, w) + b - y[:, None]
            w, b = w - 2 * a * (x @ r) / len(x), b - 2 * a * r.mean(axis=0)
        return a[np.nanargmin((r * r).mean(axis=0))]
- id: best_learning_rate-held-right-errstate
  exercise: best_learning_rate
  verdict: right
  kind: makes NumPy raise on overflow and skips those rates
  code: |
    import numpy as np

    def last_loss(x, y, lr, epochs):
        w = b = 0.0
        for _ in range(epochs):
            r = w * x + b - y
            loss = np.mean(r ** 2)
            w -= lr * 2 * np.mean(r * x)
            b -= lr * 2 * np.mean(r)
        return loss

    def best_learning_rate(x, y, rates, epochs):
        table = []
        for lr in rates:
            try:
                with np.errstate(over="raise", invalid="raise"):
                    table.append((last_loss(x, y, lr, epochs), lr))
            except FloatingPointError:
                continue
        return sorted(table)[0][1]
- id: slope_through_origin-held-wrong-square-of-sum
  exercise: slope_through_origin
  verdict: wrong
  kind: divides by the square of the sum of x
  code: |
    import numpy as np

    def slope_through_origin(x, y):
        return np.sum(x * y) / np.sum(x) ** 2
- id: slope_through_origin-held-wrong-mean-ratio
  exercise: slope_through_origin
  verdict: wrong
  kind: mean of y / x
  code: |
    import numpy as np

    def slope_through_origin(x, y):
        return np.mean(y / x)
- id: slope_through_origin-held-wrong-centred
  exercise: slope_through_origin
  verdict: wrong
  kind: centres the data, giving the slope with a free intercept
  code: |
    import numpy as np

    def slope_through_origin(x, y):
        dx = x - x.mean()
        return np.sum(dx * (y - y.mean())) / np.sum(dx ** 2)
- id: slope_through_origin-held-wrong-times-two
  exercise: slope_through_origin
  verdict: wrong
  kind: x * 2 instead of x ** 2 in the denominator
  code: |
    def slope_through_origin(x, y):
        return sum(x * y) / sum(x * 2)
- id: slope_through_origin-held-wrong-indent
  exercise: slope_through_origin
  verdict: wrong
  kind: the denominator is added outside the loop, so it has only the last x
  code: |
    def slope_through_origin(x, y):
        top = bottom = 0
        for i in range(len(x)):
            top += x[i] * y[i]
        bottom += x[i] ** 2
        return top / bottom
- id: slope_through_origin-held-wrong-floor
  exercise: slope_through_origin
  verdict: wrong
  kind: subtle, the denominator is kept above 1e-8, wrong for tiny x
  code: |
    import numpy as np

    def slope_through_origin(x, y):
        return np.dot(x, y) / max(np.dot(x, x), 1e-8)
- id: slope_through_origin-held-right-weighted
  exercise: slope_through_origin
  verdict: right
  kind: weighted average of the ratios
  code: |
    import numpy as np

    def slope_through_origin(x, y):
        keep = x != 0
        return np.average(y[keep] / x[keep], weights=x[keep].astype(float) ** 2)
- id: slope_through_origin-held-right-unit
  exercise: slope_through_origin
  verdict: right
  kind: projects y on the unit vector along x
  code: |
    import numpy as np

    def slope_through_origin(x, y):
        length = np.linalg.norm(x)
        return (x / length) @ y / length
- id: design_matrix-held-wrong-right
  exercise: design_matrix
  verdict: wrong
  kind: ones on the right
  code: |
    import numpy as np

    def design_matrix(X):
        return np.column_stack((X, np.ones(len(X))))
- id: design_matrix-held-wrong-flat-ones
  exercise: design_matrix
  verdict: wrong
  kind: hstack of 1-D ones with a 2-D X, ValueError
  code: |
    import numpy as np

    def design_matrix(X):
        return np.hstack((np.ones(X.shape[0]), X))
- id: design_matrix-held-wrong-ones-like
  exercise: design_matrix
  verdict: wrong
  kind: adds d columns of ones instead of one
  code: |
    import numpy as np

    def design_matrix(X):
        return np.hstack([np.ones_like(X), X])
- id: design_matrix-held-wrong-no-axis
  exercise: design_matrix
  verdict: wrong
  kind: np.insert without axis flattens X and adds a single 1
  code: |
    import numpy as np

    def design_matrix(X):
        return np.insert(X, 0, 1)
- id: design_matrix-held-wrong-ones-args
  exercise: design_matrix
  verdict: wrong
  kind: np.ones(n, 1) without a tuple, TypeError
  code: |
    import numpy as np

    def design_matrix(X):
        n = X.shape[0]
        return np.concatenate([np.ones(n, 1), X], axis=1)
- id: design_matrix-held-wrong-already
  exercise: design_matrix
  verdict: wrong
  kind: subtle, adds nothing when the first column is already ones
  code: |
    import numpy as np

    def design_matrix(X):
        if np.all(X[:, 0] == 1):
            return X.copy()
        return np.c_[np.ones(len(X)), X]
- id: design_matrix-held-right-pad
  exercise: design_matrix
  verdict: right
  kind: np.pad, keeps the dtype
  code: |
    import numpy as np

    def design_matrix(X):
        return np.pad(X, ((0, 0), (1, 0)), constant_values=1)
- id: design_matrix-held-right-transposed
  exercise: design_matrix
  verdict: right
  kind: stacks the columns as rows and transposes
  code: |
    import numpy as np

    def design_matrix(X):
        return np.array([[1.0] * len(X), *zip(*X)]).T
- id: predict_many-held-wrong-elementwise
  exercise: predict_many
  verdict: wrong
  kind: X * w without summing, shape (n, d)
  code: |
    def predict_many(w, b, X):
        return X * w + b
- id: predict_many-held-wrong-order
  exercise: predict_many
  verdict: wrong
  kind: w @ X instead of X @ w, ValueError unless X is square
  code: |
    import numpy as np

    def predict_many(w, b, X):
        return np.dot(w, X) + b
- id: predict_many-held-wrong-column
  exercise: predict_many
  verdict: wrong
  kind: returns a column of shape (n, 1)
  code: |
    def predict_many(w, b, X):
        return X @ w.reshape(-1, 1) + b
- id: predict_many-held-wrong-b-inside
  exercise: predict_many
  verdict: wrong
  kind: b is added inside the sum, so d times
  code: |
    import numpy as np

    def predict_many(w, b, X):
        return np.sum(X * w + b, axis=1)
- id: predict_many-held-wrong-comprehension
  exercise: predict_many
  verdict: wrong
  kind: right values, but uses a forbidden comprehension
  code: |
    import numpy as np

    def predict_many(w, b, X):
        return np.array([row @ w + b for row in X])
- id: predict_many-held-wrong-squeeze
  exercise: predict_many
  verdict: wrong
  kind: subtle, squeeze gives a scalar when there is one row
  code: |
    import numpy as np

    def predict_many(w, b, X):
        return np.squeeze(X @ w[:, None] + b)
- id: predict_many-held-right-tensordot
  exercise: predict_many
  verdict: right
  kind: tensordot, with the word for in a docstring
  code: |
    import numpy as np

    def predict_many(w, b, X):
        """One prediction for each row, while using no loop."""
        return b + np.tensordot(w, X, axes=(0, 1))
- id: predict_many-held-right-augmented
  exercise: predict_many
  verdict: right
  kind: appends b to w and ones to X
  code: |
    import numpy as np

    def predict_many(w, b, X):
        return np.inner(np.r_[w, b], np.c_[X, np.ones(len(X))])
- id: gradient_many-held-wrong-no-transpose
  exercise: gradient_many
  verdict: wrong
  kind: X @ r without the transpose, ValueError unless X is square
  code: |
    def gradient_many(w, b, X, y):
        r = X @ w + b - y
        return 2 / len(y) * X @ r, 2 / len(y) * r.sum()
- id: gradient_many-held-wrong-n-is-d
  exercise: gradient_many
  verdict: wrong
  kind: divides by the number of features instead of rows
  code: |
    import numpy as np

    def gradient_many(w, b, X, y):
        n = len(w)
        r = X @ w + b - y
        return 2 / n * (X.T @ r), 2 / n * np.sum(r)
- id: gradient_many-held-wrong-db-array
  exercise: gradient_many
  verdict: wrong
  kind: db is not summed, so it is an array
  code: |
    def gradient_many(w, b, X, y):
        n = len(y)
        r = X @ w + b - y
        return 2 / n * (X.T @ r), 2 / n * r
- id: gradient_many-held-wrong-no-b
  exercise: gradient_many
  verdict: wrong
  kind: b is left out of the misses
  code: |
    def gradient_many(w, b, X, y):
        r = X @ w - y
        return 2 * X.T @ r / len(y), 2 * r.mean()
- id: gradient_many-held-wrong-dw-summed
  exercise: gradient_many
  verdict: wrong
  kind: dw is summed over the features into one number
  code: |
    import numpy as np

    def gradient_many(w, b, X, y):
        n = len(y)
        r = X @ w + b - y
        return 2 / n * np.sum(X.T @ r), 2 / n * np.sum(r)
- id: gradient_many-held-wrong-guess-layout
  exercise: gradient_many
  verdict: wrong
  kind: subtle, transposes X when it has fewer rows than columns, ValueError for wide data
  code: |
    def gradient_many(w, b, X, y):
        if X.shape[0] < X.shape[1]:
            X = X.T
        r = X @ w + b - y
        return 2 * X.T @ r / len(y), 2 * r.mean()
- id: gradient_many-held-right-augmented
  exercise: gradient_many
  verdict: right
  kind: one gradient for the design matrix, then split
  code: |
    import numpy as np

    def gradient_many(w, b, X, y):
        A = np.insert(X.astype(float), 0, 1, axis=1)
        g = np.einsum("ij,i->j", A, A @ np.r_[b, w] - y) * 2 / len(A)
        return g[1:], g[0]
- id: gradient_many-held-right-average
  exercise: gradient_many
  verdict: right
  kind: broadcasts and averages, returns a list
  code: |
    import numpy as np

    def gradient_many(w, b, X, y):
        pull = -2.0 * (y - b - (X * w).sum(1))
        return [np.average(X.T * pull, axis=-1), np.average(pull).item()]
- id: standardize-held-wrong-whole
  exercise: standardize
  verdict: wrong
  kind: mean and std of the whole table instead of each column
  code: |
    import numpy as np

    def standardize(X):
        return (X - np.mean(X)) / np.std(X)
- id: standardize-held-wrong-variance
  exercise: standardize
  verdict: wrong
  kind: divides by the variance
  code: |
    import numpy as np

    def standardize(X):
        mu = X.mean(axis=0)
        sigma = np.mean((X - mu) ** 2, axis=0)
        return (X - mu) / sigma
- id: standardize-held-wrong-brackets
  exercise: standardize
  verdict: wrong
  kind: X - mu / sigma without brackets
  code: |
    def standardize(X):
        return X - X.mean(axis=0) / X.std(axis=0)
- id: standardize-held-wrong-sample-std
  exercise: standardize
  verdict: wrong
  kind: statistics.stdev divides by n - 1
  code: |
    import numpy as np
    from statistics import stdev

    def standardize(X):
        sigma = np.array([stdev(col) for col in X.T.tolist()])
        return (X - X.mean(axis=0)) / sigma
- id: standardize-held-wrong-rows
  exercise: standardize
  verdict: wrong
  kind: axis=1 without keepdims, ValueError for most shapes
  code: |
    def standardize(X):
        return (X - X.mean(axis=1)) / X.std(axis=1)
- id: standardize-held-wrong-int-copy
  exercise: standardize
  verdict: wrong
  kind: subtle, writes into a copy of X, truncated when X holds ints
  code: |
    def standardize(X):
        Z = X.copy()
        for j in range(X.shape[1]):
            Z[:, j] = (X[:, j] - X[:, j].mean()) / X[:, j].std()
        return Z
- id: standardize-held-right-norm
  exercise: standardize
  verdict: right
  kind: scales centred columns to length root n
  code: |
    import numpy as np

    def standardize(X):
        C = X - X.mean(0)
        return C * len(X) ** 0.5 / np.linalg.norm(C, axis=0)
- id: standardize-held-right-statistics
  exercise: standardize
  verdict: right
  kind: statistics.fmean and pstdev along an axis
  code: |
    import numpy as np
    from statistics import fmean, pstdev

    def standardize(X):
        return np.apply_along_axis(lambda c: (c - fmean(c)) / pstdev(c.tolist()), 0, X.astype(float))
- id: minibatch_epoch-held-wrong-drops-last
  exercise: minibatch_epoch
  verdict: wrong
  kind: drops the short last batch
  code: |
    def minibatch_epoch(w, b, X, y, lr, batch_size):
        for k in range(len(y) // batch_size):
            rows = slice(k * batch_size, (k + 1) * batch_size)
            r = X[rows] @ w + b - y[rows]
            w = w - lr * 2 / len(r) * X[rows].T @ r
            b = b - lr * 2 * r.mean()
        return w, b
- id: minibatch_epoch-held-wrong-divides-by-n
  exercise: minibatch_epoch
  verdict: wrong
  kind: divides by all n rows instead of the rows in the batch
  code: |
    def minibatch_epoch(w, b, X, y, lr, batch_size):
        n = len(y)
        for i in range(0, n, batch_size):
            Xb, yb = X[i:i + batch_size], y[i:i + batch_size]
            r = Xb @ w + b - yb
            w = w - lr * 2 / n * Xb.T @ r
            b = b - lr * 2 / n * r.sum()
        return w, b
- id: minibatch_epoch-held-wrong-in-place
  exercise: minibatch_epoch
  verdict: wrong
  kind: -= changes the given w, and raises when w holds ints
  code: |
    def minibatch_epoch(w, b, X, y, lr, batch_size):
        for i in range(0, len(y), batch_size):
            Xb, yb = X[i:i + batch_size], y[i:i + batch_size]
            r = Xb @ w + b - yb
            w -= lr * 2 / len(r) * Xb.T @ r
            b -= lr * 2 * r.mean()
        return w, b
- id: minibatch_epoch-held-wrong-no-stride
  exercise: minibatch_epoch
  verdict: wrong
  kind: range has no step, so a batch starts at every row and batches overlap
  code: |
    def minibatch_epoch(w, b, X, y, lr, batch_size):
        for i in range(len(y)):
            Xb, yb = X[i:i + batch_size], y[i:i + batch_size]
            r = Xb @ w + b - yb
            w = w - lr * 2 / len(r) * Xb.T @ r
            b = b - lr * 2 * r.mean()
        return w, b
- id: minibatch_epoch-held-wrong-last-only
  exercise: minibatch_epoch
  verdict: wrong
  kind: every batch steps from the original w and b, so only the last batch counts
  code: |
    def minibatch_epoch(w, b, X, y, lr, batch_size):
        for i in range(0, len(y), batch_size):
            Xb, yb = X[i:i + batch_size], y[i:i + batch_size]
            r = Xb @ w + b - yb
            new_w = w - lr * 2 / len(r) * Xb.T @ r
            new_b = b - lr * 2 * r.mean()
        return new_w, new_b
- id: minibatch_epoch-held-wrong-array-split
  exercise: minibatch_epoch
  verdict: wrong
  kind: subtle, array_split evens out the batches, wrong for some sizes that do not divide n
  code: |
    import numpy as np

    def minibatch_epoch(w, b, X, y, lr, batch_size):
        count = int(np.ceil(len(y) / batch_size))
        for Xb, yb in zip(np.array_split(X, count), np.array_split(y, count)):
            r = Xb @ w + b - yb
            w = w - lr * 2 / len(r) * Xb.T @ r
            b = b - lr * 2 * r.mean()
        return w, b
- id: minibatch_epoch-held-right-accumulate
  exercise: minibatch_epoch
  verdict: right
  kind: accumulates row by row and steps when a batch is full
  code: |
    def minibatch_epoch(w, b, X, y, lr, batch_size):
        gw, gb, m = 0, 0, 0
        for i, row in enumerate(X, 1):
            miss = float(row @ w + b - y[i - 1])
            gw, gb, m = gw + miss * row, gb + miss, m + 1
            if m == batch_size or i == len(X):
                w, b = w - 2 * lr * gw / m, b - 2 * lr * gb / m
                gw, gb, m = 0, 0, 0
        return w, b
- id: minibatch_epoch-held-right-reduce
  exercise: minibatch_epoch
  verdict: right
  kind: functools.reduce over the split table
  code: |
    import numpy as np
    from functools import reduce

    def minibatch_epoch(w, b, X, y, lr, batch_size):
        def step(theta, batch):
            A, t = batch[:, :-1], batch[:, -1]
            return theta - 2 * lr * (A @ theta - t) @ A / len(t)

        table = np.c_[np.ones(len(y)), X, y]
        theta = reduce(step, np.split(table, range(batch_size, len(y), batch_size)), np.r_[b, w])
        return theta[1:], theta[0]
- id: normal_equation-held-wrong-adds-ones
  exercise: normal_equation
  verdict: wrong
  kind: adds a column of ones of its own
  code: |
    import numpy as np

    def normal_equation(X, y):
        A = np.c_[np.ones(len(X)), X]
        return np.linalg.inv(A.T @ A) @ A.T @ y
- id: normal_equation-held-wrong-reciprocal
  exercise: normal_equation
  verdict: wrong
  kind: "** -1 takes reciprocals of the entries instead of the inverse"
  code: |
    def normal_equation(X, y):
        return (X.T @ X) ** -1.0 @ X.T @ y
- id: normal_equation-held-wrong-star
  exercise: normal_equation
  verdict: wrong
  kind: "* instead of @ throughout"
  code: |
    import numpy as np

    def normal_equation(X, y):
        return np.linalg.inv(X.T * X) * X.T * y
- id: normal_equation-held-wrong-no-inverse
  exercise: normal_equation
  verdict: wrong
  kind: the inverse is left out
  code: |
    def normal_equation(X, y):
        return X.T.dot(X).dot(X.T).dot(y)
- id: normal_equation-held-wrong-column
  exercise: normal_equation
  verdict: wrong
  kind: reshapes y to a column and returns shape (d, 1)
  code: |
    import numpy as np

    def normal_equation(X, y):
        y = y.reshape(-1, 1)
        return np.linalg.inv(X.T @ X) @ (X.T @ y)
- id: normal_equation-held-wrong-determinant
  exercise: normal_equation
  verdict: wrong
  kind: subtle, calls the matrix singular when its determinant is below 1e-10, raises for tiny data
  code: |
    import numpy as np

    def normal_equation(X, y):
        G = X.T @ X
        if abs(np.linalg.det(G)) < 1e-10:
            raise ValueError("matrix is singular")
        return np.linalg.solve(G, X.T @ y)
- id: normal_equation-held-right-gauss-jordan
  exercise: normal_equation
  verdict: right
  kind: Gauss-Jordan elimination written out
  code: |
    import numpy as np

    def normal_equation(X, y):
        X = X.astype(float)
        M = np.c_[X.T @ X, X.T @ y]
        for i in range(len(M)):
            M[i] /= M[i, i]
            for k in range(len(M)):
                if k != i:
                    M[k] -= M[k, i] * M[i]
        return M[:, -1]
- id: normal_equation-held-right-cholesky
  exercise: normal_equation
  verdict: right
  kind: SciPy's Cholesky solver
  code: |
    from scipy.linalg import cho_factor, cho_solve

    def normal_equation(X, y):
        X = X.astype(float)
        return cho_solve(cho_factor(X.T @ X), y @ X)
- id: least_squares-held-wrong-normal
  exercise: least_squares
  verdict: wrong
  kind: the plain normal equation, which breaks for dependent columns
  code: |
    import numpy as np

    def least_squares(X, y):
        return np.linalg.solve(X.T @ X, X.T @ y)
- id: least_squares-held-wrong-no-cutoff
  exercise: least_squares
  verdict: wrong
  kind: inverts every singular value, even those that are zero
  code: |
    import numpy as np

    def least_squares(X, y):
        U, s, Vt = np.linalg.svd(X, full_matrices=False)
        return Vt.T @ np.diag(1 / s) @ U.T @ y
- id: least_squares-held-wrong-vt
  exercise: least_squares
  verdict: wrong
  kind: takes the third result of svd for V, so it is never transposed
  code: |
    import numpy as np

    def least_squares(X, y):
        U, s, V = np.linalg.svd(X, full_matrices=False)
        s_inv = np.array([1 / v if v > 1e-10 * s[0] else 0 for v in s])
        return V @ np.diag(s_inv) @ U.T @ y
- id: least_squares-held-wrong-full
  exercise: least_squares
  verdict: wrong
  kind: full_matrices left on, ValueError when n > d
  code: |
    import numpy as np

    def least_squares(X, y):
        U, s, Vt = np.linalg.svd(X)
        s_inv = np.array([1 / v if v > 1e-10 * s[0] else 0 for v in s])
        return Vt.T @ np.diag(s_inv) @ U.T @ y
- id: least_squares-held-wrong-lstsq
  exercise: least_squares
  verdict: wrong
  kind: calls the forbidden lstsq
  code: |
    from numpy import linalg as la

    def least_squares(X, y):
        return la.lstsq(X, y, rcond=None)[0]
- id: least_squares-held-wrong-absolute
  exercise: least_squares
  verdict: wrong
  kind: subtle, cutoff of 1e-10 is absolute instead of relative, wrong for large dependent columns
  code: |
    import numpy as np

    def least_squares(X, y):
        U, s, Vt = np.linalg.svd(X, full_matrices=False)
        s_inv = np.array([1 / v if v > 1e-10 else 0 for v in s])
        return Vt.T @ (s_inv * (U.T @ y))
- id: least_squares-held-right-rank-one
  exercise: least_squares
  verdict: right
  kind: sums the singular directions one by one
  code: |
    import numpy as np

    def least_squares(X, y):
        U, S, Vt = np.linalg.svd(X, full_matrices=False)
        terms = (v * (u @ y) / s for u, s, v in zip(U.T, S, Vt) if s > 1e-10 * S[0])
        return sum(terms, np.zeros(X.shape[1]))
- id: least_squares-held-right-qr
  exercise: least_squares
  verdict: right
  kind: QR first, then the pseudo-inverse of R
  code: |
    import numpy as np

    def least_squares(X, y):
        Q, R = np.linalg.qr(X)
        return np.linalg.pinv(R, 1e-10) @ (y @ Q)
- id: regressor-held-wrong-no-self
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
            x = np.array(x).flatten()
            self.k_ = 0.0
            self.b_ = 0.0
            for _ in range(self.n_iters):
                error = self.k_ * x + self.b_ - y
                self.k_ -= self.learning_rate * np.mean(error * x)
                self.b_ -= self.learning_rate * np.mean(error)

        def predict(self, x):
            return self.k_ * np.array(x).flatten() + self.b_
- id: regressor-held-wrong-factor-two
  exercise: regressor
  verdict: wrong
  kind: keeps the factor 2 of the MSE
  code: |
    import numpy as np

    class SimpleLinearRegressor:
        def __init__(self, learning_rate=0.01, n_iters=1000):
            self.learning_rate = learning_rate
            self.n_iters = n_iters

        def fit(self, x, y):
            x = np.array(x).flatten()
            self.k_ = 0.0
            self.b_ = 0.0
            for _ in range(self.n_iters):
                error = self.k_ * x + self.b_ - y
                self.k_ -= self.learning_rate * 2 * np.mean(error * x)
                self.b_ -= self.learning_rate * 2 * np.mean(error)
            return self

        def predict(self, x):
            return self.k_ * np.array(x).flatten() + self.b_
- id: regressor-held-wrong-warm
  exercise: regressor
  verdict: wrong
  kind: k_ and b_ are zeroed only in __init__, so a second fit carries on
  code: |
    import numpy as np

    class SimpleLinearRegressor:
        def __init__(self, learning_rate=0.01, n_iters=1000):
            self.learning_rate = learning_rate
            self.n_iters = n_iters
            self.k_ = 0.0
            self.b_ = 0.0

        def fit(self, x, y):
            x = np.array(x).flatten()
            for _ in range(self.n_iters):
                error = self.k_ * x + self.b_ - y
                self.k_ -= self.learning_rate * np.mean(error * x)
                self.b_ -= self.learning_rate * np.mean(error)
            return self

        def predict(self, x):
            return self.k_ * np.array(x).flatten() + self.b_
- id: regressor-held-wrong-names
  exercise: regressor
  verdict: wrong
  kind: stores k and b without the trailing underscore
  code: |
    import numpy as np

    class SimpleLinearRegressor:
        def __init__(self, learning_rate=0.01, n_iters=1000):
            self.learning_rate = learning_rate
            self.n_iters = n_iters

        def fit(self, x, y):
            x = np.array(x).flatten()
            self.k = 0.0
            self.b = 0.0
            for _ in range(self.n_iters):
                error = self.k * x + self.b - y
                self.k -= self.learning_rate * np.mean(error * x)
                self.b -= self.learning_rate * np.mean(error)
            return self

        def predict(self, x):
            return self.k * np.array(x).flatten() + self.b
- id: regressor-held-wrong-hard-coded
  exercise: regressor
  verdict: wrong
  kind: __init__ ignores its arguments and stores the defaults
  code: |
    import numpy as np

    class SimpleLinearRegressor:
        def __init__(self, learning_rate=0.01, n_iters=1000):
            self.learning_rate = 0.01
            self.n_iters = 1000

        def fit(self, x, y):
            x = np.array(x).flatten()
            self.k_ = 0.0
            self.b_ = 0.0
            for _ in range(self.n_iters):
                error = self.k_ * x + self.b_ - y
                self.k_ -= self.learning_rate * np.mean(error * x)
                self.b_ -= self.learning_rate * np.mean(error)
            return self

        def predict(self, x):
            return self.k_ * np.array(x).flatten() + self.b_
- id: regressor-held-wrong-column
  exercise: regressor
  verdict: wrong
  kind: subtle, fit does not flatten a column x, so the misses broadcast to (n, n)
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
                error = self.k_ * x + self.b_ - y
                self.k_ -= self.learning_rate * np.mean(error * x)
                self.b_ -= self.learning_rate * np.mean(error)
            return self

        def predict(self, x):
            return self.k_ * np.array(x).flatten() + self.b_
- id: regressor-held-right-dataclass
  exercise: regressor
  verdict: right
  kind: dataclass with k_ and b_ as properties
  code: |
    import numpy as np
    from dataclasses import dataclass

    @dataclass
    class SimpleLinearRegressor:
        learning_rate: float = 0.01
        n_iters: int = 1000

        k_ = property(lambda self: float(self._theta[0]))
        b_ = property(lambda self: float(self._theta[1]))

        def fit(self, x, y):
            A = np.c_[np.ravel(x), np.ones(len(y))]
            self._theta = np.zeros(2)
            for _ in range(self.n_iters):
                self._theta -= self.learning_rate * (A @ self._theta - y) @ A / len(y)
            return self

        def predict(self, x):
            return np.polyval(self._theta, np.asarray(x))
- id: regressor-held-right-slots
  exercise: regressor
  verdict: right
  kind: __slots__, private settings and plain Python sums
  code: |
    import numpy as np

    class SimpleLinearRegressor:
        __slots__ = ("_alpha", "_steps", "k_", "b_")

        def __init__(self, learning_rate=1e-2, n_iters=10**3):
            self._alpha, self._steps = learning_rate, n_iters

        def fit(self, x, y):
            xs, ys = np.ravel(x).tolist(), y.tolist()
            k = b = 0.0
            for _ in range(self._steps):
                r = [k * u + b - v for u, v in zip(xs, ys)]
                k -= self._alpha * sum(e * u for e, u in zip(r, xs)) / len(r)
                b -= self._alpha * sum(r) / len(r)
            self.k_, self.b_ = k, b
            return self

        def predict(self, x):
            return np.ravel(x) * self.k_ + self.b_
- id: fit_with_sklearn-held-wrong-no-instance
  exercise: fit_with_sklearn
  verdict: wrong
  kind: LinearRegression is not called, so fit is used on the class and raises
  code: |
    from sklearn.linear_model import LinearRegression

    def fit_with_sklearn(X, y):
        model = LinearRegression
        model.fit(X, y)
        return model.coef_, model.intercept_
- id: fit_with_sklearn-held-wrong-underscore
  exercise: fit_with_sklearn
  verdict: wrong
  kind: coef and intercept without the underscore, AttributeError
  code: |
    from sklearn.linear_model import LinearRegression

    def fit_with_sklearn(X, y):
        model = LinearRegression().fit(X, y)
        return model.coef, model.intercept
- id: fit_with_sklearn-held-wrong-first-weight
  exercise: fit_with_sklearn
  verdict: wrong
  kind: returns only the first weight, as one number
  code: |
    from sklearn.linear_model import LinearRegression

    def fit_with_sklearn(X, y):
        model = LinearRegression().fit(X, y)
        return model.coef_[0], model.intercept_
- id: fit_with_sklearn-held-wrong-swapped
  exercise: fit_with_sklearn
  verdict: wrong
  kind: returns (b, w)
  code: |
    from sklearn.linear_model import LinearRegression

    def fit_with_sklearn(X, y):
        model = LinearRegression().fit(X, y)
        return model.intercept_, model.coef_
- id: fit_with_sklearn-held-wrong-split
  exercise: fit_with_sklearn
  verdict: wrong
  kind: fits only the first 80% of the rows
  code: |
    from sklearn.linear_model import LinearRegression

    def fit_with_sklearn(X, y):
        cut = int(0.8 * len(X))
        model = LinearRegression().fit(X[:cut], y[:cut])
        return model.coef_, model.intercept_
- id: fit_with_sklearn-held-wrong-squeeze
  exercise: fit_with_sklearn
  verdict: wrong
  kind: subtle, squeeze makes w a scalar when there is one feature
  code: |
    from sklearn.linear_model import LinearRegression

    def fit_with_sklearn(X, y):
        model = LinearRegression().fit(X, y.reshape(-1, 1))
        return model.coef_.squeeze(), model.intercept_[0]
- id: fit_with_sklearn-held-right-pipeline
  exercise: fit_with_sklearn
  verdict: right
  kind: module alias imported in the function, inside a pipeline
  code: |
    def fit_with_sklearn(X, y):
        from sklearn import linear_model as lm, pipeline

        last = pipeline.make_pipeline(lm.LinearRegression()).fit(X, y)[-1]
        return last.coef_, last.intercept_
- id: fit_with_sklearn-held-right-subclass
  exercise: fit_with_sklearn
  verdict: right
  kind: a subclass of LinearRegression
  code: |
    import sklearn.linear_model

    class Line(sklearn.linear_model.LinearRegression):
        def parts(self):
            return self.coef_.copy(), float(self.intercept_)

    def fit_with_sklearn(X, y):
        return Line().fit(X, y).parts()
