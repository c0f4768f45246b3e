"""protobuf-java's own exceptions."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from ..._jdk.lang.throwables import IOException, RuntimeException
from ..._jdk.public import public
from ..._jdk.util.containers import JavaList
from ..schema.lazy import lazy
from ..schema.naming import PROTOBUF_PACKAGE


@public(PROTOBUF_PACKAGE)
class InvalidProtocolBufferException(IOException, ValueError):
    """Input that is not a valid message."""

    InvalidWireTypeException: type[InvalidWireTypeException]
    _pickled = ("_unfinished",)
    _read_again: Callable[[], object]  # for a large input, whose message is made only on request

    @lazy
    def _unfinished(self) -> object:
        return vars(self).pop("_read_again", lambda: None)()

    def getUnfinishedMessage(self) -> Any:
        """What had been read when parsing failed, or `None`."""
        return self._unfinished

    def setUnfinishedMessage(self, message: object) -> InvalidProtocolBufferException:
        vars(self).pop("_read_again", None)
        vars(self)["_unfinished"] = message
        return self

    def unwrapIOException(self) -> OSError:
        return self.__cause__ if isinstance(self.__cause__, OSError) else self


@public(PROTOBUF_PACKAGE, "InvalidProtocolBufferException.InvalidWireTypeException")
class InvalidWireTypeException(InvalidProtocolBufferException): ...


InvalidProtocolBufferException.InvalidWireTypeException = InvalidWireTypeException


@public(PROTOBUF_PACKAGE)
class UninitializedMessageException(RuntimeException, ValueError):
    """A message was built without all of its required fields."""

    _pickled = ("_missing",)

    def __init__(self, missingFields: Iterable[str]) -> None:
        self._missing = list(missingFields)
        super().__init__("Message missing required fields: " + ", ".join(self._missing))

    def getMissingFields(self) -> JavaList[str]:
        return JavaList(self._missing)

    def asInvalidProtocolBufferException(self) -> InvalidProtocolBufferException:
        return InvalidProtocolBufferException(self.getMessage())
