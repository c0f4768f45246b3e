from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar, Protocol

from shim.java import Array, ByteArray, CharArray, IntArray, java_errors, run, to_string
from shim.java.io import (
    ByteArrayOutputStream,
    File,
    FileInputStream,
    FileOutputStream,
    FileWriter,
    PrintStream,
    PrintWriter,
    StringReader,
)
from shim.java.lang import Byte, Class, Long, Short, String
from shim.java.lang import Exception as JavaException
from shim.java.net import URI, URL
from shim.java.nio import ByteBuffer, ByteOrder, CharBuffer, IntBuffer
from shim.java.nio.channels import Channels, FileChannel
from shim.java.nio.file import Files, FileSystemException, Path, StandardOpenOption
from shim.java.util import Arrays, HashSet, List, Set


class FilesAndBuffers:
    class Step(Protocol):
        def __call__(self) -> object: ...

    class Act(Protocol):
        def __call__(self) -> None: ...

    @staticmethod
    def show(step: FilesAndBuffers.Step) -> None:
        try:
            with java_errors():
                print(to_string(step()))
        except JavaException as e:
            print(to_string(e))

    @staticmethod
    def act(act: FilesAndBuffers.Act) -> None:
        def get() -> object:
            act()
            return "done"

        FilesAndBuffers.show(get)

    @staticmethod
    def all(*values: object) -> None:
        values2 = Array(values)
        print(Arrays.deepToString(values2))

    folder: ClassVar[Path | None] = None

    @staticmethod
    def refused(act: FilesAndBuffers.Act) -> None:
        """The folder's name varies, and the system's words with its language."""
        try:
            with java_errors():
                act()
                print("done")
        except FileSystemException as e:
            print(f"{Class.getSimpleName(type(e))} {to_string('absent' in e.getMessage())}")
        except JavaException as e:
            print(to_string(e))

    @staticmethod
    def files() -> None:
        file = FilesAndBuffers.folder.resolve("file")
        absent = FilesAndBuffers.folder.resolve("absent").resolve("inner")
        Files.writeString(file, "0123456789")
        Files.writeString(file, "abcd")
        Files.writeString(file, "X", StandardOpenOption.WRITE)
        Files.writeString(file, "ef", StandardOpenOption.APPEND)
        with FileOutputStream(file.toFile(), True) as out:
            out.write(ord("g"))
        with FileWriter(file.toFile(), True) as out2:
            out2.write(ord("h"))
        with FileChannel.open(file, StandardOpenOption.APPEND) as out3:
            out3.write(ByteBuffer.wrap(ByteArray([ord("i")])))
        FilesAndBuffers.all(Files.readString(file))
        FilesAndBuffers.refused(
            lambda: FileChannel.open(file, StandardOpenOption.APPEND, StandardOpenOption.READ)
        )
        FilesAndBuffers.refused(
            lambda: FileChannel.open(
                file, StandardOpenOption.APPEND, StandardOpenOption.TRUNCATE_EXISTING
            )
        )
        FilesAndBuffers.refused(lambda: Files.newOutputStream(file, StandardOpenOption.READ))
        FilesAndBuffers.refused(lambda: Files.readAllBytes(FilesAndBuffers.folder))
        FilesAndBuffers.refused(lambda: Files.createDirectory(absent))
        FilesAndBuffers.refused(lambda: Files.createTempFile(absent, "a", "b"))
        FilesAndBuffers.refused(lambda: Files.createTempDirectory(absent, "a"))
        FilesAndBuffers.refused(lambda: Files.delete(absent))
        FilesAndBuffers.refused(lambda: Files.move(absent, FilesAndBuffers.folder.resolve("moved")))
        FilesAndBuffers.refused(lambda: Files.walk(FilesAndBuffers.folder, -1))
        with FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE) as both:
            both.write(ByteBuffer.wrap(ByteArray([ord("Y")])), 1)
            three = ByteBuffer.allocate(3)
            copy = ByteArrayOutputStream()
            FilesAndBuffers.all(
                both.read(three, 0),
                three.array(),
                Long.boxed(both.transferTo(6, 99, Channels.newChannel(copy))),
                copy.toString(),
            )
            FilesAndBuffers.all(
                Byte.boxed(both.map(FileChannel.MapMode.READ_ONLY, 2, 7).get(6)),
                both.map(FileChannel.MapMode.READ_ONLY, 2, 0).remaining(),
            )
            Channels.newOutputStream(both).write(ByteArray([ord("Z")]))
        with FileChannel.open(file) as reading:
            FilesAndBuffers.all(Byte.boxed(reading.map(FileChannel.MapMode.READ_ONLY, 0, 9).get()))
        with FileInputStream(file.toFile()) as in_:
            FilesAndBuffers.all(
                in_.available(),
                in_.readNBytes(2),
                in_.available(),
                Long.boxed(in_.skip(20)),
                in_.available(),
            )
        with PrintWriter(file.toFile(), "ISO-8859-1") as out4:
            out4.print("é")
        with PrintStream(FileOutputStream(file.toFile(), True), True, "UTF-16BE") as out5:
            out5.print("é")
        FilesAndBuffers.all(Files.readAllBytes(file))

        def get() -> object:
            with Files.newBufferedReader(file) as in_:
                return in_.readLine()

        FilesAndBuffers.show(get)
        Files.createDirectories(FilesAndBuffers.folder.resolve("a/b/c"))
        for depth in range(4):
            with Files.walk(FilesAndBuffers.folder, depth) as found:
                FilesAndBuffers.all(Long.boxed(found.count()))
        made = File.createTempFile("abc", ".x", FilesAndBuffers.folder.toFile())
        made.deleteOnExit()
        FilesAndBuffers.all(
            made.getName().endswith(".x"),
            File.createTempFile("abc", None, FilesAndBuffers.folder.toFile())
            .getName()
            .endswith(".tmp"),
        )
        FilesAndBuffers.all(
            Files.createTempFile(FilesAndBuffers.folder, None, "")
            .getFileName()
            .toString()
            .startswith("null")
        )
        FilesAndBuffers.all(
            File("", "a"),
            File(None, "a"),
            File("").getName(),
            File("/").getName(),
            File(File(""), "a"),
        )
        FilesAndBuffers.all(len(HashSet([Path.of("a/b"), Path.of("a", "b"), Path.of("b")])))
        Files.writeString(FilesAndBuffers.folder.resolve("a b;c=d"), "spaced")
        address = FilesAndBuffers.folder.resolve("a b;c=d").toUri()
        with address.toURL().openStream() as in_:
            FilesAndBuffers.all(
                String(in_.readAllBytes()),
                address.toString().endswith("/a%20b;c=d"),
                Path.of(address.file_name()).getFileName(),
            )
        FilesAndBuffers.all(Path.of(URI("FILE:/a:/b").file_name()))

    @staticmethod
    def addresses() -> None:
        for text in [
            "a/./b/",
            "a/b/..",
            "/a/./",
            "./a:b",
            "./a/b:c",
            "a/../b:c/d",
            "http://h",
            "\xa0",
            "a¡",
            "%١١",
        ]:
            FilesAndBuffers.show(lambda *, text=text: URI(text).normalize().toASCIIString())
        FilesAndBuffers.all(URI("é/é?中").toASCIIString())
        alike = List.of(
            URI("HTTP://Host/Host%aB"),
            URI("http://hOST/Host%Ab"),
            URI("http://host/host%ab"),
            URI("//h/p"),
            URI("a"),
        )
        for each in alike:
            FilesAndBuffers.all(
                alike.indexOf(each), alike.lastIndexOf(each), Set.of(alike.get(0)).contains(each)
            )
        FilesAndBuffers.all(
            URL("\x01 url:file:/a \x01"),
            URL("file://:0/a").getPort(),
            URL("file://:0/a").equals(URL("file:///a")),
        )
        FilesAndBuffers.all(
            Set.of(URL("file:/a")).contains(URL("FILE:/a")),
            Set.of(URL("file:/a")).contains(URL("file:/b")),
        )
        FilesAndBuffers.show(lambda: URL("http://[::1]x/"))

    @staticmethod
    def buffers() -> None:
        bytes_ = ByteBuffer.wrap(ByteArray([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]))
        bytes_.position(3).mark().position(3)
        FilesAndBuffers.show(lambda: bytes_.position(5).reset())
        FilesAndBuffers.show(lambda: bytes_.position(2).reset())
        FilesAndBuffers.show(lambda: bytes_.mark().rewind().reset())
        FilesAndBuffers.show(lambda: bytes_.put(bytes_))
        FilesAndBuffers.show(lambda: bytes_.asReadOnlyBuffer().compact())
        bytes_.order(ByteOrder.LITTLE_ENDIAN).position(2)
        part = bytes_.slice()
        inner = part.position(1).slice()
        chosen = part.slice(3, 2)
        FilesAndBuffers.all(
            part.order(),
            part.arrayOffset(),
            inner.arrayOffset(),
            chosen.arrayOffset(),
            Byte.boxed(inner.get()),
            Byte.boxed(chosen.get()),
            chosen.remaining(),
        )
        numbers = bytes_.asIntBuffer()
        FilesAndBuffers.all(
            numbers.order(),
            numbers.slice().order(),
            numbers.get(),
            numbers.slice().get(),
            Short.boxed(bytes_.asShortBuffer().get(1)),
            Long.boxed(bytes_.asLongBuffer().get()),
        )
        numbers.put(0, -1)
        FilesAndBuffers.all(
            bytes_.array(),
            bytes_.compareTo(bytes_.duplicate()),
            bytes_.compareTo(bytes_.duplicate().limit(5)),
        )
        text = CharBuffer.wrap("abcdef").position(2).slice()
        FilesAndBuffers.all(
            text, text.hasArray(), text.isReadOnly(), text.slice(1, 2), text.get(CharArray(0))
        )
        FilesAndBuffers.show(lambda: StringReader("a").read(text))
        own = IntBuffer.wrap(IntArray([1, 2, 3])).position(1).slice()
        FilesAndBuffers.all(own.arrayOffset(), own.get())
        FilesAndBuffers.show(lambda: own.asReadOnlyBuffer().slice().put(0, 1))

    @staticmethod
    def main(args: Sequence[str]) -> None:
        FilesAndBuffers.folder = Files.createTempDirectory("corners")
        FilesAndBuffers.files()
        FilesAndBuffers.addresses()
        FilesAndBuffers.buffers()


if __name__ == "__main__":
    run(FilesAndBuffers.main)
