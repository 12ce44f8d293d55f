def residuals(y_true, y_pred):
    return y_pred - y_true
