import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

from driver import ROOT, answers, grade, marks, mse_that, write

SAMPLE = ROOT / "docs/sample/answers.py"
HOSTILE = (
    "\x1b[2J\x07\r\n::error::x\n##[error]y <script>alert(1)</script> ``` ` @octocat #12 "
    "[link](http://example.invalid) www.example.invalid \u202e ]]> \0"
)


def read(name):
    return Path(name).read_text(encoding="utf-8")


@pytest.fixture
def hostile():
    top = f"if np:\n    np.so_that_it_is_run = 1\n    raise ValueError({'`' + HOSTILE[20:]!r})"
    write({"a.py": answers(top, mse=mse_that(f"print({HOSTILE!r})\nraise KeyError({HOSTILE!r})"))})
    return grade("a.py", "--only", "core", *(f"--report=r.{end}" for end in ("html", "md", "xml")))


def test_every_format_tells_the_same_story():
    reports = [f"--report=r.{end}" for end in ("html", "md", "xml")]
    result = marks(SAMPLE, "--only", "core", *reports, status=1)
    shown = grade(SAMPLE, "--only", "core")
    for text in (" ".join(shown.split()), read("r.html"), read("r.md"), read("r.xml")):
        assert result["mse"]["failure"]["call"] in text
        assert "Your result is n times too large" in text
    assert shown.count("FAIL") == shown.count("call     |") == 3
    suites = ElementTree.parse("r.xml").getroot()
    checks = [check for exercise in result["exercises"] for check in exercise["checks"]]
    assert int(suites.get("tests")) == len(checks)
    assert int(suites.get("failures")) == sum(check["status"] == "failed" for check in checks)


def test_the_json_has_the_promised_fields():
    result = marks(SAMPLE, "--only", "mse")
    assert result["format"] == 1
    assert {"bank", "score", "max_score"} <= result.keys()
    assert {"id", "status", "score", "max_score", "diagnosis", "checks"} <= result["mse"].keys()
    assert {"name", "hidden", "status", "cases"} <= result["mse"]["checks"][0].keys()


def test_a_students_text_stays_text_in_the_terminal_and_xml(hostile):
    assert "alert(1)" in hostile
    assert not set(hostile) & set("\x1b\x07\0\u202e")
    assert "##[" not in hostile
    assert not any(line.lstrip().startswith("::") for line in hostile.splitlines())
    assert "alert(1)" in "".join(ElementTree.parse("r.xml").getroot().itertext())


def test_a_students_text_stays_text_in_markdown(hostile):
    tokens = MarkdownIt("commonmark").enable("table").parse(read("r.md"))
    tokens += [child for token in tokens for child in token.children or []]
    assert not {token.type for token in tokens} & {
        "html_block",
        "html_inline",
        "link_open",
        "image",
    }
    prose = " ".join(token.content for token in tokens if token.type == "text")
    assert "octocat" in prose
    assert not any(live in prose for live in ("@octocat", "#12", "://", "www."))


def test_a_students_text_stays_text_in_the_browser(hostile, page):
    page.goto(Path("r.html").resolve().as_uri())
    assert "<script>alert(1)</script>" in page.inner_text("#mse")
    assert page.locator("script, a").count() == 0


@pytest.mark.parametrize("width", [1280, 360])
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_page_fits_and_draws_its_pictures_and_math(page, width, scheme):
    grade(SAMPLE, "--only", "core", "--report", "r.html")
    page.set_viewport_size({"width": width, "height": 800})
    page.emulate_media(color_scheme=scheme)
    page.goto(Path("r.html").resolve().as_uri())
    page.click("#gradient >> text=The task")
    assert page.locator("#gradient mfrac").first.bounding_box()["height"] > 20
    assert page.locator("#gradient .level").count() > 4
    right, yours = (page.locator(f"#gradient path.{kind}").first for kind in ("right", "yours"))
    assert right.get_attribute("d") != yours.get_attribute("d") != ""
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    ink = page.evaluate("getComputedStyle(document.querySelector('h1')).color")
    assert (int(ink[4:].split(",")[0]) > 128) == (scheme == "dark")


def test_a_warm_grade_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "graders", str(SAMPLE), "--only", "core"]
    log = subprocess.run(command, capture_output=True, text=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "graders.grading" in imported
    assert not imported & {"numpy", "hypothesis", "sklearn", "jinja2", "pytest", "yaml"}


def test_a_grader_fault_is_an_error_and_not_a_zero(bank, monkeypatch):
    from graders.grading import grade
    from graders.submission import files
    from graders.system import launch

    launch.close()
    monkeypatch.setattr(launch, "_COMMAND", [sys.executable, "-c", "pass"])
    result = grade(bank.only(["mse"]), files.read(SAMPLE))
    launch.close()
    assert (result.exercises[0].status, result.exercises[0].score) == ("error", None)
    assert "The worker did not start" in result.notes[0]
