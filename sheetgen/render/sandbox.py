"""Jinja's sandbox keeps a template from Python and from files. This one also stops it from running away."""

from collections.abc import Callable
from functools import wraps
from types import GeneratorType
from typing import Any

from jinja2 import Template, nodes, pass_context
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Context, Macro
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.visitor import NodeTransformer

from sheetgen.model.text import Text
from sheetgen.render.budget import Budget, weight

#: The most that escaping lengthens a text by.
_ESCAPING = 5


def _through(name: str, node: nodes.Expr) -> nodes.Expr:
    return nodes.Filter(node, name, [], [], None, None, lineno=node.lineno)


def _charge(characters: int, line: int) -> nodes.Node:
    return nodes.ExprStmt(_through("_spend", nodes.Const(characters, lineno=line)), lineno=line)


class _Meter(NodeTransformer):
    """Adds a charge wherever a template loops, writes or makes a value without a call."""

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> Any:
        node = super().generic_visit(node)
        if isinstance(node, nodes.For):
            node.body.insert(0, _charge(0, node.lineno))
        elif isinstance(node, nodes.Output):
            fixed = sum(
                len(part.data) for part in node.nodes if isinstance(part, nodes.TemplateData)
            )
            node.nodes = [
                p if isinstance(p, nodes.TemplateData) else _through("_written", p)
                for p in node.nodes
            ]
            return [_charge(fixed, node.lineno), node]
        elif isinstance(node, nodes.Concat):
            node.nodes = [_through("_written", part) for part in node.nodes]
        elif isinstance(node, nodes.Getitem):
            return _through("_made", node) if isinstance(node.arg, nodes.Slice) else node
        elif (
            isinstance(node, nodes.List | nodes.Dict | nodes.Tuple)
            and getattr(node, "ctx", "load") == "load"
        ):
            return _through("_made", node)
        return node


class _Generator(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(_Meter().visit(node).set_environment(self.environment), frame)


class MeteredEnvironment(ImmutableSandboxedEnvironment):
    code_generator_class = _Generator
    intercepted_binops = frozenset(("+", "*", "**", "%"))

    def __init__(self, budget: Budget, **options: Any) -> None:
        # Unoptimized, so that nothing is worked out while compiling, when the clock is stopped.
        super().__init__(optimized=False, **options)
        self.budget = budget
        del self.globals["lipsum"]
        self.filters = {
            name: self._metered(name, function) for name, function in self.filters.items()
        }
        self.filters["_spend"] = pass_context(
            lambda context, characters: budget.spend(abs(characters))
        )
        self.filters["_written"] = pass_context(lambda context, value: self._written(value))
        self.filters["_made"] = pass_context(lambda context, value: self._made(value))

    def _written(self, value: Any) -> Any:
        self.budget.spend(weight(value) * (1 if hasattr(type(value), "__html__") else _ESCAPING))
        return value

    def _made(self, value: Any) -> Any:
        self.budget.spend(weight(value))
        return value

    def _metered(self, name: str, function: Callable[..., Any]) -> Callable[..., Any]:
        passed = int(hasattr(function, "jinja_pass_arg"))

        @wraps(function)
        def metered(*arguments: Any, **named: Any) -> Any:
            subject, *others = map(_settled, arguments[passed:])
            self.budget.apply(name, subject, [*others, *named.values()])
            result = function(*arguments[:passed], subject, *others, **named)
            return result if result is subject else self._made(result)

        return metered

    def call(self, context: Context, function: Any, /, *arguments: Any, **named: Any) -> Any:
        method = getattr(function, "__wrapped__", function)
        subject = getattr(method, "__self__", None)
        if isinstance(subject, str | bytes | int):
            name, arguments = getattr(method, "__name__", ""), tuple(map(_settled, arguments))
            # Jinja passes the loop's and the block's own variables along under private names.
            given = [
                *arguments,
                *(value for key, value in named.items() if not key.startswith("_")),
            ]
            self.budget.apply(
                name, *((given[0], [subject]) if name == "join" and given else (subject, given))
            )
        self.budget.spend()
        result = super().call(context, function, *arguments, **named)
        return result if isinstance(function, Macro) else self._made(result)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        self.budget.operate(operator, left, right)
        return super().call_binop(context, operator, left, right)

    def _load_template(self, name: str, globals: Any) -> Template:
        self.budget.spend()
        return super()._load_template(name, globals)

    def compile(self, *arguments: Any, **named: Any) -> Any:
        with self.budget.paused():
            return super().compile(*arguments, **named)

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        """Text knows the path of the file that it was typed in."""
        return super().is_safe_attribute(obj, attr, value) and not (
            isinstance(obj, Text) and attr in ("place", "raw")
        )


def _settled(value: Any) -> Any:
    """What another filter has yet to work out cannot be weighed."""
    return list(value) if isinstance(value, GeneratorType) else value
