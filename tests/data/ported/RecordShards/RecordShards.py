# Spread Examples over TFRecord files, read them back, and notice a damaged one. Release 1.1.0.

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from shim.java import (
    ByteArray,
    CharArray,
    char,
    div,
    float32,
    initializing,
    int8,
    int32,
    int64,
    rem,
    run,
    to_string,
    uint32,
)
from shim.java.io import DataOutputStream, IOException
from shim.java.lang import AutoCloseable, Integer, Long, String
from shim.java.nio import ByteBuffer, ByteOrder
from shim.java.nio.file import Files, Path
from shim.java.security import MessageDigest
from shim.java.util import ArrayList, Base64, HashMap, List, Map, Random
from shim.java.util.zip import CRC32C
from shim.org.tensorflow.proto import Example, Feature, FloatList, Int64List


class RecordShards:
    _MASK_DELTA = int32(0xA282EAD8)
    _DIGITS: ClassVar[list[str]] = ["\x00"] * 16

    @staticmethod
    def hex(bytes_: ByteArray) -> str:
        out = CharArray(int32(len(bytes_) * 2))
        at = 0
        for b in bytes_:
            out[at] = RecordShards._DIGITS[(b >> 4) & 0xF]
            at = int32(at + 1)
            out[at] = RecordShards._DIGITS[b & 0xF]
            at = int32(at + 1)
        return String(out)

    @staticmethod
    def maskedCrc(data: ByteArray | None, from_: int, length: int) -> int:
        crc = CRC32C()
        crc.update(data, from_, length)
        value = int32(crc.getValue())
        return int32(((uint32(value) >> 15) | (value << 17)) + RecordShards._MASK_DELTA)

    class DamagedRecordException(IOException):
        offset: int

        def __init__(self, offset: int, want: int, got: int) -> None:
            super().__init__(String.format("checksum %08x, expected %08x", got, want))
            self.offset = offset

    class Writer(AutoCloseable):
        _out: DataOutputStream
        _path: Path
        _parity: int = 0

        def __init__(self, path: Path) -> None:
            self._path = path
            self._out = DataOutputStream(Files.newOutputStream(path))

        def write(self, record: ByteArray) -> None:
            length = (
                ByteBuffer.allocate(Long.BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putLong(len(record))
                .array()
            )
            for part in [length, record]:
                self._out.write(part)
                self._out.writeInt(Integer.reverseBytes(RecordShards.maskedCrc(part, 0, len(part))))
            for b in record:
                self._parity = int8(self._parity + b)

        def close(self) -> None:
            self._out.close()
            print(
                f"closed {to_string(self._path.getFileName())}: "
                f"{self._out.size()} bytes, parity {self._parity}"
            )

    @staticmethod
    def read(file: ByteArray | None) -> list[Example]:
        in_ = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN)
        examples: list[Example] = []
        try:
            while in_.hasRemaining():
                record = ByteArray(int32(in_.getLong()))
                start = in_.position(int32(in_.position() + Integer.BYTES)).position()
                stored = in_.get(record).getInt()
                computed = RecordShards.maskedCrc(file, start, len(record))
                if stored != computed:
                    raise RecordShards.DamagedRecordException(start, stored, computed)
                examples.append(Example.parseFrom(record))
            return examples
        finally:
            print(f"  read {len(examples)} of them, stopped at {in_.position()}")

    @staticmethod
    def main(args: Sequence[str]) -> None:
        random = Random(20240229)
        shards: Map[int, List[Example]] = HashMap()
        id_ = 88172645463325252
        for _ in range(9):
            id_ = int64(id_ * 6364136223846793005 + 1442695040888963407)
            ids = (
                Int64List.newBuilder()
                .addValue(id_)
                .addValue(div(id_, -1000))
                .addValue(int32(random.nextInt(1000) * 86_400_000))
                .build()
            )
            weights = (
                FloatList.newBuilder()
                .addValue(float32(random.nextFloat() * float32(0.3)) + float32(0.1))
                .addValue(random.nextDouble())
                .build()
            )
            example = Example.newBuilder()
            (
                example.getFeaturesBuilder()
                .putFeature("id", Feature.newBuilder().setInt64List(ids).build())
                .putFeature("w", Feature.newBuilder().setFloatList(weights).build())
            )
            shards.computeIfAbsent(rem(id_ >> 40, 3) * 50, lambda k: ArrayList()).add(
                example.build()
            )
        dir_ = Files.createTempDirectory("shards")
        digest = MessageDigest.getInstance("SHA-256")
        last: ByteArray | None = None
        for key, value in shards.items():
            path = dir_.resolve(String.format("part%+04d.tfrecord", key))
            try:
                with RecordShards.Writer(path) as writer:
                    for example2 in value:
                        writer.write(ByteArray(example2.toByteArray()))
                digest.update(last := Files.readAllBytes(path))
                print(
                    f"  same {to_string(RecordShards.read(last) == value)}, first "
                    f"{RecordShards.hex(ByteArray(value.get(0).toByteArray()))}"
                )
            finally:
                Files.deleteIfExists(path)
        Files.delete(dir_)
        print("sha256 " + Base64.getEncoder().encodeToString(digest.digest()))
        last[len(last) - 6] = int8(last[len(last) - 6] ^ 0x80)
        try:
            RecordShards.read(last)
        except RecordShards.DamagedRecordException as e:
            print(f"damaged at {e.offset}: {to_string(e.getMessage())}")

    @staticmethod
    def _initialize() -> None:
        with initializing(RecordShards):
            for i in range(len(RecordShards._DIGITS)):
                RecordShards._DIGITS[i] = char(ord("0") + i if i < 10 else ord("a") + i - 10)


RecordShards._initialize()
if __name__ == "__main__":
    run(RecordShards.main)
