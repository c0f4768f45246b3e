"""`Files`."""

from __future__ import annotations

import errno
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any

from ..lang import exceptions
from ..lang.enums import JavaEnum
from ..lang.text import decode, encode
from ..lang.throwables import IllegalArgumentException, IOException, UnsupportedOperationException
from ..porting.arrays import ByteArray
from ..public import public
from ..util.containers import Stream
from ..util.lists import ArrayList
from .binary import BytesLike
from .channels import FileChannel
from .file_streams import ChannelInputStream, ChannelOutputStream, FileInputStream, FileOutputStream
from .paths import Path, remove
from .readers import BufferedReader, InputStreamReader
from .text import BufferedWriter, OutputStreamWriter

_ERRORS = {
    errno.ENOENT: exceptions.NoSuchFileException,
    errno.EEXIST: exceptions.FileAlreadyExistsException,
    errno.EACCES: exceptions.AccessDeniedException,
    errno.ENOTEMPTY: exceptions.DirectoryNotEmptyException,
}


@public("java.nio.file")
class StandardOpenOption(JavaEnum):
    READ: StandardOpenOption
    WRITE: StandardOpenOption
    APPEND: StandardOpenOption
    TRUNCATE_EXISTING: StandardOpenOption
    CREATE: StandardOpenOption
    CREATE_NEW: StandardOpenOption


@public("java.nio.file")
class StandardCopyOption(JavaEnum):
    REPLACE_EXISTING: StandardCopyOption
    COPY_ATTRIBUTES: StandardCopyOption
    ATOMIC_MOVE: StandardCopyOption


for _enum in (StandardOpenOption, StandardCopyOption):
    _enum._declare((name, None) for name in _enum.__annotations__)
_FLAGS = {
    "APPEND": os.O_APPEND,
    "TRUNCATE_EXISTING": os.O_TRUNC,
    "CREATE": os.O_CREAT,
    "CREATE_NEW": os.O_CREAT | os.O_EXCL,
}


@contextmanager
def _about(path: object) -> Iterator[None]:
    try:
        yield
    except IOException:
        raise
    except OSError as error:
        if known := _ERRORS.get(error.errno or 0):
            raise known(str(path)) from None
        raise exceptions.FileSystemException(
            f"{path}: {error.strerror or 'Invalid argument'}"
        ) from None


def opened_file(path: os.PathLike[str], options: set[str]) -> IO[bytes]:
    """By the names of `StandardOpenOption`."""
    for pair in (("READ", "APPEND"), ("APPEND", "TRUNCATE_EXISTING")):
        if options.issuperset(pair):
            raise IllegalArgumentException(f"{' + '.join(pair)} not allowed")
    flags, mode = os.O_RDONLY, "rb"
    if options & {"WRITE", "APPEND"}:
        flags, mode = (os.O_RDWR, "r+b") if "READ" in options else (os.O_WRONLY, "wb")
        for name in options:
            flags |= _FLAGS.get(name, 0)
    if mode == "rb" and os.path.isdir(path):
        raise IOException("Is a directory")  # Java opens it, and says so at the first read
    with _about(path):
        descriptor = os.open(path, flags | getattr(os, "O_BINARY", 0), 0o666)
        return os.fdopen(descriptor, "ab" if "APPEND" in options else mode, buffering=0)


def _charset(arguments: tuple[object, ...]) -> str:
    return next((argument for argument in arguments if isinstance(argument, str)), "UTF-8")


def _make_room(target: Path, options: tuple[StandardCopyOption, ...]) -> None:
    if os.path.lexists(target):
        if not {StandardCopyOption.REPLACE_EXISTING, StandardCopyOption.ATOMIC_MOVE} & set(options):
            raise exceptions.FileAlreadyExistsException(str(target))
        Files.delete(target)


def _temporary(arguments: tuple[Any, ...]) -> tuple[Any, ...]:
    return arguments if isinstance(arguments[0], Path) else (None, *arguments)


