"""What is known of the library's types."""

from __future__ import annotations

from typing import NamedTuple

from ..model.nodes import Box, Call, Expr, Field, Lambda, Literal, Local, NewArray, Return, This
from ..model.symbols import OBJECT, STRING, ClassInfo, Type
from .classes import PROTOBUF, TEST_ACTIONS

MESSAGE, BUILDER = f"{PROTOBUF}.MessageLite", f"{PROTOBUF}.MessageLite$Builder"
_IMMUTABLE = (
    *(f"java.lang.{name}" for name in "String Number Boolean Character Enum Class Math".split()),
    *("java.nio.file.Path", "java.nio.charset.Charset", "java.util.regex.Pattern"),
    *("java.util.HexFormat", "java.util.Locale", "java.util.Base64$Encoder", "java.nio.ByteOrder"),
    *(MESSAGE, f"{PROTOBUF}.ByteString", f"{PROTOBUF}.Descriptors$GenericDescriptor"),
)
_HOLDERS = ("java.util.Collection", "java.util.Map", "java.util.Map$Entry", "java.util.Optional")
_FUNCTIONAL = (
    *("java.lang.Runnable", "java.util.concurrent.Callable"),
    *("java.util.Comparator", "java.io.FilenameFilter", *TEST_ACTIONS),
    *(f"com.google.common.base.{name}" for name in ("Function", "Predicate", "Supplier")),
)


# Java's text for these tells of its time zones, or of its own insides.
UNPRINTABLE = (
    *("java.util.Date", "java.util.HexFormat", "java.util.regex.Matcher"),
    *(f"java.nio.{kind}Buffer" for kind in ("Short", "Int", "Long", "Float", "Double")),
    *("java.security.MessageDigest", "java.lang.Thread", "java.util.concurrent.Future"),
    *("java.util.concurrent.CountDownLatch", "java.util.concurrent.Semaphore"),
    *("java.util.concurrent.Executor", "java.util.concurrent.locks.Lock", "java.util.Scanner"),
    *("java.io.StreamTokenizer", "java.time.Clock", "java.time.format.DateTimeFormatter"),
    *(f"io.grpc.{name}" for name in "Channel Server CallOptions Deadline MethodDescriptor".split()),
)


def is_functional(cls: ClassInfo) -> bool:
    """Whether any callable stands for this interface of the JDK."""
    return cls.package == "java.util.function" or cls.name in _FUNCTIONAL


def _has_state(enum: ClassInfo, seen: frozenset[ClassInfo] = frozenset()) -> bool:
    """As the one constant of a singleton may."""
    return any(
        not field.is_final
        or not _is_of_immutable_kind(field.type)
        or bool((cls := field.type.cls) and cls not in seen and _has_state(cls, seen | {cls}))
        for field in enum.enum_fields
    )


def is_immutable(type: Type) -> bool:
    return _is_of_immutable_kind(type) and not (type.cls and _has_state(type.cls))


def _is_of_immutable_kind(type: Type) -> bool:
    is_counter = type.name.startswith("java.util.concurrent") or (
        type.is_a("java.lang.Number") and bool(type.cls and type.cls.is_own)
    )
    return type.is_primitive or type.is_box or (type.is_a(*_IMMUTABLE) and not is_counter)


def is_vague(type: Type) -> bool:
    """Whether a value of it may be a plain Python string, number or function."""
    names = ("Object", "Number", "Comparable", "CharSequence")
    return type.name in (*(f"java.lang.{name}" for name in names), "java.io.Serializable")


def is_open(type: Type) -> bool:
    """Whether a value of it may be a collection, though it does not say so."""
    return type.name in (OBJECT.name, "java.io.Serializable")


def is_holder(type: Type) -> bool:
    """Whether it is one of the library's that may be equal to another by its parts."""
    is_librarys = not (type.cls and type.cls.is_own)
    return is_librarys and type.is_a(*_HOLDERS)


def has_rival_equals(type: Type) -> bool:
    """Whether it may matter which of two values, or of their parts, is asked if they are equal."""
    return any(part.cls and part.cls.has_rival_equals for part in type.parts())


def touches_world(node: Expr) -> bool:
    """Files, standard streams, the network, other threads, the clock and chance."""
    if isinstance(node, Field):
        owner = node.variable.owner
        return node.variable.is_outside or bool(owner and owner.name == "java.lang.System")
    if not isinstance(node, Call) or node.method.owner.is_own:
        return False
    return node.effect == "world" and not (node.is_chained and node.signature is None)


def has_steady_hash(type: Type) -> bool:
    """Whether its `hashCode` is the same in each run. That of an enum or a message is not."""
    if type.is_array or type.is_a("java.lang.Enum", "java.lang.Class", MESSAGE, BUILDER):
        return False
    if type.cls and type.cls.is_own and not type.cls.is_interface:
        methods = (m for cls in type.cls.ancestors.values() for m in cls.methods)
        return type.cls.kind == "record" or any(m.name == "hashCode" for m in methods)
    return all(map(has_steady_hash, type.arguments))


class Search(NamedTuple):
    """Which argument of a call is compared by `equals`, and with values of what type."""

    argument: int
    sought: Type
    held: Type


def search_in(call: Call) -> Search | None:
    operands = [*filter(None, [call.target]), *call.arguments]
    if (
        not (call.has("seeks") or call.has("seeks-value") or call.has("compares"))
        or not operands[1:]
    ):
        return None
    holder, sought = (x.type.boxed for x in operands[:2])
    held = [holder] if call.has("compares") else holder.arguments or [OBJECT]
    return Search(int(not call.target), sought, held[-1 if call.has("seeks-value") else 0])


def new_key_in(call: Call) -> Search | None:
    """What a set or a map is to hold, and so compares with its other keys."""
    if not (call.target and call.arguments) or call.method.owner.is_own:
        return None
    is_keyed = call.target.type.is_a("java.util.Set", "java.util.Map")
    is_key = is_keyed and call.method.parameters[0].variable and not call.parameters[0].variable
    return Search(0, call.arguments[0].type, call.parameters[0]) if is_key else None


def never_found(call: Call) -> int | None:
    """The index of a box or a string that is compared with those of another class."""
    if (search := search_in(call)) is None or search.sought.name == search.held.name:
        return None
    types = (search.sought, search.held)
    is_bytes = search.sought.is_array and not (search.held.is_array or is_vague(search.held))
    return search.argument if is_bytes or all(t.is_box or t == STRING for t in types) else None


def fits_exactly(to_array: Call) -> bool:
    """Whether the array that `toArray` is given can only tell it the class of its result."""
    match to_array.target, to_array.arguments:
        case _, [NewArray([Literal(0)]) | NewArray([], [])]:
            return True
        case _, [Lambda(body=[Return(NewArray([Local()]) | Box(NewArray([Local()])))])]:
            return True
        case Local(listed), [NewArray([Call(Local(counted)) as length])]:
            return listed is counted and length.has("size")
        case Field(This(cls), held), [NewArray([Call(Field(This(other), sized)) as length])]:
            return held is sized and cls is other and length.has("size")
    return False
