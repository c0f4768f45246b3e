"""Java's syntax tree, from tree-sitter's grammar. Offsets are in UTF-16 units, as the editor's."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

from ...._runtime.api import joined, units
from ..mistakes import STRINGS

MAX_LENGTH = 200_000
# Depth, type, the field of its parent that holds it, start, end, whether named, whether missing.
Row = tuple[int, str, str | None, int, int, bool, bool]


@dataclass(eq=False)
class Node:
    type: str
    role: str | None
    start: int
    end: int
    is_named: bool
    source: str = field(repr=False)
    children: list[Node] = field(default_factory=list, repr=False)

    @property
    def text(self) -> str:
        return joined(self.source[self.start : self.end])

    @property
    def parts(self) -> list[Node]:
        """The children that are no mere keyword or sign."""
        return [child for child in self.children if child.is_named]

    def all(self, role: str) -> list[Node]:
        return [child for child in self.children if child.role == role]

    def get(self, role: str) -> Node | None:
        return next(iter(self.all(role)), None)

    def __getitem__(self, role: str) -> Node:
        return self.all(role)[0]

    def of_type(self, type: str) -> list[Node]:
        return [child for child in self.children if child.type == type]

    @property
    def modifiers(self) -> set[str]:
        return {word.type for each in self.of_type("modifiers") for word in each.children}


class Refusal(Exception):
    """Code that javac refuses, or that the classroom does not run."""

    def __init__(self, node: Node, text: str) -> None:
        super().__init__(text)
        self.node = node


def outside(node: Node, what: str) -> Refusal:
    advice = "It runs builder code only. For whole programs there is `shim port`."
    return Refusal(node, f"The classroom does not have {what}. {advice}")


_NAMES = {
    "lambda_expression": "lambdas",
    "switch_expression": "switch",
    "labeled_statement": "labels",
    "instanceof_expression": "instanceof",
    "class_declaration": "a second class",
    "this": "objects of your own class",
    "super": "objects of your own class",
    "constructor_declaration": "objects of your own class",
}


def unsupported(node: Node) -> Refusal:
    return outside(node, _NAMES.get(node.type) or node.type.replace("_", " ") + "s")


@cache
def _parser() -> Any:
    import tree_sitter
    import tree_sitter_java

    return tree_sitter.Parser(tree_sitter.Language(tree_sitter_java.language()))


def _native_rows(source: str) -> Iterator[Row]:
    tree = _parser().parse(source.encode("utf-16-le", "surrogatepass"), encoding="utf16")
    cursor, depth = tree.walk(), 0
    while True:
        node = cursor.node
        start, end = node.start_byte // 2, node.end_byte // 2
        yield depth, node.type, cursor.field_name, start, end, node.is_named, node.is_missing
        if cursor.goto_first_child():
            depth += 1
            continue
        while not cursor.goto_next_sibling():
            if not cursor.goto_parent():
                return
            depth -= 1


rows_of: Callable[[str], Any] = _native_rows  # the browser puts in its build of the same grammar


def _syntax_error(node: Node) -> Refusal:
    line = node.source[node.start :].partition("\n")[0]
    whole_line = node.source[: node.start].rpartition("\n")[2] + line
    code = re.sub(rf"//.*|{STRINGS}", "", whole_line)
    if illegal := re.search(r"[^\w\x00-\x7f]", code):  # as a web page or a word processor puts in
        name = unicodedata.name(illegal[0], "unnamed").lower()
        return Refusal(node, f"illegal character: '\\u{ord(illegal[0]):04x}' ({name})")
    if line.replace('\\"', "").count('"') % 2:
        return Refusal(node, "unclosed string literal")
    return Refusal(node, f"illegal syntax at `{joined(line[:30]).strip()}`")


def _as_expression(name: Node, role: str | None = None) -> Node:
    """A dotted name that was read as a type."""
    parts = [_as_expression(*each) for each in zip(name.parts, ("object", "field"), strict=False)]
    return replace(name, type="field_access" if parts else "identifier", role=role, children=parts)


def _false_casts(root: Node) -> Iterator[Node]:
    """The grammar takes `(A.B) - c` for a cast, which in Java it is only to a primitive."""
    waiting = [root]
    for node in waiting:
        waiting += node.children
        is_to_class = node.type == "cast_expression" and node["type"].type.endswith(
            "type_identifier"
        )
        if is_to_class and node.source[node["value"].start] in "+-":
            yield node["type"]


def parse(source: str) -> Node:
    text, names = units(source), dict[int, Node]()
    if len(text) > MAX_LENGTH:
        raise outside(Node("", None, 0, 0, False, text), f"room for over {MAX_LENGTH:,} characters")
    while found := list(_false_casts(root := _tree(source, text, names))):
        masked = list(units(source))
        for name in found:  # a numeral stands in for it, and the code is read again
            names[name.start], masked[name.start : name.end] = name, "1" * (name.end - name.start)
        source = joined("".join(masked))
    return root


def _tree(source: str, text: str, names: dict[int, Node]) -> Node:
    open_nodes = [Node("", None, 0, 0, False, text)]
    for depth, type, role, start, end, is_named, is_missing in rows_of(source):
        node = Node(type, role, start, end, is_named, text)
        if start in names and type == "decimal_integer_literal":
            node = _as_expression(names[start], role)
        if is_missing:
            is_at_end = type == "}" and not text[end:].strip()
            wanted = f"<{type}>" if is_named else f"'{type}'"
            raise Refusal(
                node, "reached end of file while parsing" if is_at_end else f"{wanted} expected"
            )
        if type == "ERROR":
            raise _syntax_error(node)
        del open_nodes[depth + 1 :]
        if not type.endswith("_comment"):
            open_nodes[-1].children.append(node)
        open_nodes.append(node)
    return open_nodes[0].children[0]
