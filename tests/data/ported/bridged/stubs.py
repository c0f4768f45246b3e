@_jvm.stands_for("acme.Toolbox$Visitor", {"visit(String, long)": "visit"})
class Toolbox_Visitor:
    def greet(self) -> str:
        return _jvm.call("acme.Toolbox$Visitor.greet()", self)


@_jvm.stands_for("acme.Toolbox$Any")
class Toolbox_Any:
    def first(self, number: float) -> float:
        return _jvm.call("acme.Toolbox$Any.first(java.lang.Number)", self, number)

    def __new__(cls) -> Toolbox_Any:  # noqa: PYI034
        return _jvm.call("acme.Toolbox$Any.new()")


@_jvm.stands_for("acme.Toolbox$Callable")
class Toolbox_Callable:
    def __new__(cls) -> Toolbox_Callable:  # noqa: PYI034
        return _jvm.call("acme.Toolbox$Callable.new()")


@_jvm.stands_for("acme.Toolbox$Closing", {"close()": "close"})
class Toolbox_Closing(AutoCloseable):
    pass


@_jvm.stands_for("acme.Toolbox$Drawer")
class Toolbox_Drawer:
    def label(self) -> str:
        return _jvm.call("acme.Toolbox$Drawer.label()", self)

    def __new__(cls, outer: Toolbox) -> Toolbox_Drawer:  # noqa: PYI034
        return _jvm.call("acme.Toolbox$Drawer.new(acme.Toolbox)", outer)


@_jvm.stands_for("acme.Toolbox$Hidden")
class Toolbox_Hidden:
    size_: int = _jvm.field("acme.Toolbox$Hidden.size")

    def size(self) -> int:
        return _jvm.call("acme.Toolbox$Shown.size()", self)


@_jvm.stands_for("java.text.Normalizer")
class Normalizer:
    @staticmethod
    def normalize(src: str, form: Normalizer_Form) -> str:
        return _jvm.call(
            "java.text.Normalizer.normalize(java.lang.CharSequence, java.text.Normalizer$Form)",
            src,
            form,
        )


@_jvm.stands_for("java.time.format.DateTimeFormatter")
class DateTimeFormatter:
    @staticmethod
    def ofPattern(pattern: str) -> DateTimeFormatter:
        return _jvm.call("java.time.format.DateTimeFormatter.ofPattern(java.lang.String)", pattern)


@_jvm.stands_for("acme.Toolbox$Shown")
class Toolbox_Shown(Toolbox_Hidden):
    def __new__(cls) -> Toolbox_Shown:  # noqa: PYI034
        return _jvm.call("acme.Toolbox$Shown.new()")


@_jvm.stands_for("java.util.regex.Matcher")
class Matcher:
    def find(self) -> bool:
        return _jvm.call("java.util.regex.Matcher.find()", self)

    def group(self) -> str:
        return _jvm.call("java.util.regex.Matcher.group()", self)

    def hitEnd(self) -> bool:
        return _jvm.call("java.util.regex.Matcher.hitEnd()", self)


class JavaPattern:
    """What the shim lacks of `java.util.regex.Pattern`."""

    @staticmethod
    def matcher(receiver: Pattern, input: str) -> Matcher:
        return _jvm.call("java.util.regex.Pattern.matcher(java.lang.CharSequence)", receiver, input)


class JavaLocale:
    """What the shim lacks of `java.util.Locale`."""

    GERMANY: ClassVar[Locale] = _jvm.field("java.util.Locale.GERMANY", is_static=True)

    @staticmethod
    def forLanguageTag(languageTag: str) -> Locale:
        return _jvm.call("java.util.Locale.forLanguageTag(java.lang.String)", languageTag)


