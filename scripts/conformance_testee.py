"""Answers the conformance runner's requests. The same code drives the shim and real Java."""

import struct
import sys
from pathlib import Path
from typing import Any

import shim
from shim._jdk.lang.text import to_utf8
from shim.com.google.protobuf import TextFormat
from shim.com.google.protobuf.util import JsonFormat
from shim.conformance._files.outcomes import ShimSide
from shim.conformance._sides.java import JavaSide
from shim.jvm._values import JavaThrew, python_string


class Side:
    def __init__(self, cls: Any, is_java: bool) -> None:
        ours = ShimSide(cls)
        self.reader: Any = ours
        self.text, self.json, self.types = TextFormat, JsonFormat, ours.types
        if is_java:
            self.reader = java = JavaSide(ours)
            self.text = java.twins.loader.protobuf("TextFormat")
            self.json = java.twins.loader.protobuf("util.JsonFormat")
            self.types = java.twins.types(ours.types)
        self.parsers = self.reader._parsers if is_java else ours.parsers
        self.strict_json = self.reader._parser("json") if is_java else self.parsers["json"]

    def parse(self, request: Any) -> Any:
        if request.hasProtobufPayload():
            return self.reader.parse(bytes(request.getProtobufPayload()))
        if request.hasTextPayload():
            return self.reader.parse(request.getTextPayload(), "text")
        is_lenient = "IGNORE_UNKNOWN" in request.getTestCategory().name()
        strict = self.strict_json
        self.parsers["json"] = strict.ignoringUnknownFields() if is_lenient else strict
        return self.reader.parse(request.getJsonPayload(), "json")

    def write(self, message: Any, format: str, response: Any) -> None:
        if format == "PROTOBUF":
            response.setProtobufPayload(bytes(message.toByteArray()))
        elif format == "JSON":
            printer = self.json.printer().usingTypeRegistry(self.types)
            print_json = getattr(printer, "print", None) or printer.print_  # JPype's spelling
            response.setJsonPayload(python_string(print_json(message)))
        else:
            response.setTextPayload(python_string(self.text.printer().printToString(message)))


def answer(request: Any, response: Any, side: Side) -> None:
    failed = response.setParseError
    try:
        message = side.parse(request)
        failed = response.setSerializeError
        side.write(message, request.getRequestedOutputFormat().name(), response)
    except Exception as error:
        is_javas = hasattr(error, "getMessage") or isinstance(error, JavaThrew)
        (failed if is_javas else response.setRuntimeError)(to_utf8(repr(error)).decode())


def main(name: str, include: Path) -> None:
    files = [path for path in sorted(include.rglob("*.proto")) if "unstable" not in path.name]
    schema, sides = shim.load(files, [include]), dict[str, Side]()
    source, sink = sys.stdin.buffer, sys.stdout.buffer
    while head := source.read(4):
        request = schema.ConformanceRequest.parseFrom(source.read(struct.unpack("<I", head)[0]))
        response, type_name = schema.ConformanceResponse.newBuilder(), request.getMessageType()
        if type_name == "conformance.FailureSet":
            response.setProtobufPayload(b"")
        elif type_name not in schema:
            response.setSkipped("its edition is not released")
        else:
            if type_name not in sides:
                sides[type_name] = Side(schema[type_name], name == "java")
            answer(request, response, sides[type_name])
        data = response.build().toByteArray()
        sink.write(struct.pack("<I", len(data)) + data)
        sink.flush()


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
