"""What the page shows of some bytes: the fields in view, a window of bytes, and who wrote each."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ..._runtime.api import Layout
from .origins import Origin
from .outline import Node, Outline

WINDOW = 1024
_LEAD = 16  # bytes that are shown before the chosen field


def _origins(nodes: list[Node], root: Origin) -> Iterator[Origin]:
    found: list[Origin] = []
    for node in nodes:
        holder = nodes[node.parent] if node.parent is not None else None
        outer = root if node.parent is None else found[node.parent]
        if holder and holder.slot and holder.slot.kind == "map":
            origin = outer  # an entry's key and value come with it
        elif holder and holder.slot and holder.slot.type.is_packable:
            origin = (root if holder.parent is None else found[holder.parent]).at(
                node.number, node.key
            )
        else:
            origin = outer.at(node.number if node.slot else -node.number, node.key)
        found.append(origin)
        yield origin


class Scene:
    def __init__(self, data: bytes, layout: Layout | None, origin: Origin | None = None) -> None:
        self.outline, self._origin, self._offset = Outline(data, layout), origin, 0

    def look_at(self, offset: int) -> None:
        self._offset = max(offset - _LEAD, 0) if len(self.outline.walker.data) > WINDOW else 0

    def to_json(self) -> dict[str, Any]:
        outline = self.outline
        data, layout = outline.walker.data, outline.root.layout
        nodes = [
            {k: v for k, v in vars(node).items() if k not in ("key", "slot")}
            for node in outline.nodes
        ]
        if self._origin:
            for node, origin in zip(nodes, _origins(outline.nodes, self._origin), strict=True):
                node["step"] = None if node["page"] else origin.step
        return {
            "type": layout.cls.__qualname__ if layout else None,
            "release": layout.spec.file.pool.release if layout else None,
            "size": len(data),
            "offset": self._offset,
            "bytes": list(data[self._offset : self._offset + WINDOW]),
            "nodes": nodes,
            "isCut": outline.is_cut,
            "fault": outline.fault
            and {"offset": outline.fault.offset, "text": outline.fault.detail},
        }
