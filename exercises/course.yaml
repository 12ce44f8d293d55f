title: Linear regression from scratch
order: [predict, line_through, mse, r2, gradient, gd_step, normal_equation]
assignments:
  core: [predict, line_through, mse, r2, gradient, gd_step, normal_equation]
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
