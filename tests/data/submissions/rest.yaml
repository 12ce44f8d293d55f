# Labelled submissions for the exercises outside the core: model-written and model-labelled.
# Each label was confirmed by running the code against an independent reference on 300 varied inputs within the
# contract (ints and floats, millionths to millions, ties, zeros, one row to thousands). A right one matched on all of
# them and left its inputs unchanged. A wrong one clearly failed on at least one, or breaks a stated rule (a forbidden
# or missing call, a loop), which was confirmed from its source.
# gradient_many and minibatch_epoch are taken to use the gradient of the MSE: factor 2 over the rows in the batch.
- id: residuals-right-list
  exercise: residuals
  verdict: right
  kind: list comprehension, returns a list
  code: |
    def residuals(y_true, y_pred):
        return [p - t for t, p in zip(y_true, y_pred)]
- id: residuals-right-negated
  exercise: residuals
  verdict: right
  kind: negates truth minus prediction in its own array
  code: |
    def residuals(y_true, y_pred):
        gap = y_true - y_pred
        gap *= -1
        return gap
- id: residuals-right-diff
  exercise: residuals
  verdict: right
  kind: np.diff of the stacked arrays, top-level demo
  code: |
    import numpy as np


    def residuals(y_true, y_pred):
        return np.diff([y_true, y_pred], axis=0)[0]


    print(residuals([5, 5], [7, 3]))
- id: residuals-right-pandas
  exercise: residuals
  verdict: right
  kind: pandas, converted back to an array
  code: |
    import pandas as pd


    def residuals(y_true, y_pred):
        return pd.Series(y_pred).sub(pd.Series(y_true)).to_numpy()
- id: residuals-wrong-truth-first
  exercise: residuals
  verdict: wrong
  kind: truth minus prediction
  code: |
    def residuals(y_true, y_pred):
        return y_true - y_pred
- id: residuals-wrong-absolute
  exercise: residuals
  verdict: wrong
  kind: absolute values
  code: |
    def residuals(y_true, y_pred):
        return abs(y_pred - y_true)
- id: residuals-wrong-summed
  exercise: residuals
  verdict: wrong
  kind: returns the sum
  code: |
    def residuals(y_true, y_pred):
        return (y_pred - y_true).sum()
- id: residuals-wrong-append-assigned
  exercise: residuals
  verdict: wrong
  kind: assigns the None that append returns
  code: |
    def residuals(y_true, y_pred):
        out = []
        for t, p in zip(y_true, y_pred):
            out = out.append(p - t)
        return out
- id: residuals-wrong-out-argument
  exercise: residuals
  verdict: wrong
  kind: writes the result into y_pred
  code: |
    import numpy as np


    def residuals(y_true, y_pred):
        return np.subtract(y_pred, y_true, out=y_pred)
- id: residuals-wrong-int-buffer
  exercise: residuals
  verdict: wrong
  kind: wrong only for integer y_true with float y_pred, truncated
  code: |
    import numpy as np


    def residuals(y_true, y_pred):
        out = np.zeros_like(y_true)
        for i in range(len(out)):
            out[i] = y_pred[i] - y_true[i]
        return out
- id: mae-right-branches
  exercise: mae
  verdict: right
  kind: if and else instead of abs
  code: |
    def mae(y_true, y_pred):
        total = 0
        for t, p in zip(y_true, y_pred):
            if t > p:
                total += t - p
            else:
                total += p - t
        return total / len(y_true)
- id: mae-right-cityblock
  exercise: mae
  verdict: right
  kind: scipy's city-block distance
  code: |
    from scipy.spatial import distance


    def mae(y_true, y_pred):
        return distance.cityblock(y_true, y_pred) / len(y_true)
- id: mae-right-root-of-squares
  exercise: mae
  verdict: right
  kind: root of each squared error, 0-d result
  code: |
    import numpy as np


    def mae(y_true, y_pred):
        return np.array(np.sqrt((y_true - y_pred) ** 2).mean())
- id: mae-right-own-mean-absolute-error
  exercise: mae
  verdict: right
  kind: own helper named like scikit-learn's, max minus min
  code: |
    from statistics import fmean


    def mean_absolute_error(a, b):
        return fmean(max(pair) - min(pair) for pair in zip(a, b))


    mae = mean_absolute_error
- id: mae-wrong-abs-outside
  exercise: mae
  verdict: wrong
  kind: abs of the mean, errors cancel
  code: |
    import numpy as np


    def mae(y_true, y_pred):
        return abs(np.mean(y_pred - y_true))
- id: mae-wrong-no-abs
  exercise: mae
  verdict: wrong
  kind: no absolute value
  code: |
    def mae(y_true, y_pred):
        return sum(y_pred - y_true) / len(y_true)
- id: mae-wrong-median
  exercise: mae
  verdict: wrong
  kind: median instead of mean
  code: |
    import numpy as np


    def mae(y_true, y_pred):
        return np.median(np.abs(y_true - y_pred))
- id: mae-wrong-math-fabs
  exercise: mae
  verdict: wrong
  kind: TypeError, math.fabs on an array
  code: |
    import math

    import numpy as np


    def mae(y_true, y_pred):
        return np.mean(math.fabs(y_true - y_pred))
- id: mae-wrong-abs-each
  exercise: mae
  verdict: wrong
  kind: wrong only for opposite signs, abs taken before subtracting too
  code: |
    import numpy as np


    def mae(y_true, y_pred):
        return np.abs(np.abs(y_true) - np.abs(y_pred)).mean()
- id: mae-wrong-skips-exact
  exercise: mae
  verdict: wrong
  kind: wrong only when some prediction is exact, zeros not counted
  code: |
    def mae(y_true, y_pred):
        misses = [abs(t - p) for t, p in zip(y_true, y_pred) if t != p]
        return sum(misses) / len(misses) if misses else 0.0
- id: rmse-right-hypot
  exercise: rmse
  verdict: right
  kind: math.hypot over root n
  code: |
    import math


    def rmse(y_true, y_pred):
        return math.hypot(*(y_true - y_pred)) / math.sqrt(len(y_true))
- id: rmse-right-rescaled
  exercise: rmse
  verdict: right
  kind: rescales by the largest error first
  code: |
    import numpy as np


    def rmse(y_true, y_pred):
        e = np.abs(y_true - y_pred)
        top = e.max()
        return top * np.mean((e / top) ** 2) ** 0.5 if top else 0
- id: rmse-right-decimal
  exercise: rmse
  verdict: right
  kind: Decimal arithmetic, float at the end
  code: |
    from decimal import Decimal


    def rmse(y_true, y_pred):
        squares = [(Decimal(t) - Decimal(p)) ** 2 for t, p in zip(y_true.tolist(), y_pred.tolist())]
        return float((sum(squares) / len(squares)).sqrt())
- id: rmse-right-helper-below
  exercise: rmse
  verdict: right
  kind: calls its own mse defined further down, debug print
  code: |
    def rmse(y_true, y_pred):
        value = mse(y_true, y_pred)
        print("mse:", value)
        return pow(value, 1 / 2)


    def mse(a, b):
        return ((a - b) ** 2).mean()
- id: rmse-wrong-power-precedence
  exercise: rmse
  verdict: wrong
  kind: '** 1/2 halves instead of taking the root'
  code: |
    import numpy as np


    def rmse(y_true, y_pred):
        return np.mean((y_true - y_pred) ** 2) ** 1/2
- id: rmse-wrong-root-before-mean
  exercise: rmse
  verdict: wrong
  kind: root before the mean, gives the MAE
  code: |
    import numpy as np


    def rmse(y_true, y_pred):
        return np.mean(np.sqrt((y_true - y_pred) ** 2))
- id: rmse-wrong-n-outside-root
  exercise: rmse
  verdict: wrong
  kind: divides by n outside the root
  code: |
    import numpy as np


    def rmse(y_true, y_pred):
        return np.sqrt(np.sum((y_true - y_pred) ** 2)) / len(y_true)
