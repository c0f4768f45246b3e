# Table rows -> tf.Example records -> a stream -> back. Live sub-builders, one builder reused, map order, oneof.

from __future__ import annotations

from shim.com.google.protobuf import ByteString
from shim.java import Array, ByteArray, LongArray, float32, run
from shim.java.io import ByteArrayInputStream, ByteArrayOutputStream
from shim.java.lang import Float, String
from shim.java.nio.charset import StandardCharsets
from shim.java.util import Arrays, HexFormat
from shim.org.tensorflow.proto import Example, Feature, FloatList


class RowsToExamples:
    @staticmethod
    def hex(b: ByteArray) -> str:
        return HexFormat.of().formatHex(b)

    @staticmethod
    def main(args: Array[str]) -> None:
        towns = Array(["Tromsø", "Oslo", ""])
        visits = Array([LongArray([3, -1, 1 << 40]), LongArray([]), LongArray([0])])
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
                .setFloatList(
                    FloatList.newBuilder().addAllValue(
                        Arrays.asList(Float(float32(0.1)), Float(-(0.0)))
                    )
                )
                .build(),
            )
            if i == 1:
                columns.putFeature("visits", columns.getFeatureOrThrow("visits"))
            if i == 2:
                columns.removeFeature("visits").putFeature("visits", Feature.getDefaultInstance())
            row = example.build()
            print(
                f"row {i} {row.getSerializedSize()} "
                f"{RowsToExamples.hex(ByteArray(row.toByteArray()))}"
            )
            row.writeDelimitedTo(out)
        touched = Example.newBuilder()
        touched.getFeaturesBuilder()
        print("touched only: " + RowsToExamples.hex(ByteArray(touched.build().toByteArray())))

        in_ = ByteArrayInputStream(out.toByteArray())
        first = None
        while (row := Example.parseDelimitedFrom(in_)) is not None:
            if first is None:
                first = row
            for e in row.getFeatures().getFeatureMap().entrySet():
                f = e.getValue()
                match f.getKindCase():
                    case Feature.KindCase.INT64_LIST:
                        shown = str(f.getInt64List().getValueList())
                    case Feature.KindCase.FLOAT_LIST:
                        shown = str(f.getFloatList().getValueList())
                    case Feature.KindCase.BYTES_LIST:
                        shown = RowsToExamples.hex(
                            ByteArray(f.getBytesList().getValue(0).toByteArray())
                        )
                    case _:
                        shown = "-"
                print(f"{e.getKey()} {f.getKindCase()} {f.getKindCase().getNumber()} <{shown}>")
        map = first.getFeatures().getFeatureMap()
        print(f"keys {map.keySet()}")
        print("no age" if map.get("age") is None else "age")
        print(f"size after miss {map.size()}")
        print(f"wrong arm {map.get('town').getInt64List().getValueCount()}")
        print(
            "chars " + str(String.length(map.get("town").getBytesList().getValue(0).toStringUtf8()))
        )
        print(first, end="")


if __name__ == "__main__":
    run(RowsToExamples.main)
