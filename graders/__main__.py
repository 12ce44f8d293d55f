"""The `grade` command's entry point, arranged so that a mark arrives as soon as it can."""

import gc
import sys


def main() -> None:
    from graders import system
    from graders.system import launch

    gc.disable()  # Importing makes no garbage.
    if system.has("fork") and "--help" not in sys.argv:
        launch.nursery()
    from graders.cli import run

    gc.freeze()
    gc.enable()
    sys.exit(run(sys.argv[1:]))


if __name__ == "__main__":
    main()
