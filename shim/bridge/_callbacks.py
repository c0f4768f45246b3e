"""A Python object as Java sees it: a proxy of its interfaces, or a stream."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from .._jdk.lang.objects import hash_code, to_string
from .._jdk.porting.array_types import to_array, typed
from .._jdk.porting.arrays import Array
from .._jdk.porting.marks import with_boxes
from .._jdk.porting.nulls import java_errors
from .._jdk.porting.overloads import overload_name
from .._jdk.util.objects import Objects
from .._runtime.api import naming
from ._classes import short_key
from ._machine import CannotCross, Java

if TYPE_CHECKING:
    from ._crossing import Crossing

_OF_ANY_OBJECT: dict[str, Any] = {
    "equals(Object)": Objects.equals,
    "hashCode()": hash_code,
    "toString()": to_string,
}
_OF_COLLECTIONS: dict[str, Any] = {
    "toArray()": lambda elements: typed(Array(elements), object),
    **dict.fromkeys(("toArray(Object[])", "toArray(IntFunction)"), to_array),
}


class Callback:
    """It lives for as long as Java holds one of its proxies."""

    def __init__(self, crossing: Crossing, value: Any) -> None:
        self._crossing, self.value, self._target = crossing, value, with_boxes(value)
        self.proxies: dict[tuple[str, ...], Any] = {}  # weakly, by what each implements

    def _function(self, key: str) -> Any:
        """None for a default method that the object has not overridden."""
        target, short, machine = self._target, short_key(key), self._crossing.machine
        owner, name = key.partition("(")[0].rpartition(".")[::2]
        lineage = machine.lineage(owner)
        of_ours = _OF_COLLECTIONS if "java.util.Collection" in lineage else {}
        if special := _OF_ANY_OBJECT.get(short) or of_ours.get(short):
            return lambda *arguments: special(target, *arguments)
        overridden = (vars(cls).get("_overridden", {}) for cls in type(target).__mro__)
        if python := next((names[short] for names in overridden if short in names), None):
            found = getattr(target, python)
            return None if getattr(found, "__globals__", {}) is self._crossing.scope else found
        if self._crossing.classes.modelled(owner) is not None:
            python = overload_name(lineage, short) or naming.python_name(name)
            if found := getattr(target, python, None):
                return found
        if machine.member(key).is_abstract:
            if not callable(target):
                raise CannotCross(f"a call of {short} on a {type(target).__name__}")
            return target
        return None

    def call(self, method: Any, arguments: Any) -> Java:
        crossing, key = self._crossing, str(method)
        try:
            with crossing.frame(is_callback=True), java_errors():
                if (function := self._function(key)) is None:
                    return crossing.machine.glue.INHERITED
                member = crossing.machine.member(key)
                given = list(map(crossing.out, arguments, member.parameters[1:]))
                result = function(*given)
                return None if member.result == "void" else crossing.into(result, member.result)
        except BaseException as error:
            return crossing.machine.ref(crossing.error_into(error), is_thrown=True)
