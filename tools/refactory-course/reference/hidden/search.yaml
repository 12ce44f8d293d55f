checks: [{name: works on other inputs, cases: 50}]
