"""Braces in a Markdown file that are not Jinja's: anchors, and in a lone file other tools' tags."""

import re
from collections.abc import Collection

from jinja2 import Environment, TemplateSyntaxError

from generator.expressions.compiling import compiled_expression
from generator.expressions.filled import PLAIN_BRACE
from generator.problems import Origin, Place, Problem, Problems, quoted

# As in "## Forts {#forts}". Jinja would take it for the start of a comment.
_ANCHOR = re.compile(r"\{(?=#(?:[\w:.-]|\{\{[^{}\n]*\}\})+(?: [^{}#\n]*)?\})")
_STATEMENT = r"\{%-? *raw *-?%\}.*?\{%-? *endraw *-?%\}|\{%(?:(?!\n\n|\{%).)*?%\}"
_EXPRESSION = r"\{\{-?(?P<code>(?:(?!\n\n|\{\{).)+?)-?\}\}"
_TAG = re.compile(rf"(?P<statement>{_STATEMENT})|{_EXPRESSION}|\{{+[{{%]", re.DOTALL)


def with_plain_anchors(text: str) -> str:
    return _ANCHOR.sub(PLAIN_BRACE, text)


def with_foreign_tags_plain(origin: Origin, names: Collection[str], problems: Problems) -> str:
    """Whatever is no template of ours prints as typed. `names` are those that one could read."""
    text, end, rest = with_plain_anchors(origin.text).rpartition("#}")
    text += end + rest.replace("{#", f"{PLAIN_BRACE}#")
    statements = "".join(found["statement"] or "" for found in _TAG.finditer(text))
    is_ours = _is_template(statements)
    known = {*names, "loop", *re.findall(r"\w+", statements if is_ours else "")}

    def plain(tag: str, at: int) -> str:
        place = Place(origin, text.count("\n", 0, at) + 1)
        message = f"{quoted(tag.partition(chr(10))[0])} is no expression, so it prints as typed"
        hint = "If it belongs to another program, take it out."
        problems.add(Problem("braces", message, hint, place, "notice"))
        return tag.replace("{", PLAIN_BRACE)

    def settled(found: re.Match[str]) -> str:
        if found["statement"]:
            return found[0] if is_ours else plain(found[0], found.start())
        is_known = found["code"] and _reads_only(found["code"], known)
        return found[0] if is_known else plain(found[0], found.start())

    return _TAG.sub(settled, text)


def _is_template(statements: str) -> bool:
    """Jekyll writes {% include note.html %}, where Jinja needs quotes."""
    try:
        Environment().parse(statements)
    except (TemplateSyntaxError, RecursionError):
        return False
    return not re.search(r"\{%-? *include +[\w/-]+\.(html|md)\b", statements)


def _reads_only(code: str, known: Collection[str]) -> bool:
    try:
        return all(name.lstrip("_") in known for name in compiled_expression(code).names)
    except (TemplateSyntaxError, RecursionError, SyntaxError):
        return False
