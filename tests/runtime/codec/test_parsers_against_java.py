"""Random, oddly written and damaged input through our parsers and Java's."""

from io import BytesIO
from itertools import product
from random import Random

import pytest
from support import effort, schemas
from support.merging import MergingJava, MergingShim
from support.texts import mutated_text, printed

from shim.com.google.protobuf import DynamicMessage
from shim.conformance._files.outcomes import Outcome, ShimSide
from shim.conformance._generate.messages import random_message
from shim.conformance._generate.mutations import edge_cases, random_input
from shim.conformance._sides.java import JavaSide, agree
from shim.java.lang import Throwable
from shim.jvm._values import java_bytes, python_string, same_text, thrown


def sides(schema, count, shim_side=ShimSide, java_side=JavaSide):
    """Classes on both sides, with how often to try each. The default releases get the most."""
    classes = list(schema)
    is_default = classes[0]._layout.spec.file.pool.release in ("1.1.0", "4.x")
    if len(classes) < 100:
        count *= effort(7, 15) if is_default else effort(1, 4)
    else:
        classes = classes[:: effort(2, 1) if is_default else effort(12, 4)]
    for cls in classes:
        ours = shim_side(cls)
        yield ours, java_side(ours), Random(cls.__qualname__), count


def test_binary(shim_java, each_release, either_path):
    for ours, java, rng, count in sides(each_release, 20):
        layout = ours.cls._layout
        for kind, data in [*edge_cases(layout), *(random_input(layout, rng) for _ in range(count))]:
            a, b = ours.outcome(data), java.outcome(data)
            assert agree(a, b, ours.cls), f"{ours.cls} {kind} {data.hex()}\n  shim {a}\n  Java {b}"
            if a.data is not None:  # and once every field has been read
                message = ours.parse(data)
                assert same_text(str(message), python_string(java.parse(data).toString())), (
                    data.hex()
                )


def test_merging_bytes_into_a_builder(shim_java, each_release, either_path):
    for ours, java, rng, count in sides(each_release, 8, MergingShim, MergingJava):
        for _ in range(count):
            ours.start = random_message(ours.cls, rng).toByteArray()
            data = random_input(ours.cls._layout, rng)[1]
            a, b = ours.outcome(data), java.outcome(data)
            assert agree(a, b, ours.cls), f"{ours.cls} {ours.start.hex()} {data.hex()}\n{a}\n{b}"


def test_only_the_oldest_release_may_throw_a_null_pointer_for_bad_bytes(each_release):
    refused, tripped = (
        Outcome(None, "InvalidProtocolBufferException"),
        Outcome(None, "NullPointerException"),
    )
    cls = next(iter(each_release))
    assert agree(refused, tripped, cls) == (
        cls._layout.spec.file.pool.release in ("0.5.0", "3.19", "3.18")
    )
    assert not agree(Outcome(None, "ParseException"), tripped, cls)


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("Plain", "20ffffffffffffffffff81"),  # a tenth byte that goes on, in 64 bits
        ("Plain", "18ffffffffffffffffff81"),  # and in 32
        ("Lists", "2affffffff0780"),  # a length that would end past 2 GiB
        ("Lists", "1284808080808080808000004b80ff"),  # a signalling NaN, read value by value
        ("Lists", "c33ec43e15004b80ff15004b80ff"),
        ("Host", "5a01ff"),  # bad UTF-8 in a repeated extension
        ("Bag", "0b104d1a01ff0c"),  # an item that does not parse
        ("Bag", "0b104d1a0208010c0b104d1a01ff0c"),
    ],
)
def test_what_long_fuzzing_found(shim_java, zoo, either_path, name, data):
    ours = ShimSide(zoo[name])
    assert ours.outcome(bytes.fromhex(data)) == JavaSide(ours).outcome(bytes.fromhex(data))


@pytest.mark.parametrize("as_file", [False, True])
def test_the_recorded_ten_byte_varint_is_what_the_pinned_4x_reads(shim_java, zoo, as_file):
    data = bytes.fromhex("2081808080808080808000")
    plain = shim_java.assert_matches_java(
        lambda: zoo.Plain.parseFrom(BytesIO(data) if as_file else data)
    )
    assert plain.getAInt64() == 1  # as behaviours.json has it


def test_dynamic_messages(shim_java, each_release):
    for ours, java, rng, count in sides(each_release, 3):
        dynamic = java.twins.loader.protobuf("DynamicMessage")
        for _ in range(count):
            data = random_message(ours.cls, rng).toByteArray() * rng.randint(1, 2)
            message = DynamicMessage.parseFrom(ours.cls.getDescriptor(), data)
            javas = dynamic.parseFrom(java.cls.getDescriptor(), java_bytes(data))
            assert message.toByteArray() == bytes(javas.toByteArray()), (ours.cls, data.hex())
            assert same_text(str(message), python_string(javas.toString())), (ours.cls, data.hex())


PRINTERS = {
    "text": [
        "printer()",
        "printer().escapingNonAscii(False)",
        "printer().usingTypeRegistry(types)",
    ],
    "json": [
        "printer().usingTypeRegistry(types)",
        "printer().includingDefaultValueFields().preservingProtoFieldNames()",
        "printer().omittingInsignificantWhitespace().sortingMapKeys().printingEnumsAsInts()",
    ],
}


