# Submissions for the whole course: model-written and model-labelled.
# Each label was confirmed against an independent reference on 300 varied inputs, or for a broken
# rule from the source.
- id: predict-wrong-3-minus-b
  exercise: predict
  verdict: wrong
  kind: "subtracts the intercept instead of adding it"
  code: |
    def predict(w, b, x):
        y_hat = w * x - b
        return y_hat
- id: predict-wrong-3-brackets
  exercise: predict
  verdict: wrong
  kind: "computes w * (x + b), so the intercept is multiplied by the slope"
  code: |
    def predict(w, b, x):
        return w * (x + b)
- id: predict-wrong-3-implicit-product
  exercise: predict
  verdict: wrong
  kind: "writes wx for w * x, a NameError"
  code: |
    def predict(w, b, x):
        return wx + b
- id: predict-wrong-3-loop-only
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
- id: predict-wrong-3-house-constant
  exercise: predict
  verdict: wrong
  kind: "uses the example's intercept 50000 in place of b"
  code: |
    def predict(w, b, x):
        price = 50000 + w * x
        return price
- id: predict-wrong-3-zeros-like
  exercise: predict
  verdict: wrong
  kind: "stores the result in zeros_like(x), which truncates it when x holds ints"
  code: |
    import numpy as np


    def predict(w, b, x):
        y = np.zeros_like(x)
        y[...] = w * x + b
        return y
- id: predict-right-3-recursive
  exercise: predict
  verdict: right
  kind: "recurses over the array"
  code: |
    import numpy as np


    def predict(w, b, x):
        if np.ndim(x) == 0:
            return b + x * w
        return np.array([predict(w, b, item) for item in x])
- id: predict-right-3-polynomial
  exercise: predict
  verdict: right
  kind: "evaluates a Polynomial object"
  code: |
    import numpy as np


    def predict(w, b, x):
        return np.polynomial.Polynomial([b, w])(x)
- id: line_through-wrong-3-unpack
  exercise: line_through
  verdict: wrong
  kind: "unpacks p as (x1, x2) and q as (y1, y2)"
  code: |
    def line_through(p, q):
        x1, x2 = p
        y1, y2 = q
        if x1 == x2:
            raise ValueError("vertical")
        w = (y2 - y1) / (x2 - x1)
        return w, y1 - w * x1
- id: line_through-wrong-3-no-brackets
  exercise: line_through
  verdict: wrong
  kind: "no brackets around rise and run: y2 - y1 / x2 - x1"
  code: |
    def line_through(p, q):
        (x1, y1), (x2, y2) = p, q
        if x1 == x2:
            raise ValueError("same x")
        w = y2 - y1 / x2 - x1
        return w, y1 - w * x1
- id: line_through-wrong-3-mixed-points
  exercise: line_through
  verdict: wrong
  kind: "the intercept mixes the y of q with the x of p"
  code: |
    def line_through(p, q):
        if p[0] == q[0]:
            raise ValueError
        w = (q[1] - p[1]) / (q[0] - p[0])
        b = q[1] - w * p[0]
        return (w, b)
- id: line_through-wrong-3-prints-error
  exercise: line_through
  verdict: wrong
  kind: "prints a message and returns None for equal x instead of raising ValueError"
  code: |
    def line_through(p, q):
        try:
            w = (q[1] - p[1]) / (q[0] - p[0])
            return w, p[1] - w * p[0]
        except ZeroDivisionError:
            print("ValueError: the x values are the same")
- id: line_through-wrong-3-plus-and-no-check
  exercise: line_through
  verdict: wrong
  kind: "two slips: b = y1 + w * x1, and no ValueError for equal x"
  code: |
    def line_through(p, q):
        w = (q[1] - p[1]) / (q[0] - p[0])
        b = p[1] + w * p[0]
        return w, b
- id: line_through-wrong-3-rounded-run
  exercise: line_through
  verdict: wrong
  kind: "rounds the run to 4 places before testing for zero, so close points raise ValueError"
  code: |
    def line_through(p, q):
        run = q[0] - p[0]
        if round(run, 4) == 0:
            raise ValueError("vertical line")
        w = (q[1] - p[1]) / run
        return w, p[1] - w * p[0]
- id: line_through-right-3-fractions
  exercise: line_through
  verdict: right
  kind: "exact fractions, translates ZeroDivisionError"
  code: |
    def line_through(p, q):
        from fractions import Fraction
        x1, y1, x2, y2 = (Fraction(float(v)) for v in (*p, *q))
        try:
            return float((y2 - y1) / (x2 - x1)), float((x2 * y1 - x1 * y2) / (x2 - x1))
        except ZeroDivisionError as error:
            raise ValueError("vertical") from error
- id: line_through-right-3-complex
  exercise: line_through
  verdict: right
  kind: "points as complex numbers, returns a namedtuple"
  code: |
    def line_through(p, q):
        from collections import namedtuple
        step = complex(*q) - complex(*p)
        if not step.real:
            raise ValueError("vertical")
        w = step.imag / step.real
        return namedtuple("Line", "w b")(w, q[1] - w * q[0])
- id: residuals-wrong-3-textbook-sign
  exercise: residuals
  verdict: wrong
  kind: "truth minus prediction"
  code: |
    import numpy as np


    def residuals(y_true, y_pred):
        return np.subtract(y_true, y_pred)
- id: residuals-wrong-3-append-outside
  exercise: residuals
  verdict: wrong
  kind: "append is after the loop, so only the last residual is returned"
  code: |
    def residuals(y_true, y_pred):
        out = []
        for t, p in zip(y_true, y_pred):
            r = p - t
        out.append(r)
        return out
- id: residuals-wrong-3-nested
  exercise: residuals
  verdict: wrong
  kind: "nested loops subtract every truth from every prediction, giving n * n values"
  code: |
    def residuals(y_true, y_pred):
        return [p - t for p in y_pred for t in y_true]
- id: residuals-wrong-3-empty-list-index
  exercise: residuals
  verdict: wrong
  kind: "assigns by index into an empty list, an IndexError"
  code: |
    def residuals(y_true, y_pred):
        r = []
        for i in range(len(y_true)):
            r[i] = y_pred[i] - y_true[i]
        return r
- id: residuals-wrong-3-append-discarded
  exercise: residuals
  verdict: wrong
  kind: "discards the result of np.append, so returns an empty array"
  code: |
    import numpy as np


    def residuals(y_true, y_pred):
        r = np.array([])
        for i in range(len(y_true)):
            np.append(r, y_pred[i] - y_true[i])
        return r
- id: residuals-wrong-3-rounded
  exercise: residuals
  verdict: wrong
  kind: "rounds to 6 places, which spoils data in millionths"
  code: |
    import numpy as np


    def residuals(y_true, y_pred):
        return np.round(y_pred - y_true, 6)
- id: residuals-right-3-diff
  exercise: residuals
  verdict: right
  kind: "np.diff over stacked rows"
  code: |
    import numpy as np


    def residuals(y_true, y_pred):
        return np.diff(np.vstack([y_true, y_pred]), axis=0)[0]
- id: residuals-right-3-map
  exercise: residuals
  verdict: right
  kind: "map with operator.sub, returns a list"
  code: |
    def residuals(y_true, y_pred):
        import operator
        return list(map(operator.sub, y_pred, y_true))
- id: mse-wrong-3-times-two
  exercise: mse
  verdict: wrong
  kind: "multiplies the misses by 2 instead of squaring them"
  code: |
    import numpy as np


    def mse(y_true, y_pred):
        return np.mean((y_pred - y_true) * 2)
- id: mse-wrong-3-precedence
  exercise: mse
  verdict: wrong
  kind: "squares only y_true, for want of brackets"
  code: |
    import numpy as np


    def mse(y_true, y_pred):
        return np.mean(y_pred - y_true ** 2)
- id: mse-wrong-3-overwrite
  exercise: mse
  verdict: wrong
  kind: "total = instead of +=, so only the last miss counts"
  code: |
    def mse(y_true, y_pred):
        total = 0
        for t, p in zip(y_true, y_pred):
            total = (p - t) ** 2
        return total / len(y_true)
- id: mse-wrong-3-from-one
  exercise: mse
  verdict: wrong
  kind: "the loop starts at 1 and skips the first point"
  code: |
    def mse(y_true, y_pred):
        n = len(y_true)
        total = 0
        for i in range(1, n):
            total += (y_pred[i] - y_true[i]) ** 2
        return total / n
