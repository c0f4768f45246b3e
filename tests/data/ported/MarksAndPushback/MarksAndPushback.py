from __future__ import annotations

from builtins import bytes as bytes_
from collections.abc import Callable, Sequence
from typing import Protocol

from shim.java import (
    Array,
    ByteArray,
    CharArray,
    IntArray,
    accepts,
    char,
    int8,
    int32,
    java_errors,
    run,
    to_string,
)
from shim.java.io import (
    BufferedInputStream,
    BufferedReader,
    ByteArrayInputStream,
    ByteArrayOutputStream,
    DataInputStream,
    DataOutputStream,
    InputStream,
    InputStreamReader,
    IOException,
    OutputStreamWriter,
    PrintStream,
    PrintWriter,
    PushbackInputStream,
    PushbackReader,
    Reader,
    StreamTokenizer,
    StringReader,
    StringWriter,
)
from shim.java.lang import (
    Character,
    Long,
    Object,
    String,
    StringBuilder,
)
from shim.java.lang import Exception as JavaException
from shim.java.nio import CharBuffer
from shim.java.nio.charset import StandardCharsets
from shim.java.util import Arrays, HexFormat
from shim.java.util.zip import (
    CRC32,
    Adler32,
    Deflater,
    GZIPInputStream,
    GZIPOutputStream,
    Inflater,
    InflaterInputStream,
)


