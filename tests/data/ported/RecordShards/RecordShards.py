# Spread Examples over TFRecord files, read them back, and notice a damaged one. Release 1.1.0.

from __future__ import annotations

from shim.java import (
    Array,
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
from shim.java.lang import AutoCloseable, Integer, Long, Object, String
from shim.java.nio import ByteBuffer, ByteOrder
from shim.java.nio.file import Files, Path
from shim.java.security import MessageDigest
from shim.java.util import ArrayList, Base64, HashMap, List, Random
from shim.java.util.zip import CRC32C
from shim.org.tensorflow.proto import Example, Feature, FloatList, Int64List


class RecordShards:
    MASK_DELTA = int32(0xA282EAD8)
    DIGITS = CharArray(16)

    @staticmethod
    def hex(bytes: ByteArray) -> str:
        out = CharArray(int32(len(bytes) * 2))
        at = 0
        for b in bytes:
            out[at] = RecordShards.DIGITS[(b >> 4) & 0xF]
            at = int32(at + 1)
            out[at] = RecordShards.DIGITS[b & 0xF]
            at = int32(at + 1)
        return String(out)

    @staticmethod
    def maskedCrc(data: ByteArray | None, from_: int, length: int) -> int:
        crc = CRC32C()
        crc.update(data, from_, length)
        value = int32(crc.getValue())
        return int32(((uint32(value) >> 15) | (value << 17)) + RecordShards.MASK_DELTA)

    class DamagedRecordException(IOException):
        offset: int

        def __init__(self, offset: int, want: int, got: int) -> None:
            super().__init__(String.format("checksum %08x, expected %08x", got, want))
            self.offset = offset

    class Writer(Object, AutoCloseable):
        out: DataOutputStream
        path: Path
        parity: int = 0

        def __init__(self, path: Path) -> None:
            self.path = path
            self.out = DataOutputStream(Files.newOutputStream(path))

        def write(self, record: ByteArray) -> None:
            length = (
                ByteBuffer.allocate(Long.BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putLong(len(record))
                .array()
            )
            for part in Array([length, record]):
                self.out.write(part)
                self.out.writeInt(Integer.reverseBytes(RecordShards.maskedCrc(part, 0, len(part))))
            for b in record:
                self.parity = int8(self.parity + b)

        def close(self) -> None:
            self.out.close()
            print(
                f"closed {to_string(self.path.getFileName())}: "
                f"{self.out.size()} bytes, parity {self.parity}"
            )

    @staticmethod
    def read(file: ByteArray | None) -> List[Example]:
        in_ = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN)
        examples = ArrayList()
        try:
            while in_.hasRemaining():
                record = ByteArray(int32(in_.getLong()))
                start = in_.position(int32(in_.position() + Integer.BYTES)).position()
                stored = in_.get(record).getInt()
                computed = RecordShards.maskedCrc(file, start, len(record))
                if stored != computed:
                    raise RecordShards.DamagedRecordException(start, stored, computed)
                examples.add(Example.parseFrom(record))
            return examples
        finally:
            print(f"  read {examples.size()} of them, stopped at {in_.position()}")

    @staticmethod
    def main(args: Array[str]) -> None:
        random = Random(20240229)
        shards = HashMap()
        id = 88172645463325252
        for _ in range(9):
            id = int64(id * 6364136223846793005 + 1442695040888963407)
            ids = (
                Int64List.newBuilder()
                .addValue(id)
                .addValue(div(id, -1000))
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
            shards.computeIfAbsent(rem(id >> 40, 3) * 50, lambda k: ArrayList()).add(
                example.build()
            )
        dir = Files.createTempDirectory("shards")
        digest = MessageDigest.getInstance("SHA-256")
        last = None
        for shard in shards.entrySet():
            path = dir.resolve(String.format("part%+04d.tfrecord", shard.getKey()))
            try:
                with RecordShards.Writer(path) as writer:
                    for example in shard.getValue():
                        writer.write(ByteArray(example.toByteArray()))
                digest.update(last := Files.readAllBytes(path))
                print(
                    "  same "
                    f"{to_string(RecordShards.read(last).equals(shard.getValue()))}"
                    ", first "
                    f"{RecordShards.hex(ByteArray(shard.getValue().get(0).toByteArray()))}"
                )
            finally:
                Files.deleteIfExists(path)
        Files.delete(dir)
        print("sha256 " + Base64.getEncoder().encodeToString(digest.digest()))
        last[len(last) - 6] = int8(last[len(last) - 6] ^ 0x80)
        try:
            RecordShards.read(last)
        except RecordShards.DamagedRecordException as e:
            print(f"damaged at {e.offset}: {to_string(e.getMessage())}")

    @staticmethod
    def _initialize() -> None:
        with initializing(RecordShards):
            for i in range(len(RecordShards.DIGITS)):
                RecordShards.DIGITS[i] = char(ord("0") + i if i < 10 else ord("a") + i - 10)


RecordShards._initialize()
if __name__ == "__main__":
    run(RecordShards.main)
