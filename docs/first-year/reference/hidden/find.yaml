checks:
  - name: searches unseen lists
    holds: result >= 0 and items[result] == target if target in items else result == -1
    cases: 50