class MarksAndPushback:
    class Step(Protocol):
        def __call__(self) -> object: ...

    class Act(Protocol):
        def __call__(self) -> None: ...

    @staticmethod
    def show(step: MarksAndPushback.Step) -> None:
        try:
            with java_errors():
                print(to_string(step()))
        except JavaException as e:
            print(to_string(e))

    @staticmethod
    def act(act: MarksAndPushback.Act) -> None:
        def get() -> object:
            act()
            return "done"

        MarksAndPushback.show(get)

    @staticmethod
    def all(*values: object) -> None:
        values2 = Array(values)
        print(Arrays.deepToString(values2))

    class Trickle(Reader, Object):
        """Gives two characters at a time, and says what it is asked for."""

        text: str
        at: int = 0

        def __init__(self, text: str) -> None:
            super().__init__()
            self.text = text

        @accepts("char[], int, int")
        def read_into(self, target: CharArray | None, offset: int, length: int) -> int:
            print(f"<{length}>", end="")
            if self.at == String.length(self.text):
                return -1
            count = min(min(length, 2), int32(String.length(self.text) - self.at))
            for i in range(count):
                old = self.at
                self.at = int32(self.at + 1)
                target[int32(offset + i)] = String.charAt(self.text, old)
            return count

        def ready(self) -> bool:
            return self.at < String.length(self.text)

        def close(self) -> None:
            pass

    class Counting(InputStream, Object):
        next: int = 0

        def read_one(self) -> int:
            if self.next < 5:
                old = self.next
                self.next = int32(self.next + 1)
                return old
            else:
                return -1

    class Upper(StringReader, Object):
        def __init__(self, text: str) -> None:
            super().__init__(text)

        @accepts("char[], int, int")
        def read_into(self, target: CharArray | None, offset: int, length: int) -> int:
            count = super().read_into(target, offset, length)
            for i in range(count):
                target[int32(offset + i)] = Character.toUpperCase(target[int32(offset + i)])
            return count

    @staticmethod
    def bytes(count: int) -> InputStream:
        data = ByteArray(count)
        for i in range(count):
            data[i] = int8(i)
        return ByteArrayInputStream(data)

    @staticmethod
    def readers() -> None:
        own = MarksAndPushback.Trickle("\x00bcdefg")
        MarksAndPushback.all(
            own.read(),
            own.read(),
            Long.boxed(own.skip(3)),
            own.read(CharBuffer.allocate(5)),
            own.read(),
        )
        MarksAndPushback.act(lambda: own.mark(1))
        MarksAndPushback.act(lambda: own.reset())
        MarksAndPushback.show(lambda: BufferedReader(MarksAndPushback.Upper("ab\ncd")).readLine())
        back = StringReader("abcdef")
        MarksAndPushback.all(
            Long.boxed(back.skip(2)),
            Long.boxed(back.skip(9)),
            back.read(),
            Long.boxed(back.skip(-1)),
        )

        for size in [2, 4]:
            for start in range(3):
                for limit in range(6):
                    row = StringBuilder()
                    for count in range(8):
                        in_ = BufferedReader(StringReader("abcdefghijklmn"), size)
                        in_.skip(start)
                        in_.mark(limit)
                        for _ in range(count):
                            in_.read()
                        try:
                            in_.reset()
                            row.append(char(in_.read())).append(char(in_.read())).append(" ")
                        except IOException as e:
                            row.append(e.getMessage()).append(" ")
                    print(row)
        MarksAndPushback.act(lambda: BufferedReader(StringReader("a")).reset())
        slow = BufferedReader(MarksAndPushback.Trickle("abcdefghi\r\n\nj"), 4)
        room = CharArray(9)
        MarksAndPushback.all(
            slow.read(room, 1, 1),
            slow.read(room, 2, 5),
            String(room, 1, 6),
            Long.boxed(slow.skip(0)),
        )
        MarksAndPushback.all(
            slow.ready(),
            slow.readLine(),
            slow.ready(),
            slow.read(),
            slow.read(),
            slow.ready(),
            slow.read(),
        )
        ending = BufferedReader(StringReader("a\r\n\n\nb"))
        MarksAndPushback.all(ending.readLine(), ending.read(), ending.read(), ending.read())

        pushed = PushbackReader(StringReader("wxyz"), 3)
        pushed.unread(CharArray(["a", "b"]))
        MarksAndPushback.act(lambda: pushed.unread(CharArray(["c", "d"])))
        target = String.toCharArray("........")
        MarksAndPushback.all(pushed.read(target, 2, 4), String(target), pushed.read())
        decoded = InputStreamReader(
            ByteArrayInputStream(bytes_(String.getBytes("héllo", "UTF-8"))), "UTF-8"
        )
        MarksAndPushback.all(
            decoded.ready(),
            decoded.read(target, 1, 3),
            decoded.read(target, 4, 4),
            decoded.ready(),
            ord(target[2]),
        )

    @staticmethod
    def streams() -> None:
        room = ByteArray(4)
        own = MarksAndPushback.Counting()
        MarksAndPushback.all(
            own.read(room, 1, 3),
            room,
            own.readAllBytes(),
            MarksAndPushback.Counting().readNBytes(2),
        )
        MarksAndPushback.act(lambda: MarksAndPushback.Counting().skipNBytes(5))
        MarksAndPushback.act(lambda: MarksAndPushback.Counting().skipNBytes(6))
        for start in range(3):
            for limit in range(8):
                in_ = BufferedInputStream(MarksAndPushback.bytes(20), 4)
                in_.skip(start)
                in_.mark(limit)
                first = in_.readNBytes(limit)
                in_.reset()
                MarksAndPushback.all(
                    first, in_.available(), in_.read(), in_.readNBytes(9), in_.available()
                )
        far = BufferedInputStream(MarksAndPushback.bytes(40), 4)
        far.read()
        far.mark(2)
        for _ in range(20):
            far.read()
        MarksAndPushback.act(lambda: far.reset())
        MarksAndPushback.act(lambda: BufferedInputStream(MarksAndPushback.bytes(1)).reset())
        data = DataInputStream(MarksAndPushback.bytes(9))
        MarksAndPushback.all(
            data.readBoolean(),
            data.readBoolean(),
            data.markSupported(),
            DataInputStream(MarksAndPushback.Counting()).markSupported(),
        )
        data.mark(5)
        MarksAndPushback.all(Long.boxed(data.skip(3)), data.read())
        data.reset()
        MarksAndPushback.all(data.read(), data.available())
        pushed = PushbackInputStream(MarksAndPushback.bytes(9), 3)
        pushed.unread(ByteArray([7, 8]))
        MarksAndPushback.act(lambda: pushed.unread(ByteArray([5, 6])))
        MarksAndPushback.all(pushed.read(room, 0, 4), room, pushed.read())

        class _Counting(MarksAndPushback.Counting):
            def close(self) -> None:
                print("closed")

        DataInputStream(_Counting()).close()
        MarksAndPushback.show(lambda: ByteArrayOutputStream(0).size())
        MarksAndPushback.show(lambda: ByteArrayOutputStream(-1))
        MarksAndPushback.show(lambda: StringWriter(0).toString())
        MarksAndPushback.show(
            lambda: DataInputStream(ByteArrayInputStream(ByteArray([0, 2, 65, -1]))).readUTF()
        )

    @staticmethod
    def writers() -> None:
        for charset in ["UTF-8", "UTF-16", "UTF-16LE", "UTF-32", "ISO-8859-1"]:
            out = ByteArrayOutputStream()
            writer = OutputStreamWriter(out, charset)
            writer.write("ab\ud83d")
            writer.flush()
            writer.write("\ude00c")
            writer.write(CharArray(["d", "\udfff", "\ud800", "e"]))
            writer.write(ord("\ud83d"))
            writer.close()
            MarksAndPushback.all(
                HexFormat.of().formatHex(out.toByteArray()),
                IntArray(String.chars(out.toString(charset))),
            )
            MarksAndPushback.act(lambda *, writer=writer: writer.write("late"))
        out = ByteArrayOutputStream()
        DataOutputStream(out).writeChars("a\ud83d")
        with PrintStream(out, True, StandardCharsets.ISO_8859_1) as print_:
            print_.print("é")
        with PrintWriter(out, True, StandardCharsets.UTF_16BE) as print_2:
            print_2.print("é")
        MarksAndPushback.all(out.toByteArray())
        MarksAndPushback.all(
            String(ByteArray([-1, -2, 65, 0]), "UTF-16"), String(ByteArray([0, 65]), "UTF-16")
        )
        MarksAndPushback.all(
            String(ByteArray([-1, -2, 0, 0, 65, 0, 0, 0]), "UTF-32"),
            String(ByteArray([0, 0, 0, 65]), "UTF-32"),
        )
        MarksAndPushback.all(
            IntArray(String.chars(String(ByteArray([65, -19, -96, -128, -128, 66]), "UTF-8")))
        )

    @staticmethod
    def zipped(text: str) -> ByteArray:
        out = ByteArrayOutputStream()
        with GZIPOutputStream(out) as zip_:
            zip_.write(String.getBytes(text, "UTF-8"))
        return out.toByteArray()

    @staticmethod
    def unzipped(*parts: ByteArray) -> str:
        whole = ByteArrayOutputStream()
        for part in parts:
            whole.write(part)
        return String(
            GZIPInputStream(ByteArrayInputStream(whole.toByteArray())).readAllBytes(), "UTF-8"
        )

    @staticmethod
    def compressed() -> None:
        first = MarksAndPushback.zipped("one ")
        damaged = MarksAndPushback.zipped("two")
        damaged[len(damaged) - 6] ^= 1
        MarksAndPushback.show(
            lambda: MarksAndPushback.unzipped(
                first,
                MarksAndPushback.zipped(""),
                MarksAndPushback.zipped("two "),
                first,
                ByteArray([1, 2, 3]),
            )
        )
        MarksAndPushback.show(lambda: MarksAndPushback.unzipped(damaged))
        MarksAndPushback.show(lambda: MarksAndPushback.unzipped(Arrays.copyOf(first, 12)))
        finished = GZIPOutputStream(ByteArrayOutputStream())
        finished.finish()
        MarksAndPushback.act(lambda: finished.write(1))
        for isBare in [False, True]:
            deflater = Deflater(6, isBare)
            deflater.setInput(String.getBytes("abcabcabcabcabcabc"))
            deflater.finish()
            packed = ByteArray(60)
            plain = ByteArray(30)
            size = deflater.deflate(packed, 0, 4)
            size = int32(size + deflater.deflate(packed, 4, 50, Deflater.NO_FLUSH))
            inflater = Inflater(isBare)
            inflater.setInput(packed, 0, 5)
            got = inflater.inflate(plain)
            inflater.setInput(packed, 5, int32(size - 2))
            while not inflater.finished():
                got = int32(got + inflater.inflate(plain, got, 4))
            MarksAndPushback.all(
                size,
                Long.boxed(deflater.getBytesWritten()),
                Long.boxed(inflater.getBytesRead()),
                Long.boxed(inflater.getBytesWritten()),
                inflater.getRemaining(),
                String(plain, 0, got),
            )
            inflater.end()
            MarksAndPushback.show(lambda *, inflater=inflater, plain=plain: inflater.inflate(plain))
            if isBare:
                continue
            in_ = InflaterInputStream(ByteArrayInputStream(packed, 0, size))
            MarksAndPushback.all(
                in_.available(), len(in_.readAllBytes()), in_.read(), in_.available()
            )
            in_.close()
            MarksAndPushback.show(lambda *, in_=in_: in_.available())
        MarksAndPushback.act(lambda: Deflater().setLevel(-2))
        inflater2 = Inflater()
        inflater2.setInput(ByteArray([1, 2, 3]))
        MarksAndPushback.show(lambda: inflater2.inflate(ByteArray(9)))
        for sum_ in [CRC32(), Adler32()]:
            sum_.update(1)
            sum_.update(ByteArray([2, 3]), 0, 2)
            MarksAndPushback.all(Long.boxed(sum_.getValue()))

    @staticmethod
    def tokens(text: str, setUp: Callable[[StreamTokenizer], None]) -> None:
        in_ = StreamTokenizer(StringReader(text))
        setUp(in_)
        print(to_string(in_.sval) + " ", end="")
        while in_.nextToken() != StreamTokenizer.TT_EOF:
            value = (
                to_string(in_.nval)
                if in_.ttype == StreamTokenizer.TT_NUMBER
                else to_string(in_.sval)
            )
            print(f"{in_.ttype}:{String.replaceAll(value, '[^ -~]', '?')}@{in_.lineno()} ", end="")
        print(in_.lineno())

    @staticmethod
    def main(args: Sequence[str]) -> None:
        MarksAndPushback.readers()
        MarksAndPushback.streams()
        MarksAndPushback.writers()
        MarksAndPushback.compressed()
        MarksAndPushback.tokens(
            "\nz{ Z[ \xa0ÿĀ a\x00b !X -X -.5 1.25X 1.2.3 - 0.125", lambda in_: None
        )
        MarksAndPushback.tokens("\na\r\nb\rc\n\nd", lambda in_: in_.eolIsSignificant(True))

        def accept(in_: StreamTokenizer | None) -> None:
            in_.ordinaryChar(ord("/"))
            in_.slashStarComments(True)
            in_.slashSlashComments(True)

        MarksAndPushback.tokens("a /* x\r\ny\rz\n* **/ b // X\nc / d", accept)

        def accept2(in_: StreamTokenizer | None) -> None:
            in_.resetSyntax()
            in_.wordChars(-5, 0)
            in_.wordChars(ord("1"), ord("9"))
            in_.parseNumbers()

        MarksAndPushback.tokens("X1 \x00ÿĀ 2", accept2)
        MarksAndPushback.tokens("aÿb þ", lambda in_: in_.ordinaryChars(255, 300))


if __name__ == "__main__":
    run(MarksAndPushback.main)
