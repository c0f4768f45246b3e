# Edit a frozen graph in place. Snapshots, builder lists, detached sub-builders, messages as set members.

from __future__ import annotations

from collections.abc import Sequence

from shim.java import run, to_string
from shim.java.lang import String
from shim.java.util import HashSet, HexFormat
from shim.org.tensorflow.proto import (
    AttrValue,
    DataType,
    GraphDef,
    GraphDefOrBuilder,
    NodeDef,
)


class GraphSurgery:
    @staticmethod
    def hex(b: bytes) -> str:
        return HexFormat.of().formatHex(b)

    @staticmethod
    def names(g: GraphDefOrBuilder) -> list[str]:
        return [x.getName() for x in g.getNodeList()]

    @staticmethod
    def main(args: Sequence[str]) -> None:
        f32 = AttrValue.newBuilder().setType(DataType.DT_FLOAT).build()
        draft = GraphDef.newBuilder()
        stencil = NodeDef.newBuilder().setOp("Placeholder").putAttr("dtype", f32)
        draft.addNode(stencil.setName("left"))
        draft.addNode(stencil.setName("right"))
        (
            draft.addNodeBuilder()
            .setName("sum")
            .setOp("AddV2")
            .addAllInput(["left", "right"])
            .putAttr("T", f32)
        )
        draft.getVersionsBuilder().setProducer(1882).addBadConsumers(-7)
        frozen = GraphDef.parseFrom(draft.build().toByteArray())
        print(f"{to_string(GraphSurgery.names(frozen))} {GraphSurgery.hex(frozen.toByteArray())}")

        edit = frozen.toBuilder()
        ready = (
            edit.getNodeBuilderList()
            .stream()
            .filter(lambda n: n.getName() == "ready")
            .findFirst()
            .orElseGet(lambda: edit.addNodeBuilder().setName("ready").setOp("NoOp"))
        )
        before = edit.build()
        ready.addInput("^sum")
        for n in edit.getNodeBuilderList():
            if n.containsAttr("dtype"):
                n.setDevice("/cpu:0")
        print(
            f"inputs before {before.getNode(3).getInputCount()} now "
            f"{edit.getNode(3).getInputCount()}"
        )
        print(
            f"frozen device <{frozen.getNode(0).getDevice()}> edited <"
            f"{edit.getNode(0).getDevice()}>"
        )

        right = edit.getNodeBuilder(1)
        edit.setNode(1, NodeDef.newBuilder(frozen.getNode(1)).setName("bias").setOp("Const"))
        right.setName("ghost")
        edit.getNodeBuilder(2).setInput(1, "bias")
        edit.addNode(0, NodeDef.newBuilder().setName("head").build())
        print(to_string(GraphSurgery.names(edit)))
        edit.removeNode(0)
        versions = edit.getVersionsBuilder()
        edit.clearVersions()
        versions.setProducer(1)
        print("versions kept" if edit.hasVersions() else "versions gone")
        after = edit.build()

        old = HashSet(before.getNodeList())
        print(
            "shared with frozen "
            + str(
                frozen.getNodeList().stream().filter(lambda x, *, target=old: x in target).count()
            )
        )
        print(
            "shared with after "
            + str(after.getNodeList().stream().filter(lambda x, *, target=old: x in target).count())
        )
        print(f"index of sum {before.getNodeList().indexOf(frozen.getNode(2))}")
        print(
            f"sum reads {after.getNode(2).getInputList()} "
            f"{String.join('+', after.getNode(2).getInputList())}"
        )
        print(GraphSurgery.hex(after.toByteArray()))
        print(after, end="")


if __name__ == "__main__":
    run(GraphSurgery.main)
