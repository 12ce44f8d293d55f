import numpy as np
from sklearn import linear_model


def with_a_column_of_ones(X, y):
    model = linear_model.LinearRegression(fit_intercept=False)
    *w, b = model.fit(np.c_[X, np.ones(len(X))], y).coef_
    return w, b


def intercept_by_predicting(X, y):
    model = linear_model.LinearRegression()
    model.fit(X.astype(float), y.reshape(-1, 1))
    return [model.coef_[0], model.predict(np.zeros((1, X.shape[1]))).item()]