- id: mse-wrong-3-shape-called
  exercise: mse
  verdict: wrong
  kind: "calls y_true.shape(0) instead of indexing it, a TypeError"
  code: |
    import numpy as np


    def mse(y_true, y_pred):
        n = y_true.shape(0)
        return np.sum((y_pred - y_true) ** 2) / n
- id: mse-wrong-3-cast-to-truth
  exercise: mse
  verdict: wrong
  kind: "casts y_pred to the dtype of y_true, which truncates float predictions of int truths"
  code: |
    import numpy as np


    def mse(y_true, y_pred):
        y_pred = np.array(y_pred, dtype=y_true.dtype)
        return np.mean((y_pred - y_true) ** 2)
- id: mse-right-3-variance-bias
  exercise: mse
  verdict: right
  kind: "variance plus squared bias"
  code: |
    def mse(y_true, y_pred):
        miss = y_pred - y_true
        return miss.var() + miss.mean() ** 2
- id: mse-right-3-running-mean
  exercise: mse
  verdict: right
  kind: "a running mean"
  code: |
    def mse(y_true, y_pred):
        mean = 0.0
        for k, (t, p) in enumerate(zip(y_true, y_pred), 1):
            mean += (float(p - t) ** 2 - mean) / k
        return mean
- id: mae-wrong-3-abs-outside
  exercise: mae
  verdict: wrong
  kind: "takes the absolute value after summing, so misses cancel"
  code: |
    def mae(y_true, y_pred):
        return abs(sum(y_pred - y_true)) / len(y_true)
- id: mae-wrong-3-abs-each
  exercise: mae
  verdict: wrong
  kind: "takes the absolute value of each input rather than of the difference"
  code: |
    import numpy as np


    def mae(y_true, y_pred):
        return np.mean(np.abs(y_pred) - np.abs(y_true))
- id: mae-wrong-3-divide-in-loop
  exercise: mae
  verdict: wrong
  kind: "divides the running total by n inside the loop"
  code: |
    def mae(y_true, y_pred):
        total = 0
        for t, p in zip(y_true, y_pred):
            total += abs(p - t)
            total /= len(y_true)
        return total
- id: mae-wrong-3-math-fabs
  exercise: mae
  verdict: wrong
  kind: "calls math.fabs on an array, a TypeError"
  code: |
    import numpy as np


    def mae(y_true, y_pred):
        import math
        return np.mean(math.fabs(y_pred - y_true))
- id: mae-wrong-3-mean-uncalled
  exercise: mae
  verdict: wrong
  kind: "returns the method .mean without calling it"
  code: |
    import numpy as np


    def mae(y_true, y_pred):
        return np.abs(y_pred - y_true).mean
- id: mae-wrong-3-skips-exact
  exercise: mae
  verdict: wrong
  kind: "exact predictions are left out of the count, so it is wrong only when some miss is 0"
  code: |
    def mae(y_true, y_pred):
        misses = []
        for t, p in zip(y_true, y_pred):
            if p > t:
                misses.append(p - t)
            elif p < t:
                misses.append(t - p)
        return sum(misses) / len(misses) if misses else 0.0
- id: mae-right-3-max-min
  exercise: mae
  verdict: right
  kind: "larger minus smaller"
  code: |
    import numpy as np


    def mae(y_true, y_pred):
        return (np.maximum(y_true, y_pred) - np.minimum(y_true, y_pred)).mean()
- id: mae-right-3-cityblock
  exercise: mae
  verdict: right
  kind: "SciPy's city-block distance"
  code: |
    def mae(y_true, y_pred):
        from scipy.spatial.distance import cityblock
        return cityblock(y_true, y_pred) / y_true.size
- id: rmse-wrong-3-half-power
  exercise: rmse
  verdict: wrong
  kind: "** 1/2 halves the MSE instead of taking its root"
  code: |
    import numpy as np


    def rmse(y_true, y_pred):
        mse = np.mean((y_pred - y_true) ** 2)
        return mse ** 1/2
- id: rmse-wrong-3-n-outside
  exercise: rmse
  verdict: wrong
  kind: "divides by n after taking the root"
  code: |
    import numpy as np


    def rmse(y_true, y_pred):
        return np.sqrt(np.sum((y_pred - y_true) ** 2)) / len(y_true)
- id: rmse-wrong-3-sqrt-unimported
  exercise: rmse
  verdict: wrong
  kind: "calls sqrt without importing it, a NameError"
  code: |
    import numpy as np


    def rmse(y_true, y_pred):
        return sqrt(np.mean((y_pred - y_true) ** 2))
- id: rmse-wrong-3-early-return
  exercise: rmse
  verdict: wrong
  kind: "returns inside the loop, after the first point"
  code: |
    def rmse(y_true, y_pred):
        total = 0
        for t, p in zip(y_true, y_pred):
            total += (p - t) ** 2
            return (total / len(y_true)) ** 0.5
- id: rmse-wrong-3-difference-of-squares
  exercise: rmse
  verdict: wrong
  kind: "subtracts the squares instead of squaring the difference"
  code: |
    import numpy as np


    def rmse(y_true, y_pred):
        return np.sqrt(np.mean(y_pred ** 2 - y_true ** 2))
- id: rmse-wrong-3-epsilon
  exercise: rmse
  verdict: wrong
  kind: "adds 1e-8 under the root, which matters for tiny or zero misses"
  code: |
    import numpy as np


    def rmse(y_true, y_pred):
        return np.sqrt(np.mean((y_pred - y_true) ** 2) + 1e-8)
- id: rmse-right-3-dist
  exercise: rmse
  verdict: right
  kind: "math.dist over root n"
  code: |
    def rmse(y_true, y_pred):
        import math
        return math.dist(y_true, y_pred) / math.sqrt(len(y_true))
- id: rmse-right-3-hypot
  exercise: rmse
  verdict: right
  kind: "hypot of the spread and the bias"
  code: |
    import numpy as np


    def rmse(y_true, y_pred):
        miss = y_true - y_pred
        return np.hypot(miss.std(), miss.mean())
- id: cost-wrong-3-half-times-n
  exercise: cost
  verdict: wrong
  kind: "1 / 2 * n multiplies by n instead of dividing"
  code: |
    import numpy as np


    def cost(w, b, x, y):
        n = len(x)
        return 1 / 2 * n * np.sum((w * x + b - y) ** 2)
- id: cost-wrong-3-mean-and-n
  exercise: cost
  verdict: wrong
  kind: "takes the mean and also divides by 2n"
  code: |
    import numpy as np


    def cost(w, b, x, y):
        return np.mean((w * x + b - y) ** 2) / (2 * len(x))
- id: cost-wrong-3-intercept-sign
  exercise: cost
  verdict: wrong
  kind: "y - w * x + b gives the intercept the wrong sign; right when b = 0"
  code: |
    import numpy as np


    def cost(w, b, x, y):
        return np.sum((y - w * x + b) ** 2) / (2 * len(x))
- id: cost-wrong-3-whole-y
  exercise: cost
  verdict: wrong
  kind: "subtracts the whole of y instead of y[i] in the loop, so returns an array"
  code: |
    def cost(w, b, x, y):
        total = 0
        for i in range(len(x)):
            total += (w * x[i] + b - y) ** 2
        return total / (2 * len(x))
- id: cost-wrong-3-no-b-no-half
  exercise: cost
  verdict: wrong
  kind: "two slips: leaves out b and does not halve"
  code: |
    import numpy as np


    def cost(w, b, x, y):
        return np.mean((w * x - y) ** 2)
- id: cost-wrong-3-int-buffer
  exercise: cost
  verdict: wrong
  kind: "stores predictions in zeros_like(x), which truncates them when x holds ints"
  code: |
    import numpy as np


    def cost(w, b, x, y):
        pred = np.zeros_like(x)
        for i in range(len(x)):
            pred[i] = w * x[i] + b
        return np.sum((pred - y) ** 2) / (2 * len(x))
- id: cost-right-3-augmented
  exercise: cost
  verdict: right
  kind: "one product with an augmented matrix"
  code: |
    import numpy as np


    def cost(w, b, x, y):
        miss = np.c_[x, np.ones(len(x)), y] @ [w, b, -1]
        return np.einsum("i,i", miss, miss) / miss.size / 2
- id: cost-right-3-fmean
  exercise: cost
  verdict: right
  kind: "statistics.fmean of half squares"
  code: |
    def cost(w, b, x, y):
        from statistics import fmean
        return fmean(0.5 * pow(t - b - w * v, 2) for v, t in zip(x, y))
