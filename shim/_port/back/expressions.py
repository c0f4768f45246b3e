"""Writes expressions, with the parentheses that they need and few others."""

from __future__ import annotations

from ..library.text import is_text
from ..model import nodes as n
from .literals import escaped, literal
from .namespace import Namespace

WALRUS, LAMBDA, CONDITIONAL, OR, AND, NOT, COMPARISON, *_, SUM, PRODUCT, UNARY, ATOM = range(15)
_BINDING = {":": LAMBDA, "or": OR, "and": AND, "|": 7, "^": 8, "&": 9, "<<": 10, ">>": 10}
_BINDING |= dict.fromkeys(("+", "-"), SUM) | dict.fromkeys(("*", "/", "//", "%"), PRODUCT)
_LONGEST_FIELD, _LONGEST_PIECE = 70, 60


def _field(text: str) -> str | None:
    """An expression as Python 3.10 allows it inside an f-string."""
    is_refused = "\\" in text or "#" in text or ("'" in text and '"' in text) or 'f"' in text
    return None if is_refused or len(text) > _LONGEST_FIELD else "{" + text.replace('"', "'") + "}"


class ExpressionWriter:
    def __init__(self, namespace: Namespace) -> None:
        self.namespace = namespace

    def text(self, node: n.Expr, least: int = LAMBDA) -> str:
        text, binding = self._written(node)
        return text if binding >= least else f"({text})"

    def parameters(self, names: list[str], captures: tuple[n.Capture, ...]) -> str:
        kept = [f"{capture.variable.python}={self.text(capture.value)}" for capture in captures]
        needs_star = kept and not any(name.startswith("*") for name in names)
        return ", ".join([*names, *(["*"] if needs_star else []), *kept])

    def _written(self, node: n.Expr) -> tuple[str, int]:
        text = self.text
        match node:
            case n.Literal():
                written = literal(node)
                return written, UNARY if written[0] in "-.0123456789" else ATOM
            case n.Local(variable):
                return variable.python, ATOM
            case n.Imported(module, name):
                return self.namespace.imported(module, name), ATOM
            case n.ClassRef(cls):
                return self.namespace.reference(cls), ATOM
            case n.Attribute(target, name) if self.namespace.is_here(target):
                return name, ATOM
            case n.Attribute(target, name):
                return f"{text(target, ATOM)}.{name}", ATOM
            case n.Index(array, index):
                return f"{text(array, ATOM)}[{text(index)}]", ATOM
            case n.Apply(function, [n.Generator(brackets="()") as only]):
                return text(function, ATOM) + text(only), ATOM
            case n.Apply(function, arguments):
                return (
                    f"{text(function, ATOM)}({', '.join(text(a, WALRUS) for a in arguments)})",
                    ATOM,
                )
            case n.Keyword(name, value):
                return f"{name}={text(value)}", ATOM
            case n.Display(elements, brackets):
                comma = "," if brackets == "()" and len(elements) == 1 else ""
                return f"{brackets[0]}{', '.join(map(text, elements))}{comma}{brackets[1]}", ATOM
            case n.Comprehension(count, element):
                return f"[{text(element)} for _ in range({text(count)})]", ATOM
            case n.Generator(variable, source, element, condition, brackets):
                loop = f"for {variable.python} in {text(source, OR)}"
                test = f" if {text(condition, OR)}" if condition else ""
                return f"{brackets[0]}{text(element)} {loop}{test}{brackets[1]}", ATOM
            case n.Deferred(value):
                return f"lambda: {text(value)}", LAMBDA
            case n.Prefix("not", operand):
                return f"not {text(operand, COMPARISON + 1)}", NOT
            case n.Prefix(operator, operand):
                return operator + text(operand, ATOM), UNARY
            case n.Operation():
                return self._operation(node)
            case n.Conditional(condition, then, otherwise):
                first = f"{text(then, OR)} if {text(condition, OR)}"
                return f"{first} else {text(otherwise, CONDITIONAL)}", CONDITIONAL
            case n.Assign(target, value):
                return f"{text(target)} := {text(value)}", WALRUS
            case n.Lambda(parameters, body):
                listed = self.parameters(
                    [parameter.python for parameter in parameters], node.captures
                )
                values = [
                    s.value for s in body if isinstance(s, (n.Return, n.Evaluate)) and s.value
                ]
                return f"lambda {listed}: {text(values[0]) if values else None}", LAMBDA
            case n.FString(parts):
                return self._formatted(parts)
        raise AssertionError(f"{type(node).__name__} at line {node.line} has not been lowered")

    def _operation(self, node: n.Operation) -> tuple[str, int]:
        binding = _BINDING.get(node.operator, COMPARISON)

        def operand(side: n.Expr, least: int) -> str:
            # Few readers know how these rank among themselves.
            is_obscure = binding == OR or COMPARISON < binding < SUM
            if is_obscure and isinstance(side, n.Operation) and side.operator != node.operator:
                least = NOT if binding == OR else PRODUCT
            return self.text(side, least)

        left = operand(node.left, binding + (binding == COMPARISON))
        return (
            f"{left} {node.operator} {operand(node.right, binding + (binding not in (AND, OR)))}",
            binding,
        )

    def _formatted(self, parts: n.Exprs) -> tuple[str, int]:
        """In pieces, between which the formatter can break the line."""
        terms: list[str] = []
        run: list[n.Expr] = []
        for part in (*parts, None):
            if part and (isinstance(part, n.Literal) or _field(self.text(part, CONDITIONAL))):
                run.append(part)
                continue
            terms += [self._pieces(run)] if run else []
            if part:
                terms.append(
                    self.text(part, PRODUCT) if is_text(part.type) else f"str({self.text(part)})"
                )
            run = []
        return " + ".join(terms), SUM if len(terms) > 1 else UNARY

    def _pieces(self, parts: list[n.Expr]) -> str:
        pieces: list[list[tuple[str, bool]]] = [[]]
        for part in parts:
            is_literal = isinstance(part, n.Literal) and isinstance(part.value, str)
            text = (
                escaped(str(part.value))
                if isinstance(part, n.Literal) and is_literal
                else _field(self.text(part, CONDITIONAL))
            )
            assert text is not None
            if pieces[-1] and sum(len(t) for t, _ in pieces[-1]) + len(text) > _LONGEST_PIECE:
                pieces.append([])
            pieces[-1].append((text, is_literal))
        return " ".join(map(_piece, pieces))


def _piece(parts: list[tuple[str, bool]]) -> str:
    if all(is_literal for _, is_literal in parts):
        return '"' + "".join(text for text, _ in parts) + '"'
    doubled = (
        t.replace("{", "{{").replace("}", "}}") if is_literal else t for t, is_literal in parts
    )
    return 'f"' + "".join(doubled) + '"'
