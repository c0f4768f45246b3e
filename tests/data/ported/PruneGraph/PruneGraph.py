# Keep what the fetches need, splice out Identity nodes, and write the rest in dependency order. Release 1.1.0.

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from shim.java import Array, accepts, implementing, int32, nonnull, rem, run, to_string
from shim.java.lang import IllegalArgumentException, Integer, Record, String
from shim.java.util import (
    ArrayDeque,
    ArrayList,
    Arrays,
    HashMap,
    HashSet,
    HexFormat,
    List,
    Map,
    Optional,
    Set,
)
from shim.java.util.stream import Collectors, Stream
from shim.org.tensorflow.proto import AttrValue, GraphDef, NodeDef

K = TypeVar("K")
T = TypeVar("T")
V = TypeVar("V")


class PruneGraph:
    @accepts("String, int")
    @dataclass(frozen=True, eq=False)
    class Edge(Record):
        node: str
        port: int

        def __post_init__(self) -> None:
            if not self.node:
                raise IllegalArgumentException("an input has no name")

        @staticmethod
        def parse(input_: str) -> PruneGraph.Edge:
            if String.charAt(input_, 0) == "^":
                return PruneGraph.Edge(String.substring(input_, 1), -1)
            colon = String.lastIndexOf(input_, ":")
            return (
                PruneGraph.Edge(input_, 0)
                if colon < 0
                else PruneGraph.Edge(
                    String.substring(input_, 0, colon),
                    ord(String.charAt(input_, colon + 1)) - ord("0"),
                )
            )

        def text(self) -> str:
            return (
                "^" + self.node
                if self.port < 0
                else self.node
                if self.port == 0
                else f"{self.node}:{self.port}"
            )

    class Pass(Generic[T]):
        @abstractmethod
        def apply(self, value: T) -> T:
            raise NotImplementedError

        @accepts("PruneGraph.Pass<Object>")
        def then(self, next_: PruneGraph.Pass[T]) -> PruneGraph.Pass[T]:
            return implementing(PruneGraph.Pass, apply=lambda value: next_.apply(self.apply(value)))

    _byName: Map[str, NodeDef]
    _spliced: int = 0

    def __init__(self, graph: GraphDef) -> None:
        self._byName = HashMap(4)
        for n in graph.getNodeList():
            self._byName[n.getName()] = n

    class Splicer(Pass["NodeDef"]):
        def __init__(self, outer: PruneGraph) -> None:
            self._outer = outer

        @accepts("NodeDef")
        def apply(self, value: NodeDef) -> NodeDef:
            out = value.toBuilder().clearInput()
            for input_ in value.getInputList():
                edge = PruneGraph.Edge.parse(input_)
                while edge.port >= 0 and self._outer._byName.get(edge.node).getOp() == "Identity":
                    edge = PruneGraph.Edge.parse(self._outer._byName.get(edge.node).getInput(0))
                    self._outer._spliced = int32(self._outer._spliced + 1)
                out.addInput(edge.text())
            return out.build()

    def needed(self, *fetches: str) -> Set[str]:
        fetches2 = Array(fetches)
        seen: Set[str] = HashSet()
        stack = ArrayDeque(Arrays.as_list(fetches2))
        while True:
            name = stack.pop()
            if not seen.add(name):
                if not stack:
                    break
                continue
            (
                self._byName.get(name)
                .getInputList()
                .stream()
                .map(PruneGraph.Edge.parse)
                .map(lambda x: x.node)
                .forEach(stack.push)
            )
            if not stack:
                break
        return seen

    def ordered(self, keep: Set[str]) -> list[NodeDef]:
        waiting = HashSet(keep)
        order: list[NodeDef] = []
        while waiting:
            it = waiting.iterator()
            while it.hasNext():
                node = self._byName.get(it.next())
                next_candidates = False
                for input_ in node.getInputList():
                    if PruneGraph.Edge.parse(input_).node in waiting:
                        next_candidates = True
                        break
                if next_candidates:
                    continue
                order.append(node)
                it.remove()
        return order

    @staticmethod
    def largest(map_: Map[K, V]) -> Optional[K]:
        return map_.entrySet().stream().max(Map.Entry.comparingByValue()).map(lambda x: x.getKey())

    @staticmethod
    def main(args: Sequence[str]) -> None:
        rows: list[Array[str]] = [
            Array(["pixels", "Placeholder"]),
            Array(["labels", "Placeholder"]),
            Array(["dense/kernel", "Const"]),
            Array(["dense/bias", "Const"]),
            Array(["ready", "NoOp"]),
            Array(["dense/kernel/read", "Identity", "dense/kernel"]),
            Array(["halves", "Split", "pixels"]),
            Array(["right", "Identity", "halves:1"]),
            Array(["right/again", "Identity", "right"]),
            Array(["dense/MatMul", "MatMul", "right/again", "dense/kernel/read", "^ready"]),
            Array(["skip/MatMul", "MatMul", "halves", "dense/kernel/read"]),
            Array(["dense/Add", "AddV2", "dense/MatMul", "dense/bias"]),
            Array(["logits", "AddV2", "dense/Add", "skip/MatMul"]),
            Array(["scores", "Softmax", "logits"]),
            Array(["top", "ArgMax", "logits"]),
            Array(["loss", "Sub", "labels", "scores"]),
            Array(["train", "NoOp", "^loss"]),
        ]
        source = GraphDef.newBuilder()
        for row in rows:
            (
                source.addNodeBuilder()
                .setName(row[0])
                .setOp(row[1])
                .addAllInput(Arrays.as_list(row).subList(2, len(row)))
            )
        tool = PruneGraph(source.build())

        class _Pass(PruneGraph.Pass["NodeDef"]):
            _placed: int

            def __init__(self) -> None:
                self._placed = 0

            @accepts("NodeDef")
            def apply(self, value: NodeDef) -> NodeDef:
                if value.getOp() == "MatMul":
                    value2 = value.toBuilder()
                    old = self._placed
                    self._placed = int32(self._placed + 1)
                    return value2.setDevice(f"/gpu:{rem(old, 2)}").build()
                else:
                    return value

        passes = PruneGraph.Splicer(tool).then(_Pass())
        tool._byName.replaceAll(lambda name, node: passes.apply(node))
        keep = tool.needed("scores", "top")
        order = tool.ordered(keep)

        readers: Map[str, int] = HashMap()
        byPort: Map[int, List[PruneGraph.Edge]] = HashMap()
        for node in order:
            for input_ in node.getInputList():
                edge = PruneGraph.Edge.parse(input_)
                readers.merge(edge.node, 1, lambda a, b: Integer.sum(nonnull(a), nonnull(b)))
                if edge.port != 0:
                    byPort.computeIfAbsent(edge.port, lambda p: ArrayList()).add(edge)
        ops = Stream(order).collect(Collectors.groupingBy(NodeDef.getOp, Collectors.counting()))
        stats = NodeDef.newBuilder().setName("stats").setOp("NoOp")
        for op, count in ops.items():
            stats.putAttr(
                "_n_" + to_string(op), AttrValue.newBuilder().setI(nonnull(count)).build()
            )
        pruned = GraphDef.newBuilder().addAllNode(order).addNode(stats).build()

        print("dropped " + to_string([n for n in tool._byName.keySet() if not keep.contains(n)]))
        print(
            "order "
            + to_string(
                Stream(order).map(NodeDef.getName).collect(Collectors.joining(" > ", "[", "]"))
            )
        )
        print(f"readers {readers}, busiest {to_string(PruneGraph.largest(readers).orElse(None))}")
        print(f"ports {byPort}, ops {ops}, spliced {tool._spliced}")
        print(HexFormat.of().formatHex(pruned.toByteArray()))


if __name__ == "__main__":
    run(PruneGraph.main)
