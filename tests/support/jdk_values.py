"""Java source that makes a value of each type, and that logs one. `g` is a `Values`."""

import re
from functools import cache
from typing import Any, NamedTuple

from shim.jvm._machine import release_loader

# What Java itself does not repeat, or what would end the test.
UNCHECKED = re.compile(
    r"System\.(?!arraycopy|lineSeparator).*|Math\.random\(\)|Random\.Random\(\)|Date\.Date\(\)"
    r"|Collections\.shuffle\(List\)|Instant\.now\(\)|\w+\.(createTemp|printStackTrace|deleteOnExit).*"
    r"|Object\.Object\(\)|ClassLoader\..*|Class\.(getResource\w*|getClassLoader|newInstance).*|Locale\.[gs]etDefault.*|(Enum\w*|Standard\w+|Deque|Queue|\w+Statistics)\.hashCode\(\)"
    r"|(Thread\w*|Runtime|CountDownLatch|\w*Future\w*|\w*Executor\w*|Logger|Level|Condition)\..*"
    r"|\w*Blocking\w+\.(put|take|.*TimeUnit).*|Semaphore\.(acquire|.*TimeUnit).*|\w*Lock\..*"
    r"|\w+\.now\((ZoneId)?\)|Clock\.system.*|ZoneId\.systemDefault.*|UUID\.randomUUID.*"
    r"|Properties\.store.*|(MathContext|StreamTokenizer|BlockingQueue|Clock|DayOfWeek|Month|ChronoUnit|RoundingMode)\.hashCode.*"
    r"|TimeUnit\.(sleep|hashCode).*|URL\.openStream.*|Paths?\.(get|of)\(URI\)"
    r"|Record\..*|\w+Exception\.getMessage\(\)"
)
NUMERIC = (
    "Math Integer Long Short Byte Float Double Boolean Number AtomicInteger AtomicLong".split()
)
SOURCES = """
    boolean Boolean: g.flag()
    char Character: g.unit()
    byte Byte: (byte) g.whole()
    short Short: (short) g.whole()
    Integer: (int) g.whole()
    Long Number: g.whole()
    float Float: (float) g.real()
    double Double: g.real()
    String Object Comparable: g.text()
    CharSequence: g.flag() ? g.text() : new StringBuilder(g.text())
    StringBuilder StringBuffer: new $(g.text() + g.text())
    StringJoiner: new $(g.text(), "[", "]").add(g.text())
    byte[]: g.bytes()
    boolean[]: g.booleans()
    char[]: g.chars()
    short[]: g.shorts()
    int[]: g.ints()
    long[]: g.longs()
    float[]: g.floats()
    double[]: g.doubles()
    String[] Object[] CharSequence[] Comparable[]: g.texts()
    Long[]: new Long[] {g.whole(), g.whole(), 3L}
    Colour Enum: Values.Colour.values()[g.below(4)]
    Colour[]: Values.Colour.values()
    Class: Values.Colour.class
    ArrayList LinkedList ArrayDeque Stack PriorityQueue HashSet LinkedHashSet TreeSet: g.filled(new $(), () -> #0)
    List Collection Iterable: g.filled(new java.util.ArrayList<@>(), () -> #0)
    Deque Queue: g.filled(new java.util.ArrayDeque<@>(), () -> #0)
    Set: g.filled(new java.util.HashSet<@>(), () -> #0)
    SortedSet NavigableSet: g.filled(new java.util.TreeSet<@>(), () -> #0)
    EnumSet: g.filled(java.util.EnumSet.noneOf(Values.Colour.class), () -> #0)
    HashMap LinkedHashMap TreeMap: g.mapped(new $(), () -> #0, () -> #1)
    Map: g.mapped(new java.util.HashMap<@>(), () -> #0, () -> #1)
    SortedMap NavigableMap: g.mapped(new java.util.TreeMap<@>(), () -> #0, () -> #1)
    EnumMap: g.mapped(new $(Values.Colour.class), () -> #0, () -> #1)
    Entry SimpleEntry: new java.util.AbstractMap.SimpleEntry<@>(#0, #1)
    SimpleImmutableEntry: new $(#0, #1)
    Entry[]: new java.util.Map.Entry[] {java.util.Map.entry(g.text(), g.text())}
    ImmutableList ImmutableSet: ^.copyOf(g.filled(new java.util.ArrayList<@>(), () -> #0))
    ImmutableMap: ^.copyOf(g.mapped(new java.util.HashMap<@>(), () -> #0, () -> #1))
    Builder: new $()
    Joiner: ^.on(g.text())
    Iterator: g.started(g.filled(new java.util.ArrayDeque<@>(), () -> #0).iterator())
    ListIterator: g.started(g.filled(new java.util.ArrayList<@>(), () -> #0).listIterator())
    Optional: g.flag() ? ^.empty() : ^.of(#0)
    OptionalInt: g.flag() ? ^.empty() : ^.of((int) g.whole())
    OptionalLong: g.flag() ? ^.empty() : ^.of(g.whole())
    OptionalDouble: g.flag() ? ^.empty() : ^.of(g.real())
    Stream: g.filled(new java.util.ArrayList<@>(), () -> #0).stream()
    IntStream: java.util.Arrays.stream(g.ints())
    LongStream: java.util.Arrays.stream(g.longs())
    DoubleStream: java.util.Arrays.stream(g.doubles())
    IntSummaryStatistics: java.util.Arrays.stream(g.ints()).summaryStatistics()
    LongSummaryStatistics: java.util.Arrays.stream(g.longs()).summaryStatistics()
    DoubleSummaryStatistics: java.util.Arrays.stream(g.doubles()).summaryStatistics()
    Comparator: java.util.Comparator.<@, Integer>comparing(c -> Values.of(c).below(4)).thenComparing(c -> Values.plain(c))
    Random: new $(g.whole())
    Locale: g.flag() ? ^.ROOT : ^.US
    Charset: ^.forName(g.among("UTF-8", "ISO-8859-1", "US-ASCII", "UTF-16LE", "UTF-16BE"))
    ByteOrder: g.flag() ? ^.BIG_ENDIAN : ^.LITTLE_ENDIAN
    ByteBuffer Buffer: g.buffer()
    ShortBuffer IntBuffer LongBuffer FloatBuffer DoubleBuffer: g.flag() ? g.buffer().as%() : ^.allocate(6).position(1).slice()
    Pattern: ^.compile(g.among(Values.PATTERNS))
    Matcher MatchResult: g.matcher()
    Encoder: g.flag() ? java.util.Base64.getEncoder() : java.util.Base64.getUrlEncoder().withoutPadding()
    Decoder: g.flag() ? java.util.Base64.getDecoder() : java.util.Base64.getMimeDecoder()
    HexFormat: g.flag() ? ^.of() : ^.ofDelimiter(":").withPrefix("x").withUpperCase()
    CRC32 CRC32C Adler32 AtomicBoolean AtomicReference: new $()
    Checksum: new java.util.zip.CRC32()
    AtomicInteger: new $((int) g.whole())
    AtomicLong Date Timestamp: new $(g.whole() >> (g.flag() ? 20 : 30))
    Instant: ^.ofEpochSecond(g.whole() >> 26, g.whole())
    MessageDigest: ^.getInstance(g.among("MD5", "SHA-1", "SHA-256", "SHA-512"))
    InputStream ByteArrayInputStream: new java.io.ByteArrayInputStream(g.bytes())
    BufferedInputStream DataInputStream: new $(new java.io.ByteArrayInputStream(g.bytes()))
    DataInput: new java.io.DataInputStream(new java.io.ByteArrayInputStream(g.bytes()))
    DataOutput: new java.io.DataOutputStream(g.sink)
    FilterInputStream: new java.io.BufferedInputStream(new java.io.ByteArrayInputStream(g.bytes()))
    GZIPInputStream: new $(new java.io.ByteArrayInputStream(g.zipped()))
    OutputStream ByteArrayOutputStream AutoCloseable Closeable Flushable: g.sink
    BufferedOutputStream DataOutputStream FilterOutputStream GZIPOutputStream PrintStream: new $(g.sink)
    Reader StringReader: new java.io.StringReader(g.text() + g.text())
    BufferedReader: new $(new java.io.StringReader(g.text() + "\\n" + g.text()))
    InputStreamReader: new $(new java.io.ByteArrayInputStream(g.bytes()), "UTF-8")
    Writer StringWriter Appendable: g.page
    BufferedWriter PrintWriter: new $(g.page)
    OutputStreamWriter: new $(g.sink, "UTF-8")
    FileInputStream FileReader FileOutputStream FileWriter: new $("a.txt")
    File: new $(g.among(Values.PATHS))
    Path: ^.of(g.among(Values.PATHS))
    OpenOption[]: g.flag() ? new $ {} : new $ {java.nio.file.StandardOpenOption.CREATE, java.nio.file.StandardOpenOption.APPEND}
    CopyOption[]: g.flag() ? new $ {} : new $ {java.nio.file.StandardCopyOption.REPLACE_EXISTING}
    LinkOption[] FileAttribute[] FileVisitOption[]: new $ {}
    URI: ^.create(g.among(Values.URIS).replace(" ", "").replace("%z", ""))
    StandardOpenOption: ^.APPEND
    StandardCopyOption: ^.REPLACE_EXISTING
    Throwable Exception IOException: new java.io.IOException(g.text())
    ParseException: new $(g.text(), g.small())
    NullPointerException FileSystemException: new $(g.text())
    FilenameFilter: (folder, name) -> name.contains("t")
    BigInteger: new $(Long.toString(g.whole())).shiftLeft(g.flag() ? 0 : g.below(90))
    BigDecimal: g.flag() ? ^.valueOf(g.whole(), g.small() - 2) : new $(g.among(Values.DECIMALS))
    RoundingMode DayOfWeek Month: ^.values()[g.below(7)]
    MathContext: new $(g.below(9), java.math.RoundingMode.values()[g.below(8)])
    ChronoUnit TemporalUnit: java.time.temporal.ChronoUnit.values()[g.below(11)]
    Duration TemporalAmount: java.time.Duration.ofSeconds(g.whole() >> 34, g.flag() ? 0 : g.whole())
    ZoneId: g.zone()
    ZoneOffset: ^.ofTotalSeconds(g.flag() ? 0 : (g.below(100) - 50) * (g.flag() ? 900 : 61))
    Clock: ^.fixed(g.moment().toInstant(), g.zone())
    ZonedDateTime ChronoZonedDateTime: g.moment()
    LocalDate LocalTime LocalDateTime OffsetDateTime: g.moment().to%()
    ChronoLocalDate: g.moment().toLocalDate()
    ChronoLocalDateTime: g.moment().toLocalDateTime()
    Temporal TemporalAccessor: g.temporal()
    DateTimeFormatter: g.formatter()
    DateTimeParseException: new $(g.text(), g.text(), g.small())
    ConcurrentHashMap Properties: g.mapped(new $(), () -> #0, () -> #1)
    ConcurrentMap: g.mapped(new java.util.concurrent.ConcurrentHashMap<@>(), () -> #0, () -> #1)
    Vector CopyOnWriteArrayList CopyOnWriteArraySet: g.filled(new $(), () -> #0)
    ConcurrentLinkedQueue ConcurrentLinkedDeque LinkedBlockingQueue LinkedBlockingDeque: g.filled(new $(), () -> #0)
    ArrayBlockingQueue BlockingQueue: g.filled(new java.util.concurrent.ArrayBlockingQueue<@>(5), () -> #0)
    AbstractCollection AbstractList: g.filled(new Values.OwnList<@>(), () -> #0)
    AbstractSet: g.filled(new Values.OwnSet<@>(), () -> #0)
    AbstractMap: g.mapped(new Values.OwnMap<@>(), () -> #0, () -> #1)
    Enumeration: java.util.Collections.enumeration(g.filled(new java.util.ArrayList<@>(), () -> #0))
    StreamTokenizer: g.tokenizer()
    NumberFormat DecimalFormat: new java.text.DecimalFormat(g.among(Values.DIGITS))
    Spliterator: g.filled(new java.util.ArrayList<@>(), () -> #0).spliterator()
    Semaphore: new $(g.small())
    LongAdder: new $()
    BitSet: ^.valueOf(g.bytes())
    UUID: new $(g.whole(), g.whole())
    Scanner: new $(g.among(Values.TOKENS)).useDelimiter(g.among("\\\\s+", "\\\\s+", ",", ""))
    StringTokenizer: new $(g.text() + g.text(), g.among(" ", ",a", ""), g.flag())
    URL: new $(g.among("file:/a%20b/c.txt", "HTTP://me:pw@[::1]:80/a?b#top", "https://[::1]"))
    CharBuffer Readable: g.characters()
    FilterReader PushbackReader: new java.io.PushbackReader(new java.io.StringReader(g.text()), 3)
    FilterWriter: new java.io.FilterWriter(g.page) {}
    PushbackInputStream: new $(new java.io.ByteArrayInputStream(g.bytes()), 9)
    FileChannel SeekableByteChannel ReadableByteChannel WritableByteChannel Channel: g.channel()
    MapMode: g.flag() ? ^.READ_ONLY : ^.READ_WRITE
    Deflater: g.deflater()
    Inflater: g.inflater()
    InflaterInputStream: new $(new java.io.ByteArrayInputStream(g.deflated()))
    DeflaterOutputStream: new $(g.sink, g.flag())
    Splitter: g.splitter()
    MapSplitter: g.splitter().withKeyValueSeparator("b")
    MapJoiner: com.google.common.base.Joiner.on(g.text()).withKeyValueSeparator("=")
    byte[][] int[][] long[][] float[][] double[][]: new $ {{1, 2}, {}, {3}}
    UncheckedIOException: new $(new java.io.IOException(g.text()))
"""
LOGS = """
    Stream IntStream LongStream DoubleStream: ~.limit(9).forEachOrdered(e -> g.note(e))
    OptionalDouble: ~.ifPresent(e -> g.note(e))
    FilenameFilter: g.flag()
    ByteBuffer ShortBuffer IntBuffer LongBuffer FloatBuffer DoubleBuffer: g.note(~.position() + " " + ~.capacity() + ~.order()); for (int i = 0; i < ~.limit(); i++) g.note(~.get(i))
    DataInput DataOutput: g.flag()
    Buffer: g.note(~.position() + " " + ~.limit())
    Random: g.note(~.nextLong())
    Matcher MatchResult: g.note(~.groupCount()); g.note(~.group())
    Encoder: g.note(~.encodeToString(g.bytes()))
    Decoder: g.note(~.decode(g.text()))
    HexFormat: g.note(~.formatHex(g.bytes()))
    CRC32 CRC32C Adler32 Checksum: g.note(~.getValue())
    MessageDigest: g.note(~.digest())
    Date Timestamp: g.note(~.toInstant())
    Builder: g.note(~.build())
    Joiner: g.note(~.join(java.util.Arrays.asList("a", "b", null)))
    Class: g.note(~.getName())
    CharBuffer: g.note(~.position() + " " + ~.capacity() + ~)
    Readable: g.flag()
    Clock: g.note(~.instant() + " " + ~.getZone())
    DateTimeFormatter: g.note(~.format(g.moment()))
    Enumeration: while (~.hasMoreElements()) g.note(~.nextElement())
    StringTokenizer: while (~.hasMoreTokens()) g.note(~.nextToken())
    StreamTokenizer: while (~.nextToken() != -1) g.note(~.ttype + " " + ~.sval + ~.nval + " " + ~.lineno())
    NumberFormat DecimalFormat: g.note(~.format(g.real())); g.note(~.format(g.whole())); g.note(~.format(g.below(999) / 200.0))
    Spliterator: java.util.stream.StreamSupport.stream(~, false).map(e -> Values.plain(e)).sorted().forEach(e -> g.note(e))
    Semaphore: g.note(~.availablePermits())
    FileChannel SeekableByteChannel: g.note(~.position())
    Channel ReadableByteChannel WritableByteChannel: g.note(~.isOpen())
    MappedByteBuffer: g.note(~.limit() > 0 ? ~.get(0) : 0)
    Deflater: ~.finish(); byte[] rest = new byte[999]; int size = 0; while (!~.finished()) size += ~.deflate(rest, size, 3); g.note(java.util.Arrays.copyOf(rest, size))
    Inflater: byte[] rest = new byte[99]; g.note(java.util.Arrays.copyOf(rest, ~.inflate(rest))); g.note(~.finished())
    Splitter: g.note(~.splitToList(g.text() + " , " + g.text()))
    MapSplitter: g.note(~.split("1b2,3b4"))
    MapJoiner: g.note(~.join(java.util.Map.of("a", "b")))
    Iterable: for (Object each : ~) g.note(each)
"""
SYNTAXES = {
    "BigDecimal": "Values.DECIMALS",
    "UUID": '"123e4567-e89b-12d3-a456-426614174000", "1-2-3-4-F", "1-2-3-4"',
    **dict.fromkeys(("ZoneId", "ZoneOffset"), "Values.ZONES"),
}


