"""Where the text parser found each field, for callers that ask."""

from __future__ import annotations

from typing import ClassVar, TypeAlias, TypeVar

from ...._jdk.lang.integers import int32
from ...._jdk.lang.objects import JavaObject
from ...._jdk.lang.throwables import IllegalArgumentException
from ...._jdk.public import public
from ...._jdk.util.containers import JavaList
from ...descriptors.descriptors import FieldDescriptor
from ...schema.naming import PROTOBUF_PACKAGE

T = TypeVar("T")


@public(PROTOBUF_PACKAGE)
class TextFormatParseLocation(JavaObject):
    """A line and a column, both counted from 0."""

    EMPTY: ClassVar[TextFormatParseLocation]

    def __init__(self, line: int, column: int) -> None:
        self._place = (line, column)

    def getLine(self) -> int:
        return self._place[0]

    def getColumn(self) -> int:
        return self._place[1]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, TextFormatParseLocation) and self._place == other._place

    def __hash__(self) -> int:
        return int32((31 + self._place[0]) * 31 + self._place[1])

    def __repr__(self) -> str:
        return "ParseLocation{{line={}, column={}}}".format(*self._place)


TextFormatParseLocation.EMPTY = TextFormatParseLocation(-1, -1)


@public(PROTOBUF_PACKAGE, "TextFormatParseInfoTree.Builder")
class TreeBuilder:
    def __init__(self) -> None:
        self._locations: dict[FieldDescriptor, list[TextFormatParseLocation]] = {}
        self._children: dict[FieldDescriptor, list[TreeBuilder]] = {}

    def setLocation(self, field: FieldDescriptor, location: TextFormatParseLocation) -> TreeBuilder:
        self._locations.setdefault(field, []).append(location)
        return self

    def getBuilderForSubMessageField(self, field: FieldDescriptor) -> TreeBuilder:
        self._children.setdefault(field, []).append(TreeBuilder())
        return self._children[field][-1]

    def build(self) -> TextFormatParseInfoTree:
        return TextFormatParseInfoTree(self)


def _at(items: JavaList[T], index: int, field: FieldDescriptor | None) -> T:
    if not 0 <= index < len(items):
        name = field.getName() if field else "<null>"
        raise IllegalArgumentException(f"Illegal index field: {name}, index {index}")
    return items[index]


@public(PROTOBUF_PACKAGE)
class TextFormatParseInfoTree:
    Builder: TypeAlias = TreeBuilder

    def __init__(self, source: TreeBuilder) -> None:
        self._locations = {field: list(found) for field, found in source._locations.items()}
        self._children = {f: [b.build() for b in found] for f, found in source._children.items()}

    @staticmethod
    def builder() -> TreeBuilder:
        return TreeBuilder()

    def getLocations(self, field: FieldDescriptor) -> JavaList[TextFormatParseLocation]:
        return JavaList(self._locations.get(field, ()))

    def getLocation(self, field: FieldDescriptor, index: int) -> TextFormatParseLocation:
        return _at(self.getLocations(field), index, field)

    def getNestedTrees(self, field: FieldDescriptor) -> JavaList[TextFormatParseInfoTree]:
        return JavaList(self._children.get(field, ()))

    def getNestedTree(self, field: FieldDescriptor, index: int) -> TextFormatParseInfoTree:
        return _at(self.getNestedTrees(field), index, field)
