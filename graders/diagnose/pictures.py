"""Chooses the pictures of a failed exercise. One that looks right would only confuse."""

from graders.diagnose.evidence import Row
from graders.model.figure import Figure, Points, points_of

VISIBLE_SHARE = 0.01  # Of a picture's width or height, which is about that of a curve's stroke.


def telling_figures(figures: list[Figure], shown: Row | None) -> list[Figure]:
    """Those in which the answer is seen to be wrong, or else one of the case that is shown."""
    if telling := [figure for figure in figures if _shows_a_difference(figure)]:
        return telling
    own = _figure_of(shown) if shown else None
    return [own] if own and _shows_a_difference(own) else []


def _shows_a_difference(figure: Figure) -> bool:
    if len(figure.yours) != len(figure.right):
        return bool(figure.yours)
    left, right, bottom, top = figure.view
    return any(
        abs(x - right_x) > VISIBLE_SHARE * (right - left)
        or abs(y - right_y) > VISIBLE_SHARE * (top - bottom)
        for (x, y), (right_x, right_y) in zip(figure.yours, figure.right, strict=True)
    )


def _figure_of(row: Row) -> Figure | None:
    """The numbers of a result by their position, if it is a list of several."""
    if row.stop or row.outcome.raised:
        return None
    yours, right = _by_position(row.got), _by_position(row.want)
    if not yours or len(right) < 3:
        return None
    heights = [height for _, height in yours + right]
    margin = 0.1 * (max(heights) - min(heights) or abs(heights[0]) or 1)
    last = max(len(yours), len(right)) - 1
    return Figure(
        title="The result of the call above, item by item",
        axes=("position", "value"),
        view=(-0.5, last + 0.5, min(heights) - margin, max(heights) + margin),
        right=right,
        yours=yours,
    )


def _by_position(value: object) -> Points:
    return points_of([range(len(value)), value]) if isinstance(value, list) else []
