"""Bytes fields that hold a message: those of an `Any`, some of TensorFlow's, and the user's."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from ..._runtime.api import Layout, MessageSpec, Slot, Span, Walker, class_of, lazy
from .._files import layout_of_class, parses, types_near

MAX_HOST_DEPTH = 50  # a message inside bytes may itself be 100 deep
_ANY_VALUE = "google.protobuf.Any.value"
_KNOWN = {
    f"tensorflow.{field}": f"tensorflow.{message}"
    for field, message in {
        "DebuggedGraph.original_graph_def": "GraphDef",
        "DebuggedGraph.instrumented_graph_def": "GraphDef",
        "Event.graph_def": "GraphDef",
        "Event.meta_graph_def": "MetaGraphDef",
        "TaggedRunMetadata.run_metadata": "RunMetadata",
        "data.DataServiceMetadata.element_spec": "StructuredValue",
        "data.experimental.DistributedSnapshotMetadata.element_spec": "StructuredValue",
    }.items()
}


def _is_named(slot: Slot, name: str) -> bool:
    field = slot.field
    owner = field.full_name.removesuffix(field.name)
    return any(f".{owner}{own}".endswith(f".{name}") for own in (field.name, field.json_name))


def _at_path(layout: Layout, path: str) -> Slot | None:
    slot = None
    for name in path.split("."):
        holder = layout if slot is None else slot.value.child if slot.value.is_message else None
        if holder is None or (slot := holder.by_name.get(name)) is None:
            return None
    return slot


class Embedded:
    """`named` has the class that each of the user's fields holds."""

    def __init__(self, root: Layout, named: Mapping[str, type] | None = None) -> None:
        self._root = root
        self._named: dict[Slot, Any] = {}
        for name, cls in (named or {}).items():
            layout_of_class(cls)
            self._named |= dict.fromkeys(self._bytes_fields(name), cls)

    @lazy
    def _types(self) -> dict[str, MessageSpec]:
        return types_near(self._root)

    def _bytes_fields(self, name: str) -> list[Slot]:
        """By a path from the top, or by a field's name with as much before it as is needed."""
        layouts = [class_of(spec)._layout for spec in self._types.values()]
        slots = [slot for layout in layouts for slot in layout.slots if _is_named(slot, name)]
        direct = _at_path(self._root, name)
        found = [s.value for s in ([direct] if direct else slots) if s.value.type.name == "bytes"]
        if not found:
            raise ValueError(f"The schema has no bytes field named {name!r}.")
        return found

    def layout(self, walker: Walker, span: Span, siblings: Iterable[Span]) -> Layout | None:
        """That of the message in a bytes field, if it has one and Java would read it."""
        slot = span.slot
        if slot is None or slot.type.name != "bytes":
            return None
        cls, name = self._named.get(slot), _KNOWN.get(slot.field.full_name)
        if slot.field.full_name == _ANY_VALUE:
            urls = [walker.data[s.body : s.end] for s in siblings if s.slot and s.number == 1]
            name = urls[-1].decode(errors="replace").rpartition("/")[2] if urls else None
        if cls is None and name and name in self._types:
            cls = class_of(self._types[name])
        return cls._layout if cls and parses(walker.data[span.body : span.end], cls) else None
