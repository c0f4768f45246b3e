"""The exceptions that no message throws."""

from __future__ import annotations

import builtins

from ..public import public
from .objects import MISSING, to_string
from .throwables import (
    IllegalArgumentException,
    IllegalStateException,
    IndexOutOfBoundsException,
    IOException,
    JavaException,
    NoSuchElementException,
    RuntimeException,
    Throwable,
    UnsupportedOperationException,
)


@public("java.lang")
class Error(Throwable): ...


@public("java.lang", "AssertionError")
class JavaAssertionError(Error, builtins.AssertionError):
    def __init__(self, detail: object = MISSING, cause: BaseException | None = None) -> None:
        cause = detail if isinstance(detail, BaseException) else cause
        super().__init__(None if detail is MISSING else to_string(detail), cause)


@public("java.lang")
class StackOverflowError(Error): ...


@public("java.lang")
class OutOfMemoryError(Error): ...


@public("java.lang")
class CloneNotSupportedException(JavaException): ...


@public("java.lang")
class InterruptedException(JavaException): ...


@public("java.lang")
class ArrayStoreException(RuntimeException): ...


@public("java.lang")
class NegativeArraySizeException(RuntimeException, ValueError): ...


@public("java.lang")
class StringIndexOutOfBoundsException(IndexOutOfBoundsException): ...


@public("java.util")
class EmptyStackException(RuntimeException, LookupError): ...


@public("java.util")
class IllegalFormatException(IllegalArgumentException): ...


@public("java.util.regex")
class PatternSyntaxException(IllegalArgumentException): ...


@public("java.io")
class EOFException(IOException): ...


@public("java.io")
class FileNotFoundException(IOException): ...


@public("java.io")
class UTFDataFormatException(IOException): ...


@public("java.io")
class UncheckedIOException(RuntimeException): ...


@public("java.nio")
class BufferOverflowException(RuntimeException): ...


@public("java.nio")
class BufferUnderflowException(RuntimeException): ...


@public("java.nio")
class InvalidMarkException(RuntimeException): ...


@public("java.nio")
class ReadOnlyBufferException(UnsupportedOperationException): ...


@public("java.nio.charset")
class IllegalCharsetNameException(IllegalArgumentException): ...


@public("java.nio.charset")
class UnsupportedCharsetException(IllegalArgumentException, LookupError): ...


@public("java.nio.charset")
class CharacterCodingException(IOException): ...


@public("java.nio.charset")
class MalformedInputException(CharacterCodingException): ...


@public("java.nio.charset")
class UnmappableCharacterException(CharacterCodingException): ...


@public("java.nio.file")
class FileSystemException(IOException): ...


@public("java.nio.file")
class AccessDeniedException(FileSystemException): ...


@public("java.nio.file")
class DirectoryNotEmptyException(FileSystemException): ...


@public("java.nio.file")
class FileAlreadyExistsException(FileSystemException): ...


@public("java.nio.file")
class NoSuchFileException(FileSystemException): ...


@public("java.nio.file")
class NotDirectoryException(FileSystemException): ...


@public("java.security")
class GeneralSecurityException(JavaException): ...


@public("java.security")
class NoSuchAlgorithmException(GeneralSecurityException): ...


@public("java.util.zip")
class ZipException(IOException): ...


@public("java.lang")
class LinkageError(Error): ...


@public("java.lang")
class ExceptionInInitializerError(LinkageError): ...


@public("java.lang")
class NoClassDefFoundError(LinkageError): ...


@public("java.nio.channels")
class ClosedChannelException(IOException): ...


@public("java.lang")
class IllegalThreadStateException(IllegalArgumentException): ...


@public("java.lang")
class IllegalMonitorStateException(RuntimeException): ...


@public("java.lang")
class SecurityException(RuntimeException): ...


@public("java.lang")
class ReflectiveOperationException(JavaException): ...


@public("java.lang")
class ClassNotFoundException(ReflectiveOperationException): ...


@public("java.nio.channels")
class NonReadableChannelException(IllegalStateException): ...


@public("java.nio.channels")
class NonWritableChannelException(IllegalStateException): ...


@public("java.util.zip")
class DataFormatException(JavaException): ...


@public("java.util")
class InputMismatchException(NoSuchElementException): ...


@public("java.net")
class MalformedURLException(IOException): ...


@public("java.lang")
class InstantiationException(ReflectiveOperationException): ...


@public("java.lang")
class IllegalAccessException(ReflectiveOperationException): ...