@pytest.mark.parametrize("syntax", PRINTERS)
def test_printing(shim_java, each_release, syntax):
    import jpype

    from shim.com.google.protobuf import TextFormat
    from shim.com.google.protobuf.util import JsonFormat

    method = "printToString" if syntax == "text" else "print"
    java_types = None
    for ours, java, rng, count in sides(each_release, 6):
        java_types = java_types or java.twins.types(ours.types)
        java_format = java.twins.loader.protobuf(
            "TextFormat" if syntax == "text" else "util.JsonFormat"
        )
        for _ in range(count):
            options, data = (
                rng.choice(PRINTERS[syntax]),
                random_message(ours.cls, rng).toByteArray(),
            )
            results = []
            for side, format, types in (
                (ours, TextFormat if syntax == "text" else JsonFormat, ours.types),
                (java, java_format, java_types),
            ):
                printer = eval(f"format.{options}", {"format": format, "types": types})
                print_ = getattr(printer, method, None) or printer.print_  # JPype's spelling
                try:
                    results.append(python_string(print_(side.parse(data))))
                except Throwable as error:
                    results.append(str(Outcome.of_error(error)))
                except jpype.JException as error:
                    results.append(str(Outcome(None, *thrown(error))))
            assert same_text(*results), f"{ours.cls} {options} {data.hex()}\n{results}"


@pytest.mark.parametrize("syntax", ["text", "json"])
def test_parsing_text_and_json(shim_java, each_release, syntax):
    shared = None
    for ours, java, rng, count in sides(each_release, 12):
        shared = shared or (ours.types, ours.parsers, java._parsers)  # slow to make for each class
        ours.types, ours.parsers, java._parsers = shared
        for index in range(count):
            text = printed(ours, syntax, rng)
            text = mutated_text(text, rng) if index % 3 else text
            a, b = ours.outcome(text, syntax), java.outcome(text, syntax)
            assert agree(a, b, ours.cls), f"{ours.cls} {text!r}\n  shim {a}\n  Java {b}"


def assert_agree_for_each_type(slots, pattern, values):
    """Writes each value into one field of each type."""
    syntax = "json" if pattern.startswith("{{") else "text"
    by_type = {slot.type.name: slot for slot in slots if slot.is_singular}
    assert len(by_type) > 7
    for slot in by_type.values():
        java = JavaSide(ours := ShimSide(slot.layout.cls))
        for value in values:
            text = pattern.format(slot.field.name, value)
            a, b = ours.outcome(text, syntax), java.outcome(text, syntax)
            assert agree(a, b, ours.cls), f"{ours.cls} {text}\n  shim {a}\n  Java {b}"


def numerals_at_the_limits():
    for limit in (0, 2**31, 2**32, 2**63, 2**64):
        for number, sign in product((limit - 1, limit, limit + 1), ("", "-")):
            digits = str(abs(number))
            tails = ("", ".0", ".5", "e0", "0e-1", "5e-1")
            yield from (sign + digits + tail for tail in tails)
            yield from (f"{sign}0x{abs(number):x}", f"{sign}0{abs(number):o}")
    for limit in ("3.4028235e38", "3.402827e38", "1.7976931348623159e308", "1.7977e308", "1e-46"):
        yield from (limit, "-" + limit)


@pytest.mark.parametrize("pattern", ['{{"{}": {}}}', '{{"{}": "{}"}}', "{}: {}"])
def test_numbers_at_the_limits_of_each_type(shim_java, each_release, pattern):
    slots = (slot for cls in each_release for slot in cls._layout.slots if slot.type.is_packable)
    assert_agree_for_each_type(slots, pattern, list(numerals_at_the_limits()))


def spliced_with_wide_characters(*samples):
    """Java counts a character beyond U+FFFF as two, and never takes one for a digit."""
    for sample, char in product(samples, "\U0001f600\N{MATHEMATICAL BOLD DIGIT ONE}\u0661"):
        for at in range(len(sample) + 1):
            yield from {sample[:at] + char + sample[at + skip :] for skip in (0, 1)}


@pytest.mark.parametrize("pattern", ['{{"{}": "{}"}}', '{}: "{}"', "{}: {}"])
def test_wide_characters_in_each_type(shim_java, each_release, pattern):
    slots = (slot for cls in each_release for slot in cls._layout.slots)
    values = [*spliced_with_wide_characters("1", "1.5e1", "QUI=", r"\u0041"), "\U0001f600" * 501]
    assert_agree_for_each_type(slots, pattern, values)


@pytest.mark.parametrize("release", ["4.x", "3.25", "3.19"])
def test_capitals_in_a_field_mask(shim_java, proto_folder, release):
    from shim.com.google.protobuf.util import JsonFormat

    java = JavaSide(ours := ShimSide(schemas.load(proto_folder, release).Known))
    printer = java.twins.loader.protobuf("util.JsonFormat").printer()
    for paths in ["Ab,Cd.Ef", "aB_c", "É,ÉA", "A", "a__B,,_b"]:
        text = f'{{"mask": "{paths}"}}'
        assert ours.outcome(text, "json") == java.outcome(text, "json"), paths
        known = ours.cls.newBuilder()
        known.getMaskBuilder().addAllPaths(paths.replace("É", "É_é").split(","))
        twin = java.parse(known.build().toByteArray())
        assert JsonFormat.printer().print(known) == python_string(printer.print_(twin))
