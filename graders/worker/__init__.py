"""Runs a submission in a process of its own.

`serve` and `loader` run in the worker; `session`, `scratch` and `watchdog` in the parent.
"""
