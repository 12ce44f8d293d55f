"""The one error that users see as a message instead of a traceback."""

from collections.abc import Iterable


class GradeError(Exception):
    """A fault in the call, the course or the grader, worded with its place and remedy."""


def closest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The known word that `word` most likely misspells."""
    import difflib

    spellings = {candidate.lower(): candidate for candidate in known}
    matches = difflib.get_close_matches(word.lower(), spellings, n=1, cutoff=cutoff)
    return spellings[matches[0]] if matches else None


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the likely spelling, or else the choices."""
    known = list(known)
    if match := closest(word, known):
        return f"Did you mean `{match}`?"
    if not known:
        return ""
    return f"Choose from: {', '.join(known[:30])}{', ...' if len(known) > 30 else ''}."
