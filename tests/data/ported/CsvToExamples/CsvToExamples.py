# Turn rows of a CSV export into Examples, and say which rows were refused. Release 1.1.0.

from __future__ import annotations

from collections.abc import Callable

from shim.com.google.protobuf import ByteString
from shim.java import (
    Array,
    SimpleEnum,
    char,
    div,
    fdiv,
    float32,
    int32,
    nonnull,
    rem,
    run,
    to_string,
    uint64,
)
from shim.java.lang import (
    Boolean,
    Class,
    Double,
    Float,
    IllegalStateException,
    Integer,
    Long,
    Math,
    Number,
    NumberFormatException,
    String,
)
from shim.java.util import ArrayList, Arrays, HashMap, HexFormat, List, Map
from shim.org.tensorflow.proto import (
    BytesList,
    Example,
    Feature,
    Features,
    FloatList,
    Int64List,
)


class CsvToExamples:
    CSV = (
        "listing,title,rooms,price,furnished,tags\n"
        "9007199254740993, Loft 🏠 by the canal ,3,1249.99,yes,quiet|lift||\n"
        "-17,\xa0Studio\t,-1,0.1,no,|top floor\n"
        "41,Barn,2147483648,80,no,rural\n"
        "42,,7,1e7,,\n"
        "43,Attic,2,310.5,maybe,small\n"
        "44,Houseboat,-7,-2.5,YES,wet|Ａ|🚤\n"
    )

    class Column(SimpleEnum):
        LISTING = ("listing_id", True, lambda x: Long.boxed(Long.valueOf(x)))
        TITLE = ("title", False, lambda s: s)
        ROOMS = ("rooms", True, Integer.valueOf)
        PRICE = ("price", True, Double.valueOf)
        FURNISHED = ("furnished", False, lambda x: CsvToExamples.flag(x))
        TAGS = ("tags", False, lambda s: Arrays.as_list(String.split(s, "\\|")))

        key: str
        required: bool
        parser: Callable[[str], object]

        def __init__(self, key: str, required: bool, parser: Callable[[str], object]) -> None:
            self.key = key
            self.required = required
            self.parser = parser

    @staticmethod
    def flag(cell: str) -> bool:
        match cell.lower():
            case "yes" | "y" | "1":
                return True
            case "no" | "n" | "0":
                return False
            case _:
                raise IllegalStateException("not a flag: " + cell)

    @staticmethod
    def feature_int(v: int) -> Feature:
        return Feature.newBuilder().setInt64List(Int64List.newBuilder().addValue(v)).build()

    @staticmethod
    def feature_long(v: int) -> Feature:
        return (
            Feature.newBuilder()
            .setInt64List(Int64List.newBuilder().addValue(uint64(v) >> 32).addValue(int32(v)))
            .build()
        )

    @staticmethod
    def feature_float(v: float) -> Feature:
        return Feature.newBuilder().setFloatList(FloatList.newBuilder().addValue(v)).build()

    # A double travels as the nearest float and what that float misses.
    @staticmethod
    def feature_double(v: float) -> Feature:
        head = float32(v)
        return (
            Feature.newBuilder()
            .setFloatList(FloatList.newBuilder().addValue(head).addValue(v - head))
            .build()
        )

    @staticmethod
    def feature_Strings(*values: str) -> Feature:
        list = BytesList.newBuilder()
        for v in values:
            list.addValue(ByteString.copyFromUtf8(v))
        return Feature.newBuilder().setBytesList(list).build()

    @staticmethod
    def convert(value: object) -> Feature:
        if isinstance(value, Integer):
            return CsvToExamples.feature_int(value)
        if isinstance(id := value, Long):
            return CsvToExamples.feature_long(id)
        if isinstance(f := value, Float):
            return CsvToExamples.feature_float(float(f))
        if isinstance(n := value, Number):
            return CsvToExamples.feature_double(Number.doubleValue(n))
        if isinstance(b := value, Boolean):
            return CsvToExamples.feature_int(1 if b else 0)
        if isinstance(list := value, List):
            return CsvToExamples.feature_Strings(*Array(list.stream().map(to_string).sorted()))
        return CsvToExamples.feature_Strings(to_string(value))

    @staticmethod
    def parse(line: str) -> Map[str, object]:
        cells = String.split(line, ",")
        row = HashMap()
        at = 0
        for column in CsvToExamples.Column.values():
            if at < len(cells):
                old = at
                at += 1
                cell = String.trim(cells[old])
            else:
                cell = ""
            if cell:
                row.put(column.key, column.parser(cell))
            elif column.required:
                raise IllegalStateException(f"{column} is missing")
        rooms = nonnull(Class.cast(Integer, row.get("rooms")))
        price = float32(nonnull(Class.cast(Double, row.get("price"))))
        row.put(
            "price_per_room",
            Float.boxed(float32(float32(fdiv(price, float32(rooms))) * float32(1.1))),
        )
        row.put("price_rounded", Math.round(Float(price)))
        row.put("room_pairs", div(rooms, 2))
        row.put("spare_room", rem(rooms, 2))
        title = Class.cast(String, row.getOrDefault("title", ""))
        row.put("title_length", String.length(title))
        row.put("title_bucket", rem(String.hashCode(title), 1000))
        return row

    @staticmethod
    def main(args: Array[str]) -> None:
        lines = String.split(CsvToExamples.CSV, "\n")
        refused = ArrayList()
        section = "A"
        for n in range(1, len(lines)):
            try:
                row = CsvToExamples.parse(lines[n])
                features = Features.newBuilder()
                for e in row.entrySet():
                    features.putFeature(e.getKey(), CsvToExamples.convert(e.getValue()))
                features.putFeature("section", CsvToExamples.feature_int(ord(section)))
                example = Example.newBuilder().setFeatures(features).build()
                old = section
                section = char(ord(section) + 1)
                print(
                    f"row {old}: price={to_string(row.get('price'))} each="
                    f"{to_string(row.get('price_per_room'))} furnished="
                    f"{to_string(row.get('furnished'))} keys={row.keySet()}"
                )
                print(HexFormat.of().formatHex(example.toByteArray()))
            except (NumberFormatException, IllegalStateException) as e:
                refused.add(n)
                print(
                    f"line {n + 1} refused, {Class.getSimpleName(type(e))}: "
                    f"{to_string(e.getMessage())}"
                )
        print(
            f"{len(lines) - 1} rows, refused {refused}, share "
            + Float.toString(float32(fdiv(float32(refused.size()), float32(len(lines) - 1))))
        )


if __name__ == "__main__":
    run(CsvToExamples.main)
