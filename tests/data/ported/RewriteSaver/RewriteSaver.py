# Move a checkpoint's SaverDef and variables under a new scope and re-plan their slices. Release 0.5.0.

from __future__ import annotations

from collections.abc import Callable, Sequence

from shim.com.google.protobuf import ByteString, InvalidProtocolBufferException
from shim.java import (
    Array,
    LongArray,
    at,
    char,
    fdiv,
    float32,
    int32,
    int64,
    joined,
    run,
    to_int,
    to_string,
)
from shim.java.lang import (
    Float,
    IllegalArgumentException,
    IllegalStateException,
    Integer,
    Long,
    Math,
    String,
    System,
)
from shim.java.util import Arrays, HexFormat, Objects
from shim.java.util.regex import Pattern
from shim.java.util.stream import Collectors, Stream
from shim.org.tensorflow.proto.framework import (
    CollectionDef,
    MetaGraphDef,
    SaveSliceInfoDef,
    VariableDef,
)
from shim.org.tensorflow.proto.util import SaverDef


class RewriteSaver:
    _TENSOR = Pattern.compile("^(?<scope>(?:\\w+/)*)(\\w+?)(?:_(\\d+))?(:\\d+)?$")
    _PERIOD = Pattern.compile("(\\d+)([dhms])")

    @staticmethod
    def hours(period: str) -> float:
        total = 0.0
        m = RewriteSaver._PERIOD.matcher(period)
        while m.find():
            seconds = Integer.parseInt(m.group(1))
            match String.charAt(m.group(2), 0):
                case "d":
                    seconds = int32(seconds * 24)
                    seconds = int32(seconds * 60)
                    seconds = int32(seconds * 60)
                case "h":
                    seconds = int32(seconds * 60)
                    seconds = int32(seconds * 60)
                case "m":
                    seconds = int32(seconds * 60)
            total = float32(total + seconds / 3600.0)
        return total

    @staticmethod
    def rescope(name: str, scope: str) -> str:
        m = RewriteSaver._TENSOR.matcher(name)
        if not m.matches():
            raise IllegalArgumentException(f"odd tensor name '{name}'")
        copy = "a"
        if m.group(3) is not None:
            copy = char(ord(copy) + Integer.parseInt(m.group(3)))
        return joined(
            f"{scope}/"
            f"{String.replaceFirst(m.group('scope'), '^save/', '')}"
            f"{to_string(m.group(2))}_{copy}"
            f"{Objects.toString(m.group(4), '')}"
        )

    @staticmethod
    def variable(name: str, *shape: int) -> VariableDef:
        shape2 = LongArray(shape)
        slice_ = SaveSliceInfoDef.newBuilder().setFullName(name)
        Arrays.stream(shape2).forEach(slice_.addFullShape)
        return (
            VariableDef.newBuilder()
            .setVariableName(name + ":0")
            .setTrainable(len(shape2) > 0)
            .setSaveSliceInfoDef(slice_)
            .build()
        )

    @staticmethod
    def parse(bytes_: ByteString) -> VariableDef:
        try:
            return VariableDef.parseFrom(bytes_)
        except InvalidProtocolBufferException as e:
            raise IllegalStateException("not a VariableDef", e)

    @staticmethod
    def elements(v: VariableDef) -> int:
        return (
            v.getSaveSliceInfoDef()
            .getFullShapeList()
            .stream()
            .reduce(Long(1), lambda a, b: Long(int64(a * b)))
        )

    @staticmethod
    def main(args: Sequence[str]) -> None:
        variables = CollectionDef.newBuilder()
        for v in [
            RewriteSaver.variable("embed/table", 3_000_000, 1500),
            RewriteSaver.variable("dense/kernel_1", 1500, 10),
            RewriteSaver.variable("dense/bias_2", 10),
            RewriteSaver.variable("global_step"),
            RewriteSaver.variable("head/kernel", 100, 150),
            RewriteSaver.variable("head/gate", 70_000, 70_000),
        ]:
            variables.getBytesListBuilder().addValue(v.toByteString())
        meta = MetaGraphDef.newBuilder().putCollectionDef("variables", variables.build())
        saver = (
            meta.getSaverDefBuilder()
            .setFilenameTensorName("save/Const:0")
            .setSaveTensorName("save/Identity_3:0")
            .setRestoreOpName("save/restore_all")
            .setMaxToKeep(5)
            .setVersion(SaverDef.CheckpointFormatVersion.V1)
        )

        renames: list[Callable[[str], str]] = []
        for scope in String.split("tower//replica/", "/"):
            if scope:
                renames.append(lambda name, *, scope=scope: f"{scope}/{name}")
        keep = saver.getMaxToKeep()
        keep = to_int(keep * 1.5)
        (
            saver.setFilenameTensorName(at(renames, 0)(saver.getFilenameTensorName()))
            .setRestoreOpName(at(renames, 1)(saver.getRestoreOpName()))
            .setSaveTensorName(RewriteSaver.rescope(saver.getSaveTensorName(), "ckpt"))
            .setKeepCheckpointEveryNHours(RewriteSaver.hours("1d2h7m13s"))
            .setMaxToKeep(keep)
            .setVersion(SaverDef.CheckpointFormatVersion.V2)
        )

        parsed = [RewriteSaver.parse(x) for x in variables.getBytesList().getValueList()]
        bySize = Stream(parsed).collect(
            Collectors.toMap(
                lambda x: Long(RewriteSaver.elements(x)),
                lambda v: RewriteSaver.rescope(v.getVariableName(), "ckpt"),
                lambda a, b: f"{a}+{b}",
            )
        )
        devices: Array[LongArray] = Array(
            [LongArray([0, 20_000]), LongArray([0, 4_500_000_000]), LongArray([0, 1 << 30])]
        )
        placed = CollectionDef.NodeList.newBuilder()
        sizes = CollectionDef.Int64List.newBuilder()
        for e in bySize.entrySet():
            sizes.addValue(int32(e.getKey() * Float.BYTES))
            leave_placing = False
            next_placing = False
            for d in range(len(devices)):
                if int64(devices[d][0] + e.getKey()) > devices[d][1]:
                    continue
                devices[d][0] = int64(devices[d][0] + e.getKey())
                placed.addValue(f"{e.getValue()}@{d}")
                if devices[d][0] == devices[d][1]:
                    leave_placing = True
                    break
                next_placing = True
                break
            if leave_placing:
                break
            if next_placing:
                continue
            print(f"no room for {e}")
        (
            meta.putCollectionDef("placed", CollectionDef.newBuilder().setNodeList(placed).build())
            .putCollectionDef("bytes32", CollectionDef.newBuilder().setInt64List(sizes).build())
            .removeCollectionDef("variables")
        )
        for device in devices:
            System.out.printf(
                "%,15d of %-11d %6.2f%% ~%d%n",
                device[0],
                device[1],
                float32(fdiv(float32(100.0 * float32(device[0])), float32(device[1]))),
                Math.round(fdiv(10.0 * float(device[0]), float(device[1]))),
            )
        print(f"{Arrays.deepToString(devices)} {placed.getValueList()} {sizes.getValueList()}")
        print(
            f"every {Float.toString(saver.getKeepCheckpointEveryNHours())}"
            f" h = {to_string(saver.getKeepCheckpointEveryNHours())}"
            f", sharded {to_string(saver.getSharded())}"
        )
        print(meta.getSaverDef(), end="")
        print(HexFormat.of().formatHex(meta.build().toByteArray()))


if __name__ == "__main__":
    run(RewriteSaver.main)