def table(text):
    rows = (line.strip().split(": ", 1) for line in text.strip().splitlines())
    return {name: source for names, source in rows for name in names.split()}


SOURCES, LOGS = table(SOURCES), table(LOGS)


class NoValue(Exception): ...


@cache
def name_of(cls):
    """One of the JDK's enums stands in for ours, which is not compiled yet."""
    return str(cls.getCanonicalName()).replace("java.lang.annotation.ElementType", "Values.Colour")


class Kind(NamedTuple):
    cls: Any
    arguments: tuple = ()

    @staticmethod
    @cache
    def named(name):
        return Kind(release_loader("1.1.0").initialized(name))

    @property
    def name(self):
        return name_of(self.cls)

    @property
    def simple(self):
        return self.name.rpartition(".")[2]

    @property
    def concrete(self):
        """For a type variable with this bound."""
        named = {
            "Enum": "java.lang.annotation.ElementType",
            "Throwable": "java.io.IOException",
        }.get(self.simple)
        return Kind.named(named) if named else self

    @property
    def is_numeric(self):
        return self.simple in NUMERIC

    @property
    def is_function(self):
        names = ("Runnable", "Callable", "Comparator")
        is_guavas = self.name.startswith("com.google") and self.simple in (
            "Function",
            "Predicate",
            "Supplier",
        )
        return is_guavas or self.name.startswith("java.util.function.") or self.simple in names

    @property
    def can_change(self):
        return not (
            self.cls.isPrimitive() or self.is_function or self.is_a("java.util.stream.BaseStream")
        )

    def is_a(self, *names):
        return any(Kind.named(name).cls.isAssignableFrom(self.cls) for name in names)

    def __str__(self):
        names = list(map(str, self.arguments))
        names[1:2] = ["?"] if self.simple == "Collector" else names[1:2]
        arguments = f"<{', '.join(names)}>" if names else ""
        arguments = "" if re.fullmatch(r"Class|Chrono\w+", self.simple) else arguments
        return self.name + arguments