- id: r2-wrong-3-bracket
  exercise: r2
  verdict: wrong
  kind: "computes (1 - SSres) / SStot"
  code: |
    import numpy as np


    def r2(y_true, y_pred):
        ss_res = np.sum((y_true - y_pred) ** 2)
        ss_tot = np.sum((y_true - y_true.mean()) ** 2)
        return (1 - ss_res) / ss_tot
- id: r2-wrong-3-pred-in-total
  exercise: r2
  verdict: wrong
  kind: "SStot measures the predictions, not the truths, about the true mean"
  code: |
    import numpy as np


    def r2(y_true, y_pred):
        ss_res = np.sum((y_true - y_pred) ** 2)
        ss_tot = np.sum((y_pred - y_true.mean()) ** 2)
        return 1 - ss_res / ss_tot
- id: r2-wrong-3-mse-over-std
  exercise: r2
  verdict: wrong
  kind: "divides the MSE by the standard deviation instead of the variance"
  code: |
    import numpy as np


    def r2(y_true, y_pred):
        return 1 - np.mean((y_true - y_pred) ** 2) / np.std(y_true)
- id: r2-wrong-3-squared-again
  exercise: r2
  verdict: wrong
  kind: "squares the finished score"
  code: |
    import numpy as np


    def r2(y_true, y_pred):
        r = 1 - np.sum((y_true - y_pred) ** 2) / np.sum((y_true - y_true.mean()) ** 2)
        return r ** 2
- id: r2-wrong-3-mean-uncalled
  exercise: r2
  verdict: wrong
  kind: "uses y_true.mean without calling it, a TypeError"
  code: |
    import numpy as np


    def r2(y_true, y_pred):
        y_bar = y_true.mean
        return 1 - np.sum((y_true - y_pred) ** 2) / np.sum((y_true - y_bar) ** 2)
- id: r2-wrong-3-allclose-shortcut
  exercise: r2
  verdict: wrong
  kind: "returns 1 when np.allclose holds, wrong for values that are close together"
  code: |
    import numpy as np


    def r2(y_true, y_pred):
        if np.allclose(y_true, y_pred):
            return 1.0
        return 1 - np.sum((y_true - y_pred) ** 2) / np.sum((y_true - y_true.mean()) ** 2)
- id: r2-right-3-norms
  exercise: r2
  verdict: right
  kind: "squared ratio of norms, factored"
  code: |
    import numpy as np


    def r2(y_true, y_pred):
        ratio = np.linalg.norm(y_true - y_pred) / np.linalg.norm(y_true - y_true.mean())
        return (1 - ratio) * (1 + ratio)
- id: r2-right-3-pvariance
  exercise: r2
  verdict: right
  kind: "statistics.pvariance as the baseline"
  code: |
    def r2(y_true, y_pred):
        import statistics as st
        baseline = st.pvariance(y_true.tolist())
        return (baseline - st.fmean((y_pred - y_true) ** 2)) / baseline
- id: gradient-wrong-3-x-outside
  exercise: gradient
  verdict: wrong
  kind: "multiplies by x after summing, so dw is an array"
  code: |
    import numpy as np


    def gradient(w, b, x, y):
        r = w * x + b - y
        return 2 / len(x) * np.sum(r) * x, 2 / len(x) * np.sum(r)
- id: gradient-wrong-3-times-w
  exercise: gradient
  verdict: wrong
  kind: "multiplies the misses by w instead of x in dw"
  code: |
    import numpy as np


    def gradient(w, b, x, y):
        r = w * x + b - y
        return 2 * np.mean(r * w), 2 * np.mean(r)
- id: gradient-wrong-3-precedence
  exercise: gradient
  verdict: wrong
  kind: "y_hat - y * x in dw, for want of brackets"
  code: |
    import numpy as np


    def gradient(w, b, x, y):
        y_hat = w * x + b
        n = len(x)
        return 2 / n * np.sum(y_hat - y * x), 2 / n * np.sum(y_hat - y)
- id: gradient-wrong-3-db-dedented
  exercise: gradient
  verdict: wrong
  kind: "the db line is outside the loop, so db counts only the last point"
  code: |
    def gradient(w, b, x, y):
        dw = db = 0
        n = len(x)
        for i in range(n):
            r = w * x[i] + b - y[i]
            dw += r * x[i]
        db += r
        return 2 * dw / n, 2 * db / n
- id: gradient-wrong-3-sign-and-factor
  exercise: gradient
  verdict: wrong
  kind: "two slips: truth minus prediction, and no factor of 2"
  code: |
    import numpy as np


    def gradient(w, b, x, y):
        r = y - (w * x + b)
        return np.mean(r * x), np.mean(r)
- id: gradient-wrong-3-int-accumulator
  exercise: gradient
  verdict: wrong
  kind: "accumulates in an array of x's dtype, which truncates the sums when x holds ints"
  code: |
    import numpy as np


    def gradient(w, b, x, y):
        g = np.zeros(2, dtype=x.dtype)
        for xi, yi in zip(x, y):
            r = w * xi + b - yi
            g[0] += r * xi
            g[1] += r
        return 2 * g[0] / len(x), 2 * g[1] / len(x)
- id: gradient-right-3-complex-step
  exercise: gradient
  verdict: right
  kind: "complex-step differentiation"
  code: |
    import numpy as np


    def gradient(w, b, x, y):
        loss = lambda w, b: np.mean((w * x + b - y) ** 2)
        h = 1e-30
        return loss(w + h * 1j, b).imag / h, loss(w, b + h * 1j).imag / h
- id: gradient-right-3-stacked
  exercise: gradient
  verdict: right
  kind: "averages a stack of per-point gradients"
  code: |
    import numpy as np


    def gradient(w, b, x, y):
        return tuple(np.mean([-2 * (t - w * v - b) * np.array([v, 1.0]) for v, t in zip(x, y)], axis=0))
- id: gd_step-wrong-3-dw-twice
  exercise: gd_step
  verdict: wrong
  kind: "updates b with dw instead of db"
  code: |
    import numpy as np


    def gd_step(w, b, x, y, lr):
        r = w * x + b - y
        dw = 2 * np.mean(r * x)
        db = 2 * np.mean(r)
        return w - lr * dw, b - lr * dw
- id: gd_step-wrong-3-returns-old
  exercise: gd_step
  verdict: wrong
  kind: "computes the new values but returns the old w and b"
  code: |
    import numpy as np


    def gd_step(w, b, x, y, lr):
        r = w * x + b - y
        new_w = w - lr * 2 * np.mean(r * x)
        new_b = b - lr * 2 * np.mean(r)
        return w, b
- id: gd_step-wrong-3-equals-minus
  exercise: gd_step
  verdict: wrong
  kind: "=- instead of -=, so the old w and b are lost; right from zero"
  code: |
    import numpy as np


    def gd_step(w, b, x, y, lr):
        r = w * x + b - y
        w =- lr * 2 * np.mean(r * x)
        b =- lr * 2 * np.mean(r)
        return w, b
- id: gd_step-wrong-3-per-point
  exercise: gd_step
  verdict: wrong
  kind: "updates w and b after every point instead of once"
  code: |
    def gd_step(w, b, x, y, lr):
        n = len(x)
        for xi, yi in zip(x, y):
            r = w * xi + b - yi
            w = w - lr * 2 / n * r * xi
            b = b - lr * 2 / n * r
        return w, b
- id: gd_step-wrong-3-n-undefined
  exercise: gd_step
  verdict: wrong
  kind: "never defines n, a NameError"
  code: |
    import numpy as np


    def gd_step(w, b, x, y, lr):
        r = w * x + b - y
        return w - lr * 2 / n * np.sum(r * x), b - lr * 2 / n * np.sum(r)
- id: gd_step-wrong-3-clipped
  exercise: gd_step
  verdict: wrong
  kind: "clips the gradient to 1000 in size, wrong only for large data"
  code: |
    import numpy as np


    def gd_step(w, b, x, y, lr):
        r = w * x + b - y
        dw = np.clip(2 * np.mean(r * x), -1000, 1000)
        db = np.clip(2 * np.mean(r), -1000, 1000)
        return w - lr * dw, b - lr * db
- id: gd_step-right-3-matrix
  exercise: gd_step
  verdict: right
  kind: "a step on a parameter vector, returned as an array"
  code: |
    import numpy as np


    def gd_step(w, b, x, y, lr):
        A = np.vander(x.astype(float), 2)
        theta = np.array([w, b], dtype=float)
        return theta + A.T @ (y - A @ theta) * (2 * lr / len(y))
