"""Puts each wrapping around messages, and does each damage to them, with no code of the shim's."""

import base64
import bz2
import gzip
import lzma
import struct
import zlib

import cramjam
import google_crc32c
import kafka.codec


def varint(number):
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + varint(number >> 7)


def grpc(data, flag=0):
    return struct.pack(">BI", flag, len(data)) + data


def tfrecord(data):
    def crc(part):
        value = google_crc32c.value(part)
        return struct.pack("<I", ((value >> 15 | value << 17) + 0xA282EAD8) % 2**32)

    length = struct.pack("<Q", len(data))
    return length + crc(length) + data + crc(data)


def delimited(data):
    return varint(len(data)) + data


def zipped(data):
    return gzip.compress(data, mtime=0)


def redirected(data):
    """As Windows PowerShell's `>` writes a program's output."""
    return (data.decode("cp437").replace("\n", "\r\n") + "\r\n").encode("utf-16")


def hadoop_snappy(data):
    chunk = bytes(cramjam.snappy.compress_raw(data))
    return struct.pack(">II", len(data), len(chunk)) + chunk


CODECS = {
    "gzip": zipped,
    "zlib": zlib.compress,
    "zstd": lambda data: bytes(cramjam.zstd.compress(data)),
    "lz4": lambda data: bytes(cramjam.lz4.compress(data)),
    "bzip2": lambda data: bz2.compress(data, 1),
    "xz": lambda data: lzma.compress(data, preset=0),
    "snappy raw": lambda data: bytes(cramjam.snappy.compress_raw(data)),
    "snappy framed": lambda data: bytes(cramjam.snappy.compress(data)),
    "snappy in snappy-java's streams": kafka.codec.snappy_encode,
    "snappy in Hadoop's blocks": hadoop_snappy,
}
TRAILERS = grpc(b"grpc-status: 0\r\n", 0x80)
# The trouble's name comes before any space.
WRAPPINGS = {
    "grpc-frame": grpc,
    "grpc-frame compressed": lambda data: grpc(zipped(data), 1),
    "grpc-web": lambda data: grpc(data) + TRAILERS,
    "grpc-web as text": lambda data: base64.b64encode(grpc(data)) + base64.b64encode(TRAILERS),
    "length-prefix big-endian": lambda data: struct.pack(">I", len(data)) + data,
    "length-prefix little-endian": lambda data: struct.pack("<I", len(data)) + data,
    "confluent-header": lambda data: b"\0\0\0\0\x29\0" + data,
    "confluent-header with a path": lambda data: b"\0\0\x01\x86\xa1\x04\x02\x00" + data,
    "delimited": delimited,
    "tfrecord": tfrecord,
    **CODECS,
    "base64": base64.b64encode,
    "hex": lambda data: data.hex().encode(),
}
DAMAGES = {
    "utf8-string": lambda data: data.decode(errors="replace").encode(),
    "latin1-string": lambda data: data.decode("latin-1").encode(),
    "crlf": lambda data: data.replace(b"\n", b"\r\n"),
    "trailing-newline": lambda data: data + b"\n",
    "utf16": redirected,
    "zero-padding": lambda data: data + bytes(64 - len(data) % 64),
    "truncated": lambda data: data[: len(data) * 2 // 3],
}