@public("java.nio.file")
class Files:
    """Where Java takes a charset, it may stand anywhere among the options."""

    exists, isDirectory = staticmethod(os.path.exists), staticmethod(os.path.isdir)
    isRegularFile = staticmethod(os.path.isfile)

    @staticmethod
    def notExists(path: Path) -> bool:
        return not os.path.exists(path)

    @staticmethod
    def isReadable(path: Path) -> bool:
        return os.access(path, os.R_OK)

    @staticmethod
    def size(path: Path) -> int:
        with _about(path):
            return os.path.getsize(path)

    @staticmethod
    def newInputStream(path: Path, *options: StandardOpenOption) -> FileInputStream:
        for option in options:
            if option in (StandardOpenOption.APPEND, StandardOpenOption.WRITE):
                raise UnsupportedOperationException(f"'{option}' not allowed")
        if os.path.isdir(path):
            raise IOException("Is a directory")
        with _about(path):
            return ChannelInputStream(open(path, "rb", buffering=0))

    @staticmethod
    def newOutputStream(path: Path, *options: object) -> FileOutputStream:
        names = {str(option) for option in options if isinstance(option, StandardOpenOption)}
        if "READ" in names:
            raise IllegalArgumentException("READ not allowed")
        names = (names or {"CREATE", "TRUNCATE_EXISTING"}) | {"WRITE"}
        return ChannelOutputStream(opened_file(path, names))

    newByteChannel = staticmethod(FileChannel.open)

    @staticmethod
    def newBufferedReader(path: Path, charset: str = "UTF-8") -> BufferedReader:
        reader = InputStreamReader(Files.newInputStream(path), charset)
        reader._errors = "strict"
        return BufferedReader(reader)

    @staticmethod
    def newBufferedWriter(path: Path, *options: object) -> BufferedWriter:
        stream = Files.newOutputStream(path, *options)
        writer = OutputStreamWriter(stream, _charset(options))
        writer._encoding.is_strict = True
        return BufferedWriter(writer)

    @staticmethod
    def readAllBytes(path: Path) -> ByteArray:
        with Files.newInputStream(path) as stream:
            return stream.readAllBytes()

    @staticmethod
    def readString(path: Path, charset: str = "UTF-8") -> str:
        with Files.newBufferedReader(path, charset) as reader:
            return reader.read_all()

    @staticmethod
    def lines(path: Path, charset: str = "UTF-8") -> Stream[str]:
        def until_closed(reader: BufferedReader) -> Iterator[str]:
            with reader:
                yield from reader.lines()

        def of_folder() -> Iterator[str]:  # Java opens it, and fails in reading
            yield from ()
            raise exceptions.UncheckedIOException(IOException("Is a directory"))

        if os.path.isdir(path):
            return Stream(of_folder())
        return Stream(until_closed(Files.newBufferedReader(path, charset)))

    @staticmethod
    def readAllLines(path: Path, charset: str = "UTF-8") -> ArrayList[str]:
        with Files.newBufferedReader(path, charset) as reader:
            return ArrayList(iter(reader.readLine, None))

    @staticmethod
    def write(path: Path, content: Any, *options: object) -> Path:
        """Takes bytes, or lines."""
        if not isinstance(content, BytesLike):
            with Files.newBufferedWriter(path, *options) as writer:
                for line in content:
                    writer.append(line).newLine()
            return path
        with Files.newOutputStream(path, *options) as stream:
            stream.write(content)
        return path

    @staticmethod
    def writeString(path: Path, text: str, *options: object) -> Path:
        data = encode(str(text), charset := _charset(options))
        if decode(data, charset) != str(text):
            raise exceptions.UnmappableCharacterException("Input length = 1")
        return Files.write(path, data, *options)

    @staticmethod
    def createFile(path: Path) -> Path:
        return Files.write(path, b"", StandardOpenOption.CREATE_NEW)

    @staticmethod
    def createDirectory(path: Path) -> Path:
        with _about(path):
            os.mkdir(path)
        return path

    @staticmethod
    def createDirectories(path: Path) -> Path:
        has_parent = os.path.exists(path.getParent() or ".")
        with _about(path):
            os.makedirs(path, exist_ok=True)
        return path if has_parent else path.toAbsolutePath()

    @staticmethod
    def createTempFile(*arguments: Any) -> Path:
        """Takes a folder or none, a prefix and a suffix."""
        folder, prefix, suffix = _temporary(arguments)
        with _about(folder):
            handle, name = tempfile.mkstemp(
                ".tmp" if suffix is None else suffix, prefix or "", folder
            )
        os.close(handle)
        return folder.resolve(os.path.basename(name)) if folder else Path(name)

    @staticmethod
    def createTempDirectory(*arguments: Any) -> Path:
        folder, prefix = _temporary(arguments)
        with _about(folder):
            name = tempfile.mkdtemp(None, prefix or "", folder)
        return folder.resolve(os.path.basename(name)) if folder else Path(name)

    @staticmethod
    def delete(path: Path) -> None:
        with _about(path):
            remove(path)

    @staticmethod
    def deleteIfExists(path: Path) -> bool:
        if is_there := os.path.lexists(path):
            Files.delete(path)
        return is_there

    @staticmethod
    def copy(source: Any, target: Any, *options: StandardCopyOption) -> Any:
        """Either side may be a stream, and then it gives the number of bytes."""
        if not isinstance(target, Path):
            with Files.newInputStream(source) as stream:
                return stream.transferTo(target)
        if not isinstance(source, Path):
            _make_room(target, options)
            with Files.newOutputStream(target) as output:
                return source.transferTo(output)
        return Files._transfer(shutil.copy, source, target, options)

    @staticmethod
    def move(source: Path, target: Path, *options: StandardCopyOption) -> Path:
        if StandardCopyOption.ATOMIC_MOVE in options:
            with _about(source):
                os.replace(source, target)
            return target
        return Files._transfer(shutil.move, source, target, options)

    @staticmethod
    def _transfer(how: Any, source: Path, target: Path, options: tuple[Any, ...]) -> Path:
        Files.size(source)
        about = f"{source} -> {target}" if how is shutil.move else target
        with _about(about):
            os.stat(target.getParent() or ".")  # which shutil would make
        if not (os.path.exists(target) and os.path.samefile(source, target)):
            _make_room(target, options)
            with _about(about):
                is_folder_copy = how is shutil.copy and os.path.isdir(source)
                os.mkdir(target) if is_folder_copy else how(source, target)
        return target

    @staticmethod
    def list(folder: Path) -> Stream[Path]:
        if os.path.isfile(folder):
            raise exceptions.NotDirectoryException(str(folder))
        with _about(folder):
            return Stream(map(folder.resolve, os.listdir(folder)))

    @staticmethod
    def walk(start: Path, depth: int = 2**31) -> Stream[Path]:
        def below(path: Path, levels: int) -> Iterator[Path]:
            yield path
            if levels and os.path.isdir(path) and not os.path.islink(path):
                for child in Files.list(path):
                    yield from below(child, levels - 1)

        if depth < 0:
            raise IllegalArgumentException("'maxDepth' is negative")
        Files.size(start)
        return Stream(below(start, depth))