- id: gd_step-right-3-generator
  exercise: gd_step
  verdict: right
  kind: "one generator for both parameters"
  code: |
    import numpy as np


    def gd_step(w, b, x, y, lr):
        miss = y - b - w * x
        return tuple(old + 2 * lr * np.average(miss * f) for old, f in ((w, x), (b, 1)))
- id: descend_bowl-wrong-3-never-updates
  exercise: descend_bowl
  verdict: wrong
  kind: "never updates w, so every item is the first step"
  code: |
    def descend_bowl(w, lr, steps):
        path = []
        for _ in range(steps):
            new_w = w - lr * 2 * w
            path.append(new_w)
        return path
- id: descend_bowl-wrong-3-slope-once
  exercise: descend_bowl
  verdict: wrong
  kind: "works out the slope once, before the loop"
  code: |
    def descend_bowl(w, lr, steps):
        slope = 2 * w
        path = []
        for _ in range(steps):
            w = w - lr * slope
            path.append(w)
        return path
- id: descend_bowl-wrong-3-power
  exercise: descend_bowl
  verdict: wrong
  kind: "steps against w ** 2 instead of 2 * w"
  code: |
    def descend_bowl(w, lr, steps):
        path = []
        for _ in range(steps):
            w = w - lr * w ** 2
            path.append(w)
        return path
- id: descend_bowl-wrong-3-assigns-append
  exercise: descend_bowl
  verdict: wrong
  kind: "path = path.append(w) makes path None"
  code: |
    def descend_bowl(w, lr, steps):
        path = []
        for _ in range(steps):
            w -= lr * 2 * w
            path = path.append(w)
        return path
- id: descend_bowl-wrong-3-one-more
  exercise: descend_bowl
  verdict: wrong
  kind: "while i <= steps takes one step too many"
  code: |
    def descend_bowl(w, lr, steps):
        path = []
        i = 0
        while i <= steps:
            w -= 2 * lr * w
            path.append(w)
            i += 1
        return path
- id: descend_bowl-wrong-3-stops-at-zero
  exercise: descend_bowl
  verdict: wrong
  kind: "stops once w is exactly 0, as at a rate of 0.5, so the list is short"
  code: |
    def descend_bowl(w, lr, steps):
        path = []
        for _ in range(steps):
            w -= 2 * lr * w
            path.append(w)
            if w == 0:
                break
        return path
- id: descend_bowl-right-3-walrus
  exercise: descend_bowl
  verdict: right
  kind: "a comprehension with an assignment expression"
  code: |
    def descend_bowl(w, lr, steps):
        return [w := w * (1 - 2 * lr) for _ in range(steps)]
- id: descend_bowl-right-3-cumprod
  exercise: descend_bowl
  verdict: right
  kind: "a cumulative product"
  code: |
    import numpy as np


    def descend_bowl(w, lr, steps):
        return (w * np.cumprod(np.full(steps, 1.0 - 2 * lr))).tolist()
- id: gradient_descent-wrong-3-stale-misses
  exercise: gradient_descent
  verdict: wrong
  kind: "computes the misses once, before the loop"
  code: |
    import numpy as np


    def gradient_descent(x, y, lr, epochs):
        w = b = 0.0
        losses = []
        r = w * x + b - y
        for _ in range(epochs):
            losses.append(np.mean(r ** 2))
            w -= lr * 2 * np.mean(r * x)
            b -= lr * 2 * np.mean(r)
        return w, b, losses
- id: gradient_descent-wrong-3-sums-not-reset
  exercise: gradient_descent
  verdict: wrong
  kind: "dw and db are not reset between epochs"
  code: |
    import numpy as np


    def gradient_descent(x, y, lr, epochs):
        w = b = dw = db = 0.0
        n = len(x)
        losses = []
        for _ in range(epochs):
            losses.append(np.mean((w * x + b - y) ** 2))
            for i in range(n):
                r = w * x[i] + b - y[i]
                dw += 2 / n * r * x[i]
                db += 2 / n * r
            w -= lr * dw
            b -= lr * db
        return w, b, losses
- id: gradient_descent-wrong-3-list-reset
  exercise: gradient_descent
  verdict: wrong
  kind: "makes the list of losses inside the loop, so only the last is kept"
  code: |
    import numpy as np


    def gradient_descent(x, y, lr, epochs):
        w = b = 0.0
        for _ in range(epochs):
            losses = []
            r = w * x + b - y
            losses.append(np.mean(r ** 2))
            w -= lr * 2 * np.mean(r * x)
            b -= lr * 2 * np.mean(r)
        return w, b, losses
- id: gradient_descent-wrong-3-loss-after
  exercise: gradient_descent
  verdict: wrong
  kind: "records the loss after each step instead of before"
  code: |
    import numpy as np


    def gradient_descent(x, y, lr, epochs):
        w = b = 0.0
        losses = []
        for _ in range(epochs):
            r = w * x + b - y
            w, b = w - lr * 2 * np.mean(r * x), b - lr * 2 * np.mean(r)
            losses.append(np.mean((w * x + b - y) ** 2))
        return w, b, losses
- id: gradient_descent-wrong-3-short-and-summed
  exercise: gradient_descent
  verdict: wrong
  kind: "two slips: one epoch too few, and records the sum of squares instead of the mean"
  code: |
    import numpy as np


    def gradient_descent(x, y, lr, epochs):
        w = b = 0.0
        losses = []
        for _ in range(1, epochs):
            r = w * x + b - y
            losses.append(np.sum(r ** 2))
            w -= lr * 2 * np.mean(r * x)
            b -= lr * 2 * np.mean(r)
        return w, b, losses
- id: gradient_descent-wrong-3-stops-when-small
  exercise: gradient_descent
  verdict: wrong
  kind: "stops once the loss is below 1e-9, wrong only for tiny data or a perfect fit"
  code: |
    import numpy as np


    def gradient_descent(x, y, lr, epochs):
        w = b = 0.0
        losses = []
        for _ in range(epochs):
            r = w * x + b - y
            losses.append(np.mean(r ** 2))
            w -= lr * 2 * np.mean(r * x)
            b -= lr * 2 * np.mean(r)
            if losses[-1] < 1e-9:
                break
        return w, b, losses
- id: gradient_descent-right-3-path-first
  exercise: gradient_descent
  verdict: right
  kind: "keeps the whole path and computes the losses afterwards"
  code: |
    import numpy as np


    def gradient_descent(x, y, lr, epochs):
        A = np.c_[x, np.ones(len(x))]
        path = [np.zeros(2)]
        while len(path) <= epochs:
            path.append(path[-1] - 2 * lr / len(y) * (A @ path[-1] - y) @ A)
        return (*path[-1], [np.mean((A @ t - y) ** 2) for t in path[:-1]])
- id: gradient_descent-right-3-closure
  exercise: gradient_descent
  verdict: right
  kind: "a closure with nonlocal state that prints each epoch"
  code: |
    def gradient_descent(x, y, lr, epochs):
        w = b = 0.0

        def epoch(i):
            nonlocal w, b
            r = y - w * x - b
            w, b = w + 2 * lr * (r * x).mean(), b + 2 * lr * r.mean()
            print("epoch", i, "w", w, "b", b)
            return (r * r).mean()

        losses = list(map(epoch, range(epochs)))
        return w, b, losses
- id: best_learning_rate-wrong-3-returns-index
  exercise: best_learning_rate
  verdict: wrong
  kind: "returns the index of the best rate instead of the rate"
  code: |
    import numpy as np


    def final_loss(x, y, lr, epochs):
        w = b = 0.0
        for _ in range(epochs):
            r = w * x + b - y
            loss = np.mean(r ** 2)
            w -= lr * 2 * np.mean(r * x)
            b -= lr * 2 * np.mean(r)
        return loss


    def best_learning_rate(x, y, rates, epochs):
        ends = [final_loss(x, y, lr, epochs) for lr in rates]
        return int(np.nanargmin(ends))
- id: best_learning_rate-wrong-3-best-not-updated
  exercise: best_learning_rate
  verdict: wrong
  kind: "never updates best_loss, so returns the last rate that does not overflow"
  code: |
    import numpy as np


    def final_loss(x, y, lr, epochs):
        w = b = 0.0
        for _ in range(epochs):
            r = w * x + b - y
            loss = np.mean(r ** 2)
            w -= lr * 2 * np.mean(r * x)
            b -= lr * 2 * np.mean(r)
        return loss


    def best_learning_rate(x, y, rates, epochs):
        best, best_loss = None, float("inf")
        for lr in rates:
            if final_loss(x, y, lr, epochs) < best_loss:
                best = lr
        return best
