# Keep what the fetches need, splice out Identity nodes, and write the rest in dependency order. Release 1.1.0.

from __future__ import annotations

from abc import abstractmethod
from dataclasses import dataclass
from typing import Generic, TypeVar

from shim.java import Array, accepts, implementing, int32, nonnull, rem, run, to_string
from shim.java.lang import IllegalArgumentException, Integer, Object, Record, String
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
from shim.java.util.stream import Collectors
from shim.org.tensorflow.proto import AttrValue, GraphDef, NodeDef

K = TypeVar("K")
T = TypeVar("T")
V = TypeVar("V")


class PruneGraph(Object):
    @accepts("String, int")
    @dataclass(frozen=True, eq=False)
    class Edge(Record):
        node: str
        port: int

        def __post_init__(self) -> None:
            if not self.node:
                raise IllegalArgumentException("an input has no name")

        @staticmethod
        def parse(input: str) -> PruneGraph.Edge:
            if String.charAt(input, 0) == "^":
                return PruneGraph.Edge(String.substring(input, 1), -1)
            colon = String.lastIndexOf(input, ":")
            return (
                PruneGraph.Edge(input, 0)
                if colon < 0
                else PruneGraph.Edge(
                    String.substring(input, 0, colon),
                    ord(String.charAt(input, colon + 1)) - ord("0"),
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
        def then(self, next: PruneGraph.Pass[T]) -> PruneGraph.Pass[T]:
            return implementing(PruneGraph.Pass, apply=lambda value: next.apply(self.apply(value)))

    byName: Map[str, NodeDef]
    spliced: int = 0

    def __init__(self, graph: GraphDef) -> None:
        self.byName = HashMap(4)
        graph.getNodeList().forEach(lambda n: self.byName.put(n.getName(), n))

    class Splicer(Object, Pass):
        def __init__(self, outer: PruneGraph) -> None:
            self._outer = outer

        @accepts("NodeDef")
        def apply(self, node: NodeDef) -> NodeDef:
            out = node.toBuilder().clearInput()
            for input in node.getInputList():
                edge = PruneGraph.Edge.parse(input)
                while edge.port >= 0 and self._outer.byName.get(edge.node).getOp() == "Identity":
                    edge = PruneGraph.Edge.parse(self._outer.byName.get(edge.node).getInput(0))
                    self._outer.spliced = int32(self._outer.spliced + 1)
                out.addInput(edge.text())
            return out.build()

    def needed(self, *fetches: str) -> Set[str]:
        fetches = Array(fetches)
        seen = HashSet()
        stack = ArrayDeque(Arrays.as_list(fetches))
        while True:
            name = stack.pop()
            if not seen.add(name):
                if stack.isEmpty():
                    break
                continue
            (
                self.byName.get(name)
                .getInputList()
                .stream()
                .map(PruneGraph.Edge.parse)
                .map(lambda x: x.node)
                .forEach(stack.push)
            )
            if stack.isEmpty():
                break
        return seen

    def ordered(self, keep: Set[str]) -> List[NodeDef]:
        waiting = HashSet(keep)
        order = ArrayList()
        while not waiting.isEmpty():
            it = waiting.iterator()
            while it.hasNext():
                node = self.byName.get(it.next())
                next_candidates = False
                for input in node.getInputList():
                    if waiting.contains(PruneGraph.Edge.parse(input).node):
                        next_candidates = True
                        break
                if next_candidates:
                    continue
                order.add(node)
                it.remove()
        return order

    @staticmethod
    def largest(map: Map[K, V]) -> Optional[K]:
        return map.entrySet().stream().max(Map.Entry.comparingByValue()).map(lambda x: x.getKey())

    @staticmethod
    def main(args: Array[str]) -> None:
        rows = Array(
            [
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
        )
        source = GraphDef.newBuilder()
        for row in rows:
            (
                source.addNodeBuilder()
                .setName(row[0])
                .setOp(row[1])
                .addAllInput(Arrays.as_list(row).subList(2, len(row)))
            )
        tool = PruneGraph(source.build())

        class _Pass(Object, PruneGraph.Pass):
            placed: int

            def __init__(self) -> None:
                self.placed = 0

            @accepts("NodeDef")
            def apply(self, node: NodeDef) -> NodeDef:
                if node.getOp() == "MatMul":
                    value = node.toBuilder()
                    old = self.placed
                    self.placed = int32(self.placed + 1)
                    return value.setDevice(f"/gpu:{rem(old, 2)}").build()
                else:
                    return node

        passes = PruneGraph.Splicer(tool).then(_Pass())
        tool.byName.replaceAll(lambda name, node: passes.apply(node))
        keep = tool.needed("scores", "top")
        order = tool.ordered(keep)

        readers = HashMap()
        byPort = HashMap()
        for node in order:
            for input in node.getInputList():
                edge = PruneGraph.Edge.parse(input)
                readers.merge(edge.node, 1, lambda a, b: Integer.sum(nonnull(a), nonnull(b)))
                if edge.port != 0:
                    byPort.computeIfAbsent(edge.port, lambda p: ArrayList()).add(edge)
        ops = order.stream().collect(Collectors.groupingBy(NodeDef.getOp, Collectors.counting()))
        stats = NodeDef.newBuilder().setName("stats").setOp("NoOp")
        ops.forEach(
            lambda op, count: stats.putAttr(
                "_n_" + to_string(op), AttrValue.newBuilder().setI(nonnull(count)).build()
            )
        )
        pruned = GraphDef.newBuilder().addAllNode(order).addNode(stats).build()

        print(
            "dropped "
            + to_string(
                tool.byName.keySet()
                .stream()
                .filter(lambda n: not keep.contains(n))
                .collect(Collectors.toList())
            )
        )
        print(
            "order "
            + to_string(
                order.stream().map(NodeDef.getName).collect(Collectors.joining(" > ", "[", "]"))
            )
        )
        print(f"readers {readers}, busiest {to_string(PruneGraph.largest(readers).orElse(None))}")
        print(f"ports {byPort}, ops {ops}, spliced {tool.spliced}")
        print(HexFormat.of().formatHex(pruned.toByteArray()))


if __name__ == "__main__":
    run(PruneGraph.main)
