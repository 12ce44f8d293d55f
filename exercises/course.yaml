title: Linear regression from scratch
order:
  - predict
  - line_through
  - residuals
  - mse
  - mae
  - rmse
  - cost
  - r2
  - descend_bowl
  - gradient
  - gd_step
  - gradient_descent
  - best_learning_rate
  - design_matrix
  - predict_many
  - gradient_many
  - standardize
  - minibatch_epoch
  - slope_through_origin
  - normal_equation
  - least_squares
  - regressor
  - fit_with_sklearn
  - concepts
assignments:
  core: [predict, line_through, mse, r2, gradient, gd_step, normal_equation]
  lines: [predict, line_through, residuals]
  losses: [mse, mae, rmse, cost, r2]
  descent: [descend_bowl, gradient, gd_step, gradient_descent, best_learning_rate]
  features: [design_matrix, predict_many, gradient_many, standardize, minibatch_epoch]
  exact_fits: [slope_through_origin, normal_equation, least_squares]
  models: [regressor, fit_with_sklearn, concepts]
rules:
  forbid:
    - sklearn
    - statsmodels
    - statistics.linear_regression
    - numpy.*lstsq
    - numpy.*polyfit
    - numpy.polynomial.*fit
    - scipy.*lstsq
    - scipy.*linregress
    - scipy.*curve_fit
    - scipy.*lsq*
    - scipy.optimize.leastsq
    - scipy.optimize.least_squares