- id: best_learning_rate-wrong-3-starts-at-zero
  exercise: best_learning_rate
  verdict: wrong
  kind: "best_loss starts at 0, so no rate wins and it returns None"
  code: |
    import numpy as np


    def final_loss(x, y, lr, epochs):
        w = b = 0.0
        for _ in range(epochs):
            r = w * x + b - y
            loss = np.mean(r ** 2)
            w -= lr * 2 * np.mean(r * x)
            b -= lr * 2 * np.mean(r)
        return loss


    def best_learning_rate(x, y, rates, epochs):
        best, best_loss = None, 0
        for lr in rates:
            loss = final_loss(x, y, lr, epochs)
            if loss < best_loss:
                best, best_loss = lr, loss
        return best
- id: best_learning_rate-wrong-3-min-of-keys
  exercise: best_learning_rate
  verdict: wrong
  kind: "min over a dict compares its keys, so returns the smallest rate"
  code: |
    import numpy as np


    def final_loss(x, y, lr, epochs):
        w = b = 0.0
        for _ in range(epochs):
            r = w * x + b - y
            loss = np.mean(r ** 2)
            w -= lr * 2 * np.mean(r * x)
            b -= lr * 2 * np.mean(r)
        return loss


    def best_learning_rate(x, y, rates, epochs):
        results = {lr: final_loss(x, y, lr, epochs) for lr in rates}
        return min(results)
- id: best_learning_rate-wrong-3-break-on-overflow
  exercise: best_learning_rate
  verdict: wrong
  kind: "break instead of continue at an overflow, so later rates are never tried"
  code: |
    import numpy as np


    def final_loss(x, y, lr, epochs):
        w = b = 0.0
        for _ in range(epochs):
            r = w * x + b - y
            loss = np.mean(r ** 2)
            w -= lr * 2 * np.mean(r * x)
            b -= lr * 2 * np.mean(r)
        return loss


    def best_learning_rate(x, y, rates, epochs):
        best, best_loss = rates[0], float("inf")
        for lr in rates:
            loss = final_loss(x, y, lr, epochs)
            if not np.isfinite(loss):
                break
            if loss < best_loss:
                best, best_loss = lr, loss
        return best
- id: best_learning_rate-wrong-3-equals-nan
  exercise: best_learning_rate
  verdict: wrong
  kind: "tests loss == np.nan, which is never true, so argmin picks a nan run"
  code: |
    import numpy as np


    def final_loss(x, y, lr, epochs):
        w = b = 0.0
        for _ in range(epochs):
            r = w * x + b - y
            loss = np.mean(r ** 2)
            w -= lr * 2 * np.mean(r * x)
            b -= lr * 2 * np.mean(r)
        return loss


    def best_learning_rate(x, y, rates, epochs):
        ends = []
        for lr in rates:
            loss = final_loss(x, y, lr, epochs)
            ends.append(np.inf if loss == np.nan else loss)
        return rates[np.argmin(ends)]
- id: best_learning_rate-right-3-all-at-once
  exercise: best_learning_rate
  verdict: right
  kind: "runs all rates at once by broadcasting"
  code: |
    import numpy as np


    def best_learning_rate(x, y, rates, epochs):
        lr = np.array(rates, dtype=float)[:, None]
        w, b = np.zeros_like(lr), np.zeros_like(lr)
        with np.errstate(all="ignore"):
            for _ in range(epochs):
                r = w * x + b - y
                w = w - 2 * lr * (r * x).mean(1, keepdims=True)
                b = b - 2 * lr * r.mean(1, keepdims=True)
            return lr[np.argsort((r * r).mean(1))[0], 0]
- id: best_learning_rate-right-3-heap
  exercise: best_learning_rate
  verdict: right
  kind: "a heap of the finite runs"
  code: |
    import numpy as np


    def final_loss(x, y, lr, epochs):
        w = b = 0.0
        for _ in range(epochs):
            r = w * x + b - y
            loss = np.mean(r ** 2)
            w -= lr * 2 * np.mean(r * x)
            b -= lr * 2 * np.mean(r)
        return loss


    def best_learning_rate(x, y, rates, epochs):
        import heapq
        runs = [(loss, lr) for lr in rates if (loss := final_loss(x, y, lr, epochs)) - loss == 0]
        heapq.heapify(runs)
        return runs[0][1]
- id: slope_through_origin-wrong-3-square-of-sum
  exercise: slope_through_origin
  verdict: wrong
  kind: "squares the sum of x instead of summing the squares"
  code: |
    import numpy as np


    def slope_through_origin(x, y):
        return np.sum(x * y) / np.sum(x) ** 2
- id: slope_through_origin-wrong-3-product-of-sums
  exercise: slope_through_origin
  verdict: wrong
  kind: "multiplies the sums of x and y instead of summing the products"
  code: |
    import numpy as np


    def slope_through_origin(x, y):
        return np.sum(x) * np.sum(y) / np.sum(x ** 2)
- id: slope_through_origin-wrong-3-caret
  exercise: slope_through_origin
  verdict: wrong
  kind: "^ instead of **: XOR for ints, a TypeError for floats"
  code: |
    def slope_through_origin(x, y):
        return sum(x * y) / sum(x ^ 2)
- id: slope_through_origin-wrong-3-divides-each
  exercise: slope_through_origin
  verdict: wrong
  kind: "divides inside the sum, so adds up y / x"
  code: |
    def slope_through_origin(x, y):
        w = 0
        for xi, yi in zip(x, y):
            w += xi * yi / xi ** 2
        return w
- id: slope_through_origin-wrong-3-no-sum-on-top
  exercise: slope_through_origin
  verdict: wrong
  kind: "does not sum the numerator, so returns an array"
  code: |
    import numpy as np


    def slope_through_origin(x, y):
        return x * y / np.sum(x ** 2)
- id: slope_through_origin-wrong-3-any-zero
  exercise: slope_through_origin
  verdict: wrong
  kind: "returns 0 if any x is 0, where it meant all"
  code: |
    import numpy as np


    def slope_through_origin(x, y):
        if not x.all():
            return 0.0
        return np.dot(x, y) / np.dot(x, x)
- id: slope_through_origin-right-3-weighted-ratios
  exercise: slope_through_origin
  verdict: right
  kind: "a weighted average of ratios"
  code: |
    import numpy as np


    def slope_through_origin(x, y):
        keep = x != 0
        return np.average(y[keep] / x[keep], weights=x[keep].astype(float) ** 2)
- id: slope_through_origin-right-3-projection
  exercise: slope_through_origin
  verdict: right
  kind: "projects on the unit vector"
  code: |
    import numpy as np


    def slope_through_origin(x, y):
        length = np.linalg.norm(x)
        return np.vdot(x / length, y) / length
- id: design_matrix-wrong-3-flat-ones
  exercise: design_matrix
  verdict: wrong
  kind: "hstack of 1-D ones with 2-D X, a ValueError"
  code: |
    import numpy as np


    def design_matrix(X):
        return np.hstack([np.ones(len(X)), X])
- id: design_matrix-wrong-3-ones-like
  exercise: design_matrix
  verdict: wrong
  kind: "adds d columns of ones instead of one; right when d = 1"
  code: |
    import numpy as np


    def design_matrix(X):
        return np.hstack([np.ones_like(X), X])
- id: design_matrix-wrong-3-insert-no-axis
  exercise: design_matrix
  verdict: wrong
  kind: "np.insert without an axis flattens X and adds a single 1"
  code: |
    import numpy as np


    def design_matrix(X):
        return np.insert(X, 0, 1)
- id: design_matrix-wrong-3-insert-swapped
  exercise: design_matrix
  verdict: wrong
  kind: "swaps the position and value of np.insert: zeros in column 1"
  code: |
    import numpy as np


    def design_matrix(X):
        return np.insert(X, 1, 0, axis=1)
- id: design_matrix-wrong-3-list-plus-row
  exercise: design_matrix
  verdict: wrong
  kind: "[1] + row adds 1 to each value instead of prepending it"
  code: |
    import numpy as np


    def design_matrix(X):
        return np.array([[1] + row for row in X])
