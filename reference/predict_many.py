def predict_many(w, b, X):
    return X @ w + b
