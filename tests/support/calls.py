"""Random calls on builders, made on both sides through the cross-check."""

import contextlib

from shim._jdk.lang.throwables import Throwable
from shim._jdk.util.containers import JavaList
from shim._runtime.descriptors.descriptors import descriptor_of, reflected
from shim._runtime.descriptors.registry import extension_of, known_extensions
from shim._runtime.descriptors.shown import show_for
from shim._runtime.messages.base import Builder
from shim._runtime.schema import accessors
from shim._runtime.schema.layout import slot_of
from shim.com.google.protobuf import ByteString, UnknownFieldSet
from shim.conformance._generate.messages import random_message, random_scalar, random_value
from shim.conformance._generate.mutations import random_input
from shim.conformance._sides.mirror import Mirror


def is_compared(accessor, host):
    """All but mutable maps, and a map's sub-builders that make Java's `buildPartial` throw."""
    if accessor.name.endswith("IfAbsent"):  # which a well-known type lacks in an older release
        return host.map_builders and not accessor.slot.child.can_be_incomplete
    return "Mutable" not in accessor.name


class Session:
    """One builder, the sub-builders that it has handed out, and their twins in Java."""

    def __init__(self, cls, rng):
        self.rng, self.mirror = rng, Mirror()
        self.builders = [self.mirror.call(cls, "newBuilder")]
        self.map_values = []  # Java loses writes to one of these once it has been built
        self.messages = []
        self.log = []

    def call(self, receiver, name, *arguments):
        owner = self.builders.index(receiver) if receiver in self.builders else "message"
        self.log.append(f"{owner}.{name}{arguments!r}")
        with contextlib.suppress(Throwable):  # Java threw the same, or the mirror would have failed
            result = self.mirror.call(receiver, name, *arguments)
            for item in result if isinstance(result, JavaList) else [result]:
                if isinstance(item, Builder) and item not in self.builders:
                    self.builders.append(item)
                    if name.endswith("IfAbsent"):
                        self.map_values.append(item)
            return result

    def message(self, cls):
        if self.rng.random() < 0.15:
            return cls.getDefaultInstance()
        # Parsed on both sides, so that they start from the same even where bytes lose a value.
        data = random_message(cls, self.rng, 1).toByteArray()
        return cls.parseFrom(data, known_extensions(cls._layout))

    def value(self, slot, symbol):
        rng = self.rng
        if slot.is_message:
            message = self.message(slot.child.cls)
            while slot.always_written and not message.isInitialized():  # 3.x cannot write that
                message = self.message(slot.child.cls)
            is_copyable = not (self.loses_zero(slot) or slot.child.fragile_enums)
            return message.toBuilder() if symbol == "B" and is_copyable else message
        if symbol == "ByteString":
            return ByteString.copyFrom(rng.choice([b"", b"ok", "é".encode(), b"\xff"]))
        stored, show = random_value(slot, rng, 0), show_for(slot, symbol)
        return show(stored) if show else stored

    @staticmethod
    def loses_zero(slot):
        return not slot.child.dialect.writes_negative_zero

    def argument(self, builder, accessor, symbol):
        rng, slot = self.rng, accessor.slot
        if symbol == "int":
            return rng.choice([0, 0, 0, 1, 1, 2, -1])
        if symbol == "K":
            keys = list(builder._fields[slot.index])
            return (
                rng.choice(keys)
                if keys and rng.random() < 0.6
                else random_scalar(slot.key.type, rng)
            )
        inner = symbol.rstrip("?>")[-1]
        if symbol.startswith("Iterable"):
            values = [self.value(slot, inner) for _ in range(rng.randint(0, 3))]
            return [value for value in values if str(value) != "UNRECOGNIZED"]
        if symbol.startswith("Map"):
            entries = {
                random_scalar(slot.key.type, rng): self.value(slot.value, inner) for _ in "ab"
            }
            return {key: value for key, value in entries.items() if str(value) != "UNRECOGNIZED"}
        is_object = slot.value.type.java in ("String", "ByteString", "enum") and symbol != "N"
        if is_object and rng.random() < 0.03:
            return None
        value = self.value(slot.value, symbol.rstrip("?"))
        # Java's setter marks the field as set before it refuses UNRECOGNIZED.
        return value.forNumber(0) if str(value) == "UNRECOGNIZED" else value

    def accessor_call(self, builder, accessor):
        symbols = [parameter.type for parameter in accessor.template.parameters]
        self.call(builder, accessor.name, *(self.argument(builder, accessor, s) for s in symbols))

    def reflective_call(self, builder):
        rng, layout = self.rng, builder._layout
        if not layout.slots:
            return
        slot = rng.choice(layout.slots)
        field = descriptor_of(slot.field)
        name = rng.choice(["getField", "hasField", "clearField", "setField", "getAllFields"])
        if slot.kind == "map":  # in Java, reflection turns a map into a list until it is next used
            self.call(self.call(builder, "buildPartial"), "getField", field)
        elif name == "setField":
            value = (
                self.value(slot, "T")
                if slot.is_message
                else reflected(slot.field, random_value(slot, rng, 0))
            )
            self.call(builder, name if slot.is_singular else "addRepeatedField", field, value)
        elif name == "getAllFields":
            self.call(self.call(builder, "buildPartial"), name)
        else:
            self.call(builder, name, field)

    def extension_call(self, builder):
        rng, known = self.rng, known_extensions(builder._layout)._by_number
        specs = [
            info.descriptor._spec
            for (host, _), info in known.items()
            if host is builder._layout.spec
        ]
        spec = rng.choice(specs)
        extension, value = extension_of(spec), self.value(slot_of(spec), "T")
        if spec.is_repeated:
            calls = [("addExtension", value), ("setExtension", [value]), ("setExtension", 0, value)]
            calls += [("getExtensionCount",), ("getExtension", 0)]
        else:
            calls = [("setExtension", value), ("hasExtension",)]
        name, *arguments = rng.choice([*calls, ("getExtension",), ("clearExtension",)])
        self.call(builder, name, extension, *arguments)

    def general_call(self, builder):
        rng, cls = self.rng, builder._message_class
        choice = rng.randrange(7)
        if choice < 2:
            earlier = [message for message in self.messages if type(message) is cls]
            self.call(
                builder,
                "mergeFrom",
                rng.choice(earlier) if earlier and choice else self.message(cls),
            )
        elif choice == 2:
            data = random_input(cls._layout, rng)[1]
            with contextlib.suppress(Throwable):  # what a failure leaves below the top may differ
                cls.parser().parsePartialFrom(data, registry := known_extensions(cls._layout))
                self.call(builder, "mergeFrom", data, registry)
        elif choice == 3:
            self.call(builder, rng.choice(["clear", "clone", "isInitialized", "build"]))
        elif choice == 4:
            unknown = UnknownFieldSet.parseFrom(
                bytes.fromhex(rng.choice(["", "c03e01", "c23e0161b83e02"]))
            )
            self.call(builder, rng.choice(["setUnknownFields", "mergeUnknownFields"]), unknown)
        else:
            self.messages.append(self.call(builder, "buildPartial"))
            if choice == 5:
                self.call(self.messages[-1], "toBuilder")

    def step(self):
        rng = self.rng
        builder = rng.choice([self.builders[0], *self.builders[-4:]])
        layout, luck = builder._layout, rng.random()
        if layout.is_extendable and luck < 0.3:
            self.extension_call(builder)
        elif (luck < 0.75 or builder in self.map_values) and layout.slots:
            # A few fields for each class, so that calls meet on the same one.
            host = self.builders[0]._layout.dialect
            described = [a for a in accessors.describe(layout) if is_compared(a, host)]
            focus = (
                vars(self)
                .setdefault("focus", {})
                .setdefault(layout, rng.choices(layout.slots, k=3))
            )
            near = [a for a in described if a.slot.index in {slot.index for slot in focus}]
            opening = [a for a in near if a.template.returns == "B"]
            self.accessor_call(
                builder, rng.choice(rng.choice([described, near, near, opening or near]))
            )
        elif luck < 0.83:
            self.reflective_call(builder)
        else:
            self.general_call(builder)

    def finish(self):
        """Compares all that is left, and that earlier messages have not changed."""
        for builder in self.builders:
            self.messages.append(self.call(builder, "buildPartial"))
        for message in self.messages:
            message._fields or message._load()
            message._wire = None
            self.call(message, "toByteArray")
            # Inside a user's message, TensorFlow's classes run on another runtime than their own.
            if message._layout.dialect is self.builders[0]._layout.dialect:
                self.call(message, "toString")
            self.call(message, "getSerializedSize")
        # Java saw nearly all, and the rest only where it has no such method or no such value.
        assert self.mirror.skipped.total() <= 1 + self.mirror.calls // 10, self.mirror.skipped
