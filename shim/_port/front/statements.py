"""Copies javac's statements, each with its comments, and finds what each jump aims at."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

from ..model import nodes as n
from ..model.building import TRUE, local, named, store
from ..model.symbols import BOOLEAN, Label, Type, Variable, made_up
from ..model.walking import spliced
from .elements import kind_of
from .patterns import PatternReader, as_branches, has_patterns, takes_null

_LOOPS = ("FOR_LOOP", "ENHANCED_FOR_LOOP", "WHILE_LOOP", "DO_WHILE_LOOP")


class _Target(NamedTuple):
    label: Label
    kind: str  # loop, switch or block
    names: tuple[str, ...]
    result: Variable | None


class StatementReader(PatternReader):
    @cached_property
    def _targets(self) -> list[_Target]:
        return []

    @contextmanager
    def _inside(
        self, kind: str, names: tuple[str, ...] = (), result: Variable | None = None
    ) -> Iterator[Label]:
        self._targets.append(_Target(Label("".join(names[:1])), kind, names, result))
        yield self._targets[-1].label
        self._targets.pop()

    def body(self, tree: Any) -> n.Body:
        if tree is None:
            return ()
        if kind_of(tree) != "BLOCK":
            return self.statements([tree])
        return (*self.statements(tree.getStatements()), *self.text.comments_before(self.end(tree)))

    def statements(self, trees: Any) -> n.Body:
        found: list[n.Stmt] = []
        for tree in trees:
            start, end = self.start(tree), self.end(tree)
            found += self.text.comments_before(start) + self.text.gap_before(start) * (end > 0)
            made = replace(self._statement(tree), line=self.text.line(start))
            found += [*self.text.comments_before(end), made]
            found += self.text.comment_after(end) if end > 0 else []
        return spliced(found)

    def _statement(self, tree: Any, names: tuple[str, ...] = ()) -> n.Stmt:
        read = self.expression
        match kind := kind_of(tree):
            case "EXPRESSION_STATEMENT":
                return n.Evaluate(read(tree.getExpression()))
            case "VARIABLE":
                value = tree.getInitializer()
                return n.Declare(self.variable(tree), value and read(value))
            case "RETURN":
                return n.Return(tree.getExpression() and read(tree.getExpression()))
            case "THROW":
                return n.Throw(read(tree.getExpression()))
            case "EMPTY_STATEMENT":
                return n.Block(())
            case "ASSERT":
                return n.Assert(
                    read(tree.getCondition()), tree.getDetail() and read(tree.getDetail())
                )
            case "BREAK" | "CONTINUE":
                return self._jump(kind.lower(), tree.getLabel())
            case "YIELD":
                return self._yield(read(tree.getValue()))
        return self._compound(tree, kind, names)

    def _compound(self, tree: Any, kind: str, names: tuple[str, ...]) -> n.Stmt:
        read = self.expression
        match kind:
            case "IF":
                condition, then = read(tree.getCondition()), self.body(tree.getThenStatement())
                return n.If(condition, then, self.body(tree.getElseStatement()))
            case "BLOCK":
                return n.Block(self.body(tree))
            case "SYNCHRONIZED":
                return n.Block(self.locked(read(tree.getExpression()), self.body(tree.getBlock())))
            case "TRY":
                return self._try(tree)
            case "SWITCH":
                return self._switch(tree, None)
            case "LABELED_STATEMENT":
                return self._labeled(tree.getStatement(), (*names, str(tree.getLabel())))
        if kind in _LOOPS:
            with self._inside("loop", names) as label:
                return self._loop(tree, kind, label)
        return self.class_declaration(tree)

    def locked(self, owner: n.Expr, body: n.Body) -> n.Body:
        return (n.With(n.Apply(named("java:synchronized"), (owner,), is_pure=True), None, body),)

    def _labeled(self, tree: Any, names: tuple[str, ...]) -> n.Stmt:
        if kind_of(tree) in (*_LOOPS, "LABELED_STATEMENT"):
            return self._statement(tree, names)
        with self._inside("block", names) as label:
            return n.Labeled(label, self.body(tree))

    def _jump(self, keyword: str, name: Any) -> n.Jump:
        kinds = ("loop", "switch") if keyword == "break" else ("loop",)
        around = reversed(self._targets)
        fitting = (t for t in around if (t.kind in kinds if name is None else str(name) in t.names))
        return n.Jump(keyword, next(fitting).label)

    def _yield(self, value: n.Expr) -> n.Stmt:
        label, result = next((t.label, t.result) for t in reversed(self._targets) if t.result)
        return n.Block((store(result, value), n.Jump("break", label)))

    def _loop(self, tree: Any, kind: str, label: Label) -> n.Stmt:
        if kind == "ENHANCED_FOR_LOOP":
            variable, source = (
                self.variable(tree.getVariable()),
                self.expression(tree.getExpression()),
            )
            return n.ForEach(label, variable, source, self.body(tree.getStatement()))
        if kind == "DO_WHILE_LOOP":
            body = self.body(tree.getStatement())
            is_over = n.Unary("!", self.expression(tree.getCondition()), type=BOOLEAN)
            return n.Loop(label, (), TRUE, body, (n.If(is_over, (n.Jump("break", label),)),))
        is_for = kind == "FOR_LOOP"
        start = spliced(map(self._statement, tree.getInitializer())) if is_for else ()
        condition = self.expression(tree.getCondition()) if tree.getCondition() else TRUE
        step = spliced(map(self._statement, tree.getUpdate())) if is_for else ()
        return n.Loop(label, start, condition, self.body(tree.getStatement()), step)

    def _try(self, tree: Any) -> n.Stmt:
        resources = [
            (self.expression(r.getInitializer()), self.variable(r))
            if kind_of(r) == "VARIABLE"
            else (self.expression(r), None)
            for r in tree.getResources()
        ]
        body = self.body(tree.getBlock())
        for resource, variable in reversed(resources):
            body = (n.With(resource, variable, body, line=resource.line),)
        catches, final = (
            tuple(map(self._catch, tree.getCatches())),
            self.body(tree.getFinallyBlock()),
        )
        return n.Try(body, catches, final) if catches or final else n.Block(body)

    def _catch(self, tree: Any) -> n.Catch:
        caught, line = tree.getParameter().getType(), self.text.line(self.start(tree))
        choices = caught.getTypeAlternatives() if kind_of(caught) == "UNION_TYPE" else [caught]
        classes = tuple(n.ClassLiteral(self.type(choice), line=line) for choice in choices)
        return n.Catch(classes, self.variable(tree.getParameter()), self.body(tree.getBlock()))

    def switch_value(self, tree: Any, type: Type) -> n.Expr:
        result = made_up("chosen", type)
        return n.SwitchValue(self._switch(tree, result), result)

    def _switch(self, tree: Any, result: Variable | None) -> n.Switch | n.Labeled:
        subject = self.expression(tree.getExpression())
        if has_patterns(tree):
            return self._switch_on_patterns(tree, subject, result)
        with self._inside("switch", result=result) as label:
            cases = tuple(self._case(case, label, result) for case in tree.getCases())
        return n.Switch(label, subject, cases, line=subject.line)

    def _switch_on_patterns(self, tree: Any, subject: n.Expr, result: Variable | None) -> n.Labeled:
        kept = made_up("subject", subject.type)
        value = subject if takes_null(tree) else n.NotNull(subject, type=subject.type)
        with self._inside("switch", result=result) as label:
            cases = [
                (self.case_test(local(kept), case), self._case(case, label, result).body)
                for case in tree.getCases()
            ]
        return as_branches(n.Declare(kept, value, line=subject.line), label, cases)

    def _case(self, tree: Any, label: Label, result: Variable | None) -> n.Case:
        values, rule = self.expressions(tree.getExpressions()), tree.getBody()
        if rule is None:
            return n.Case(values, self.statements(tree.getStatements()), not values)
        if result and kind_of(rule) not in ("BLOCK", "THROW"):
            above = self.text.comments_before(self.start(rule))
            assignment, leaving = spliced([self._yield(self.expression(rule))])
            beside = self.text.comment_after(self.end(tree))
            return n.Case(values, (*above, assignment, *beside, leaving), not values)
        return n.Case(values, (*self.body(rule), n.Jump("break", label)), not values)
