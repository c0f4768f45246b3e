from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar, TypeVar

from shim.java import (
    OpenEnum,
    at,
    float32,
    foreign,
    initializing,
    java_errors,
    joined,
    run,
    to_string,
    with_boxes,
)
from shim.java.lang import Character, Class, ClassCastException, Long, StringBuilder
from shim.java.util import (
    ArrayList,
    Arrays,
    Collections,
    ConcurrentModificationException,
    HashMap,
    HashSet,
    List,
    Map,
    Objects,
    Set,
    TreeMap,
)
from shim.org.tensorflow.proto import AttrValue, NodeDef, TensorProto

K = TypeVar("K")


class Fields:
    """A field's numbers in generic code, and what else is known only from Java's own
    rules.
    """

    class Word(OpenEnum):
        in_: ClassVar[Fields.Word]
        name_: ClassVar[Fields.Word]
        value_: ClassVar[Fields.Word]
        None_: ClassVar[Fields.Word]
        compareTo_: ClassVar[Fields.Word]
        plain: ClassVar[Fields.Word]

    class Early:
        def __init__(self) -> None:
            print(self.limit())

        def limit(self) -> int:
            return 0

    class Late(Early):
        most: int = 7

        def __init__(self) -> None:
            super().__init__()
            self.most = 7

        def limit(self) -> int:
            return self.most

    @staticmethod
    def kinds(value: object) -> str:
        found = StringBuilder()
        if isinstance(all_ := value, List):
            for x in all_:
                found.append(Class.getSimpleName(Class.of(x))).append(x)
        if isinstance(all_2 := value, Map):
            for x in all_2.values():
                found.append(isinstance(x, Long)).append(x)
        return found.toString()

    @staticmethod
    def hashed(all_: List[K]) -> Set[K]:
        found: Set[K] = HashSet()
        for i in range(len(all_)):
            found.add(all_[i])
        return found

    @staticmethod
    def main(args: Sequence[str]) -> None:
        t = (
            TensorProto.newBuilder()
            .addAllInt64Val([-1, 1 << 32, 5])
            .addAllFloatVal([float32(0.1), 2.5, -(7.0)])
            .build()
        )
        kept: list[object] = []
        kept.append(with_boxes(t.getFloatValList()))
        print(
            joined(
                f"{Fields.kinds(with_boxes(t.getInt64ValList()))}"
                f"{Fields.kinds(at(kept, 0))}"
                f"{Fields.hashed(with_boxes(t.getFloatValList()))}"
                f"{Fields.hashed(with_boxes(t.getInt64ValList()))}"
            )
        )
        print(
            f"{Arrays.toString(Fields.Word.values())}"
            f"{Fields.Word.valueOf('name').ordinal()}"
            f"{Fields.Word.in_.name()}"
        )
        names = HashMap(Map.of(Long(1), "a"))
        one = 1
        print(
            joined(
                f"{to_string(names.get(foreign(1)))}"
                f"{to_string(names.get(Long(1)))}"
                f"{to_string(names.containsValue(foreign(Character.boxed('a'))))}"
                f"{to_string(names.keySet().remove(foreign(1)))}"
                f"{to_string(Objects.equals(Long(one), foreign(1)))}"
                f"{to_string(Objects.equals('a', foreign(Character.boxed('a'))))}"
                f"{to_string(Objects.equals(Long(one), foreign(1)))}"
                f"{Collections.frequency(t.getInt64ValList(), foreign(-1))}"
                f"{to_string(foreign(5) in t.getInt64ValList())}"
                f"{t.getFloatValList().indexOf(foreign(2.5))}"
                f"{ArrayList([Long(0)]).remove(0)}"
            )
        )
        try:
            TreeMap(names, natural=True).get(foreign(1))
        except ClassCastException:
            print("cast")
        Fields.Late()
        node = (
            NodeDef.newBuilder()
            .putAttr("a", AttrValue.getDefaultInstance())
            .putAttr("b", AttrValue.getDefaultInstance())
        )
        try:
            with java_errors():
                for key in node.getAttrMap():
                    node.removeAttr(key)
        except ConcurrentModificationException:
            print(node.getAttrCount())


with initializing(Fields.Word):
    Fields.Word.in_ = Fields.Word.constant("in")
    Fields.Word.name_ = Fields.Word.constant("name")
    Fields.Word.value_ = Fields.Word.constant("value")
    Fields.Word.None_ = Fields.Word.constant("None")
    Fields.Word.compareTo_ = Fields.Word.constant("compareTo")
    Fields.Word.plain = Fields.Word.constant("plain")
if __name__ == "__main__":
    run(Fields.main)