- id: design_matrix-wrong-3-int-table
  exercise: design_matrix
  verdict: wrong
  kind: "fills an int array, which truncates float features"
  code: |
    import numpy as np


    def design_matrix(X):
        n, d = X.shape
        out = np.full((n, d + 1), 1)
        out[:, 1:] = X
        return out
- id: design_matrix-right-3-pad
  exercise: design_matrix
  verdict: right
  kind: "np.pad with a constant"
  code: |
    import numpy as np


    def design_matrix(X):
        return np.pad(X, ((0, 0), (1, 0)), constant_values=1)
- id: design_matrix-right-3-shift-matrix
  exercise: design_matrix
  verdict: right
  kind: "multiplies by a shifted identity"
  code: |
    import numpy as np


    def design_matrix(X):
        d = X.shape[1]
        return X @ np.eye(d, d + 1, k=1) + np.eye(1, d + 1)
- id: predict_many-wrong-3-star
  exercise: predict_many
  verdict: wrong
  kind: "elementwise * instead of @, so the result is (n, d)"
  code: |
    def predict_many(w, b, X):
        return X * w + b
- id: predict_many-wrong-3-b-inside-sum
  exercise: predict_many
  verdict: wrong
  kind: "adds b inside the sum, so d times"
  code: |
    import numpy as np


    def predict_many(w, b, X):
        return np.sum(X * w + b, axis=1)
- id: predict_many-wrong-3-order
  exercise: predict_many
  verdict: wrong
  kind: "w @ X instead of X @ w"
  code: |
    def predict_many(w, b, X):
        return w @ X + b
- id: predict_many-wrong-3-no-axis
  exercise: predict_many
  verdict: wrong
  kind: "sums without an axis, so returns one number"
  code: |
    import numpy as np


    def predict_many(w, b, X):
        return np.sum(w * X) + b
- id: predict_many-wrong-3-comprehension
  exercise: predict_many
  verdict: wrong
  kind: "right values, but uses a comprehension"
  code: |
    import numpy as np


    def predict_many(w, b, X):
        return np.array([np.dot(row, w) + b for row in X])
- id: predict_many-wrong-3-guesses-layout
  exercise: predict_many
  verdict: wrong
  kind: "transposes X whenever it has len(w) rows, wrong only for square X"
  code: |
    def predict_many(w, b, X):
        if X.shape[0] == len(w):
            X = X.T
        return X @ w + b
- id: predict_many-right-3-inner
  exercise: predict_many
  verdict: right
  kind: "np.inner, with the word for in a comment"
  code: |
    import numpy as np


    def predict_many(w, b, X):
        # for each row, while we are at it, add b
        return np.add(np.inner(w, X), b)
- id: predict_many-right-3-tensordot
  exercise: predict_many
  verdict: right
  kind: "folds b into the weights, tensordot"
  code: |
    import numpy as np


    def predict_many(w, b, X):
        return np.tensordot(np.c_[X, np.ones(len(X))], np.r_[w, b], axes=1)
- id: gradient_many-wrong-3-n-is-d
  exercise: gradient_many
  verdict: wrong
  kind: "takes n from the number of columns"
  code: |
    def gradient_many(w, b, X, y):
        n = X.shape[1]
        r = X @ w + b - y
        return 2 / n * X.T @ r, 2 / n * r.sum()
- id: gradient_many-wrong-3-no-transpose
  exercise: gradient_many
  verdict: wrong
  kind: "X @ r without the transpose"
  code: |
    def gradient_many(w, b, X, y):
        r = X @ w + b - y
        return 2 / len(y) * (X @ r), 2 * r.mean()
- id: gradient_many-wrong-3-db-unsummed
  exercise: gradient_many
  verdict: wrong
  kind: "does not sum db, so it is an array"
  code: |
    def gradient_many(w, b, X, y):
        r = X @ w + b - y
        return 2 / len(y) * X.T @ r, 2 / len(y) * r
- id: gradient_many-wrong-3-no-b
  exercise: gradient_many
  verdict: wrong
  kind: "leaves b out of the misses"
  code: |
    def gradient_many(w, b, X, y):
        r = X @ w - y
        return 2 / len(y) * X.T @ r, 2 * r.mean()
- id: gradient_many-wrong-3-column-y
  exercise: gradient_many
  verdict: wrong
  kind: "makes y a column, so the misses broadcast to (n, n)"
  code: |
    def gradient_many(w, b, X, y):
        r = X @ w + b - y.reshape(-1, 1)
        return 2 / len(y) * X.T @ r, 2 / len(y) * r.sum()
- id: gradient_many-wrong-3-squeezed
  exercise: gradient_many
  verdict: wrong
  kind: "squeezes dw, which loses its shape when d = 1"
  code: |
    import numpy as np


    def gradient_many(w, b, X, y):
        r = (X @ w + b - y).reshape(-1, 1)
        return np.squeeze(2 / len(y) * X.T @ r), 2 * r.mean()
- id: gradient_many-right-3-augmented
  exercise: gradient_many
  verdict: right
  kind: "one gradient for an augmented matrix, then split"
  code: |
    import numpy as np


    def gradient_many(w, b, X, y):
        A = np.c_[X, np.ones(len(X))]
        g = np.einsum("ij,i->j", A, A @ np.r_[w, b] - y) * 2 / len(A)
        return g[:-1], g[-1]
- id: gradient_many-right-3-broadcast
  exercise: gradient_many
  verdict: right
  kind: "broadcasting, returns a list"
  code: |
    import numpy as np


    def gradient_many(w, b, X, y):
        pull = -2 * (y - b - (X * w).sum(-1))
        return [np.average(X.T * pull, axis=-1), np.average(pull)]
- id: standardize-wrong-3-no-brackets
  exercise: standardize
  verdict: wrong
  kind: "X - mean / std, for want of brackets"
  code: |
    def standardize(X):
        return X - X.mean(axis=0) / X.std(axis=0)
- id: standardize-wrong-3-global-std
  exercise: standardize
  verdict: wrong
  kind: "column means, but one standard deviation for the whole table"
  code: |
    def standardize(X):
        return (X - X.mean(axis=0)) / X.std()
- id: standardize-wrong-3-axis-one
  exercise: standardize
  verdict: wrong
  kind: "axis=1 takes the statistics of rows, mostly a broadcasting ValueError"
  code: |
    import numpy as np


    def standardize(X):
        return (X - np.mean(X, axis=1)) / np.std(X, axis=1)
- id: standardize-wrong-3-transposed
  exercise: standardize
  verdict: wrong
  kind: "collects the columns as rows, so the result is transposed"
  code: |
    import numpy as np


    def standardize(X):
        columns = []
        for column in X.T:
            columns.append((column - column.mean()) / column.std())
        return np.array(columns)
- id: standardize-wrong-3-moving-stats
  exercise: standardize
  verdict: wrong
  kind: "recomputes the mean and std from a column that it is overwriting"
  code: |
    def standardize(X):
        Z = X.astype(float)
        for j in range(Z.shape[1]):
            for i in range(Z.shape[0]):
                Z[i, j] = (Z[i, j] - Z[:, j].mean()) / Z[:, j].std()
        return Z
- id: standardize-wrong-3-int-copy
  exercise: standardize
  verdict: wrong
  kind: "writes into X.copy(), which truncates when X holds ints"
  code: |
    def standardize(X):
        Z = X.copy()
        for j in range(X.shape[1]):
            Z[:, j] = (X[:, j] - X[:, j].mean()) / X[:, j].std()
        return Z
- id: standardize-right-3-norm
  exercise: standardize
  verdict: right
  kind: "centres, then scales the columns to length root n"
  code: |
    import numpy as np


    def standardize(X):
        C = X - X.sum(0) / len(X)
        return C @ np.diag(len(X) ** 0.5 / np.linalg.norm(C, axis=0))
- id: standardize-right-3-along-axis
  exercise: standardize
  verdict: right
  kind: "apply_along_axis with the statistics module"
  code: |
    import numpy as np


    def standardize(X):
        from statistics import fmean, pstdev
        return np.apply_along_axis(lambda c: (c - fmean(c)) / pstdev(c.tolist()), 0, X)
- id: minibatch_epoch-wrong-3-no-stride
  exercise: minibatch_epoch
  verdict: wrong
  kind: "range has no step, so a batch starts at every row"
  code: |
    def minibatch_epoch(w, b, X, y, lr, batch_size):
        for i in range(0, len(y)):
            Xb, yb = X[i:i + batch_size], y[i:i + batch_size]
            r = Xb @ w + b - yb
            w = w - lr * 2 / len(yb) * Xb.T @ r
            b = b - lr * 2 * r.mean()
        return w, b
