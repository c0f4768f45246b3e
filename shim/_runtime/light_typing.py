"""`typing` for checkers, and stand-ins at run time.

Importing `typing` and `collections` takes as long as starting Python, and mostly we only annotate.
"""

from types import GenericAlias

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
    from typing import (
        Any,
        ClassVar,
        Generic,
        Literal,
        NoReturn,
        Protocol,
        TextIO,
        TypeAlias,
        TypeVar,
        overload,
    )

    from typing_extensions import Self, dataclass_transform
else:

    class Generic:
        __slots__ = ()
        __class_getitem__ = classmethod(GenericAlias)

    class _Annotation:
        """No class, so that `isinstance` fails loudly. For that, import `collections.abc`."""

        def __getitem__(self, arguments):
            return Any

    def TypeVar(name, **options):
        return Any

    def overload(function):
        return function

    def dataclass_transform(**options):
        return overload

    Any = NoReturn = Protocol = Self = TextIO = TypeAlias = object
    Callable = ClassVar = Iterable = Iterator = Literal = Mapping = Sequence = _Annotation()

__all__ = [
    "TYPE_CHECKING",
    "Any",
    "Callable",
    "ClassVar",
    "Generic",
    "Iterable",
    "Iterator",
    "Literal",
    "Mapping",
    "NoReturn",
    "Protocol",
    "Self",
    "Sequence",
    "TextIO",
    "TypeAlias",
    "TypeVar",
    "dataclass_transform",
    "overload",
]
