"""An instructor's Markdown and math as HTML that needs no script and no network."""

from functools import cache, lru_cache
from typing import Any

from markupsafe import Markup, escape


@lru_cache(maxsize=512)
def as_html(markdown: str) -> Markup:
    return Markup(_parser().render(markdown))


@cache
def _parser() -> Any:
    from markdown_it import MarkdownIt
    from mdit_py_plugins.dollarmath import dollarmath_plugin

    parser = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")
    return parser.use(
        dollarmath_plugin, allow_space=False, allow_digits=False, double_inline=True, renderer=_math
    )


def _math(latex: str, options: dict[str, Any]) -> str:
    from latex2mathml.converter import convert

    try:
        mathml: str = convert(latex, display="block" if options["display_mode"] else "inline")
    except Exception:  # Its errors share no base class.
        return f"<code>{escape(latex)}</code>"
    return mathml.replace(' xmlns="http://www.w3.org/1998/Math/MathML"', "")