- id: minibatch_epoch-wrong-3-update-dedented
  exercise: minibatch_epoch
  verdict: wrong
  kind: "the updates are outside the loop, so only the last batch counts"
  code: |
    def minibatch_epoch(w, b, X, y, lr, batch_size):
        for i in range(0, len(y), batch_size):
            Xb, yb = X[i:i + batch_size], y[i:i + batch_size]
            r = Xb @ w + b - yb
            dw = 2 / len(yb) * Xb.T @ r
            db = 2 * r.mean()
        w = w - lr * dw
        b = b - lr * db
        return w, b
- id: minibatch_epoch-wrong-3-slice-end
  exercise: minibatch_epoch
  verdict: wrong
  kind: "slices i:batch_size, so later batches are empty and it divides by zero"
  code: |
    def minibatch_epoch(w, b, X, y, lr, batch_size):
        for i in range(0, len(y), batch_size):
            Xb, yb = X[i:batch_size], y[i:batch_size]
            r = Xb @ w + b - yb
            w = w - lr * 2 / len(yb) * Xb.T @ r
            b = b - lr * 2 / len(yb) * r.sum()
        return w, b
- id: minibatch_epoch-wrong-3-in-place
  exercise: minibatch_epoch
  verdict: wrong
  kind: "w -= changes the given w, and raises when it holds ints"
  code: |
    def minibatch_epoch(w, b, X, y, lr, batch_size):
        for i in range(0, len(y), batch_size):
            Xb, yb = X[i:i + batch_size], y[i:i + batch_size]
            r = Xb @ w + b - yb
            w -= lr * 2 / len(yb) * Xb.T @ r
            b -= lr * 2 * r.mean()
        return w, b
