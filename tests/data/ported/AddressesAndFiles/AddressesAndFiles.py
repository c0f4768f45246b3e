from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol

from shim.java import (
    ByteArray,
    CharArray,
    IntArray,
    accepts,
    at,
    int8,
    java_errors,
    joined,
    nonnull,
    run,
    to_string,
)
from shim.java.io import (
    BufferedInputStream,
    BufferedReader,
    ByteArrayInputStream,
    ByteArrayOutputStream,
    File,
    FileInputStream,
    InputStreamReader,
    PrintWriter,
    PushbackReader,
    StreamTokenizer,
    StringReader,
    StringWriter,
    Writer,
)
from shim.java.lang import (
    Class,
    Long,
    NullPointerException,
    Object,
    String,
    System,
)
from shim.java.lang import Exception as JavaException
from shim.java.net import URI, URL
from shim.java.nio import ByteBuffer, CharBuffer
from shim.java.nio.channels import FileChannel
from shim.java.nio.file import Files, Path, StandardOpenOption
from shim.java.util import (
    ArrayList,
    Arrays,
    List,
    Properties,
    Scanner,
    StringTokenizer,
    TreeSet,
)
from shim.java.util.zip import GZIPInputStream, GZIPOutputStream


class AddressesAndFiles:
    """Every pair of some odd URIs and paths, and files and streams in odd states."""

    class Case(Protocol):
        def __call__(self) -> object: ...

    @staticmethod
    def show(label: object, each: AddressesAndFiles.Case) -> None:
        try:
            with java_errors():
                print(f"{to_string(label)}: {to_string(each())}")
        except JavaException as e:
            print(
                f"{to_string(label)}: {Class.getName(type(e))}"
                + ("" if isinstance(e, NullPointerException) else " " + to_string(e.getMessage()))
            )

    @staticmethod
    def kind(label: object, each: AddressesAndFiles.Case) -> None:
        """Where each JDK has its own words."""
        try:
            with java_errors():
                print(f"{to_string(label)}: {to_string(each())}")
        except JavaException as e:
            print(f"{to_string(label)}: {Class.getName(type(e))}")

    @staticmethod
    def addresses() -> None:
        all_ = List.of(
            "",
            "#f",
            "?q",
            "a",
            "../a/./b",
            "/",
            "//h",
            "mailto:x@y#f",
            "http://H",
            "HTTP://h/%7E",
            "http://h/%7e",
            "http://u@h:80/a/b/../c?q%20#f%20",
            "file:///a",
            "file:/a",
            "file:/",
            "file://h/a",
            "file:/a?q",
            "file:/a#f",
            "http://h_h/",
            "a\u2003b",
            "é",
        )
        for text in all_:

            def get(*, text=text) -> object:
                uri = URI(text)
                return Arrays.asList(
                    uri.getScheme(),
                    uri.getAuthority(),
                    uri.getRawAuthority(),
                    uri.getUserInfo(),
                    uri.getHost(),
                    uri.getPort(),
                    uri.getPath(),
                    uri.getQuery(),
                    uri.getFragment(),
                    uri.normalize(),
                )

            AddressesAndFiles.show(text, get)
            AddressesAndFiles.show(text, lambda *, text=text: File(URI(text).file_name()))
            for other in all_.subList(1, 19):
                AddressesAndFiles.show(
                    f"{to_string(text)} {to_string(other)}",
                    lambda *, text=text, other=other: (
                        f"{to_string(URI.create(text).equals(URI.create(other)))} "
                        f"{URI(text).resolve(other)}"
                    ),
                )
        urls = [
            "file:/a",
            "http://h/a",
            "http://H:80/a",
            "http://h:81/a",
            "url:https://u@h?q#r",
            "nothing",
            "odd://h",
        ]
        for text in urls:

            def get2(*, text=text) -> object:
                url = URL(text)
                return Arrays.asList(url, url.getHost(), url.getPort(), url.getFile(), url.getRef())

            AddressesAndFiles.show(text, get2)
        AddressesAndFiles.show(
            "ports",
            lambda: (
                f"{to_string(URL('file://:80/a').equals(URL('file:/a')))} "
                f"{to_string(URL('http:///a').equals(URL('http://:80/a')))}"
            ),
        )
        AddressesAndFiles.show(
            "folder",
            lambda: f"{File('/').toURI()} {to_string(File('').toURI().toString().endswith('/'))}",
        )

    @staticmethod
    def paths() -> None:
        all_ = ["", ".", "..", "/", "a", "a/..", "a/b", "/a", "../a", "b"]
        for text in all_:
            path = Path.of(text)
            AddressesAndFiles.show(
                text,
                lambda *, path=path, text=text: Arrays.asList(
                    path.getParent(),
                    path.getFileName(),
                    path.getNameCount(),
                    path.normalize(),
                    path.resolveSibling("s"),
                    File(text, "c"),
                    File(File(nonnull(text)), "c"),
                    File(None, text),
                    File(nonnull(text)).getParent(),
                ),
            )
            for other in all_:
                AddressesAndFiles.show(
                    f"{to_string(text)} {to_string(other)}",
                    lambda *, path=path, other=other: (
                        f"{to_string(path.startsWith(nonnull(other)))} "
                        f"{to_string(path.endsWith(nonnull(other)))} "
                        f"{path.relativize(Path.of(other))}"
                    ),
                )

    @staticmethod
    def files() -> None:
        deep = Files.createDirectories(Path.of("top", "middle", "deep"))
        file = Files.writeString(Path.of("top", "file"), "abc")
        AddressesAndFiles.show(
            "made",
            lambda: (
                f"{to_string(deep.isAbsolute())} "
                f"{to_string(Files.createDirectories(Path.of('alone')).getFileName())}"
                f"{Files.createDirectories(Path.of('alone'))}"
            ),
        )
        for depth in range(3):
            print(
                to_string(
                    list(Files.walk(Path.of("top"), depth).map(lambda x: x.toString()).sorted())
                )
            )

        def get() -> object:
            named = Files.createTempFile(deep, "p", ".s")
            bare = Files.createTempFile(deep, None, None)
            inner = Files.createTempDirectory(deep, "d")
            elsewhere = Files.createTempFile("p", None)
            folder = Files.createTempDirectory(None)
            old = File.createTempFile("old", None, deep.toFile())
            Files.delete(elsewhere)
            Files.delete(folder)
            return Arrays.asList(
                named.getParent(),
                String.matches(named.getFileName().toString(), "p.+\\.s"),
                bare.toString().endswith(".tmp"),
                inner.getParent(),
                inner.getFileName().toString().startswith("d"),
                elsewhere.isAbsolute(),
                folder.isAbsolute(),
                old.getName().endswith(".tmp"),
            )

        AddressesAndFiles.show("temporary", get)
        AddressesAndFiles.show("folder", lambda: Files.readAllBytes(deep))

        def get2() -> object:
            with FileInputStream(Files.createFile(Path.of("empty")).toFile()) as in_:
                return in_.available()

        AddressesAndFiles.show("empty", get2)

        def get3() -> object:
            in_ = Files.newInputStream(file)
            in_.close()
            return in_.read()

        AddressesAndFiles.show("closed", get3)
        with (
            FileChannel.open(file) as in_,
            FileChannel.open(
                Path.of("copy"), StandardOpenOption.CREATE, StandardOpenOption.WRITE
            ) as out,
        ):
            AddressesAndFiles.show(
                "transfer",
                lambda: f"{in_.transferTo(1, 9, out)}{Files.readString(Path.of('copy'))}",
            )
            AddressesAndFiles.show("read-only", lambda: Long.boxed(in_.transferTo(0, 1, in_)))
            AddressesAndFiles.show(
                "huge", lambda: in_.map(FileChannel.MapMode.READ_ONLY, 0, 1 << 31)
            )
            AddressesAndFiles.show("beyond", lambda: in_.map(FileChannel.MapMode.READ_ONLY, 0, 4))

        def get4() -> object:
            with Files.newBufferedWriter(Path.of("half")) as out:
                out.write("\udc00a")
            return 0

        AddressesAndFiles.show("half", get4)

    class Loud(Writer, Object):
        """Each overload that a subclass has is the one that Java calls."""

        @accepts("char[], int, int")
        def write_range(self, source: CharArray | None, offset: int, length: int) -> None:
            print("range ", end="")

        @accepts("String, int, int")
        def write_part(self, text: str | None, offset: int, length: int) -> None:
            print("part ", end="")

        def flush(self) -> None:
            pass

        def close(self) -> None:
            pass

    @staticmethod
    def streams() -> None:
        AddressesAndFiles.Loud().append("a").append_char("b").write("c")
        System.out.format("%d%n", 1)
        sink = ByteArrayOutputStream()
        writer = PrintWriter(sink, True)
        later = PrintWriter(StringWriter())
        writer.printf("%d", 1)
        print(sink.size())
        writer.close()
        writer.print("lost")
        writer.flush()
        later.close()
        later.write("lost")
        buffered = BufferedInputStream(ByteArrayInputStream(ByteArray([1, 2])))

        def get() -> object:
            buffered.reset()
            return 0

        AddressesAndFiles.show("unmarked", get)
        buffered.mark(5)

        def get2() -> object:
            buffered.read()
            buffered.reset()
            return buffered.read()

        AddressesAndFiles.show("marked", get2)
        buffered.close()
        buffered.close()
        lines = BufferedReader(
            InputStreamReader(ByteArrayInputStream(bytes(String.getBytes("a\r\nb\r\n"))))
        )
        for _ in range(3):
            print(to_string(lines.ready()) + to_string(lines.readLine()))
        pushed = PushbackReader(
            InputStreamReader(ByteArrayInputStream(ByteArray([ord("x"), ord("y")])))
        )
        print(
            f"{pushed.read()} {to_string(pushed.ready())}{pushed.read()}"
            f"{to_string(pushed.ready())}{pushed.read()}"
        )
        pushed.unread(ord("z"))
        print(
            joined(
                f"{to_string(pushed.ready())} {sink}"
                f"{CharBuffer.wrap('abcd', 1, 3)}"
                f"{CharBuffer.wrap('').read(CharBuffer.allocate(1))}"
                f"{ByteBuffer.allocateDirect(2)}"
            )
        )
        for name in ["UTF-16", "UTF-16LE", "UTF-32", "US-ASCII"]:
            for data in [
                ByteArray([]),
                ByteArray([-1, -2, 97, 0]),
                ByteArray([0, 0, 0, 97]),
                ByteArray([-1, -2, 0, 0, 97, 0, 0, 0]),
                ByteArray([int8(0xED), int8(0xA0)]),
            ]:
                AddressesAndFiles.show(
                    name,
                    lambda *, data=data, name=name: (
                        f"{Arrays.toString(IntArray(String.chars(String(data, name))))}"
                        f"{len(bytes(String.getBytes('', name)))}"
                    ),
                )
                if nonnull(name) != "UTF-32":
                    AddressesAndFiles.show(
                        name,
                        lambda *, data=data, name=name: InputStreamReader(
                            ByteArrayInputStream(data), name
                        ).read(),
                    )
        packed = ByteArrayOutputStream()
        with GZIPOutputStream(packed, True) as out:
            out.write(1)
            out.flush()
            out.flush()
            out.write(2)
            out.flush()
        broken = packed.toByteArray()
        print(Arrays.toString(Arrays.copyOfRange(broken, 10, len(broken))))
        broken[10] = 7
        AddressesAndFiles.show(
            "block", lambda: GZIPInputStream(ByteArrayInputStream(broken)).read()
        )

    @staticmethod
    def tokens() -> None:
        tokens = StreamTokenizer(
            StringReader("a // b\n/* c\r\n * d **/ 'e\\1011\\477\\18' / f -x 1.5.5 \"g\\")
        )
        tokens.ordinaryChar(ord("/"))
        tokens.slashSlashComments(True)
        tokens.slashStarComments(True)
        while tokens.nextToken() != StreamTokenizer.TT_EOF:
            print(f"{tokens.lineno()}:{tokens.ttype}:{to_string(tokens.sval)} ", end="")
        scanner = Scanner(StringReader("1,234 FALSE maybe\nrest\r"))
        print(
            joined(
                f"{scanner.nextInt()} {to_string(scanner.nextBoolean())}"
                f"{to_string(scanner.hasNextBoolean())}"
                f"{to_string(scanner.hasNextLine())}{scanner.nextLine()}"
                f"{scanner.nextLine()}{to_string(scanner.hasNextLine())}"
                f"{to_string(scanner.hasNext())}"
            )
        )
        parts = Scanner(String.repeat("x", 8191) + ",,y,").useDelimiter(",+")
        rows = Scanner(String.repeat("x", 8191) + "\r\ny")
        print(
            f"{String.length(parts.next())}{parts.next()}"
            f"{to_string(parts.hasNext())}{String.length(rows.nextLine())}"
            f"{rows.nextLine()}"
        )
        AddressesAndFiles.show("none", lambda: StringTokenizer(" ").nextToken())
        defaults = Properties()
        given = Properties(defaults)
        defaults.setProperty("d", "default")
        given.setProperty("é ", " €")
        stored = ByteArrayOutputStream()
        given.store(stored, "one €\n#two\n!three\nfour")
        text = StringWriter()
        given.store(text, None)
        written = ArrayList(list(String.lines(stored.toString("ISO-8859-1"))))
        written.remove(4)
        given["number"] = 1
        print(
            joined(
                f"{written}"
                f"{to_string(at(list(String.lines(text.toString())), 1))}"
                f"{to_string(given.getProperty('d'))}"
                f"{to_string(given.getProperty('number'))}"
                f"{TreeSet(given.stringPropertyNames(), natural=True)}"
            )
        )

        def get() -> object:
            given.store(StringWriter(), "")
            return 0

        AddressesAndFiles.kind("store", get)

    @staticmethod
    def main(args: Sequence[str]) -> None:
        AddressesAndFiles.addresses()
        AddressesAndFiles.paths()
        AddressesAndFiles.files()
        AddressesAndFiles.streams()
        AddressesAndFiles.tokens()


if __name__ == "__main__":
    run(AddressesAndFiles.main)
