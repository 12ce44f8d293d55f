import numpy as np


def column_by_column(X):
    columns = []
    for column in X.T.tolist():
        mean = sum(column) / len(column)
        deviation = (sum((each - mean) ** 2 for each in column) / len(column)) ** 0.5
        columns.append([(each - mean) / deviation for each in column])
    return list(zip(*columns, strict=True))


def in_one_pass(X):
    mean = X.sum(axis=0) / len(X)
    deviation = np.sqrt((X * X).sum(axis=0) / len(X) - mean**2)
    return X / deviation - mean / deviation
