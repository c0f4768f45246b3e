"""Writes statements, as lines without the indentation of their place."""

from __future__ import annotations

from ..model import nodes as n
from ..model.symbols import VOID
from ..model.walking import code, find, locals_in, walk
from .annotations import Annotations
from .expressions import WALRUS, ExpressionWriter
from .literals import comment
from .origins import tagged

Lines = list[str]
_LINE = 90
_AUGMENTED = ("+", "-", "*", "/", "//", "%", "&", "|", "^", "<<", ">>")


def _links(chain: n.Expr) -> int:
    match chain:
        case n.Apply(n.Attribute(target)):
            return _links(target) + 1
    return 0


def _line_of(statement: n.Stmt) -> int:
    return next((node.line for node in walk(statement) if node.line), 0)


def indented(lines: Lines) -> Lines:
    return [f"    {line}" if line else "" for line in lines]


def suite(header: str, lines: Lines, filler: str = "pass") -> Lines:
    start = next((index for index, line in enumerate(lines) if line), len(lines))
    has_code = any(line and not line.startswith("#") for line in lines)
    return [f"{header}:", *indented(lines[start:] + ([] if has_code else [filler]))]


class StatementWriter(ExpressionWriter):
    annotations: Annotations

    def declaration(self, node: n.Declaration) -> Lines:
        raise NotImplementedError

    def body(self, statements: n.Body) -> Lines:
        lines: Lines = []
        is_open = False  # whether the last line can take a comment
        for statement in statements:
            if isinstance(statement, n.Comment):
                written = list(map(comment, statement.lines)) or [""]
                if statement.is_trailing and is_open:
                    written = [f"{lines.pop()}  {written[0]}"]
            else:
                written = self._statement(statement)
                if written and not isinstance(statement, n.Declaration):
                    written[0] = tagged(written[0], _line_of(statement))
            lines += written
            is_open = len(written) == 1 and not isinstance(statement, n.Comment)
        return lines

    def _suite(self, header: str, statements: n.Body) -> Lines:
        return suite(header, self.body(statements))

    def _statement(self, node: n.Stmt) -> Lines:
        text = self.text
        match node:
            case n.Declare():
                return self._declared(node)
            case n.Evaluate(n.Assign(target, value)):
                return [self._assignment(text(target), value)]
            case n.Evaluate(
                value
            ):  # in parentheses, the formatter gives each link of a chain its line
                written = text(value)
                return [f"({written})" if len(written) > _LINE and _links(value) > 2 else written]
            case n.Return(value):
                return [f"return {text(value)}" if value else "return"]
            case n.Throw(value):
                return [f"raise {text(value)}"]
            case n.Require(condition, detail):
                return [f"assert {text(condition)}" + (f", {text(detail)}" if detail else "")]
            case n.Jump(keyword):
                return [keyword]
            case n.Yield():
                return ["yield"]
        return self._compound(node)

    def _compound(self, node: n.Stmt) -> Lines:
        text = self.text
        match node:
            case n.If():
                return self._chain(node)
            case n.Loop(condition=condition, body=body):
                return self._suite(f"while {text(condition, WALRUS)}", body)
            case n.ForEach(_, variable, iterable, body, second):
                names = ", ".join(each.python for each in (variable, second) if each)
                return self._suite(f"for {names} in {text(iterable)}", body)
            case n.Match(subject, cases):
                suites = (
                    self._suite(f"case {' | '.join(map(text, c.values)) or '_'}", c.body)
                    for c in cases
                )
                return suite(f"match {text(subject)}", [line for lines in suites for line in lines])
            case n.Try():
                return self._try(node)
            case n.With():
                return self._with(node)
            case n.Define(variable, function):
                return self._function(variable.python, function)
            case n.Declaration():
                return self.declaration(node)
        raise AssertionError(f"{type(node).__name__} at line {node.line} has not been lowered")

    def _declared(self, node: n.Declare) -> Lines:
        variable, is_annotated = node.variable, node.is_annotated and not node.variable.is_shared
        kind = f": {self.annotations.of_symbol(variable)}" if is_annotated else ""
        value = f" = {self.text(node.value)}" if node.value else ""
        return [variable.python + kind + value] if kind or value else []

    def _assignment(self, target: str, value: n.Expr) -> str:
        match value:
            case n.Operation(operator, left, right) if (
                operator in _AUGMENTED and self.text(left) == target
            ):
                return f"{target} {operator}= {self.text(right)}"
        return f"{target} = {self.text(value)}"

    def _chain(self, node: n.If) -> Lines:
        lines = self._suite(f"if {self.text(node.condition, WALRUS)}", node.then)
        while len(rest := code(node.otherwise)) == 1 and isinstance(rest[0], n.If):
            lines += self.body(
                tuple(s for s in node.otherwise if isinstance(s, n.Comment) and s.lines)
            )
            node = rest[0]
            first, *inside = self._suite(f"elif {self.text(node.condition, WALRUS)}", node.then)
            lines += [tagged(first, _line_of(node)), *inside]
        return lines + (self._suite("else", node.otherwise) if rest else self.body(node.otherwise))

    def _try(self, node: n.Try) -> Lines:
        lines = self._suite("try", node.body)
        for catch in node.catches:
            classes = (
                catch.classes[0] if len(catch.classes) == 1 else n.Display(catch.classes, "()")
            )
            name = (
                f" as {catch.variable.python}" if catch.variable in locals_in(*catch.body) else ""
            )
            lines += self._suite(f"except {self.text(classes)}{name}", catch.body)
        return lines + (self._suite("finally", node.final) if node.final else [])

    def _with(self, node: n.With) -> Lines:
        items = []
        while True:
            items.append(
                self.text(node.resource) + (f" as {node.variable.python}" if node.variable else "")
            )
            match node.body:
                case [n.With() as node]:
                    continue
            return self._suite(f"with {', '.join(items)}", node.body)

    def _function(self, name: str, function: n.Lambda) -> Lines:
        typed = [f"{p.python}: {self.annotations.of_symbol(p)}" for p in function.parameters]
        returns = "None" if function.returns == VOID else self.annotations.of(function.returns)
        header = f"def {name}({self.parameters(typed, function.captures)}) -> {returns}"
        return suite(header, self.globals_of(function.body) + self.body(function.body))

    def globals_of(self, body: n.Body) -> Lines:
        targets = (each.target for each in find(n.Assign, *body, into_functions=False))
        own = (
            x for x in targets if isinstance(x, n.Attribute) and self.namespace.is_here(x.target)
        )
        names = dict.fromkeys(each.name for each in own)
        return [f"global {', '.join(names)}"] if names else []
