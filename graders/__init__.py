"""Gradewright, an autograder for Python exercises.

Nothing is imported here: the command and the worker each load only what they use.
"""
