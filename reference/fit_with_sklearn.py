from sklearn.linear_model import LinearRegression


def fit_with_sklearn(X, y):
    model = LinearRegression().fit(X, y)
    return model.coef_, model.intercept_
