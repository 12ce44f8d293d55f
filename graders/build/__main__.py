"""`python -m graders.build COURSE ID...` fills the cache, and prints any fault in the course."""

import contextlib
import sys
from functools import partial
from pathlib import Path

from graders import cache
from graders.build.exercise import opened
from graders.course import Course
from graders.errors import GradeError
from graders.parallel import each_done


def build(course: Course, whole: cache.Contents, id: str) -> None:
    path, used = cache.entry_path(course, id, whole), set[Path]()
    with contextlib.redirect_stdout(sys.stderr), opened(course, id, used) as workshop:
        exercise = workshop.build()
    cache.save(course, exercise, used, path)


def main(root: str, *ids: str) -> int:
    course = Course(Path(root))
    try:
        list(each_done(partial(build, course, cache.contents(course)), ids, "Building the bank"))
    except GradeError as error:
        print(error)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
