"""The sandbox for documents, in which each piece of output remembers where it was typed."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from jinja2 import nodes
from jinja2.compiler import Frame
from markupsafe import Markup

from generator.expressions.filled import Stretch
from generator.expressions.guards import GuardedCode
from generator.expressions.sandbox import Meter, Sandbox


class _PlacedCode(GuardedCode):
    def visit_Output(self, node: nodes.Output, frame: Frame) -> None:
        if frame.require_output_check:  # A template that extends another prints nothing itself.
            self.writeline("if parent_template is None:")
            self.indent()
        for child in node.nodes:
            self.start_write(frame, child)
            if isinstance(child, nodes.TemplateData):
                self.write(f"environment.typed({child.data!r}")
            else:
                self.write("environment.filled(")
                self.visit(child, frame)
            self.write(f", {self.name!r}, {child.lineno})")
            self.end_write(frame)
        if frame.require_output_check:
            self.outdent()


class DocumentSandbox(Sandbox):
    code_generator_class = _PlacedCode
    typed = staticmethod(Stretch.of)

    def __init__(
        self, meter: Meter, seed: int = 0, printed: Callable[[Any], str] = str, **settings: Any
    ) -> None:
        layout: dict[str, Any] = {"autoescape": True, "trim_blocks": True, "lstrip_blocks": True}
        super().__init__(meter, seed, auto_reload=False, **layout, **settings)
        self._printed, self._shared = printed, dict[str, Any]()
        # Macro output, by its text. It is kept here because inline marks would upset filters.
        self._given: dict[str, Sequence[str]] = {}

    def share(self, scope: dict[str, Any]) -> None:
        """Sets the names that imported macros see. Imports made with others are dropped."""
        if scope is not self._shared:
            self._shared = scope
            self._given.clear()
            self.globals.clear()
            self.globals.update(scope)
            for template in self.cache.values() if self.cache else ():
                template._module = None

    def filled(self, value: Any, template: str, line: int) -> Stretch:
        text = self._printed(value)
        inner = self._given.get(text, ()) if type(value) is Markup else ()
        reads = self.meter.reads[:]
        self.meter.forget_reads()
        return Stretch.of(text, template, line, reads, inner)

    def concat(self, pieces: Iterable[str]) -> str:  # type: ignore[override]
        kept = self.gathered(pieces)
        self._given[text := "".join(kept)] = kept
        return text
