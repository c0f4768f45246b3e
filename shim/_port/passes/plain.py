"""Python's own containers, operators and loops, where no use can tell them from Java's."""

from __future__ import annotations

from dataclasses import replace

from ..analysis.facts import Facts
from ..analysis.flows import made_if_absent
from ..analysis.uses import Use, entry_reads, loop_body_of
from ..model import nodes as n
from ..model.building import local
from ..model.symbols import Label, Variable
from ..model.walking import assigned, code, rebuilt, spliced


def with_idiom(call: n.Call, idiom: str) -> n.Call:
    assert call.signature
    return replace(call, signature=replace(call.signature, idioms=(idiom,))) if idiom else call


def _unboxed(value: n.Expr) -> n.Expr:
    return value.operand if isinstance(value, n.Box) and value.type.is_box else value


class _Lowering:
    def __init__(self, facts: Facts) -> None:
        self._facts, self._found = facts, facts.representations
        self._reads: dict[n.Node, Variable] = {}  # what stands for each `getKey` and `getValue`

    def visit(self, node: n.Node) -> n.Node:
        if variable := self._reads.get(node):
            return local(variable)
        match node:
            case n.ForEach(iterable=view) if self._idiom_of(view) == "items":
                return self._over_pairs(node)
            case n.Evaluate(n.Call() as call) if self._is_loop(call):
                return self._as_loop(call)
        changed = rebuilt(node, self.visit)
        if isinstance(node, n.Call) and isinstance(changed, n.Call):
            changed = self._call(node, changed)
            if node.target in self._found.printed:
                changed = with_idiom(changed, "text_of")
        if (origin := self._found.made.get(node)) and isinstance(changed, n.Expr):
            changed = replace(
                changed, type=replace(changed.type, plain=self._found.name_of(origin))
            )
            if origin.making and isinstance(changed, n.Call):
                changed = with_idiom(self._without_boxes(changed, origin.site), origin.making.idiom)
        if node in self._found.printed and isinstance(changed, n.Expr):
            return n.Retyped(changed, type=replace(changed.type, plain="printed"))
        return changed

    def _idiom_of(self, site: n.Node) -> str:
        return use.idiom if (use := self._found.written.get(site)) else ""

    def _without_boxes(self, call: n.Call, container: n.Expr | None) -> n.Call:
        if container and self._found.takes_unmarked(container):
            return replace(call, arguments=tuple(map(_unboxed, call.arguments)))
        return call

    def _call(self, call: n.Call, changed: n.Call) -> n.Call:
        if (use := self._found.written.get(call)) is None:
            return changed
        if use.idiom == "set_default" and (made := made_if_absent(call)):
            new = self.visit(made)
            assert isinstance(new, n.Expr)
            changed = replace(changed, arguments=(changed.arguments[0], new))
        if use.idiom == "dict_add":
            key, amount, function = changed.arguments
            changed = replace(changed, arguments=(key, _unboxed(amount), function))
        return with_idiom(self._without_boxes(changed, use.value), self._plainest(call, use))

    def _plainest(self, call: n.Call, use: Use) -> str:
        """A view of a caller's list checks the upper bound by itself."""
        is_checked = use.idiom == "item_at" and self._found.is_only_given(use.value)
        return (
            "item"
            if is_checked and self._facts.indexes.is_natural(call.arguments[0])
            else use.idiom
        )

    def _over_pairs(self, loop: n.ForEach) -> n.Node:
        reads, body, pair = entry_reads(loop) or {}, list(loop.body), dict[int, Variable]()
        for statement in code(loop.body):  # the names that the Java gives them
            match statement:
                case n.Declare(variable, n.Call() as read) if read in reads:
                    if reads[read] not in pair and variable not in assigned(*body):
                        pair[reads[read]] = variable
                        body.remove(statement)
                        continue
            break
        for read, part in reads.items():
            if part not in pair:
                pair[part] = self._facts.nulls.holder_of(read, ("key", "value")[part])
            self._reads[read] = pair[part]
        key, value = (pair.get(part) or Variable("_", is_made_up=True) for part in (0, 1))
        return rebuilt(replace(loop, variable=key, second=value, body=tuple(body)), self.visit)

    def _is_loop(self, call: n.Call) -> bool:
        is_loop = loop_body_of(call, self._facts.writes)
        return bool(is_loop) and not self._facts.program.overriders.get(call.method)

    def _as_loop(self, call: n.Call) -> n.Node:
        function = loop_body_of(call, self._facts.writes)
        source = call.target and self.visit(call.target)
        assert function and isinstance(source, n.Expr)
        first, *rest = function.parameters
        source = n.Apply(n.Attribute(source, "items"), is_pure=True) if rest else source
        body = spliced(x for x in map(self.visit, function.body) if isinstance(x, n.Stmt))
        kept = (self.visit(n.Declare(each.variable, each.value)) for each in function.captures)
        loop = n.ForEach(Label(), first, source, body, *rest, line=call.line)
        return n.Block((*(x for x in kept if isinstance(x, n.Stmt)), loop))


def choose_plain(tree: n.ClassDecl, facts: Facts) -> n.ClassDecl:
    return rebuilt(tree, _Lowering(facts).visit)