- id: rmse-wrong-sqrt-not-imported
  exercise: rmse
  verdict: wrong
  kind: NameError, sqrt never imported
  code: |
    def rmse(y_true, y_pred):
        return sqrt(((y_true - y_pred) ** 2).mean())
- id: rmse-wrong-std
  exercise: rmse
  verdict: wrong
  kind: std of the errors, right only when they average zero
  code: |
    import numpy as np


    def rmse(y_true, y_pred):
        return np.std(y_pred - y_true)
- id: rmse-wrong-epsilon
  exercise: rmse
  verdict: wrong
  kind: epsilon 1e-12 under the root, wrong for tiny or zero errors
  code: |
    import numpy as np


    def rmse(y_true, y_pred):
        return np.sqrt(np.mean((y_true - y_pred) ** 2) + 1e-12)
- id: cost-right-loop
  exercise: cost
  verdict: right
  kind: pure-Python loop
  code: |
    def cost(w, b, x, y):
        m = len(x)
        cost = 0
        for i in range(m):
            cost = cost + (w * x[i] + b - y[i]) ** 2
        return 1 / (2 * m) * cost
- id: cost-right-quadratic-form
  exercise: cost
  verdict: right
  kind: column vectors and a quadratic form
  code: |
    import numpy as np


    def cost(w, b, x, y):
        r = np.c_[np.ones(len(x)), x] @ np.array([[b], [w]]) - y[:, None]
        return np.squeeze(r.T @ r) / 2 / len(x)
- id: cost-right-expanded
  exercise: cost
  verdict: right
  kind: fully expanded sums with fsum
  code: |
    from math import fsum


    def cost(w, b, x, y):
        n = len(x)
        x, y = x.astype(float), y.astype(float)
        terms = [w * w * fsum(x * x), n * b * b, fsum(y * y),
                 2 * w * b * fsum(x), -2 * w * fsum(x * y), -2 * b * fsum(y)]
        return fsum(terms) / (2 * n)
- id: cost-right-table-demo
  exercise: cost
  verdict: right
  kind: half of the mean, prints a table at top level
  code: |
    import numpy as np


    def cost(w, b, x, y):
        return 0.5 * np.square(y - b - w * x).mean()


    data = np.arange(1, 4)
    for w in (1, 0.5, 0, -0.5):
        print(w, round(cost(w, 0, data, data), 3))
- id: cost-wrong-full-mse
  exercise: cost
  verdict: wrong
  kind: no half
  code: |
    import numpy as np


    def cost(w, b, x, y):
        return np.mean((w * x + b - y) ** 2)
- id: cost-wrong-precedence
  exercise: cost
  verdict: wrong
  kind: / 2 * n multiplies by n
  code: |
    import numpy as np


    def cost(w, b, x, y):
        n = len(x)
        return np.sum((w * x + b - y) ** 2) / 2 * n
- id: cost-wrong-two-n-literal
  exercise: cost
  verdict: wrong
  kind: SyntaxError, 2n for 2 * n
  code: |
    def cost(w, b, x, y):
        n = len(x)
        return ((w * x + b - y) ** 2).sum() / (2n)
- id: cost-wrong-mean-and-n
  exercise: cost
  verdict: wrong
  kind: divides by n twice
  code: |
    import numpy as np


    def cost(w, b, x, y):
        return np.mean((w * x + b - y) ** 2) / (2 * len(x))
- id: cost-wrong-ignores-b
  exercise: cost
  verdict: wrong
  kind: b left out, right only when b is 0
  code: |
    import numpy as np


    def cost(w, b, x, y):
        return np.sum((w * x - y) ** 2) / (2 * len(x))
- id: cost-wrong-global-total
  exercise: cost
  verdict: wrong
  kind: global total carries over between calls
  code: |
    total = 0.0


    def cost(w, b, x, y):
        global total
        for u, v in zip(x, y):
            total += (w * u + b - v) ** 2
        return total / (2 * len(x))
- id: descend-bowl-right-closed-form
  exercise: descend_bowl
  verdict: right
  kind: closed form, returns an array
  code: |
    import numpy as np


    def descend_bowl(w, lr, steps):
        return w * (1.0 - 2 * lr) ** np.arange(1, steps + 1)
