"""Bytes as tools print them. What is ambiguous is refused, with the reason."""

import pytest

from shim import DebugTensorWatch
from shim.conformance import InputError, MessageFile
from shim.conformance._files.wrappings.pasted import from_hex

DATA = b"\x0a\x11loss 12 ab|caf\xc3\xa9!\x10\x01"


@pytest.mark.parametrize(
    "text",
    [
        "00000000: 0a11 6c6f 7373 2031 3220 6162 7c63 6166  ..loss 12 ab|caf\n00000010: c3a9 2110 01                             ..!..\n",
        "$ xxd -g1 -u in.pb\r\n00000000: 0A 11 6C 6F 73 73 20 31 32 20 61 62 7C 63 61 66 ..loss 12 ab|caf\r\n00000010: C3 A9 21 10 01 ..!..\r\n",
        "00000000  0a 11 6c 6f 73 73 20 31  32 20 61 62 7c 63 61 66  |..loss 12 ab|caf|\n00000010  c3 a9 21 10 01                                    |..!..|\n00000015\n",
        "0000000 0a 11 6c 6f 73 73 20 31 32 20 61 62 7c 63 61 66\n0000020 c3 a9 21 10 01\n0000025\n",
        "0000   0a 11 6c 6f 73 73 20 31 32 20 61 62 7c 63 61 66\n0010   c3 a9 21 10 01\n",
        f"<Buffer {DATA.hex(' ')}>",
        f"<{DATA.hex(' ')}>",
        f"<{DATA.hex(' ', -4)}>",
        f"21-byte object <{DATA.hex('-').upper()}>",
        f"<{[b - 256 * (b > 127) for b in DATA]}>",
        f"Uint8Array(21) [\n  {', '.join(map(str, DATA))}\n]",
        " ".join(map(str, DATA)),
        " ".join(f"{b:x}" for b in DATA),
        " ".join(f"{b | 0xFFFFFF00 * (b > 127):x}" for b in DATA),
        " ".join(f"{b | 0xFFFFFF00 * (b > 127):02x}" for b in DATA),
        f"# a watch\n{DATA[:19].hex(' ')}  # its name\n\n{DATA[19:].hex(' ')} // its slot\n",
        f"{DATA.hex()[:25]}\n{DATA.hex()[25:]}\n",
    ],
)
def test_each_spelling(text, save):
    assert [record.content for record in MessageFile(save(text), DebugTensorWatch)] == [DATA]


@pytest.mark.parametrize(
    ("text", "digits"),
    [
        ("20 5 28 1", "20052801"),
        ("20,5,28,1", "20052801"),
        ("10, 1, 97", "0a0161"),
        ("8 -1 1", "08ff01"),
        ("[a 1 61]", "0a0161"),
        ("0000010: 0a01  ..\n0000012: 61  a", "0a0161"),
        ("a 4 ffffff8b", "0a048b"),
        ("0d ffffff8b", "0dffffff8b"),  # only this reading is a message
        ("00000000: 3132  12", "3132"),
        ("00000006 0a 04 6c 6f 73 73", "000000060a046c6f7373"),
        ("0000 0000 060a 046c", "00000000060a046c"),
        ("00000000  00 00  |..|\n*\n00000006  01  |.|\n00000007", "00000000000001"),
    ],
)
def test_what_could_be_misread(text, digits):
    assert from_hex(text).hex() == digits


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("<Buffer 0a 04 ... 50 more bytes>", "left out"),
        ("08 ffffffff 0f", "may be the one byte ff"),
        ("8, 10", "decimal or hex"),
        ("a4 6c6f 5 7", "odd number of digits"),
        ("0000000 040a 6f6c 7373\n0000006", "byte order"),
        ("00000000: 6f6c040a 01107373  ..loss..", "does not match its bytes"),
        ("00000000: 0a04  ..\n00000020: 1001  ..", "lines are missing"),
        ("00000000  00 00  |..|\n*", "length is not known"),
        ("00000000 0a 04", "offset, or bytes"),
        ("00000000: 0a04  ..\nthe end of it", "'the end of it' is not a line of the dump"),
        ("00000000  00 00  |..|\n*\n00000005", "2 bytes before the offset 00000005, so lines"),
    ],
)
def test_what_is_refused(run, text, reason):
    result = run("explain", "--hex", text)
    assert result.exit_code == 2 and reason in result.stderr


def test_pasted_frames_are_unwrapped(run):
    for typed in (["-t", "DebugTensorWatch"], []):
        result = run("explain", "--hex", "00000000060a046c6f7373", *typed)
        assert result.exit_code == 1 and '"loss"' in result.stdout and "grpc-frame" in result.stdout
    assert (
        run("explain", "--hex", "00000000060a046c6f7373", "--format", "grpc-frame").exit_code == 0
    )


def test_lines_that_may_be_one_message_or_many(save):
    path = save("0a 01 61\n0a 01 62\n")
    with pytest.raises(InputError, match="--format hex-lines or --format hex"):
        MessageFile(path, DebugTensorWatch)
    assert [len(list(MessageFile(path, DebugTensorWatch, f))) for f in ("hex-lines", "hex")] == [
        2,
        1,
    ]
