from __future__ import annotations

from collections.abc import Sequence

from shim.com.google.protobuf import DiscardUnknownFieldsParser
from shim.java import ByteArray, run
from shim.org.tensorflow.proto import GraphDef


class LiteAndDiscarding:
    @staticmethod
    def main(args: Sequence[str]) -> None:
        data = ByteArray([10, 6, 10, 1, 97, -8, 7, 1, -8, 7, 2])
        lite = GraphDef.parseFrom(data)
        print(lite.getParserForType().parseFrom(data).getSerializedSize())
        print(lite.newBuilderForType().mergeFrom(lite).mergeFrom(data).build().getSerializedSize())
        print(lite.toBuilder().clone().clear().build().getSerializedSize())
        print(DiscardUnknownFieldsParser.wrap(GraphDef.parser()).parseFrom(data))


if __name__ == "__main__":
    run(LiteAndDiscarding.main)