@_jvm.stands_for("acme.Toolbox")
class Toolbox:
    SPARE: ClassVar[Toolbox] = _jvm.field("acme.Toolbox.SPARE", is_static=True)
    name: str = _jvm.field("acme.Toolbox.name")

    def add(self, more: Array[str]) -> Toolbox:
        return _jvm.call("acme.Toolbox.add(java.lang.String[])", self, more)

    @staticmethod
    def adder() -> Callable[..., Any]:
        return _jvm.call("acme.Toolbox.adder()")

    @staticmethod
    def attempt(task: Callable[[], None]) -> str:
        return _jvm.call("acme.Toolbox.attempt(java.lang.Runnable)", task)

    @staticmethod
    def boxes() -> Array[object]:
        return _jvm.call("acme.Toolbox.boxes()")

    @staticmethod
    def bytesOf(given: MessageLite) -> ByteString:
        return _jvm.call("acme.Toolbox.bytesOf(com.google.protobuf.MessageLite)", given)

    @staticmethod
    def copy(in_: InputStream, out: Writer) -> None:
        _jvm.call("acme.Toolbox.copy(java.io.InputStream, java.io.Writer)", in_, out)

    @staticmethod
    def extend(names: ArrayList[str], text: StringBuilder, date: Date, buffer: ByteBuffer) -> None:
        _jvm.call(
            "acme.Toolbox.extend(java.util.ArrayList, java.lang.StringBuilder, java.util.Date, java.nio.ByteBuffer)",
            names,
            text,
            date,
            buffer,
        )

    @staticmethod
    def finish(closing: Toolbox_Closing) -> None:
        _jvm.call("acme.Toolbox.finish(acme.Toolbox$Closing)", closing)

    @staticmethod
    def firstField(given: Message) -> Descriptors.FieldDescriptor:
        return _jvm.call("acme.Toolbox.firstField(com.google.protobuf.Message)", given)

    def grades(self) -> Set[Toolbox_Grade]:
        return _jvm.call("acme.Toolbox.grades()", self)

    def grow(self) -> int:
        return _jvm.call("acme.Toolbox.grow()", self)

    @staticmethod
    def half(whole: BigDecimal) -> Optional[BigDecimal]:
        return _jvm.call("acme.Toolbox.half(java.math.BigDecimal)", whole)

    @staticmethod
    def inThread(task: Callable[[], str]) -> str:
        return _jvm.call("acme.Toolbox.inThread(java.util.function.Supplier)", task)

    @staticmethod
    def jam() -> None:
        _jvm.call("acme.Toolbox.jam()")

    @staticmethod
    def kind_char(value: str) -> str:
        return _jvm.call("acme.Toolbox.kind(char)", value)

    @staticmethod
    def kind_int(value: int) -> str:
        return _jvm.call("acme.Toolbox.kind(int)", value)

    @staticmethod
    def kind_Integer(value: int) -> str:
        return _jvm.call("acme.Toolbox.kind(java.lang.Integer)", value)

    @staticmethod
    def kind_Object(value: object) -> str:
        return _jvm.call("acme.Toolbox.kind(java.lang.Object)", value)

    @staticmethod
    def kind_long(value: int) -> str:
        return _jvm.call("acme.Toolbox.kind(long)", value)

    @staticmethod
    def lines() -> BufferedReader:
        return _jvm.call("acme.Toolbox.lines()")

    def __new__(cls) -> Toolbox:  # noqa: PYI034
        return _jvm.call("acme.Toolbox.new()")

    @staticmethod
    def of_String(name: str) -> Toolbox:
        return _jvm.call("acme.Toolbox.new(java.lang.String)", name)

    @staticmethod
    def rename(given: Message, also: Message.Builder) -> Message:
        return _jvm.call(
            "acme.Toolbox.rename(com.google.protobuf.Message, com.google.protobuf.Message$Builder)",
            given,
            also,
        )

    @staticmethod
    def reverse(data: ByteArray) -> None:
        _jvm.call("acme.Toolbox.reverse(byte[])", data)

    @staticmethod
    def same(value: Any) -> Any:
        return _jvm.call("acme.Toolbox.same(java.lang.Object)", value)

    @staticmethod
    def scale(rows: Array[DoubleArray]) -> None:
        _jvm.call("acme.Toolbox.scale(double[][])", rows)

    def sizes(self) -> IntArray:
        return _jvm.call("acme.Toolbox.sizes()", self)

    def swap(self, value: object) -> object:
        return _jvm.call("acme.Toolbox.swap(java.lang.Object)", self, value)

    @staticmethod
    def tidy(numbers: List[int], index: Map[str, List[str]]) -> None:
        _jvm.call("acme.Toolbox.tidy(java.util.List, java.util.Map)", numbers, index)

    def tools(self) -> List[str]:
        return _jvm.call("acme.Toolbox.tools()", self)

    @staticmethod
    def total(numbers: Collection[int]) -> int:
        return _jvm.call("acme.Toolbox.total(java.util.Collection)", numbers)

    @staticmethod
    def twice(measure: Callable[[str], int]) -> int:
        return _jvm.call("acme.Toolbox.twice(java.util.function.Function)", measure)

    @staticmethod
    def upper(words: Stream[str]) -> Stream[str]:
        return _jvm.call("acme.Toolbox.upper(java.util.stream.Stream)", words)

    def use(self, sizes: IntArray) -> None:
        _jvm.call("acme.Toolbox.use(int[])", self, sizes)

    @staticmethod
    def visit(visitor: Toolbox_Visitor) -> str:
        return _jvm.call("acme.Toolbox.visit(acme.Toolbox$Visitor)", visitor)

    @staticmethod
    def visitor() -> Toolbox_Visitor:
        return _jvm.call("acme.Toolbox.visitor()")

    def weights(self) -> Map[str, int]:
        return _jvm.call("acme.Toolbox.weights()", self)


