"""Jinja's code generator, with guards around what its sandbox does not see."""

from collections.abc import Iterator
from contextlib import contextmanager

from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame, operators

# Under this prefix a scope keeps each of the engine's functions, in case a kit takes its name.
SPARE_PREFIX = "_"


def with_spare_calls(tree: nodes.Node) -> nodes.Node:
    """Makes `place(...)` call the engine's function where `place` is a value of the kit."""
    for call in list(nodes.Output([tree]).find_all(nodes.Call)):
        # Jinja finds "loop(...)" and "caller(...)" by their spelling.
        if isinstance(name := call.node, nodes.Name) and name.name not in ("loop", "caller"):
            can_call = nodes.Test(name, "callable", [], [], None, None)
            spare = nodes.Name(SPARE_PREFIX + name.name, "load")
            call.node = nodes.CondExpr(can_call, name, spare)
            call.node.set_lineno(name.lineno)
    return tree


class GuardedCode(CodeGenerator):
    """Each guard is a method of `Sandbox`."""

    @contextmanager
    def _through(self, guard: str, needed: bool = True) -> Iterator[None]:
        self.write(f"environment.{guard}(" if needed else "(")
        yield
        self.write(")")

    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        with_spare_calls(node)
        super().visit_Template(node, frame)

    def visit_For(self, node: nodes.For, frame: Frame) -> None:
        # No template can spell this filter's name.
        node.iter = nodes.Filter(node.iter, "!loop", [], [], None, None, lineno=node.lineno)
        super().visit_For(node, frame)

    def visit_Filter(self, node: nodes.Filter, frame: Frame) -> None:
        if node.name == "!loop" and node.node:
            with self._through("looped"):
                self.visit(node.node, frame)
        else:
            super().visit_Filter(node, frame)

    def visit_Concat(self, node: nodes.Concat, frame: Frame) -> None:
        with self._through("joined"):
            for part in node.nodes:
                self.visit(part, frame)
                self.write(", ")

    def visit_Operand(self, node: nodes.Operand, frame: Frame) -> None:
        """Searching or comparing a long value costs steps by its length."""
        self.write(f" {operators[node.op]} ")
        with self._through("sized", not isinstance(node.expr, nodes.Const)):
            self.visit(node.expr, frame)

    def visit_Getitem(self, node: nodes.Getitem, frame: Frame) -> None:
        with self._through("sized", isinstance(node.arg, nodes.Slice)):
            super().visit_Getitem(node, frame)

    def visit_List(self, node: nodes.List, frame: Frame) -> None:
        with self._through("weighed"):
            super().visit_List(node, frame)

    def visit_Dict(self, node: nodes.Dict, frame: Frame) -> None:
        with self._through("weighed"):
            super().visit_Dict(node, frame)

    def visit_Tuple(self, node: nodes.Tuple, frame: Frame) -> None:
        with self._through("weighed", node.ctx == "load"):
            super().visit_Tuple(node, frame)
