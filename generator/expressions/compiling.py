"""Expressions, texts and documents as Python code, which any kit's sandbox can run."""

from collections.abc import Callable, MutableMapping
from functools import lru_cache
from types import CodeType
from typing import Any, NamedTuple

from jinja2 import (
    BaseLoader,
    Environment,
    Template,
    TemplateRuntimeError,
    TemplateSyntaxError,
    Undefined,
    nodes,
    pass_context,
)
from jinja2.compiler import Frame

from generator.expressions.document_sandbox import DocumentSandbox
from generator.expressions.guards import GuardedCode, with_spare_calls
from generator.expressions.printing import as_text
from generator.expressions.sandbox import Meter, Sandbox
from generator.memo import remembered


def at_run_time(finalize: Callable[[Any], str]) -> Callable[[Any, Any], str]:
    """Asking for the context stops Jinja from working out constants, unguarded, as it compiles."""
    return pass_context(lambda _, value: finalize(value))


_COMPILER = Sandbox(Meter(), finalize=at_run_time(as_text))
_DOCUMENT_COMPILER = DocumentSandbox(Meter())


class Code(NamedTuple):
    code: CodeType
    names: frozenset[str]
    is_function: bool = True


# The same source stands in many layers, and again after each save in the preview.
@lru_cache(maxsize=4096)
@remembered
def compiled_expression(code: str) -> Code:
    match _COMPILER.parse("{{ (" + code + ") }}").body:
        case [nodes.Output(nodes=[expression])]:
            return _function(expression)
    raise TemplateSyntaxError("there is more than one expression", 1)


@lru_cache(maxsize=4096)
@remembered
def compiled_text(source: str) -> Code:
    tree = _COMPILER.parse(source)
    match tree.body:
        case [nodes.Output(nodes=parts)]:
            return _function(nodes.List(parts))
    names = frozenset(node.name for node in tree.find_all(nodes.Name) if node.ctx == "load")
    return Code(_COMPILER.compile(tree), names, is_function=False)


@lru_cache(maxsize=256)
@remembered
def _compiled_document(source: str, name: str) -> CodeType:
    if "{" in source:
        return _DOCUMENT_COMPILER.compile(source, name, name)
    # Jinja is slow to find no tags in a long book. It too would drop the last line's end.
    text = nodes.Output([nodes.TemplateData(source.removesuffix("\n"), lineno=1)], lineno=1)
    tree = nodes.Template([text], lineno=1)
    tree.set_environment(_DOCUMENT_COMPILER)
    return _DOCUMENT_COMPILER.compile(tree, name, name)


class DocumentLoader(BaseLoader):
    def __init__(self, source_of: Callable[[str], str]) -> None:
        self._source_of = source_of

    def load(
        self, environment: Environment, name: str, globals: MutableMapping[str, Any] | None = None
    ) -> Template:
        code = _compiled_document(self._source_of(name), str(name))
        return Template.from_code(environment, code, {} if globals is None else globals)


def _function(expression: nodes.Expr) -> Code:
    generator = _FunctionCode(_COMPILER)
    return Code(generator.compiled(expression), frozenset(generator.names))


class _FunctionCode(GuardedCode):
    """Expressions as one function of the scope.

    A whole template's context, generator and variables cost more to compile, and to run for every
    card, than most expressions do.
    """

    def __init__(self, environment: Environment) -> None:
        super().__init__(environment, None, None, optimized=False)
        self.names: set[str] = set()

    def compiled(self, expression: nodes.Expr) -> CodeType:
        self.write("lambda scope: ")
        self.visit(with_spare_calls(expression), Frame(nodes.EvalContext(self.environment)))
        return compile(self.stream.getvalue(), "<expression>", "eval")  # type: ignore[attr-defined]

    def visit_Name(self, node: nodes.Name, frame: Frame) -> None:
        self.names.add(node.name)
        name = repr(node.name)
        self.write(f"(scope[{name}] if {name} in scope else environment.undefined(name={name}))")

    def visit_Filter(self, node: nodes.Filter, frame: Frame) -> None:
        self.filters[node.name] = _reference("filter", node.name, self.environment.filters)
        super().visit_Filter(node, frame)

    def visit_Test(self, node: nodes.Test, frame: Frame) -> None:
        self.tests[node.name] = _reference("test", node.name, self.environment.tests)
        super().visit_Test(node, frame)


def _reference(kind: str, name: str, known: dict[str, Any]) -> str:
    """In a branch of an "if", Jinja lets an unknown name pass until it is reached."""
    return f"environment.{kind}s[{name!r}]" if name in known else f"unknown({kind!r}, {name!r})"


def _unknown(kind: str, name: str) -> None:
    raise TemplateRuntimeError(f"No {kind} named {name!r} found.")


def function_globals(environment: Environment) -> dict[str, Any]:
    """What the code of `_FunctionCode` may name."""
    context = environment.context_class(environment, {}, None, {})
    own = {"environment": environment, "context": context, "unknown": _unknown}
    return own | {"cond_expr_undefined": Undefined}