class JavaCharacter:
    """What the shim lacks of `java.lang.Character`."""

    @staticmethod
    def getName(codePoint: int) -> str:
        return _jvm.call("java.lang.Character.getName(int)", codePoint)


@_jvm.stands_for("java.text.MessageFormat")
class MessageFormat:
    @staticmethod
    def format(pattern: str, arguments: Array[object]) -> str:
        return _jvm.call(
            "java.text.MessageFormat.format(java.lang.String, java.lang.Object[])",
            pattern,
            arguments,
        )


@_jvm.stands_for("java.text.NumberFormat")
class NumberFormat:
    def format(self, number: int) -> str:
        return _jvm.call("java.text.NumberFormat.format(long)", self, number)

    @staticmethod
    def getInstance(inLocale: Locale) -> NumberFormat:
        return _jvm.call("java.text.NumberFormat.getInstance(java.util.Locale)", inLocale)

    def parse(self, source: str) -> float:
        return _jvm.call("java.text.NumberFormat.parse(java.lang.String)", self, source)


@_jvm.stands_for("acme.Toolbox$Grade")
class Toolbox_Grade:
    LOW: ClassVar[Toolbox_Grade] = _jvm.field("acme.Toolbox$Grade.LOW", is_static=True)

    @staticmethod
    def valueOf(name: str) -> Toolbox_Grade:
        return _jvm.call("acme.Toolbox$Grade.valueOf(java.lang.String)", name)

    @staticmethod
    def values() -> Array[Toolbox_Grade]:
        return _jvm.call("acme.Toolbox$Grade.values()")


@_jvm.stands_for("acme.Toolbox$Jammed")
class Toolbox_Jammed(IOException):
    code: int = _jvm.field("acme.Toolbox$Jammed.code")


@_jvm.stands_for("java.text.DecimalFormat")
class DecimalFormat(NumberFormat):
    def __new__(cls, pattern: str) -> DecimalFormat:  # noqa: PYI034
        return _jvm.call("java.text.DecimalFormat.new(java.lang.String)", pattern)


@_jvm.stands_for("java.text.Normalizer$Form")
class Normalizer_Form:
    NFD: ClassVar[Normalizer_Form] = _jvm.field("java.text.Normalizer$Form.NFD", is_static=True)


class JavaString:
    """What the shim lacks of `java.lang.String`."""

    @staticmethod
    def format(l: Locale, format: str, args: Array[object]) -> str:
        return _jvm.call(
            "java.lang.String.format(java.util.Locale, java.lang.String, java.lang.Object[])",
            l,
            format,
            args,
        )

    @staticmethod
    def toLowerCase(receiver: str, locale: Locale) -> str:
        return _jvm.call("java.lang.String.toLowerCase(java.util.Locale)", receiver, locale)


class JavaLocalDate:
    """What the shim lacks of `java.time.LocalDate`."""

    @staticmethod
    def format(receiver: LocalDate, formatter: DateTimeFormatter) -> str:
        return _jvm.call(
            "java.time.LocalDate.format(java.time.format.DateTimeFormatter)", receiver, formatter
        )
