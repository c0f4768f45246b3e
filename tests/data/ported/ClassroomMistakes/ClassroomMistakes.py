# A lesson: predict what each line throws. Also a damaged event log.

from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol

from shim.com.google.protobuf import (
    ByteString,
    InvalidProtocolBufferException,
    TextFormat,
)
from shim.java import int32, java_errors, run, to_string
from shim.java.io import ByteArrayInputStream, ByteArrayOutputStream, IOException
from shim.java.lang import Class, IndexOutOfBoundsException, RuntimeException
from shim.java.util import Arrays, HexFormat
from shim.org.tensorflow.proto import (
    AttrValue,
    DataType,
    DebugTensorWatch,
    Event,
    NodeDef,
    SaverDef,
    Summary,
)


class ClassroomMistakes:
    class Step(Protocol):
        def __call__(self) -> None: ...

    @staticmethod
    def attempt(label: str, step: ClassroomMistakes.Step) -> None:
        try:
            with java_errors():
                step()
                print(label + ": fine")
        except InvalidProtocolBufferException as e:
            print(f"{label}: InvalidProtocolBufferException {to_string(e.getMessage())}")
        except TextFormat.ParseException as e:
            print(f"{label}: ParseException {e.getLine()}:{e.getColumn()}")
        except IndexOutOfBoundsException:
            print(label + ": IndexOutOfBoundsException")
        except RuntimeException as e:
            print(f"{label}: {Class.getSimpleName(type(e))}")

    @staticmethod
    def main(args: Sequence[str]) -> None:
        builder = DebugTensorWatch.newBuilder().setNodeName("w").addDebugUrls("file:///a")
        watch = builder.build()
        node = NodeDef.getDefaultInstance()
        ClassroomMistakes.attempt("null name", lambda: builder.setNodeName(None))
        ClassroomMistakes.attempt(
            "null in batch", lambda: builder.addAllDebugUrls(["file:///b", None])
        )
        print(f"urls {builder.getDebugUrlsList()} built {watch.getDebugUrlsList()}")
        ClassroomMistakes.attempt("add to message list", lambda: watch.getDebugUrlsList().add("x"))
        ClassroomMistakes.attempt(
            "add to builder list", lambda: builder.getDebugUrlsList().add("x")
        )

        def run() -> None:
            node.getAttrMap()["T"] = AttrValue.getDefaultInstance()

        ClassroomMistakes.attempt("put in map", run)
        ClassroomMistakes.attempt("past the end", lambda: watch.getDebugUrls(1))
        ClassroomMistakes.attempt("minus one", lambda: watch.getDebugUrls(-1))
        ClassroomMistakes.attempt("missing key", lambda: node.getAttrOrThrow("T"))
        ClassroomMistakes.attempt("null key", lambda: node.containsAttr(None))
        ClassroomMistakes.attempt(
            "bad utf8 setter",
            lambda: builder.setNodeNameBytes(ByteString.copyFrom(HexFormat.of().parseHex("c328"))),
        )
        ClassroomMistakes.attempt(
            "set UNRECOGNIZED",
            lambda: SaverDef.newBuilder().setVersion(SaverDef.CheckpointFormatVersion.UNRECOGNIZED),
        )
        ClassroomMistakes.attempt("enum typo", lambda: DataType.valueOf("DT_FLOAT32"))
        ClassroomMistakes.attempt(
            "text typo",
            lambda: TextFormat.merge(
                "node_name: 'w'\n  outputslot: 1", DebugTensorWatch.newBuilder()
            ),
        )
        ClassroomMistakes.attempt(
            "bad utf8 wire", lambda: DebugTensorWatch.parseFrom(HexFormat.of().parseHex("0a02c328"))
        )
        ClassroomMistakes.attempt(
            "zero tag", lambda: DebugTensorWatch.parseFrom(HexFormat.of().parseHex("00"))
        )
        ClassroomMistakes.attempt(
            "wrong message type", lambda: SaverDef.parseFrom(watch.toByteArray())
        )
        print("builders equal" if builder.equals(watch.toBuilder()) else "builders differ")
        print(
            "cleared is default"
            if builder.clear().build().equals(DebugTensorWatch.getDefaultInstance())
            else "cleared differs"
        )

        log = ByteArrayOutputStream()
        for step in range(3):
            (
                Event.newBuilder()
                .setWallTime(1.7e9 + step)
                .setStep(step)
                .setSummary(
                    Summary.newBuilder().addValue(
                        Summary.Value.newBuilder().setTag("loss").setSimpleValue(step * 0.5)
                    )
                )
                .build()
                .writeDelimitedTo(log)
            )
        cut = ByteArrayInputStream(Arrays.copyOf(log.toByteArray(), int32(log.size() - 2)))
        try:
            while (e := Event.parseDelimitedFrom(cut)) is not None:
                print(TextFormat.shortDebugString(e))
        except IOException as e2:
            print("log cut short: " + Class.getSimpleName(type(e2)))


if __name__ == "__main__":
    run(ClassroomMistakes.main)
