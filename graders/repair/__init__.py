"""Locates a fault by mending it: tries small edits of an answer until it passes the public cases.

`search` explains the method. `excerpt` is the code that may be edited, `agenda` ranks the edits,
`bench` runs versions on the `cases`, `signs` reads their outcomes, and `wording` tells the student.
"""
