"""The stubs that a port needs in order to call the JVM."""

from __future__ import annotations

from collections import defaultdict
from functools import cached_property

from ..analysis.spelling import free_name, identifier
from ..front.jars import Jars
from ..library.classes import Library, Place
from ..model import nodes as n
from ..model.symbols import ClassInfo, Member, Method, Variable
from . import crossing
from .needs import CONSTRUCTOR, Needs

MODULE = "_bridged"
_TAKEN = {"Any", "Bridge", "Callable", "ClassVar", "Self", "TYPE_CHECKING"}


class Bridged:
    """It notes each class and member that it is asked for."""

    def __init__(self, module: str, needs: Needs, library: Library, jars: Jars) -> None:
        self.module, self.needs, self.jars, self._library = module, needs, jars, library
        self.classes: dict[ClassInfo, str] = {}
        self.members = defaultdict[ClassInfo, dict[Member, str]](
            dict
        )  # with the JVM's name for each

    def is_loose(self, cls: ClassInfo) -> bool:
        """Whether one of the shim's own objects may be of it, and so lack the stub's methods."""
        is_above = cls.name in self.jars.above_ours and not self._library.is_set_aside(cls)
        return is_above or bool(self._library.place(cls))

    def place(self, cls: ClassInfo) -> Place:
        if cls not in self.classes:
            name = "_".join(identifier(each.simple_name) for each in cls.path)
            taken = _TAKEN | set(self.classes.values())
            prefix = (
                "Java" if self._library.place(cls) else cls.package.rpartition(".")[2].capitalize()
            )
            is_free = name not in taken and not self._library.place(cls)
            self.classes[cls] = free_name(name if is_free else prefix + name, taken)
        return Place(self.module, (self.classes[cls],), object, False)

    @cached_property
    def _reflecting(self) -> set[str]:
        return self.jars.reflecting(call.method for call in self.needs.calls)

    def reflects(self, method: Method) -> bool:
        return self.jars.library_of(method.owner) in self._reflecting or self.jars.is_reflection(
            method.owner
        )

    def function(self, call: n.Call, target: n.Expr | None) -> tuple[n.Expr, bool]:
        """What to call, and whether the target is its first argument."""
        method, name = call.method, self.needs.names[call.method]
        crossing.check_call(call, self._library, self.reflects(method))
        stub = self.place(method.owner).expression
        self.members[method.owner].setdefault(method, _java_key(method, call))
        if method.is_constructor:
            return stub if name == CONSTRUCTOR else n.Attribute(stub, name, True), bool(target)
        if target is None or self.is_loose(method.owner):
            return n.Attribute(stub, name, is_fixed=True), bool(target)
        return n.Attribute(target, name), False

    def field(self, node: n.Field) -> n.Expr:
        """The class that has it."""
        variable: Variable = node.variable
        assert variable.owner
        crossing.check_result(node, self._library)
        self.members[variable.owner][variable] = f"{variable.owner.name}.{variable.name}"
        return self.place(variable.owner).expression


def _java_key(method: Method, call: n.Call) -> str:
    """A method of a class that is not public is called by way of one that is."""
    owner, receiver = method.owner, call.target and call.target.type.cls
    around = [owner.outer.type] if method.is_constructor and owner.is_inner and owner.outer else []
    if receiver and not (owner.is_public or method.is_constructor):
        heirs = (x for x in receiver.ancestors.values() if x.is_a(owner.name) and not x.is_own)
        owner = next((each for each in heirs if each.is_public), owner)
    types = ", ".join(each.erased for each in (*around, *method.parameters))
    return f"{owner.name}.{'new' if method.is_constructor else method.name}({types})"
