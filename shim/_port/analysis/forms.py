"""What a class, a getter and `toString` become in Python: plain where nothing needs Java's form."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from ..model import nodes as n
from ..model.symbols import OBJECT, VOID, ClassInfo, Method, Type, Variable
from ..model.walking import code, walk
from ..testing import junit
from .program import chained_call

if TYPE_CHECKING:
    from .facts import Facts

DUNDERS = {"toString": "__str__", "equals": "__eq__", "hashCode": "__hash__"}
_MARKERS = (OBJECT.name, "java.io.Serializable")


def property_of(method: Method) -> str:
    """`maxSize` for `getMaxSize` or `setMaxSize`. `isEmpty` stays."""
    found = re.fullmatch(r"(?:get|set)([A-Z]\w*)", method.name)
    return (
        found[1][0].lower() + found[1][1:]
        if found and not found[1][:2].isupper()
        else (found[1] if found else method.name)
    )


def _accessed(declared: n.MethodDecl) -> Variable | None:
    """The field, where the method only gives it or only sets it."""
    method = declared.method
    match code(declared.body), declared.parameters:
        case [n.Return(n.Field(n.This(cls), field))], []:
            is_named = bool(re.match("(get|is)[A-Z]", method.name)) or method.name == field.name
            is_plain = is_named and field.type == method.returns
        case [n.Evaluate(n.Assign(n.Field(n.This(cls), field), n.Local(given)))], [parameter]:
            is_named = bool(re.match("set[A-Z]", method.name))
            is_plain = is_named and given is parameter and field.type == given.type
        case _:
            return None
    return field if is_plain and cls is field.owner is method.owner and field.is_private else None


def find_attributes(cls: ClassInfo, facts: Facts) -> Iterator[tuple[Method, Variable]]:
    program, found = facts.program, dict[tuple[Variable, bool], Method]()
    for declared in program.declared(cls, n.MethodDecl):
        method = declared.method
        is_free = not (program.family_of[method][1:] or facts.library.outside.is_replaced(method))
        if (
            is_free
            and not method.annotations[: junit.has_tests(cls)]
            and (field := _accessed(declared))
        ):
            found.setdefault((field, method.returns == VOID), method)
    for (field, _), method in found.items():
        if (getter := found.get((field, False))) and (getter.is_public or not method.is_public):
            yield method, field


def _set_by(constructor: n.MethodDecl) -> list[Variable] | None:
    """The field for each parameter, if it does nothing else."""
    fields: dict[Variable, Variable] = {}
    for statement in code(constructor.body)[bool(chained_call(constructor)) :]:
        match statement:
            case n.Evaluate(n.Assign(n.Field(n.This(), field), n.Local(given))) if (
                given not in fields
            ):
                fields[given] = field
            case _:
                return None
    is_each = fields.keys() == {*constructor.parameters}
    is_each = is_each and all(given.type == field.type for given, field in fields.items())
    return [fields[each] for each in constructor.parameters] if is_each else None


def value_fields(cls: ClassInfo, facts: Facts) -> list[Variable] | None:
    """In the constructor's order, for a class that only holds values which never change."""
    program = facts.program
    fields = [x.variable for x in program.declared(cls, n.FieldDecl) if not x.variable.is_static]
    shown = {method.attribute for method in cls.methods}
    is_alone = program.heirs[cls] == [cls] and all(x.is_interface for x in cls.parents[1:])
    match program.constructors(cls):
        case [only] if cls.parents[0].name == OBJECT.name and not only.method.is_varargs:
            is_plain = is_alone and not (cls.is_inner or cls.is_local or cls in facts.statics.lazy)
            are_open = all(x.is_final and (x in shown or not x.is_private) for x in fields)
            is_set_late = program.initializers(cls, False) or only.failure
            return _set_by(only) if fields and is_plain and are_open and not is_set_late else None
    return None


def _named_by_annotations(method: Method) -> list[Type]:
    values = (value for each in method.annotations for _, value in each.values)
    parts = (part for value in values for part in (value if isinstance(value, tuple) else [value]))
    return [part for part in parts if isinstance(part, Type)]


def classes_as_values(facts: Facts) -> set[ClassInfo | None]:
    """Those that the program needs as a type or as an object."""
    found = set[ClassInfo | None]()
    for node in walk(*(unit.declaration for unit in facts.program.units)):
        match node:
            case n.ClassLiteral(type) | n.InstanceOf(tested=type):
                types = [type]
            case n.MethodDecl(method):
                types = [*method.parameters, method.returns, *_named_by_annotations(method)]
            case n.FieldDecl(variable) | n.Declare(variable):
                types = [variable.type]
            case _:
                types = [node.type] if isinstance(node, n.Expr) else []
        found.update(part.cls for type in types for part in type.parts())
    return found


def can_be_module(cls: ClassInfo, facts: Facts) -> bool:
    program = facts.program
    fields, methods = program.declared(cls, n.FieldDecl), cls.methods
    is_static = all(x.is_static for x in methods) and all(x.variable.is_static for x in fields)
    is_alone = program.heirs[cls] == [cls] and all(x.name in _MARKERS for x in cls.parents)
    needs_class = any(field.variable.is_settable or field.failure for field in fields)
    # A nested class would not learn that the module's initializer has failed.
    needs_class |= bool(cls.member_classes) and facts.statics.may_fail(cls)
    needs_class |= any(each.is_inner for each in cls.member_classes) or junit.has_tests(cls)
    is_top = cls.kind == "class" and cls.nesting == "top_level" and not cls.library
    return is_top and is_static and is_alone and bool(fields or methods) and not needs_class


def root_of(cls: ClassInfo) -> ClassInfo | None:
    """Its highest superclass, where that is the program's own and extends only `Object`."""
    above = cls.parents[0] if cls.kind == "class" and cls.parents else None
    if above is None or not above.is_own:
        return cls if above and above.name == OBJECT.name else None
    return root_of(above)


def _calls_objects_own(classes: list[ClassInfo], facts: Facts) -> bool:
    for call in (x for cls in classes for x in walk(facts.program.classes[cls])):
        if isinstance(call, n.Call) and call.method.owner.name == OBJECT.name:
            is_super = isinstance(call.target, n.This) and call.target.is_super
            if call.method.name == "clone" or (is_super and call.method.is_objects_own):
                return True
    return False


def objects_own_of(root: ClassInfo, facts: Facts) -> list[Method] | None:
    """The `toString`, `equals` and `hashCode` below it. None, if more is needed of `Object`."""
    classes = facts.program.heirs[root]
    above = {each for cls in classes for each in cls.ancestors.values()} - {*classes}
    is_asked = any(method.is_objects_own for each in above for method in each.methods)
    is_cloned = any(each.name == "java.lang.Cloneable" for each in above)
    if is_asked or is_cloned or _calls_objects_own(classes, facts):
        return None
    return [method for cls in classes for method in cls.methods if method.is_objects_own]


def can_be_dunders(methods: list[Method], facts: Facts) -> bool:
    """Python drops the hash of a class that only has `__eq__`, and `__str__` cannot give null."""
    names = {(method.owner, method.name) for method in methods}
    has_hashes = all((owner, "hashCode") in names for owner, name in names if name == "equals")
    is_in_jvm = any(facts.library.outside.has(x) for m in methods for x in m.owner.parents)
    gives_null = any(facts.own_nulls.is_nullable(method) for method in methods)
    return has_hashes and not (gives_null or is_in_jvm)
