# Turn rows of a CSV export into Examples, and say which rows were refused. Release 1.1.0.

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, overload

from shim.com.google.protobuf import ByteString
from shim.java import (
    SimpleEnum,
    accepts,
    char,
    dispatch,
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
from shim.java.util import Arrays, HashMap, HexFormat, List, Map
from shim.org.tensorflow.proto import (
    BytesList,
    Example,
    Feature,
    Features,
    FloatList,
    Int64List,
)


class CsvToExamples:
    _CSV = (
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

    @overload
    @staticmethod
    @accepts("int")
    def feature(v: int) -> Feature:
        return Feature.newBuilder().setInt64List(Int64List.newBuilder().addValue(v)).build()

    # A double travels as the nearest float and what that float misses.
    @overload
    @staticmethod
    @accepts("double")
    def feature(v: float) -> Feature:
        head = float32(v)
        return (
            Feature.newBuilder()
            .setFloatList(FloatList.newBuilder().addValue(head).addValue(v - head))
            .build()
        )

    @overload
    @staticmethod
    @accepts("String...")
    def feature(*values: str) -> Feature:
        list_ = BytesList.newBuilder()
        for v in values:
            list_.addValue(ByteString.copyFromUtf8(v))
        return Feature.newBuilder().setBytesList(list_).build()

    @staticmethod
    @dispatch
    def feature(*args: Any, **kwargs: Any) -> Any: ...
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

    @staticmethod
    def convert(value: object) -> Feature:
        if isinstance(value, Integer):
            return CsvToExamples.feature(value)
        if isinstance(id_ := value, Long):
            return CsvToExamples.feature_long(id_)
        if isinstance(f := value, Float):
            return CsvToExamples.feature_float(float(f))
        if isinstance(n := value, Number):
            return CsvToExamples.feature(Number.doubleValue(n))
        if isinstance(b := value, Boolean):
            return CsvToExamples.feature(1 if b else 0)
        if isinstance(list_ := value, List):
            return CsvToExamples.feature(*list(list_.stream().map(to_string).sorted()))
        return CsvToExamples.feature(to_string(value))

    @staticmethod
    def parse(line: str) -> Map[str, object]:
        cells = String.split(line, ",")
        row: Map[str, object] = HashMap()
        at = 0
        for column in CsvToExamples.Column.values():
            if at < len(cells):
                old = at
                at += 1
                cell = String.trim(cells[old])
            else:
                cell = ""
            if cell:
                row[column.key] = column.parser(cell)
            elif column.required:
                raise IllegalStateException(f"{column} is missing")
        rooms = nonnull(Class.cast(Integer, row.get("rooms")))
        price = float32(nonnull(Class.cast(Double, row.get("price"))))
        row["price_per_room"] = Float.boxed(
            float32(float32(fdiv(price, float32(rooms))) * float32(1.1))
        )
        row["price_rounded"] = Math.round(Float(price))
        row["room_pairs"] = div(rooms, 2)
        row["spare_room"] = rem(rooms, 2)
        title = Class.cast(String, row.getOrDefault("title", ""))
        row["title_length"] = String.length(title)
        row["title_bucket"] = rem(String.hashCode(title), 1000)
        return row

    @staticmethod
    def main(args: Sequence[str]) -> None:
        lines = String.split(CsvToExamples._CSV, "\n")
        refused: list[int] = []
        section = "A"
        for n in range(1, len(lines)):
            try:
                row = CsvToExamples.parse(lines[n])
                features = Features.newBuilder()
                for key, value in row.items():
                    features.putFeature(key, CsvToExamples.convert(value))
                features.putFeature("section", CsvToExamples.feature(ord(section)))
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
                refused.append(n)
                print(
                    f"line {n + 1} refused, {Class.getSimpleName(type(e))}: "
                    f"{to_string(e.getMessage())}"
                )
        print(
            f"{len(lines) - 1} rows, refused {to_string(refused)}, share "
            + Float.toString(float32(fdiv(float32(len(refused)), float32(len(lines) - 1))))
        )


if __name__ == "__main__":
    run(CsvToExamples.main)