def value(kind, is_wide, function_of):
    """An `int` is most often a size or an index."""
    if kind.simple in ("int", "long"):
        return f"({kind}) g.{'whole' if is_wide else 'small'}()"
    if kind.is_function and kind.simple != "Comparator":
        parameters, result, _ = function_of(kind)
        depth = str(kind).count("<")
        names = ", ".join(f"p{depth}{i}" for i in range(len(parameters)))
        if result.simple == "void":
            return f"({names}) -> g.note(Values.of({names}).whole())"
        source = value(result, True, function_of)
        return f"({names}) -> {{ Values h{depth} = Values.of({names}); return {source.replace('g.', f'h{depth}.').replace(f'lanh{depth}.', 'lang.')}; }}"
    if kind.simple == "Collector":
        return collector(kind)
    if kind.simple not in SOURCES:
        raise NoValue
    marks = {
        "$": str(kind),
        "^": kind.name,
        "%": kind.simple,
        "@": ", ".join(map(str, kind.arguments)),
    }
    source = re.sub(r"[$^%@]", lambda found: marks[found[0]], SOURCES[kind.simple])
    source = source.replace("HashMap", "TreeMap") if "Colour" in str(kind) else source
    parts = kind.arguments or [Kind.named("java.lang.String")] * 2
    return re.sub(
        r"#(\d)", lambda found: value(parts[int(found[1])], True, function_of), source
    ).replace("<>", "")


