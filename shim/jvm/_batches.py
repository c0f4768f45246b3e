"""Has Java parse and write a whole batch of messages in one call. No Java source is compiled."""

from __future__ import annotations

from typing import Any

from ._machine import Loader, jdk_class, start
from ._values import java_bytes, java_errors


class Rewriter:
    """For each message, a loop of method handles calls `parseFrom(byte[])` and `toByteArray()`."""

    def __init__(self, loader: Loader, cls: Any, extensions: Any) -> None:
        handles, jpype = jdk_class("java.lang.invoke.MethodHandles"), start()
        self._input, self._output = map(loader.protobuf, ("CodedInputStream", "CodedOutputStream"))
        array, integer = jpype.JArray(jpype.JByte).class_, jdk_class("java.lang.Integer").TYPE

        def handle(owner: Any, name: str, *parameters: Any) -> Any:
            return handles.publicLookup().unreflect(owner.class_.getMethod(name, *parameters))

        message, registry = map(loader.protobuf, ("MessageLite", "ExtensionRegistryLite"))
        parse = handles.insertArguments(
            handle(cls, "parseFrom", array, registry.class_), 1, extensions
        )
        parse = parse.asType(parse.type().changeReturnType(message.class_))
        step = handles.filterReturnValue(handle(self._input, "readByteArray"), parse)
        step = handles.filterReturnValue(step, handle(message, "toByteArray"))
        read_tag = handles.dropReturn(handle(self._input, "readTag"))
        write = handle(self._output, "writeByteArray", integer, array)
        write = handles.insertArguments(write, 1, jpype.JObject(1, jdk_class("java.lang.Integer")))
        step = handles.collectArguments(write, 1, handles.foldArguments(step, read_tag))
        # The loop takes a count, the output and the input. Its body gets the index before them.
        count = handles.dropArguments(handles.identity(integer), 1, step.type().parameterList())
        self._loop = handles.countedLoop(
            count, None, handles.dropArguments(step, 0, integer, integer)
        )

    def writes(self, batch: bytes, count: int, expected: bytes) -> bool:
        """`batch` and `expected` have `count` messages, each as field 1."""
        jpype, given = start(), java_bytes(batch)
        written = jpype.JArray(jpype.JByte)(len(expected))
        output = self._output.newInstance(written)
        try:
            self._loop.invokeWithArguments(
                jpype.JInt(count), output, self._input.newInstance(given)
            )
        except java_errors():  # one is refused, or there is no room for what Java writes
            return False
        wanted = given if expected is batch else java_bytes(expected)
        return not output.spaceLeft() and bool(
            jdk_class("java.util.Arrays").equals(wanted, written)
        )
