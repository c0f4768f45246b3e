"""Hex dumps with an offset on each line: `xxd`, `hexdump -C`, `od -t x1` and their like."""

from __future__ import annotations

import re

from ..records import InputError

_LINE = re.compile(r"\s*(?:0x)?(?P<offset>[0-9a-fA-F]{4,16})(?P<colon>:?)(?P<rest>(?:\s.*)?)")
_GROUP = re.compile(r"\s+((?:[0-9a-fA-F]{2})+)(?=\s|$)")
_MAX_LINE = 2048  # xxd writes 256 bytes at most
_MAX_REPEATED = 1 << 28


def _shows(column: str, data: bytes) -> bool:
    """Whether `column` is the text that a dump prints beside `data`. Pasting may lose spaces."""
    column, visible = "".join(column.split()), data.replace(b" ", b"")
    if len(column) == len(visible) + 2 and column[0] + column[-1] in ("||", "><"):
        column = column[1:-1]
    return len(column) == len(visible) and all(
        char == chr(byte) or not 32 < byte < 127 for char, byte in zip(column, visible, strict=True)
    )


def _row(rest: str) -> tuple[list[bytes], str] | None:
    """The groups of bytes after an offset, and the text beside them, which may look like hex."""
    groups, ends = list[bytes](), [0]
    while group := _GROUP.match(rest, ends[-1]):
        groups.append(bytes.fromhex(group[1]))
        ends.append(group.end())
    for count in range(len(groups), 0, -1):
        column = rest[ends[count] :].strip()
        if column and _shows(column, b"".join(groups[:count])):
            return groups[:count], column
    return None if rest[ends[-1] :].strip() else (groups, "")


def _offset(line: re.Match[str]) -> int:
    is_octal = re.fullmatch("[0-7]{7}", line["offset"]) and not line["colon"]  # as od writes it
    return int(line["offset"], 8 if is_octal else 16)


def is_dump(lines: list[str]) -> bool:
    """Raises `InputError` where the first number may as well be bytes."""
    first = _LINE.fullmatch(lines[0]) if lines and len(lines[0]) < _MAX_LINE else None
    if first is None or not first["rest"].strip():
        return False
    if first["colon"] or "|" in first["rest"]:
        return True
    groups, column = _row(first["rest"]) or ([], "")
    if not groups:
        return False
    if not any(len(group) > 1 for group in groups) and column and not _GROUP.match(" " + column):
        return True
    if len(first["offset"]) == 7 and not int(first["offset"], 16):
        return True
    if any(len(group) > 1 for group in groups):
        return False
    second = _LINE.fullmatch(lines[1]) if len(lines) > 1 else None
    if second and _offset(second) == _offset(first) + len(groups):
        return True
    if int(first["offset"], 16):
        return False
    if lines[1:2] == ["*"]:
        return True
    raise InputError(
        f"{first['offset']} may be a dump's offset, or bytes. Take it off, or write it in pairs."
    )


def from_dump(lines: list[str]) -> bytes:
    data, start, last, repeats = bytearray(), None, b"", False
    for text in lines:
        if text == "*":
            repeats = True
            continue
        line = _LINE.fullmatch(text) if len(text) < _MAX_LINE else None
        row = _row(line["rest"]) if line else None
        if line is None or row is None:
            raise InputError(
                f"{text[:70]!r} is not a line of the dump, or its text does not match its bytes. "
                "Dump single bytes, with `xxd` or `hexdump -C`."
            )
        if not line["colon"] and any(len(group) > 1 for group in row[0]):
            raise InputError(
                "this dump has words, in the byte order of the machine that made it. "
                "Dump single bytes, with `xxd` or `hexdump -C`."
            )
        start = _offset(line) if start is None else start
        gap = _offset(line) - start - len(data)
        if repeats and last and 0 < gap <= _MAX_REPEATED - len(data) and gap % len(last) == 0:
            data += last * (gap // len(last))
        elif gap:
            raise InputError(
                f"the dump has {len(data):,} bytes before the offset {line['offset']}, "
                "so lines are missing or out of order"
            )
        last, repeats = b"".join(row[0]), False
        data += last
    if repeats:
        raise InputError("the dump ends with `*`, so its length is not known")
    return bytes(data)