- id: descend-bowl-right-recursive
  exercise: descend_bowl
  verdict: right
  kind: recursion on halves of the path
  code: |
    def descend_bowl(w, lr, steps):
        if steps <= 1:
            return [w - lr * 2 * w] * steps
        first = descend_bowl(w, lr, steps // 2)
        return first + descend_bowl(first[-1], lr, steps - steps // 2)
- id: descend-bowl-right-accumulate
  exercise: descend_bowl
  verdict: right
  kind: itertools.accumulate, returns a tuple
  code: |
    from itertools import accumulate


    def descend_bowl(w, lr, steps):
        return tuple(accumulate(range(steps), lambda v, _: v - 2 * lr * v, initial=w))[1:]
- id: descend-bowl-right-walrus
  exercise: descend_bowl
  verdict: right
  kind: assignment expression, prints the path
  code: |
    def descend_bowl(w, lr, steps):
        path = [w := w - lr * (2 * w) for _ in range(steps)]
        print(*path, sep=" -> ")
        return path
- id: descend-bowl-wrong-includes-start
  exercise: descend_bowl
  verdict: wrong
  kind: includes the starting value
  code: |
    def descend_bowl(w, lr, steps):
        path = [w]
        for _ in range(steps):
            path.append(path[-1] - lr * 2 * path[-1])
        return path
- id: descend-bowl-wrong-last-only
  exercise: descend_bowl
  verdict: wrong
  kind: returns only the final w
  code: |
    def descend_bowl(w, lr, steps):
        for _ in range(steps):
            w -= lr * 2 * w
        return w
- id: descend-bowl-wrong-slope-without-two
  exercise: descend_bowl
  verdict: wrong
  kind: derivative taken as w instead of 2w
  code: |
    def descend_bowl(w, lr, steps):
        path = []
        for _ in range(steps):
            w = w - lr * w
            path.append(w)
        return path
- id: descend-bowl-wrong-endless-loop
  exercise: descend_bowl
  verdict: wrong
  kind: endless loop, the counter never grows
  code: |
    def descend_bowl(w, lr, steps):
        path = [0.0] * steps
        i = 0
        while i < steps:
            w = w - lr * 2 * w
            path[i] = w
        return path
- id: descend-bowl-wrong-stops-early
  exercise: descend_bowl
  verdict: wrong
  kind: stops once w is below 1e-8, list too short
  code: |
    def descend_bowl(w, lr, steps):
        path = []
        for _ in range(steps):
            w -= 2 * lr * w
            path.append(w)
            if abs(w) < 1e-8:
                break
        return path
- id: descend-bowl-wrong-int-array
  exercise: descend_bowl
  verdict: wrong
  kind: wrong only for an int start, np.full truncates the path
  code: |
    import numpy as np


    def descend_bowl(w, lr, steps):
        path = np.full(steps, w)
        for i in range(steps):
            w = w - 2 * lr * w
            path[i] = w
        return path
- id: gradient-descent-right-preallocated
  exercise: gradient_descent
  verdict: right
  kind: parameter vector, losses in a preallocated array
  code: |
    import numpy as np


    def gradient_descent(x, y, lr, epochs):
        A = np.column_stack([x, np.ones(len(x))])
        theta, losses = np.zeros(2), np.empty(epochs)
        for i in range(epochs):
            e = A @ theta - y
            losses[i] = e @ e / len(e)
            theta -= 2 * lr / len(e) * (e @ A)
        return *theta, losses
- id: gradient-descent-right-moments
  exercise: gradient_descent
  verdict: right
  kind: steps from precomputed moments
  code: |
    import numpy as np


    def gradient_descent(x, y, lr, epochs):
        x, y = x.astype(float), y.astype(float)
        mx, my, mxx, mxy = x.mean(), y.mean(), (x * x).mean(), (x * y).mean()
        w = b = 0.0
        losses = []
        for _ in range(epochs):
            losses.append(np.mean((w * x + b - y) ** 2))
            w, b = w - 2 * lr * (w * mxx + b * mx - mxy), b - 2 * lr * (w * mx + b - my)
        return w, b, losses
- id: gradient-descent-right-generator
  exercise: gradient_descent
  verdict: right
  kind: endless generator cut by islice, losses computed afterwards
  code: |
    from itertools import islice


    def walk(x, y, lr):
        w = b = 0.0
        while True:
            yield w, b
            e = w * x + b - y
            w, b = w - 2 * lr * (e * x).mean(), b - 2 * lr * e.mean()


    def gradient_descent(x, y, lr, epochs):
        *before, last = islice(walk(x, y, lr), epochs + 1)
        return last[0], last[1], tuple(((w * x + b - y) ** 2).mean() for w, b in before)
- id: gradient-descent-right-drops-final-loss
  exercise: gradient_descent
  verdict: right
  kind: records after each step and drops the last, seeded demo
  code: |
    import numpy as np


    def gradient_descent(x, y, lr, epochs):
        w = b = 0.0
        e = -1.0 * y
        losses = [np.mean(e ** 2)]
        for _ in range(epochs):
            w -= lr * 2 * np.mean(e * x)
            b -= lr * 2 * np.mean(e)
            e = w * x + b - y
            losses.append(np.mean(e ** 2))
        return w, b, losses[:-1]


    np.random.seed(42)
    x = 2 * np.random.rand(100)
    print(gradient_descent(x, 4 + 3 * x + np.random.randn(100), 0.1, 1000)[:2])
- id: gradient-descent-wrong-random-start
  exercise: gradient_descent
  verdict: wrong
  kind: starts from random parameters
  code: |
    import numpy as np


    def gradient_descent(x, y, lr, epochs):
        w, b = np.random.randn(2)
        losses = []
        for _ in range(epochs):
            e = w * x + b - y
            losses.append(np.mean(e ** 2))
            w, b = w - 2 * lr * np.mean(e * x), b - 2 * lr * np.mean(e)
        return w, b, losses
- id: gradient-descent-wrong-gradient-not-reset
  exercise: gradient_descent
  verdict: wrong
  kind: gradient sums not reset between epochs
  code: |
    import numpy as np


    def gradient_descent(x, y, lr, epochs):
        w = b = dw = db = 0.0
        losses = []
        for _ in range(epochs):
            e = w * x + b - y
            losses.append(np.mean(e ** 2))
            dw += 2 * np.mean(e * x)
            db += 2 * np.mean(e)
            w, b = w - lr * dw, b - lr * db
        return w, b, losses
- id: gradient-descent-wrong-iterates-int
  exercise: gradient_descent
  verdict: wrong
  kind: TypeError, loops over epochs without range
  code: |
    import numpy as np


    def gradient_descent(x, y, lr, epochs):
        w = b = 0.0
        losses = []
        for epoch in epochs:
            e = w * x + b - y
            losses.append(np.mean(e ** 2))
            w, b = w - 2 * lr * np.mean(e * x), b - 2 * lr * np.mean(e)
        return w, b, losses
- id: gradient-descent-wrong-one-short
  exercise: gradient_descent
  verdict: wrong
  kind: range(1, epochs) takes one step too few
  code: |
    import numpy as np


    def gradient_descent(x, y, lr, epochs):
        w = b = 0.0
        losses = []
        for epoch in range(1, epochs):
            e = w * x + b - y
            losses.append(np.mean(e ** 2))
            w, b = w - 2 * lr * np.mean(e * x), b - 2 * lr * np.mean(e)
        return w, b, losses
- id: gradient-descent-wrong-global-losses
  exercise: gradient_descent
  verdict: wrong
  kind: global list keeps the losses of earlier calls
  code: |
    import numpy as np

    losses = []


    def gradient_descent(x, y, lr, epochs):
        w = b = 0.0
        for _ in range(epochs):
            e = w * x + b - y
            losses.append(np.mean(e ** 2))
            w, b = w - 2 * lr * np.mean(e * x), b - 2 * lr * np.mean(e)
        return w, b, losses
- id: gradient-descent-wrong-stops-when-flat
  exercise: gradient_descent
  verdict: wrong
  kind: stops when the loss changes by under 1e-12, too few losses
  code: |
    import numpy as np


    def gradient_descent(x, y, lr, epochs):
        w = b = 0.0
        losses = []
        for i in range(epochs):
            e = w * x + b - y
            losses.append(np.mean(e ** 2))
            w, b = w - 2 * lr * np.mean(e * x), b - 2 * lr * np.mean(e)
            if i and abs(losses[-1] - losses[-2]) < 1e-12:
                break
        return w, b, losses
- id: best-learning-rate-right-all-at-once
  exercise: best_learning_rate
  verdict: right
  kind: all rates at once by broadcasting, nanargmin
  code: |
    import numpy as np


    def best_learning_rate(x, y, rates, epochs):
        lr = np.array(rates, dtype=float)[:, None]
        w = b = np.zeros_like(lr)
        with np.errstate(all="ignore"):
            for _ in range(epochs):
                e = w * x + b - y
                w = w - 2 * lr * (e * x).mean(axis=1, keepdims=True)
                b = b - 2 * lr * e.mean(axis=1, keepdims=True)
            return lr[np.nanargmin(((w * x + b - y) ** 2).mean(axis=1)), 0]
- id: best-learning-rate-right-raises-on-overflow
  exercise: best_learning_rate
  verdict: right
  kind: turns overflow into an exception and skips that rate
  code: |
    import numpy as np


    def best_learning_rate(x, y, rates, epochs):
        results = {}
        for lr in rates:
            w = b = 0.0
            try:
                with np.errstate(over="raise", invalid="raise"):
                    for _ in range(epochs):
                        e = w * x + b - y
                        w, b = w - 2 * lr * np.mean(e * x), b - 2 * lr * np.mean(e)
                    results[lr] = np.mean((w * x + b - y) ** 2)
            except FloatingPointError:
                print(lr, "blew up")
        return min(results, key=results.get)
- id: best-learning-rate-right-less-than
  exercise: best_learning_rate
  verdict: right
  kind: pure Python, NaN loses every < comparison
  code: |
    def best_learning_rate(x, y, rates, epochs):
        points = list(zip(x.tolist(), y.tolist()))
        best, lowest = None, float("inf")
        for lr in rates:
            w = b = 0.0
            for _ in range(epochs):
                dw = sum((w * u + b - v) * u for u, v in points)
                db = sum(w * u + b - v for u, v in points)
                w, b = w - 2 * lr * dw / len(points), b - 2 * lr * db / len(points)
            loss = sum((w * u + b - v) * (w * u + b - v) for u, v in points)
            if loss < lowest:
                best, lowest = lr, loss
        return best
- id: best-learning-rate-right-matrix-power
  exercise: best_learning_rate
  verdict: right
  kind: closed form by a matrix power, lets NumPy warn
  code: |
    import numpy as np


    def best_learning_rate(x, y, rates, epochs):
        A = np.c_[x, np.ones(len(x)), -y]  # A @ (w, b, 1) gives the residuals
        G = 2 * A.T @ A / len(x)
        G[2] = 0

        def final_loss(lr):
            theta = np.linalg.matrix_power(np.eye(3) - lr * G, epochs)[:, 2]
            loss = np.mean((A @ theta) ** 2)
            return loss if np.isfinite(loss) else np.inf

        return sorted(rates, key=final_loss)[0]
- id: best-learning-rate-wrong-argmin-nan
  exercise: best_learning_rate
  verdict: wrong
  kind: np.argmin picks a rate whose loss is NaN
  code: |
    import numpy as np


    def best_learning_rate(x, y, rates, epochs):
        finals = []
        for lr in rates:
            w = b = 0.0
            for _ in range(epochs):
                e = w * x + b - y
                w, b = w - 2 * lr * np.mean(e * x), b - 2 * lr * np.mean(e)
            finals.append(np.mean((w * x + b - y) ** 2))
        return rates[np.argmin(finals)]
- id: best-learning-rate-wrong-returns-index
  exercise: best_learning_rate
  verdict: wrong
  kind: returns the index instead of the rate
  code: |
    import numpy as np


    def best_learning_rate(x, y, rates, epochs):
        finals = []
        for lr in rates:
            w = b = 0.0
            for _ in range(epochs):
                e = w * x + b - y
                w, b = w - 2 * lr * np.mean(e * x), b - 2 * lr * np.mean(e)
            finals.append(np.mean((w * x + b - y) ** 2))
        return np.nanargmin(finals)
- id: best-learning-rate-wrong-no-restart
  exercise: best_learning_rate
  verdict: wrong
  kind: w and b carry over from one rate to the next
  code: |
    import numpy as np


    def best_learning_rate(x, y, rates, epochs):
        w = b = 0.0
        best, lowest = rates[0], np.inf
        for lr in rates:
            for _ in range(epochs):
                e = w * x + b - y
                w, b = w - 2 * lr * np.mean(e * x), b - 2 * lr * np.mean(e)
            loss = np.mean((w * x + b - y) ** 2)
            if loss < lowest:
                best, lowest = lr, loss
        return best
- id: best-learning-rate-wrong-lowest-not-updated
  exercise: best_learning_rate
  verdict: wrong
  kind: lowest loss never updated, returns the last finite rate
  code: |
    import numpy as np


    def best_learning_rate(x, y, rates, epochs):
        best, lowest = None, np.inf
        for lr in rates:
            w = b = 0.0
            for _ in range(epochs):
                e = w * x + b - y
                w, b = w - 2 * lr * np.mean(e * x), b - 2 * lr * np.mean(e)
            if np.mean((w * x + b - y) ** 2) < lowest:
                best = lr
        return best
- id: best-learning-rate-wrong-min-nan-first
  exercise: best_learning_rate
  verdict: wrong
  kind: wrong only when the first rate ends in NaN, which min keeps
  code: |
    import numpy as np


    def best_learning_rate(x, y, rates, epochs):
        def final_loss(lr):
            w = b = 0.0
            for _ in range(epochs):
                e = w * x + b - y
                w, b = w - 2 * lr * np.mean(e * x), b - 2 * lr * np.mean(e)
            return np.mean((w * x + b - y) ** 2)

        return min(rates, key=final_loss)
- id: best-learning-rate-wrong-small-sentinel
  exercise: best_learning_rate
  verdict: wrong
  kind: wrong only for large losses, the search starts from 999999
  code: |
    import numpy as np


    def best_learning_rate(x, y, rates, epochs):
        best, lowest = rates[0], 999999
        for lr in rates:
            w = b = 0.0
            for _ in range(epochs):
                e = w * x + b - y
                w, b = w - 2 * lr * np.mean(e * x), b - 2 * lr * np.mean(e)
            loss = np.mean((w * x + b - y) ** 2)
            if loss < lowest:
                best, lowest = lr, loss
        return best
- id: slope-through-origin-right-weighted-ratios
  exercise: slope_through_origin
  verdict: right
  kind: ratios y/x weighted by x squared, zeros masked
  code: |
    import numpy as np


    def slope_through_origin(x, y):
        keep = x != 0
        return np.average(y[keep] / x[keep], weights=x[keep] ** 2.0)
- id: slope-through-origin-right-pinv
  exercise: slope_through_origin
  verdict: right
  kind: pseudoinverse of one column
  code: |
    import numpy as np


    def slope_through_origin(x, y):
        return (np.linalg.pinv(x.reshape(-1, 1)) @ y).item()
- id: slope-through-origin-right-fractions
  exercise: slope_through_origin
  verdict: right
  kind: exact Fractions
  code: |
    from fractions import Fraction


    def slope_through_origin(x, y):
        xs, ys = [list(map(Fraction, a.tolist())) for a in (x, y)]
        return float(sum(u * v for u, v in zip(xs, ys)) / sum(u * u for u in xs))
- id: slope-through-origin-right-projection
  exercise: slope_through_origin
  verdict: right
  kind: projects y on the unit vector along x
  code: |
    import numpy as np


    def slope_through_origin(x, y):
        length = np.linalg.norm(x)
        return (x / length).dot(y) / length
- id: slope-through-origin-wrong-centred
  exercise: slope_through_origin
  verdict: wrong
  kind: slope of the line with a free intercept
  code: |
    import numpy as np


    def slope_through_origin(x, y):
        dx = x - x.mean()
        return np.sum(dx * (y - y.mean())) / np.sum(dx ** 2)
- id: slope-through-origin-wrong-ratio-of-means
  exercise: slope_through_origin
  verdict: wrong
  kind: mean y over mean x
  code: |
    def slope_through_origin(x, y):
        return y.mean() / x.mean()
- id: slope-through-origin-wrong-mean-of-ratios
  exercise: slope_through_origin
  verdict: wrong
  kind: mean of y/x
  code: |
    import numpy as np


    def slope_through_origin(x, y):
        return np.mean(y / x)
- id: slope-through-origin-wrong-square-of-sum
  exercise: slope_through_origin
  verdict: wrong
  kind: squares the sum of x
  code: |
    def slope_through_origin(x, y):
        return sum(x * y) / sum(x) ** 2
- id: slope-through-origin-wrong-all-for-any
  exercise: slope_through_origin
  verdict: wrong
  kind: wrong only when some x is zero, all and any mixed up
  code: |
    def slope_through_origin(x, y):
        if not x.all():
            raise ValueError("x is all zero")
        return x @ y / (x @ x)
- id: slope-through-origin-wrong-denominator-floor
  exercise: slope_through_origin
  verdict: wrong
  kind: denominator floored at 1e-9, wrong for tiny x
  code: |
    import numpy as np


    def slope_through_origin(x, y):
        return np.dot(x, y) / max(np.dot(x, x), 1e-9)
- id: design-matrix-right-insert
  exercise: design_matrix
  verdict: right
  kind: np.insert, keeps an integer dtype
  code: |
    import numpy as np


    def design_matrix(X):
        return np.insert(X, 0, 1, axis=1)
- id: design-matrix-right-nested-lists
  exercise: design_matrix
  verdict: right
  kind: returns nested lists
  code: |
    def design_matrix(X):
        return [[1] + list(row) for row in X]
- id: design-matrix-right-pad
  exercise: design_matrix
  verdict: right
  kind: np.pad with ones
  code: |
    import numpy as np


    def design_matrix(X):
        return np.pad(X, ((0, 0), (1, 0)), constant_values=1)
- id: design-matrix-right-pandas
  exercise: design_matrix
  verdict: right
  kind: pandas insert on a copy
  code: |
    import pandas as pd


    def design_matrix(X):
        frame = pd.DataFrame(X).copy()
        frame.insert(0, "bias", 1.0)
        return frame.values
- id: design-matrix-wrong-ones-on-right
  exercise: design_matrix
  verdict: wrong
  kind: ones on the right
  code: |
    import numpy as np


    def design_matrix(X):
        return np.c_[X, np.ones(len(X))]
- id: design-matrix-wrong-flat-ones
  exercise: design_matrix
  verdict: wrong
  kind: ValueError, hstack of 1-D ones and a matrix
  code: |
    import numpy as np


    def design_matrix(X):
        return np.hstack([np.ones(len(X)), X])
- id: design-matrix-wrong-ones-arguments
  exercise: design_matrix
  verdict: wrong
  kind: TypeError, np.ones(n, 1) without a tuple
  code: |
    import numpy as np


    def design_matrix(X):
        return np.concatenate([np.ones(len(X), 1), X], axis=1)
- id: design-matrix-wrong-ones-like
  exercise: design_matrix
  verdict: wrong
  kind: d columns of ones, right only for one feature
  code: |
    import numpy as np


    def design_matrix(X):
        return np.hstack([np.ones_like(X), X])
- id: design-matrix-wrong-int-buffer
  exercise: design_matrix
  verdict: wrong
  kind: wrong only for float X, truncated in an integer array
  code: |
    import numpy as np


    def design_matrix(X):
        out = np.full((X.shape[0], X.shape[1] + 1), 1)
        out[:, 1:] = X
        return out
- id: design-matrix-wrong-skips-existing-ones
  exercise: design_matrix
  verdict: wrong
  kind: wrong only when the first column is already all ones
  code: |
    import numpy as np


    def design_matrix(X):
        if np.all(X[:, 0] == 1):
            return X.copy()
        return np.column_stack([np.ones(len(X)), X])
- id: predict-many-right-einsum
  exercise: predict_many
  verdict: right
  kind: einsum, comment mentions a for loop
  code: |
    import numpy as np


    def predict_many(w, b, X):
        # replaces: for i in range(n): out[i] = X[i] @ w + b
        return np.einsum("ij,j->i", X, w) + b
- id: predict-many-right-broadcast-sum
  exercise: predict_many
  verdict: right
  kind: broadcast product summed along rows
  code: |
    def predict_many(w, b, X):
        """One prediction for each row, while avoiding loops."""
        return b + (X * w).sum(axis=1)
- id: predict-many-right-augmented
  exercise: predict_many
  verdict: right
  kind: bias folded into the weights
  code: |
    import numpy as np


    def predict_many(w, b, X):
        return np.c_[np.ones(len(X)), X] @ np.r_[b, w]
- id: predict-many-right-column-tolist
  exercise: predict_many
  verdict: right
  kind: column product, returns a list, debug print
  code: |
    import numpy as np


    def predict_many(w, b, X):
        column = np.matmul(X, np.reshape(w, (-1, 1))) + b
        print(X.shape, "->", column.shape)
        return column[:, 0].tolist()
- id: predict-many-wrong-elementwise
  exercise: predict_many
  verdict: wrong
  kind: '* instead of @, shape (n, d)'
  code: |
    def predict_many(w, b, X):
        return X * w + b
- id: predict-many-wrong-order
  exercise: predict_many
  verdict: wrong
  kind: w @ X, operands in the wrong order
  code: |
    import numpy as np


    def predict_many(w, b, X):
        return np.dot(w, X) + b
- id: predict-many-wrong-row-loop
  exercise: predict_many
  verdict: wrong
  kind: right values from a for loop
  code: |
    import numpy as np


    def predict_many(w, b, X):
        out = np.zeros(len(X))
        for i in range(len(X)):
            out[i] = np.dot(X[i], w) + b
        return out
- id: predict-many-wrong-bias-per-feature
  exercise: predict_many
  verdict: wrong
  kind: b added once per feature
  code: |
    import numpy as np


    def predict_many(w, b, X):
        return np.sum(X * w + b, axis=1)
- id: predict-many-wrong-loop-in-helper
  exercise: predict_many
  verdict: wrong
  kind: right values from a comprehension in a helper
  code: |
    import numpy as np


    def row_products(X, w):
        return np.array([row @ w for row in X])


    def predict_many(w, b, X):
        return row_products(X, w) + b
- id: predict-many-wrong-in-place-add
  exercise: predict_many
  verdict: wrong
  kind: fails only for integer X and w with a float b, += cannot cast
  code: |
    def predict_many(w, b, X):
        out = X @ w
        out += b
        return out
- id: gradient-many-right-broadcast-mean
  exercise: gradient_many
  verdict: right
  kind: mean of per-row gradients
  code: |
    def gradient_many(w, b, X, y):
        e = 2.0 * (X.dot(w) + b - y)
        return (X * e[:, None]).mean(axis=0), e.mean()
- id: gradient-many-right-gram
  exercise: gradient_many
  verdict: right
  kind: expanded with the Gram matrix
  code: |
    def gradient_many(w, b, X, y):
        X = X.astype(float)
        sums, n = X.sum(axis=0), len(X)
        return 2 / n * (X.T @ X @ w + b * sums - X.T @ y), 2 / n * (sums @ w + n * b - y.sum())
- id: gradient-many-right-augmented
  exercise: gradient_many
  verdict: right
  kind: one augmented gradient, split into a list and a float
  code: |
    import numpy as np


    def gradient_many(w, b, X, y):
        A = np.hstack([X, np.ones((len(X), 1))])
        *dw, db = (2 * A.T @ (A @ np.append(w, b) - y) / len(y)).tolist()
        return dw, db
- id: gradient-many-right-tensordot
  exercise: gradient_many
  verdict: right
  kind: tensordot, -2/n times (y - prediction), 0-d db
  code: |
    import numpy as np


    def gradient_many(w, b, X, y):
        gap = y - np.tensordot(X, w, 1) - b  # no for loop needed
        k = -2 / y.size
        return k * np.tensordot(gap, X, 1), np.asarray(k * gap.sum())
- id: gradient-many-wrong-no-transpose
  exercise: gradient_many
  verdict: wrong
  kind: X @ e without the transpose
  code: |
    def gradient_many(w, b, X, y):
        e = X @ w + b - y
        return 2 / len(y) * X @ e, 2 * e.mean()
- id: gradient-many-wrong-no-axis
  exercise: gradient_many
  verdict: wrong
  kind: mean without an axis, dw is one number
  code: |
    import numpy as np


    def gradient_many(w, b, X, y):
        e = X @ w + b - y
        return 2 * np.mean(X.T * e), 2 * np.mean(e)
- id: gradient-many-wrong-two-only-on-dw
  exercise: gradient_many
  verdict: wrong
  kind: db lacks the factor 2
  code: |
    def gradient_many(w, b, X, y):
        e = X @ w + b - y
        return 2 * X.T @ e / len(y), e.mean()
- id: gradient-many-wrong-feature-loop
  exercise: gradient_many
  verdict: wrong
  kind: right values from a loop over the features
  code: |
    import numpy as np


    def gradient_many(w, b, X, y):
        e = X @ w + b - y
        dw = np.zeros(len(w))
        for j in range(len(w)):
            dw[j] = 2 * np.mean(e * X[:, j])
        return dw, 2 * e.mean()
- id: gradient-many-wrong-size-for-rows
  exercise: gradient_many
  verdict: wrong
  kind: divides dw by X.size, right only for one feature
  code: |
    def gradient_many(w, b, X, y):
        e = X @ w + b - y
        return 2 / X.size * (X.T @ e), 2 / y.size * e.sum()
- id: gradient-many-wrong-int-buffer
  exercise: gradient_many
  verdict: wrong
  kind: wrong only for integer w, dw truncated by zeros_like
  code: |
    import numpy as np


    def gradient_many(w, b, X, y):
        e = X @ w + b - y
        dw = np.zeros_like(w)
        dw[:] = 2 / len(y) * (X.T @ e)
        return dw, 2 * e.mean()
- id: standardize-right-zscore
  exercise: standardize
  verdict: right
  kind: scipy.stats.zscore
  code: |
    from scipy.stats import zscore


    def standardize(X):
        return zscore(X, axis=0)
- id: standardize-right-pandas
  exercise: standardize
  verdict: right
  kind: pandas with ddof=0
  code: |
    import pandas as pd


    def standardize(X):
        df = pd.DataFrame(X)
        return ((df - df.mean()) / df.std(ddof=0)).to_numpy()
- id: standardize-right-pstdev
  exercise: standardize
  verdict: right
  kind: statistics module, returns nested lists
  code: |
    from statistics import fmean, pstdev


    def standardize(X):
        rows = X.tolist()
        stats = [(fmean(col), pstdev(col)) for col in zip(*rows)]
        return [[(v - m) / s for v, (m, s) in zip(row, stats)] for row in rows]
- id: standardize-right-own-standard-scaler
  exercise: standardize
  verdict: right
  kind: own class named StandardScaler, in place on a copy
  code: |
    import numpy as np


    class StandardScaler:
        def fit_transform(self, X):
            Z = np.array(X, dtype=float)
            Z -= Z.mean(axis=0)
            Z /= np.linalg.norm(Z, axis=0) / np.sqrt(len(Z))
            return Z


    def standardize(X):
        return StandardScaler().fit_transform(X)
- id: standardize-wrong-whole-matrix
  exercise: standardize
  verdict: wrong
  kind: mean and std of the whole matrix
  code: |
    import numpy as np


    def standardize(X):
        return (X - np.mean(X)) / np.std(X)
- id: standardize-wrong-pandas-default
  exercise: standardize
  verdict: wrong
  kind: pandas' default sample std
  code: |
    import pandas as pd


    def standardize(X):
        df = pd.DataFrame(X)
        return ((df - df.mean()) / df.std()).values
- id: standardize-wrong-variance
  exercise: standardize
  verdict: wrong
  kind: divides by the variance
  code: |
    def standardize(X):
        return (X - X.mean(axis=0)) / X.var(axis=0)
- id: standardize-wrong-min-max
  exercise: standardize
  verdict: wrong
  kind: min-max scaling
  code: |
    def standardize(X):
        low, high = X.min(axis=0), X.max(axis=0)
        return (X - low) / (high - low)
- id: standardize-wrong-int-copy
  exercise: standardize
  verdict: wrong
  kind: wrong only for integer X, truncated in a copy
  code: |
    def standardize(X):
        Z = X.copy()
        for j in range(X.shape[1]):
            Z[:, j] = (X[:, j] - X[:, j].mean()) / X[:, j].std()
        return Z
- id: standardize-wrong-near-constant-guard
  exercise: standardize
  verdict: wrong
  kind: wrong only for tiny values, a std below 1e-5 is replaced by 1
  code: |
    def standardize(X):
        sd = X.std(axis=0)
        sd[sd < 1e-5] = 1.0
        return (X - X.mean(axis=0)) / sd
- id: minibatch-epoch-right-split
  exercise: minibatch_epoch
  verdict: right
  kind: np.split at the batch boundaries
  code: |
    import numpy as np


    def minibatch_epoch(w, b, X, y, lr, batch_size):
        cuts = list(range(batch_size, len(y), batch_size))
        for Xb, yb in zip(np.split(X, cuts), np.split(y, cuts)):
            e = Xb @ w + b - yb
            w, b = w - 2 * lr * (e @ Xb) / len(e), b - 2 * lr * e.mean()
        return w, b
- id: minibatch-epoch-right-accumulate-rows
  exercise: minibatch_epoch
  verdict: right
  kind: pure Python, accumulates rows and flushes each batch
  code: |
    def minibatch_epoch(w, b, X, y, lr, batch_size):
        w = [float(v) for v in w]
        dw, db, seen = [0.0] * len(w), 0.0, 0
        for i, (row, target) in enumerate(zip(X.tolist(), y.tolist()), 1):
            e = sum(a * c for a, c in zip(row, w)) + b - target
            dw = [g + 2 * e * a for g, a in zip(dw, row)]
            db += 2 * e
            seen += 1
            if seen == batch_size or i == len(y):
                w = [c - lr * g / seen for c, g in zip(w, dw)]
                b = b - lr * db / seen
                dw, db, seen = [0.0] * len(w), 0.0, 0
        return w, b
- id: minibatch-epoch-right-consumes-views
  exercise: minibatch_epoch
  verdict: right
  kind: while loop over shrinking views, one parameter vector
  code: |
    import numpy as np


    def minibatch_epoch(w, b, X, y, lr, batch_size):
        theta = np.append(w, b).astype(float)
        A = np.c_[X, np.ones(len(X))]
        while len(y):
            head, A = A[:batch_size], A[batch_size:]
            target, y = y[:batch_size], y[batch_size:]
            theta -= lr * 2 / len(target) * head.T @ (head @ theta - target)
        return theta[:-1], theta[-1]
- id: minibatch-epoch-right-masks
  exercise: minibatch_epoch
  verdict: right
  kind: boolean mask per batch, prints progress
  code: |
    import numpy as np


    def minibatch_epoch(w, b, X, y, lr, batch_size):
        batch_of = np.arange(len(y)) // batch_size
        for k in np.unique(batch_of):
            rows = batch_of == k
            e = X[rows] @ w + b - y[rows]
            print("batch", k, "loss", np.mean(e ** 2))
            w = w - lr * 2 * np.mean(X[rows].T * e, axis=1)
            b = b - lr * 2 * np.mean(e)
        return w, b
- id: minibatch-epoch-wrong-drops-short-batch
  exercise: minibatch_epoch
  verdict: wrong
  kind: drops the short last batch
  code: |
    def minibatch_epoch(w, b, X, y, lr, batch_size):
        for k in range(len(y) // batch_size):
            rows = slice(k * batch_size, (k + 1) * batch_size)
            e = X[rows] @ w + b - y[rows]
            w, b = w - 2 * lr * (e @ X[rows]) / len(e), b - 2 * lr * e.mean()
        return w, b
- id: minibatch-epoch-wrong-shuffles
  exercise: minibatch_epoch
  verdict: wrong
  kind: shuffles the rows
  code: |
    import numpy as np


    def minibatch_epoch(w, b, X, y, lr, batch_size):
        order = np.random.default_rng(0).permutation(len(y))
        for i in range(0, len(y), batch_size):
            rows = order[i:i + batch_size]
            e = X[rows] @ w + b - y[rows]
            w, b = w - 2 * lr * (e @ X[rows]) / len(e), b - 2 * lr * e.mean()
        return w, b
- id: minibatch-epoch-wrong-first-batch-only
  exercise: minibatch_epoch
  verdict: wrong
  kind: return inside the loop
  code: |
    def minibatch_epoch(w, b, X, y, lr, batch_size):
        for i in range(0, len(y), batch_size):
            Xb, yb = X[i:i + batch_size], y[i:i + batch_size]
            e = Xb @ w + b - yb
            w, b = w - 2 * lr * (e @ Xb) / len(e), b - 2 * lr * e.mean()
            return w, b
- id: minibatch-epoch-wrong-divides-by-batch-size
  exercise: minibatch_epoch
  verdict: wrong
  kind: wrong only for a short last batch, divided by batch_size
  code: |
    def minibatch_epoch(w, b, X, y, lr, batch_size):
        for i in range(0, len(y), batch_size):
            Xb, yb = X[i:i + batch_size], y[i:i + batch_size]
            e = Xb @ w + b - yb
            w, b = w - 2 * lr * (e @ Xb) / batch_size, b - 2 * lr * e.sum() / batch_size
        return w, b
- id: minibatch-epoch-wrong-updates-callers-w
  exercise: minibatch_epoch
  verdict: wrong
  kind: right value but changes a float w in place
  code: |
    import numpy as np


    def minibatch_epoch(w, b, X, y, lr, batch_size):
        w = np.asarray(w, dtype=float)
        for i in range(0, len(y), batch_size):
            Xb, yb = X[i:i + batch_size], y[i:i + batch_size]
            e = Xb @ w + b - yb
            w -= 2 * lr * (e @ Xb) / len(e)
            b -= 2 * lr * e.mean()
        return w, b
- id: minibatch-epoch-wrong-even-batches
  exercise: minibatch_epoch
  verdict: wrong
  kind: array_split evens out the batches, wrong for some uneven n
  code: |
    import numpy as np


    def minibatch_epoch(w, b, X, y, lr, batch_size):
        count = -(-len(y) // batch_size)
        for Xb, yb in zip(np.array_split(X, count), np.array_split(y, count)):
            e = Xb @ w + b - yb
            w, b = w - 2 * lr * (e @ Xb) / len(e), b - 2 * lr * e.mean()
        return w, b
- id: least-squares-right-pinv
  exercise: least_squares
  verdict: right
  kind: pinv with a relative cutoff
  code: |
    import numpy as np


    def least_squares(X, y):
        return np.linalg.pinv(X, 1e-12).dot(y)
- id: least-squares-right-truncated-svd
  exercise: least_squares
  verdict: right
  kind: sums over the singular triplets, returns a list
  code: |
    import numpy as np


    def least_squares(X, y):
        U, s, Vt = np.linalg.svd(X, full_matrices=False)
        theta = np.zeros(X.shape[1])
        for u, value, v in zip(U.T, s, Vt):
            if value > 1e-12 * s[0]:
                theta += (u @ y) / value * v
        return list(theta)
- id: least-squares-right-row-space
  exercise: least_squares
  verdict: right
  kind: solves within the row space from scipy's orth
  code: |
    import numpy as np
    from scipy.linalg import orth


    def least_squares(X, y):
        basis = orth(X.T.astype(float), rcond=1e-12)
        Q, R = np.linalg.qr(X @ basis)
        return basis @ np.linalg.solve(R, Q.T @ y)
- id: least-squares-right-own-lstsq
  exercise: least_squares
  verdict: right
  kind: own helper named lstsq, scipy's pinv, top-level demo
  code: |
    import numpy as np
    import scipy.linalg


    def lstsq(A, target):
        return scipy.linalg.pinv(A.astype(float), rtol=1e-12) @ target


    def least_squares(X, y):
        return lstsq(X, y)


    print(least_squares(np.array([[1, 1], [2, 2]]), np.array([2, 4])))
- id: least-squares-wrong-plain-inverse
  exercise: least_squares
  verdict: wrong
  kind: inverts a singular matrix
  code: |
    import numpy as np


    def least_squares(X, y):
        return np.linalg.inv(X.T @ X) @ X.T @ y
- id: least-squares-wrong-drops-columns
  exercise: least_squares
  verdict: wrong
  kind: zero weight for dependent columns, not the least norm
  code: |
    import numpy as np


    def least_squares(X, y):
        keep = []
        for j in range(X.shape[1]):
            if np.linalg.matrix_rank(X[:, keep + [j]]) > len(keep):
                keep.append(j)
        theta = np.zeros(X.shape[1])
        theta[keep] = np.linalg.pinv(X[:, keep]) @ y
        return theta
- id: least-squares-wrong-svd-no-cutoff
  exercise: least_squares
  verdict: wrong
  kind: divides by singular values that are zero
  code: |
    import numpy as np


    def least_squares(X, y):
        U, s, Vt = np.linalg.svd(X, full_matrices=False)
        return Vt.T @ (U.T @ y / s)
- id: least-squares-wrong-ridge
  exercise: least_squares
  verdict: wrong
  kind: ridge penalty of 0.01
  code: |
    import numpy as np


    def least_squares(X, y):
        return np.linalg.solve(X.T @ X + 0.01 * np.eye(X.shape[1]), X.T @ y)
- id: least-squares-wrong-scaled-columns
  exercise: least_squares
  verdict: wrong
  kind: least norm in rescaled units, wrong for dependent columns of unequal length
  code: |
    import numpy as np


    def least_squares(X, y):
        lengths = np.linalg.norm(X, axis=0)
        lengths[lengths == 0] = 1
        return np.linalg.pinv(X / lengths, 1e-12) @ y / lengths
- id: least-squares-wrong-scipy-lstsq-alias
  exercise: least_squares
  verdict: wrong
  kind: forbidden scipy lstsq imported under another name
  code: |
    from scipy.linalg import lstsq as solve


    def least_squares(X, y):
        return solve(X, y, cond=1e-12)[0]
- id: regressor-right-pure-python
  exercise: regressor
  verdict: right
  kind: pure-Python loops, predict returns a list
  code: |
    import numpy as np


    class SimpleLinearRegressor:
        def __init__(self, learning_rate=0.01, n_iters=1000):
            self.learning_rate = learning_rate
            self.n_iters = n_iters

        def fit(self, x, y):
            xs, ys = np.ravel(x).tolist(), np.ravel(y).tolist()
            k = b = 0.0
            for _ in range(self.n_iters):
                errors = [k * u + b - v for u, v in zip(xs, ys)]
                k -= self.learning_rate * sum(e * u for e, u in zip(errors, xs)) / len(xs)
                b -= self.learning_rate * sum(errors) / len(xs)
            self.k_, self.b_ = k, b
            return self

        def predict(self, x):
            return [self.k_ * u + self.b_ for u in np.ravel(x).tolist()]
- id: regressor-right-dataclass-properties
  exercise: regressor
  verdict: right
  kind: dataclass, k_ and b_ are properties
  code: |
    from dataclasses import dataclass

    import numpy as np


    @dataclass
    class SimpleLinearRegressor:
        learning_rate: float = 0.01
        n_iters: int = 1000

        k_ = property(lambda self: self.theta[0])
        b_ = property(lambda self: self.theta[1])

        def fit(self, x, y):
            A = np.vander(np.ravel(x).astype(float), 2)
            self.theta = np.zeros(2)
            for _ in range(self.n_iters):
                self.theta -= self.learning_rate * A.T @ (A @ self.theta - np.ravel(y)) / len(A)
            return self

        def predict(self, x):
            return np.polyval(self.theta, np.ravel(x))
- id: regressor-right-matrix-power
  exercise: regressor
  verdict: right
  kind: all the steps as one matrix power
  code: |
    import numpy as np


    class SimpleLinearRegressor:
        def __init__(self, learning_rate=0.01, n_iters=1000):
            self.learning_rate, self.n_iters = learning_rate, n_iters

        def fit(self, x, y):
            x = np.ravel(x)
            A = np.c_[x, np.ones(len(x)), -np.ravel(y)]
            step = np.eye(3)
            step[:2] -= self.learning_rate * (A.T @ A)[:2] / len(x)
            self.k_, self.b_, _ = np.linalg.matrix_power(step, self.n_iters)[:, 2]
            return self

        def predict(self, x):
            return self.k_ * np.ravel(x) + self.b_
- id: regressor-right-own-base-class
  exercise: regressor
  verdict: right
  kind: inherits from its own LinearRegression, top-level demo
  code: |
    import numpy as np


    class LinearRegression:
        def predict(self, x):
            return self.k_ * np.asarray(x).reshape(-1) + self.b_


    class SimpleLinearRegressor(LinearRegression):
        def __init__(self, learning_rate=0.01, n_iters=1000):
            self.learning_rate, self.n_iters = learning_rate, n_iters
            self.k_ = self.b_ = None

        def fit(self, x, y):
            self.k_ = self.b_ = 0.0
            for _ in range(self.n_iters):
                e = self.predict(x) - np.ravel(y)
                self.k_ -= self.learning_rate * np.mean(e * np.ravel(x))
                self.b_ -= self.learning_rate * np.mean(e)
            return self


    print(SimpleLinearRegressor().fit([1, 2, 3], [2, 4, 6]).predict([4]))
- id: regressor-wrong-no-return-self
  exercise: regressor
  verdict: wrong
  kind: fit returns None
  code: |
    import numpy as np


    class SimpleLinearRegressor:
        def __init__(self, learning_rate=0.01, n_iters=1000):
            self.learning_rate, self.n_iters = learning_rate, n_iters

        def fit(self, x, y):
            x = np.ravel(x)
            self.k_ = self.b_ = 0.0
            for _ in range(self.n_iters):
                e = self.predict(x) - y
                self.k_ -= self.learning_rate * np.mean(e * x)
                self.b_ -= self.learning_rate * np.mean(e)

        def predict(self, x):
            return self.k_ * np.ravel(x) + self.b_
- id: regressor-wrong-factor-two
  exercise: regressor
  verdict: wrong
  kind: descends on the MSE, factor 2/n
  code: |
    import numpy as np


    class SimpleLinearRegressor:
        def __init__(self, learning_rate=0.01, n_iters=1000):
            self.learning_rate, self.n_iters = learning_rate, n_iters

        def fit(self, x, y):
            x = np.ravel(x)
            self.k_ = self.b_ = 0.0
            for _ in range(self.n_iters):
                e = self.predict(x) - y
                self.k_ -= self.learning_rate * 2 * np.mean(e * x)
                self.b_ -= self.learning_rate * 2 * np.mean(e)
            return self

        def predict(self, x):
            return self.k_ * np.ravel(x) + self.b_
- id: regressor-wrong-init-underscores
  exercise: regressor
  verdict: wrong
  kind: _init_ with single underscores is never called
  code: |
    import numpy as np


    class SimpleLinearRegressor:
        def _init_(self, learning_rate=0.01, n_iters=1000):
            self.learning_rate, self.n_iters = learning_rate, n_iters

        def fit(self, x, y):
            x = np.ravel(x)
            self.k_ = self.b_ = 0.0
            for _ in range(self.n_iters):
                e = self.predict(x) - y
                self.k_ -= self.learning_rate * np.mean(e * x)
                self.b_ -= self.learning_rate * np.mean(e)
            return self

        def predict(self, x):
            return self.k_ * np.ravel(x) + self.b_
- id: regressor-wrong-closed-form
  exercise: regressor
  verdict: wrong
  kind: returns the best fit instead of descending
  code: |
    import numpy as np


    class SimpleLinearRegressor:
        def __init__(self, learning_rate=0.01, n_iters=1000):
            self.learning_rate, self.n_iters = learning_rate, n_iters

        def fit(self, x, y):
            x = np.ravel(x)
            self.k_ = np.mean((x - x.mean()) * (y - np.mean(y))) / x.var()
            self.b_ = np.mean(y) - self.k_ * x.mean()
            return self

        def predict(self, x):
            return self.k_ * np.ravel(x) + self.b_
- id: regressor-wrong-warm-start
  exercise: regressor
  verdict: wrong
  kind: a second fit continues from the first
  code: |
    import numpy as np


    class SimpleLinearRegressor:
        def __init__(self, learning_rate=0.01, n_iters=1000):
            self.learning_rate, self.n_iters = learning_rate, n_iters
            self.k_ = self.b_ = 0.0

        def fit(self, x, y):
            x = np.ravel(x)
            for _ in range(self.n_iters):
                e = self.predict(x) - y
                self.k_ -= self.learning_rate * np.mean(e * x)
                self.b_ -= self.learning_rate * np.mean(e)
            return self

        def predict(self, x):
            return self.k_ * np.ravel(x) + self.b_
- id: regressor-wrong-column-broadcast
  exercise: regressor
  verdict: wrong
  kind: wrong only for a column x, (n,1) minus (n,) in fit
  code: |
    import numpy as np


    class SimpleLinearRegressor:
        def __init__(self, learning_rate=0.01, n_iters=1000):
            self.learning_rate, self.n_iters = learning_rate, n_iters

        def fit(self, x, y):
            x = np.asarray(x)
            self.k_ = self.b_ = 0.0
            for _ in range(self.n_iters):
                e = self.k_ * x + self.b_ - y
                self.k_ -= self.learning_rate * np.mean(e * x)
                self.b_ -= self.learning_rate * np.mean(e)
            return self

        def predict(self, x):
            return self.k_ * np.ravel(x) + self.b_
- id: fit-with-sklearn-right-module-alias
  exercise: fit_with_sklearn
  verdict: right
  kind: imports the module under an alias, returns a list and a float
  code: |
    import sklearn.linear_model as lm


    def fit_with_sklearn(X, y):
        model = lm.LinearRegression()
        model.fit(X, y)
        return model.coef_.tolist(), float(model.intercept_)
- id: fit-with-sklearn-right-pipeline
  exercise: fit_with_sklearn
  verdict: right
  kind: LinearRegression in a pipeline, imported inside the function
  code: |
    def fit_with_sklearn(X, y):
        from sklearn.linear_model import LinearRegression
        from sklearn.pipeline import make_pipeline

        last = make_pipeline(LinearRegression()).fit(X, y)[-1]
        return last.coef_, last.intercept_
- id: fit-with-sklearn-right-shared-model
  exercise: fit_with_sklearn
  verdict: right
  kind: one top-level model, refitted on each call
  code: |
    from sklearn.linear_model import LinearRegression as OLS

    model = OLS()


    def fit_with_sklearn(X, y):
        model.fit(X, y)
        print("R2 =", model.score(X, y))
        return model.coef_.copy(), model.intercept_
- id: fit-with-sklearn-right-column-target
  exercise: fit_with_sklearn
  verdict: right
  kind: fits a column y, intercept read by predicting at zero
  code: |
    import numpy as np
    from sklearn import linear_model


    def fit_with_sklearn(X, y):
        model = linear_model.LinearRegression().fit(X, y.reshape(-1, 1))
        return model.coef_[0], model.predict(np.zeros((1, X.shape[1])))[0, 0]
- id: fit-with-sklearn-wrong-class-not-instance
  exercise: fit_with_sklearn
  verdict: wrong
  kind: calls fit on the class, brackets missing
  code: |
    from sklearn.linear_model import LinearRegression


    def fit_with_sklearn(X, y):
        model = LinearRegression
        model.fit(X, y)
        return model.coef_, model.intercept_
- id: fit-with-sklearn-wrong-no-underscore
  exercise: fit_with_sklearn
  verdict: wrong
  kind: AttributeError, coef without the underscore
  code: |
    from sklearn.linear_model import LinearRegression


    def fit_with_sklearn(X, y):
        model = LinearRegression().fit(X, y)
        return model.coef, model.intercept
- id: fit-with-sklearn-wrong-train-split
  exercise: fit_with_sklearn
  verdict: wrong
  kind: fits on only 80% of the rows
  code: |
    from sklearn.linear_model import LinearRegression
    from sklearn.model_selection import train_test_split


    def fit_with_sklearn(X, y):
        X_train, _, y_train, _ = train_test_split(X, y, test_size=0.2, random_state=42)
        model = LinearRegression().fit(X_train, y_train)
        return model.coef_, model.intercept_
- id: fit-with-sklearn-wrong-scaled-coefficients
  exercise: fit_with_sklearn
  verdict: wrong
  kind: returns the coefficients of standardized features
  code: |
    from sklearn.linear_model import LinearRegression
    from sklearn.preprocessing import StandardScaler


    def fit_with_sklearn(X, y):
        model = LinearRegression().fit(StandardScaler().fit_transform(X), y)
        return model.coef_, model.intercept_
- id: fit-with-sklearn-wrong-imported-not-used
  exercise: fit_with_sklearn
  verdict: wrong
  kind: right values but LinearRegression is only imported
  code: |
    import numpy as np
    from sklearn.linear_model import LinearRegression


    def fit_with_sklearn(X, y):
        w = np.linalg.pinv(X - X.mean(axis=0)) @ (y - y.mean())
        return w, y.mean() - X.mean(axis=0) @ w
- id: fit-with-sklearn-wrong-positive-only
  exercise: fit_with_sklearn
  verdict: wrong
  kind: wrong only for negative weights, positive=True
  code: |
    from sklearn.linear_model import LinearRegression


    def fit_with_sklearn(X, y):
        model = LinearRegression(positive=True).fit(X, y)
        return model.coef_, model.intercept_
