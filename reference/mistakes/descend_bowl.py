def _path(w, factor, steps):
    return [w * factor**step for step in range(1, steps + 1)]


def start_included(w, lr, steps):
    """The steps are right, but the list also holds the start. It should begin after step 1."""
    return [w, *_path(w, 1 - 2 * lr, steps)]


def recorded_before_the_step(w, lr, steps):
    """Your list begins with the start and ends one step early. Is `w` recorded before it moves?"""
    return [w, *_path(w, 1 - 2 * lr, steps)][:-1]


def missing_two(w, lr, steps):
    """Each step is half as long as it should be. What is the slope of w²?"""
    return _path(w, 1 - lr, steps)


def uphill(w, lr, steps):
    """Each step leads away from the bottom. Should it go with the slope, or against it?"""
    return _path(w, 1 + 2 * lr, steps)


def slope_taken_once(w, lr, steps):
    """All of your steps are as long as the first. The slope changes as `w` moves: is it worked
    out inside the loop?"""
    return [w - step * lr * 2 * w for step in range(1, steps + 1)]


def never_moves_on(w, lr, steps):
    """The first step is right, and then it repeats. Does each step start where the last ended?"""
    return [w - lr * 2 * w] * steps


def last_value_only(w, lr, steps):
    """Your result is where the descent ends. The task asks for a list, with `w` after each step."""
    return w * (1 - 2 * lr) ** steps


def heights_recorded(w, lr, steps):
    """Your list holds the heights, w². The task asks for `w` itself."""
    return [each**2 for each in _path(w, 1 - 2 * lr, steps)]
