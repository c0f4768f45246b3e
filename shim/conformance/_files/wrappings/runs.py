"""Reads many frames at once from a buffer. Whatever is odd or cut off, it leaves to `Frames`."""

from __future__ import annotations

import struct
from collections.abc import Callable

from .parts import Run

Skim = Callable[[bytes, int], tuple[Run, int]]  # from a buffer and its offset; with the bytes used
_HEADER, _CHECKSUM = struct.Struct("<QI"), struct.Struct("<I")
_MASK_DELTA = 0xA282EAD8


def masked(crc: int) -> int:
    return ((crc >> 15 | crc << 17) + _MASK_DELTA) & 0xFFFFFFFF


def skim_tfrecords(buffer: bytes, offset: int) -> tuple[Run, int]:
    from google_crc32c import value as crc

    run, at, end = Run([], []), 0, len(buffer)
    length_checks: dict[int, int] = {}
    while at + _HEADER.size <= end:
        size, check = _HEADER.unpack_from(buffer, at)
        if size not in length_checks:
            length_checks[size] = masked(crc(buffer[at : at + 8]))
        stop = at + _HEADER.size + size
        if check != length_checks[size] or stop + _CHECKSUM.size > end:
            break
        data = buffer[stop - size : stop]
        if masked(crc(data)) != _CHECKSUM.unpack_from(buffer, stop)[0]:
            break
        run.contents.append(data)
        run.offsets.append(offset + at)
        at = stop + _CHECKSUM.size
    return run, at


def skim_delimited(buffer: bytes, offset: int) -> tuple[Run, int]:
    """Stops at an empty record, which may be padding, and at a length of three bytes or more."""
    run, at, end = Run([], []), 0, len(buffer)
    while at + 2 <= end:
        size, start = buffer[at], at + 1
        if size > 127:
            size, start = size - 128 + (buffer[start] << 7), start + 1
        if not 0 < size < 1 << 14 or start + size > end:
            break
        run.contents.append(buffer[start : start + size])
        run.offsets.append(offset + at)
        at = start + size
    return run, at
