"""Fuzzes one of our parsers with atheris. Only its documented exception may escape.

An input's first byte picks the class. What parses must then print, hash and write itself back.
"""

import sys
import tempfile
import zlib
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any

import atheris

with atheris.instrument_imports(include=["shim"]):
    from support import schemas
    from support.texts import printed

    import shim
    from shim._runtime.codec import examining, prover
    from shim._runtime.wire import upb
    from shim.com.google.protobuf import InvalidProtocolBufferException, TextFormat
    from shim.conformance import InputError, check_file
    from shim.conformance._files.outcomes import Outcome, ShimSide
    from shim.conformance._files.wrappings.frames import delimited, grpc_frame, tfrecord
    from shim.conformance._generate.mutations import random_input

SCRATCH = tempfile.TemporaryDirectory()
CLASSES = list(schemas.load(schemas.write(Path(SCRATCH.name))))
CLASSES += [shim.load(r)[n] for r in ("1.1.0", "0.5.0") for n in ("GraphDef", "Example", "Event")]
SIDES = [ShimSide(cls) for cls in CLASSES]
prover.min_retry_size = prover.warm_up_size = 1


def use(message: Any) -> bytes:
    data: bytes = message.toByteArray()
    str(message), repr(message), hash(message)
    return data


def binary(side: ShimSide, data: bytes) -> None:
    outcomes = []
    for upb.wanted in (True, False):
        examining.min_size = 1 if upb.wanted else 1 << 31
        try:
            message = side.parse(data)
        except InvalidProtocolBufferException as error:
            outcomes.append(Outcome.of_error(error))
        else:
            outcomes.append(Outcome(use(message)))
    assert outcomes[0] == outcomes[1], outcomes


def text(side: ShimSide, data: bytes) -> None:
    builder = side.cls.newBuilder()
    with suppress(TextFormat.ParseException):
        side.parsers["text"].merge(data.decode(errors="replace"), side.extensions, builder)
    use(builder.buildPartial())


def json(side: ShimSide, data: bytes) -> None:
    builder = side.cls.newBuilder()
    with suppress(InvalidProtocolBufferException):
        side.parsers["json"].merge(data.decode(errors="replace"), builder)
    use(builder.buildPartial())


def records(side: ShimSide, data: bytes) -> None:
    (path := Path(SCRATCH.name, "input")).write_bytes(data)
    with suppress(InputError):
        check_file(path, side.cls, jvm=False)


def seed(target: str, side: ShimSide, rng: Random) -> bytes:
    if target == "records":
        data, way = seed(rng.choice(["binary", "text", "json"]), side, rng), rng.randrange(6)
        ways = (data, data.hex().encode(), tfrecord(data), delimited(data), grpc_frame(data))
        return ways[way] * 2 if way < 5 else zlib.compress(ways[2])
    if target == "binary":
        return random_input(side.cls._layout, rng)[1]
    return printed(side, target, rng).encode()


def main(target: str, corpus: Path) -> None:
    rng, parse = Random(0), globals()[target]
    for index in range(len(SIDES) * 5):
        choice = index % len(SIDES)
        (corpus / f"seed{index}").write_bytes(bytes([choice]) + seed(target, SIDES[choice], rng))

    def one_input(data: bytes) -> None:
        parse(SIDES[sum(data[:1]) % len(SIDES)], data[1:])

    atheris.Setup([sys.argv[0], *sys.argv[2:]], one_input)
    atheris.Fuzz()


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