def collector(kind):
    given, _, result = kind.arguments
    collecting = f"java.util.stream.Collectors.collectingAndThen(java.util.stream.Collectors.<{given}>toList()"
    made = "Values.plain(all)" if result.simple == "String" else "(long) all.toString().hashCode()"
    return f"(java.util.stream.Collector) {collecting}, all -> {made})"


def argument(owner, method, variable, kinds):
    """For a string that has a syntax of its own."""
    if method == "arraycopy" and variable in ("a0", "a2"):
        return "g.texts()"
    if method == "parse" and variable == "a0" and owner.name.startswith("java.time"):
        return "g.timeText()"
    if variable == "a0" and (
        method == "newByteChannel" or (owner.simple, method) == ("FileChannel", "open")
    ):
        return 'java.nio.file.Path.of(g.among("a.txt", "missing", "missing/c"))'
    if (owner.simple, method, variable) == ("FileChannel", "transferTo", "a2"):
        return "java.nio.channels.Channels.newChannel(g.sink)"
    if (method, variable) == ("format", "a0") and owner.is_a("java.text.NumberFormat"):
        return {"String": "g.text()", "double": "g.real()"}.get(kinds[0].simple)
    if (owner.simple, method, variable) == ("Properties", "load", "a0"):
        text = "g.among(Values.PROPERTIES)"
        is_text = kinds[0].simple == "Reader"
        return f"new java.io.{f'StringReader({text}' if is_text else f'ByteArrayInputStream({text}.getBytes()'})"
    texts = [f"a{index}" for index, kind in enumerate(kinds) if kind.simple == "String"]
    if variable not in texts:
        return None
    is_first = variable == texts[0]
    if method in ("format", "printf") and is_first:
        return "g.among(Values.FORMATS)"
    if method in ("split", "matches", "compile", "replaceAll", "replaceFirst") and is_first:
        is_text = owner.simple == "Matcher" or (owner.simple, method) == ("Pattern", "split")
        return (
            'g.among("x", "$1", "\\\\$", "<$0>", "${n}")' if is_text else "g.among(Values.PATTERNS)"
        )
    is_charset = method in ("getBytes", "forName", "toString", "new") and owner.simple in (
        "String Charset ByteArrayOutputStream InputStreamReader OutputStreamWriter".split()
    )
    if (is_charset and (len(kinds) > 1 or method != "new")) or (
        owner.simple.startswith("Print") and method == "new" and variable != "a0"
    ):
        return 'g.among("UTF-8", "utf8", "ISO-8859-1", "UTF-16", "none")'
    if re.fullmatch(r"File|File(Input|Output)Stream|File(Reader|Writer)|Paths?", owner.simple) or (
        owner.simple.startswith("Print") and method == "new"
    ):
        return "g.among(Values.PATHS)"
    if owner.simple in SYNTAXES and is_first:
        return f"g.flag() ? g.text() : g.among({SYNTAXES[owner.simple]})"
    if owner.simple in ("DateTimeFormatter", "DecimalFormat"):
        return f"g.among(Values.{'DIGITS' if 'Decimal' in owner.simple else 'LAYOUTS'})"
    if owner.simple == "Scanner":
        return 'g.among("UTF-8", "none")' if kinds[1:] else 'g.among(Values.TOKENS[0], ",", "a*")'
    if owner.simple in ("URI", "URL"):
        return 'g.among(Values.URIS) + (g.flag() ? "" : g.text())'
    if owner.simple == "MessageDigest":
        return 'g.among("MD5", "sha-1", "SHA-256", "SHA-384", "none")'
    return (
        'g.among("RED", "APPEND", "REPLACE_EXISTING", "x")'
        if owner.is_a("java.lang.Enum")
        else None
    )


