"""mutmut's changes to a package.

Its own runner leaves out decorated functions and module level, so only its operators are used.
"""

import difflib
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

import libcst as cst
from copies import ROOT
from mutmut.mutation.mutators import mutation_operators


@dataclass(eq=False)
class Mutant:
    file: str
    module: cst.Module
    node: cst.CSTNode
    replacement: cst.CSTNode

    @cached_property
    def changes(self) -> list[str]:
        old, new = self.module.code.split("\n"), sources([self])[self.file].split("\n")
        return list(difflib.unified_diff(old, new, n=0, lineterm=""))[2:]

    @cached_property
    def lines(self) -> list[str]:
        """Those that a test must run to notice it. A table counts where it is used."""
        statement = next(x for x in self.module.body if self.node in running_nodes(x))
        if isinstance(statement, cst.SimpleStatementLine):
            name = re.match(r"\w*", self.module.code_for_node(statement.body[0]))
            assert name
            return re.findall(rf"(?m)^ +.*\b{name[0]}\b.*", self.module.code)
        return [change[1:] for change in self.changes if change.startswith("-")]


class _Planting(cst.CSTTransformer):
    def __init__(self, planted: list[Mutant]) -> None:
        self._replacements = {mutant.node: mutant.replacement for mutant in planted}

    def on_leave(self, original_node: cst.CSTNode, updated_node: cst.CSTNode) -> cst.CSTNode:
        return self._replacements.get(original_node, updated_node)


def sources(planted: Iterable[Mutant]) -> dict[str, str]:
    """The text of each file that has one of them."""
    by_file = defaultdict[str, list[Mutant]](list)
    for mutant in planted:
        by_file[mutant.file].append(mutant)
    return {file: own[0].module.visit(_Planting(own)).code for file, own in by_file.items()}


def running_nodes(node: cst.CSTNode) -> Iterator[cst.CSTNode]:
    """All but annotations and docstrings."""
    is_docstring = isinstance(node, cst.Expr) and isinstance(node.value, cst.SimpleString)
    if not (is_docstring or isinstance(node, cst.Annotation)):
        yield node
        for child in node.children:
            yield from running_nodes(child)


def mutants(package: str) -> Iterator[Mutant]:
    for path in sorted(ROOT.glob(f"shim/{package}/**/*.py")):
        module = cst.parse_module(path.read_text())
        for node in running_nodes(module):
            for node_type, _, operator in mutation_operators:
                for replacement in operator(node) if isinstance(node, node_type) else ():
                    yield Mutant(str(path.relative_to(ROOT)), module, node, replacement)
