# Table rows -> tf.Example records -> a stream -> back. Live sub-builders, one builder reused, map order, oneof.

from __future__ import annotations

from collections.abc import Sequence

from shim.com.google.protobuf import ByteString
from shim.java import Array, LongArray, float32, run
from shim.java.io import ByteArrayInputStream, ByteArrayOutputStream
from shim.java.lang import String
from shim.java.nio.charset import StandardCharsets
from shim.java.util import HexFormat
from shim.org.tensorflow.proto import Example, Feature, FloatList


class RowsToExamples:
    @staticmethod
    def hex(b: bytes) -> str:
        return HexFormat.of().formatHex(b)

    @staticmethod
    def main(args: Sequence[str]) -> None:
        towns: list[str] = ["Tromsø", "Oslo", ""]
        visits: Array[LongArray] = Array(
            [LongArray([3, -1, 1 << 40]), LongArray([]), LongArray([0])]
        )
        out = ByteArrayOutputStream()
        cell = Feature.newBuilder()
        for i in range(len(towns)):
            example = Example.newBuilder()
            columns = example.getFeaturesBuilder()
            longs = cell.clear().getInt64ListBuilder()
            for v in visits[i]:
                longs.addValue(v)
            columns.putFeature("visits", cell.build())
            cell.getBytesListBuilder().addValue(
                ByteString.copyFrom(towns[i], StandardCharsets.UTF_8)
            )
            columns.putFeature("town", cell.build())
            columns.putFeature(
                "score",
                Feature.newBuilder()
                .setFloatList(FloatList.newBuilder().addAllValue([float32(0.1), -(0.0)]))
                .build(),
            )
            if i == 1:
                columns.putFeature("visits", columns.getFeatureOrThrow("visits"))
            if i == 2:
                columns.removeFeature("visits").putFeature("visits", Feature.getDefaultInstance())
            row = example.build()
            print(f"row {i} {row.getSerializedSize()} {RowsToExamples.hex(row.toByteArray())}")
            row.writeDelimitedTo(out)
        touched = Example.newBuilder()
        touched.getFeaturesBuilder()
        print("touched only: " + RowsToExamples.hex(touched.build().toByteArray()))

        in_ = ByteArrayInputStream(out.toByteArray())
        first: Example | None = None
        while (row2 := Example.parseDelimitedFrom(in_)) is not None:
            if first is None:
                first = row2
            for key, f in row2.getFeatures().getFeatureMap().items():
                match f.getKindCase():
                    case Feature.KindCase.INT64_LIST:
                        shown = str(f.getInt64List().getValueList())
                    case Feature.KindCase.FLOAT_LIST:
                        shown = str(f.getFloatList().getValueList())
                    case Feature.KindCase.BYTES_LIST:
                        shown = RowsToExamples.hex(f.getBytesList().getValue(0).toByteArray())
                    case _:
                        shown = "-"
                print(f"{key} {f.getKindCase()} {f.getKindCase().getNumber()} <{shown}>")
        map_ = first.getFeatures().getFeatureMap()
        print(f"keys {map_.keySet()}")
        print("no age" if map_.get("age") is None else "age")
        print(f"size after miss {len(map_)}")
        print(f"wrong arm {map_.get('town').getInt64List().getValueCount()}")
        print(
            "chars "
            + str(String.length(map_.get("town").getBytesList().getValue(0).toStringUtf8()))
        )
        print(first, end="")


if __name__ == "__main__":
    run(RowsToExamples.main)