def logging(kind, variable, member, function_of):
    is_shuffled = re.fullmatch(
        r"(Set|Map)\.(of|copyOf|ofEntries)|Files\.(list|walk)|File\.list\w*", member
    )
    if kind.simple == "void" or member == "System.arraycopy":
        return f"g.note(java.util.Arrays.toString((Object[]) {variable}));" * (variable != "result")
    if variable == "it" and member in (
        "Matcher.replaceAll",
        "Matcher.replaceFirst",
        "Matcher.results",
    ):
        return ""  # its Javadoc asks for a reset after these
    if kind.cls.isPrimitive():
        return f"g.note({variable});"
    if is_shuffled and variable == "result":
        items = (
            "~.entrySet().stream()"
            if kind.simple == "Map"
            else "~.stream()"
            if kind.simple == "Set"
            else "~"
        )
        items = "java.util.Arrays.stream(~)" if kind.cls.isArray() else items
        source = f"{items}.map(e -> Values.plain(e)).sorted().forEach(e -> g.note(e))"
    elif kind.cls.isArray():
        source = f"for (var e : ~) g.note(e{'.length' * kind.simple.endswith('[][]')})"
    elif kind.is_function:
        parameters, result, name = function_of(kind)
        call = f"~.{name}({', '.join(value(p, True, function_of) for p in parameters)})"
        source = call if result.simple == "void" else f"g.note({call})"
    elif kind.simple == "Collector":
        stream = Kind(Kind.named("java.util.stream.Stream").cls, kind.arguments[:1])
        source = f"Object all = {value(stream, True, function_of)}.collect(~); g.note(all)"
        if "Unmodifiable" in member and "List" not in member:
            source = source.replace("(all)", "(all.hashCode())")
    elif kind.is_a("java.util.Iterator"):
        source = "while (~.hasNext()) g.note(~.next())"
    elif kind.is_a("java.io.InputStream"):
        source = "g.note(~.readAllBytes())"
    elif kind.is_a("java.io.Reader"):
        source = "for (int c = ~.read(); c >= 0; c = ~.read()) g.note(c)"
    elif kind.is_a("java.io.OutputStream", "java.io.Writer"):
        source = "~.close()"
    elif kind.simple in (
        "Appendable",
        "AutoCloseable",
        "Closeable",
        "Flushable",
    ) or kind.simple.endswith("SummaryStatistics"):
        source = (
            "g.note(~.getCount()); g.note(~.getSum()); g.note(~.getMax())"
            if "Summary" in kind.simple
            else ""
        )
    else:
        source = LOGS.get(kind.simple, "g.note(~)")
    return f"if ({variable} != null) {{ {source.replace('~', variable)}; }}"
