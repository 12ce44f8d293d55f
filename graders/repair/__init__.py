"""Locates a fault by mending it: tries small edits of an answer until it passes the public cases.

`search.py` explains the method. `listing` is the code that may be edited, `bench` runs versions of
it, and `signs` reads their outcomes. docs/architecture.md has the limits.
"""
