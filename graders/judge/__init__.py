"""Decides every verdict, in the parent process, from plain data."""
