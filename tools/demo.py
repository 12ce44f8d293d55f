"""Grades a sample that has a few instructive mistakes, and writes report.html."""

import sys

from environment import ROOT, run

if __name__ == "__main__":
    sample = ["docs/sample/answers.py", "--only", "core"]
    status = run("grade", *sample, "--report", "report.html", "--fail-under", "0")
    if not status:
        print(f"\nThe same as a page, with pictures: {(ROOT / 'report.html').as_uri()}")
    sys.exit(status)