- id: minibatch_epoch-wrong-3-drops-last-no-two
  exercise: minibatch_epoch
  verdict: wrong
  kind: "two slips: drops the short last batch, and has no factor of 2"
  code: |
    def minibatch_epoch(w, b, X, y, lr, batch_size):
        for k in range(len(y) // batch_size):
            rows = slice(k * batch_size, (k + 1) * batch_size)
            r = X[rows] @ w + b - y[rows]
            w = w - lr / batch_size * X[rows].T @ r
            b = b - lr * r.mean()
        return w, b
- id: minibatch_epoch-wrong-3-stops-one-short
  exercise: minibatch_epoch
  verdict: wrong
  kind: "range ends at n - 1, which drops a last batch of exactly one row"
  code: |
    def minibatch_epoch(w, b, X, y, lr, batch_size):
        for i in range(0, len(y) - 1, batch_size):
            Xb, yb = X[i:i + batch_size], y[i:i + batch_size]
            r = Xb @ w + b - yb
            w = w - lr * 2 / len(yb) * Xb.T @ r
            b = b - lr * 2 * r.mean()
        return w, b
- id: minibatch_epoch-right-3-masks
  exercise: minibatch_epoch
  verdict: right
  kind: "boolean masks of batch numbers"
  code: |
    import numpy as np


    def minibatch_epoch(w, b, X, y, lr, batch_size):
        batch = np.arange(len(y)) // batch_size
        for k in np.unique(batch):
            r = y[batch == k] - X[batch == k] @ w - b
            w, b = w + 2 * lr * r @ X[batch == k] / r.size, b + 2 * lr * r.mean()
        return w, b
- id: minibatch_epoch-right-3-reduce
  exercise: minibatch_epoch
  verdict: right
  kind: "functools.reduce over a split table"
  code: |
    import numpy as np


    def minibatch_epoch(w, b, X, y, lr, batch_size):
        from functools import reduce

        def step(theta, rows):
            A, t = rows[:, :-1], rows[:, -1]
            return theta - 2 * lr * A.T @ (A @ theta - t) / len(t)

        table = np.c_[np.ones(len(y)), X, y]
        theta = reduce(step, np.split(table, range(batch_size, len(y), batch_size)), np.r_[b, w])
        return theta[1:], theta[0]
- id: normal_equation-wrong-3-reciprocal
  exercise: normal_equation
  verdict: wrong
  kind: "** -1.0 takes elementwise reciprocals instead of the matrix inverse"
  code: |
    def normal_equation(X, y):
        return (X.T @ X) ** -1.0 @ X.T @ y
- id: normal_equation-wrong-3-no-inverse
  exercise: normal_equation
  verdict: wrong
  kind: "leaves out the inverse"
  code: |
    def normal_equation(X, y):
        return X.T @ X @ X.T @ y
- id: normal_equation-wrong-3-solve-direct
  exercise: normal_equation
  verdict: wrong
  kind: "solves X theta = y directly, a LinAlgError unless X is square"
  code: |
    import numpy as np


    def normal_equation(X, y):
        return np.linalg.solve(X, y)
- id: normal_equation-wrong-3-inverse-and-solve
  exercise: normal_equation
  verdict: wrong
  kind: "inverts and then also solves, which undoes the inverse"
  code: |
    import numpy as np


    def normal_equation(X, y):
        A = np.linalg.inv(X.T @ X)
        return np.linalg.solve(A, X.T @ y)
- id: normal_equation-wrong-3-np-inv
  exercise: normal_equation
  verdict: wrong
  kind: "np.inv instead of np.linalg.inv, an AttributeError"
  code: |
    import numpy as np


    def normal_equation(X, y):
        return np.inv(X.T @ X) @ X.T @ y
- id: normal_equation-wrong-3-determinant-guard
  exercise: normal_equation
  verdict: wrong
  kind: "treats a determinant below 1e-10 as singular, so raises for small-scale data"
  code: |
    import numpy as np


    def normal_equation(X, y):
        A = X.T @ X
        if abs(np.linalg.det(A)) < 1e-10:
            raise ValueError("matrix is singular")
        return np.linalg.solve(A, X.T @ y)
- id: normal_equation-right-3-cramer
  exercise: normal_equation
  verdict: right
  kind: "Cramer's rule on scaled columns"
  code: |
    import numpy as np


    def normal_equation(X, y):
        scale = np.linalg.norm(X, axis=0)
        Z = X / scale
        A, c = Z.T @ Z, Z.T @ y
        d = len(c)
        tops = [np.linalg.det(np.where(np.arange(d) == j, c[:, None], A)) for j in range(d)]
        return np.array(tops) / np.linalg.det(A) / scale
- id: normal_equation-right-3-gauss-jordan
  exercise: normal_equation
  verdict: right
  kind: "Gauss-Jordan elimination, returns a list"
  code: |
    import numpy as np


    def normal_equation(X, y):
        M = X.T.astype(float) @ np.c_[X, y]
        for i in range(len(M)):
            M[i] /= M[i, i]
            for j in range(len(M)):
                if j != i:
                    M[j] -= M[j, i] * M[i]
        return M[:, -1].tolist()
- id: least_squares-wrong-3-no-y
  exercise: least_squares
  verdict: wrong
  kind: "returns the pseudo-inverse without multiplying by y"
  code: |
    import numpy as np


    def least_squares(X, y):
        return np.linalg.pinv(X)
- id: least_squares-wrong-3-star
  exercise: least_squares
  verdict: wrong
  kind: "multiplies the pseudo-inverse by y elementwise, so the result is (d, n)"
  code: |
    import numpy as np


    def least_squares(X, y):
        return np.linalg.pinv(X, 1e-10) * y
- id: least_squares-wrong-3-v-untransposed
  exercise: least_squares
  verdict: wrong
  kind: "takes the third result of svd for V, when it is V transposed"
  code: |
    import numpy as np


    def least_squares(X, y):
        U, s, V = np.linalg.svd(X, full_matrices=False)
        s_plus = np.array([1 / v if v > 1e-10 * s[0] else 0 for v in s])
        return V @ np.diag(s_plus) @ U.T @ y
- id: least_squares-wrong-3-full-matrices
  exercise: least_squares
  verdict: wrong
  kind: "leaves full_matrices on, so shapes clash unless X is square"
  code: |
    import numpy as np


    def least_squares(X, y):
        U, s, Vt = np.linalg.svd(X)
        s_plus = np.array([1 / v if v > 1e-10 * s[0] else 0 for v in s])
        return Vt.T @ np.diag(s_plus) @ U.T @ y
- id: least_squares-wrong-3-not-inverted
  exercise: least_squares
  verdict: wrong
  kind: "zeroes the small singular values but never inverts the rest"
  code: |
    import numpy as np


    def least_squares(X, y):
        U, s, Vt = np.linalg.svd(X, full_matrices=False)
        s[s < 1e-10 * s.max()] = 0
        return Vt.T @ np.diag(s) @ U.T @ y
- id: least_squares-wrong-3-absolute-cutoff
  exercise: least_squares
  verdict: wrong
  kind: "the cutoff 1e-10 is absolute, not relative, so fails for large dependent columns"
  code: |
    import numpy as np


    def least_squares(X, y):
        U, s, Vt = np.linalg.svd(X, full_matrices=False)
        s_plus = np.array([1 / v if v > 1e-10 else 0 for v in s])
        return Vt.T @ (s_plus * (U.T @ y))
- id: least_squares-right-3-rank-one-sum
  exercise: least_squares
  verdict: right
  kind: "sums rank-one terms"
  code: |
    import numpy as np


    def least_squares(X, y):
        U, s, Vt = np.linalg.svd(X, full_matrices=False)
        terms = (u @ y / value * v for u, value, v in zip(U.T, s, Vt) if value > s[0] * 1e-10)
        return sum(terms, np.zeros(X.shape[1]))
- id: least_squares-right-3-qr-then-pinv
  exercise: least_squares
  verdict: right
  kind: "QR, then the pseudo-inverse of R"
  code: |
    import numpy as np


    def least_squares(X, y):
        Q, R = np.linalg.qr(X)
        return np.linalg.pinv(R, 1e-10) @ (y @ Q)
- id: regressor-wrong-3-no-underscore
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
            self.k = self.b = 0.0
            for _ in range(self.n_iters):
                r = self.k * x + self.b - y
                self.k -= self.learning_rate * np.mean(r * x)
                self.b -= self.learning_rate * np.mean(r)
            return self

        def predict(self, x):
            return self.k * np.ravel(x) + self.b
- id: regressor-wrong-3-ignores-settings
  exercise: regressor
  verdict: wrong
  kind: "__init__ stores the default values instead of its arguments"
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
                r = self.k_ * x + self.b_ - y
                self.k_ -= self.learning_rate * np.mean(r * x)
                self.b_ -= self.learning_rate * np.mean(r)
            return self

        def predict(self, x):
            return self.k_ * np.ravel(x) + self.b_
- id: regressor-wrong-3-missing-self
  exercise: regressor
  verdict: wrong
  kind: "fit uses n_iters without self., a NameError"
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
                r = self.k_ * x + self.b_ - y
                self.k_ -= self.learning_rate * np.mean(r * x)
                self.b_ -= self.learning_rate * np.mean(r)
            return self

        def predict(self, x):
            return self.k_ * np.ravel(x) + self.b_
- id: regressor-wrong-3-return-in-loop
  exercise: regressor
  verdict: wrong
  kind: "return self is inside the loop, so fit takes one step"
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
                r = self.k_ * x + self.b_ - y
                self.k_ -= self.learning_rate * np.mean(r * x)
                self.b_ -= self.learning_rate * np.mean(r)
                return self

        def predict(self, x):
            return self.k_ * np.ravel(x) + self.b_
- id: regressor-wrong-3-two-and-no-self
  exercise: regressor
  verdict: wrong
  kind: "two slips: keeps the factor of 2, and fit returns nothing"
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
                r = self.k_ * x + self.b_ - y
                self.k_ -= self.learning_rate * 2 * np.mean(r * x)
                self.b_ -= self.learning_rate * 2 * np.mean(r)

        def predict(self, x):
            return self.k_ * np.ravel(x) + self.b_
- id: regressor-wrong-3-predict-list
  exercise: regressor
  verdict: wrong
  kind: "predict does not convert x, so a list raises TypeError"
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
                r = self.k_ * x + self.b_ - y
                self.k_ -= self.learning_rate * np.mean(r * x)
                self.b_ -= self.learning_rate * np.mean(r)
            return self

        def predict(self, x):
            return self.k_ * x + self.b_
- id: regressor-right-3-dataclass
  exercise: regressor
  verdict: right
  kind: "a dataclass with k_ and b_ as properties"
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
            A = np.vander(np.ravel(x).astype(float), 2)
            self._theta = np.zeros(2)
            for _ in range(self.n_iters):
                self._theta -= self.learning_rate * (A @ self._theta - y) @ A / len(A)
            return self

        def predict(self, x):
            return np.polyval(self._theta, np.ravel(x))
- id: regressor-right-3-matrix-power
  exercise: regressor
  verdict: right
  kind: "takes all the steps at once as a matrix power, with __slots__"
  code: |
    import numpy as np


    class SimpleLinearRegressor:
        __slots__ = ("_rate", "_steps", "k_", "b_")

        def __init__(self, learning_rate=0.01, n_iters=1000):
            self._rate, self._steps = learning_rate, n_iters

        def fit(self, x, y):
            A = np.c_[np.ravel(x), np.ones(len(y))]
            step = np.eye(3)
            step[:2] -= self._rate / len(y) * A.T @ np.c_[A, -y]
            self.k_, self.b_ = np.linalg.matrix_power(step, self._steps)[:2, 2].tolist()
            return self

        def predict(self, x):
            return np.asarray(x) * self.k_ + self.b_
- id: fit_with_sklearn-wrong-3-no-instance
  exercise: fit_with_sklearn
  verdict: wrong
  kind: "calls fit on the class, without making a model"
  code: |
    from sklearn.linear_model import LinearRegression


    def fit_with_sklearn(X, y):
        model = LinearRegression
        model.fit(X, y)
        return model.coef_, model.intercept_
- id: fit_with_sklearn-wrong-3-no-underscore
  exercise: fit_with_sklearn
  verdict: wrong
  kind: "reads coef and intercept without the underscore, an AttributeError"
  code: |
    from sklearn.linear_model import LinearRegression


    def fit_with_sklearn(X, y):
        model = LinearRegression().fit(X, y)
        return model.coef, model.intercept
- id: fit_with_sklearn-wrong-3-first-weight
  exercise: fit_with_sklearn
  verdict: wrong
  kind: "returns only the first weight, as a number"
  code: |
    from sklearn.linear_model import LinearRegression


    def fit_with_sklearn(X, y):
        model = LinearRegression().fit(X, y)
        return model.coef_[0], model.intercept_
- id: fit_with_sklearn-wrong-3-split
  exercise: fit_with_sklearn
  verdict: wrong
  kind: "fits on a training split instead of all rows"
  code: |
    from sklearn.linear_model import LinearRegression


    def fit_with_sklearn(X, y):
        from sklearn.model_selection import train_test_split
        X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.2, random_state=42)
        model = LinearRegression().fit(X_train, y_train)
        return model.coef_, model.intercept_
- id: fit_with_sklearn-wrong-3-reshaped
  exercise: fit_with_sklearn
  verdict: wrong
  kind: "reshapes X to one column, a ValueError when d > 1"
  code: |
    from sklearn.linear_model import LinearRegression


    def fit_with_sklearn(X, y):
        model = LinearRegression().fit(X.reshape(-1, 1), y)
        return model.coef_, model.intercept_
- id: fit_with_sklearn-wrong-3-copy-off
  exercise: fit_with_sklearn
  verdict: wrong
  kind: "copy_X=False lets the fit centre a float X in place; the results are right"
  code: |
    from sklearn.linear_model import LinearRegression


    def fit_with_sklearn(X, y):
        model = LinearRegression(copy_X=False).fit(X, y)
        return model.coef_, model.intercept_
- id: fit_with_sklearn-right-3-pipeline
  exercise: fit_with_sklearn
  verdict: right
  kind: "a pipeline that scales, then undoes the scaling"
  code: |
    from sklearn.linear_model import LinearRegression


    def fit_with_sklearn(X, y):
        from sklearn.pipeline import make_pipeline
        from sklearn.preprocessing import StandardScaler
        pipe = make_pipeline(StandardScaler(), LinearRegression()).fit(X, y)
        w = pipe[1].coef_ / pipe[0].scale_
        return w, pipe[1].intercept_ - w @ pipe[0].mean_
- id: fit_with_sklearn-right-3-attrgetter
  exercise: fit_with_sklearn
  verdict: right
  kind: "a local aliased import and attrgetter"
  code: |
    def fit_with_sklearn(X, y):
        from operator import attrgetter
        from sklearn import linear_model as lm
        return attrgetter("coef_", "intercept_")(lm.LinearRegression().fit(X=X, y=y))
