from __future__ import annotations

from collections.abc import Sequence

from shim.com.google.protobuf import ByteString
from shim.java import run
from shim.org.tensorflow.proto import TensorProto


class EmptyByteStringIdentity:
    @staticmethod
    def main(args: Sequence[str]) -> None:
        tensor = TensorProto.newBuilder().addFloatVal(1.0).build()
        isPacked = tensor.getTensorContent() is not ByteString.EMPTY
        print("read tensor_content" if isPacked else "read float_val")


if __name__ == "__main__":
    run(EmptyByteStringIdentity.main)
