from __future__ import annotations

from collections.abc import Sequence

from shim.java import java_errors, run
from shim.java.util import ConcurrentModificationException
from shim.org.tensorflow.proto import GraphDef, NodeDef


class BuilderChangedInLoop:
    @staticmethod
    def main(args: Sequence[str]) -> None:
        graph = GraphDef.newBuilder()
        for op in ["NoOp", "NoOp", "Add", "Mul"]:
            graph.addNode(NodeDef.newBuilder().setOp(op))
        try:
            with java_errors():
                i = 0
                for node in graph.getNodeList():
                    if node.getOp() == "NoOp":
                        graph.removeNode(i)
                    i += 1  # noqa: SIM113
                print(f"{graph.getNodeCount()} nodes")
        except ConcurrentModificationException:
            print("ConcurrentModificationException")


if __name__ == "__main__":
    run(BuilderChangedInLoop.main)
