from __future__ import annotations

from collections.abc import Sequence

from shim.com.google.protobuf import (
    Any,
    ByteString,
    BytesValue,
    DescriptorProtos,
    Descriptors,
    Int64Value,
    StringValue,
    Timestamp,
)
from shim.com.google.protobuf.util import (
    Durations,
    FieldMaskUtil,
    Structs,
    Timestamps,
    Values,
)
from shim.java import Array, joined, run, to_string
from shim.org.tensorflow.proto import DataType


class WellKnownHelpers:
    @staticmethod
    def main(args: Sequence[str]) -> None:
        start = Timestamps.fromMillis(1)
        end = Timestamps.add(start, Durations.fromSeconds(2))
        print(joined(Timestamps.toString(end) + Durations.toString(Timestamps.between(start, end))))
        print(
            f"{FieldMaskUtil.toString(FieldMaskUtil.fromString('a,b'))}"
            f"{Structs.of('k', Values.of(1.0))}"
        )
        print(
            f"{StringValue.of('a').getValue()}"
            f"{Int64Value.of(1).getValue()}"
            f"{BytesValue.of(ByteString.EMPTY)}"
        )
        any_ = Any.pack(end)
        print(
            f"{to_string(any_.is_(Timestamp))} "
            f"{any_.unpack(Timestamp).toBuilder().mergeFrom(start).getNanos()}"
        )
        file = DescriptorProtos.FileDescriptorProto.newBuilder().setName("a.proto").build()
        print(Descriptors.FileDescriptor.buildFrom(file, Array(0)).getName())
        print(
            f"{to_string(DataType.forNumber(1))} {len(DataType.values())}"
            f"{DataType.DT_BOOL.getValueDescriptor().getName()}"
        )


if __name__ == "__main__":
    run(WellKnownHelpers.main)
