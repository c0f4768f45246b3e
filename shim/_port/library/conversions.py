"""Java's conversions of one value: widening, boxing and unboxing."""

from __future__ import annotations

from ..model import nodes as n
from ..model.symbols import BOOLEAN, CHAR, INT, Type
from .traits import is_holder, is_open, is_vague

_UNMARKED = ("int", "double", "boolean")  # a plain Python value is taken for one of these boxes
_UNKNOWN = Type("java.lang.Object", wildcard="?")


def promoted(*types: Type) -> Type:
    names = [type.unboxed.name for type in types]
    return next(
        (Type(name) for name in ("boolean", "double", "float", "long") if name in names), INT
    )


def _unboxed(value: n.Expr, wanted: Type) -> n.Expr:
    if value.type.is_primitive:
        return value
    if not value.type.is_box:
        value = n.Cast(value, type=wanted.boxed, line=value.line)
    return n.NotNull(value, type=value.type.unboxed, line=value.line)


def _numbers_in(type: Type) -> list[str]:
    return [
        a.name for a in type.arguments if a.unboxed.name in ("long", "float") and not a.variable
    ]


def _loses_element_type(source: Type, declared: Type) -> bool:
    is_container = (
        source.is_a("java.lang.Iterable", "java.util.Map")
        and source.cls
        and source.cls.is_interface
    )
    return bool(is_container and len(_numbers_in(source)) > len(_numbers_in(declared)))


def _forgets_its_element(source: Type, declared: Type) -> bool:
    """Whether an array of objects goes where its element's class is not known."""
    if not source.is_array or source.element.is_primitive or source.element.variable:
        return False
    return is_vague(declared) or (
        declared.is_array and declared.element.name != source.element.name
    )


def converted(value: n.Expr, target: Type, declared: Type | None = None) -> n.Expr:
    """`declared` is the target as the receiving side knows it, such as a type variable."""
    if target.is_primitive or (target.is_box and value.type.is_primitive):
        value = _unboxed(value, target)
        if value.type != target.unboxed:
            value = n.Cast(value, True, type=target.unboxed, line=value.line)
    primitive, declared = value.type.unboxed, declared or target
    if _loses_element_type(value.type, declared):
        return n.Box(value, type=value.type, line=value.line)
    if primitive.is_primitive and primitive.name not in _UNMARKED:
        is_known = declared.unboxed.is_primitive and not declared.variable
        if not is_known:
            is_mixed = is_vague(target) and not target.variable
            return n.Box(value, is_mixed, type=primitive.boxed, line=value.line)
    if _forgets_its_element(value.type, declared):
        return n.Box(value, type=value.type, line=value.line)
    return value


def _holds_boxes(type: Type) -> bool:
    marked = (a for a in type.arguments if a.is_box and a.unboxed.name not in _UNMARKED)
    return type.is_a("java.util.Collection") and any(not a.variable for a in marked)


def _pythons_types(type: Type) -> set[str]:
    """Which of the two that stand for several of Java's classes a value of it may have."""
    if type.unboxed == CHAR or type.name in ("java.lang.String", "java.lang.CharSequence"):
        return {"str"}
    if type.name == "java.lang.Number" or (type.is_box and type.unboxed != BOOLEAN):
        return {"number"}
    return {"str", "number"} if is_vague(type) else set()


def may_be_other_boxes(first: Type, second: Type) -> bool:
    """Whether they may be of two classes, as `1` and `1L` are, that Python takes for equal."""
    is_fixed = not is_vague(first) or (first.variable and not (first.wildcard or second.wildcard))
    may_meet = _pythons_types(first) & _pythons_types(second)
    return bool(may_meet) and not (is_fixed and first == second)


def among_objects(value: n.Expr) -> n.Expr:
    return n.Box(value, True, type=value.type) if _holds_boxes(value.type) else value


def _parts_of(holder: Type, count: int) -> tuple[Type, ...]:
    """Of a raw type, or of one that may be anything, they are unknown."""
    return holder.arguments if len(holder.arguments) == count else (_UNKNOWN,) * count


def may_hold_other_boxes(first: Type, second: Type) -> bool:
    """Whether they may be equal but for the classes of boxes that they hold, at any depth."""
    types = first, second
    if not all(is_open(each) or is_holder(each) for each in types):
        return False
    if all(map(is_open, types)):
        return may_be_other_boxes(first, second)
    count = max(len(first.arguments), len(second.arguments), 1)
    pairs = zip(_parts_of(first, count), _parts_of(second, count), strict=True)
    return any(may_be_other_boxes(*pair) or may_hold_other_boxes(*pair) for pair in pairs)


def compared_with(value: n.Expr, other: Type) -> n.Expr:
    """For the side whose `equals` is asked."""
    is_unsure = may_hold_other_boxes(value.type, other) and not isinstance(value, n.This)
    return n.Box(value, True, type=value.type, line=value.line) if is_unsure else value
