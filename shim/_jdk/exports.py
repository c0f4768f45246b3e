"""The public name of each class here. Java's packages, their stubs and `shim port` all read it."""

from __future__ import annotations

_NUMBERS = ("Int", "Long", "Double")
_FUNCTIONS = {
    "Function": "BiFunction UnaryOperator IntFunction LongFunction DoubleFunction",
    "Consumer": "BiConsumer IntConsumer LongConsumer DoubleConsumer "
    "ObjIntConsumer ObjLongConsumer ObjDoubleConsumer",
    "Predicate": "BiPredicate IntPredicate LongPredicate DoublePredicate",
    **{
        f"{kind}UnaryOperator": f"{kind}BinaryOperator To{kind}Function To{kind}BiFunction "
        + " ".join(f"{other}To{kind}Function" for other in _NUMBERS if other != kind)
        for kind in _NUMBERS
    },
}
_TABLE = {
    "java": {
        "lang.integers": "int8 int16 int32 int64 uint32 uint64",
        "porting.arithmetic": "char div fdiv float32 frem int_range rem to_int to_long",
        "porting.arrays": "Array BooleanArray ByteArray CharArray DoubleArray FloatArray IntArray "
        "LongArray ShortArray at",
        "porting.classes": "OpenEnum SimpleEnum constructor implementing made_once nested_in "
        "replaces",
        "porting.statics": "initializing not_ported once untranslated",
        "porting.array_types": "array_of cast_array is_array to_array typed",
        "porting.abilities": "is_cloneable is_comparable is_iterable is_optional",
        "porting.callers.members": "Settable SettableEnum accepts inherits settable",
        "porting.callers.overloads": "dispatch",
        "porting.packages": "exporting",
        "lang.boxes": "NumberObject",
        "lang.locks": "synchronized",
        "porting.launch": "run",
        "porting.marks": "as_key as_objects exact foreign with_boxes",
        "porting.nulls": "closing concat java_errors nonnull",
        "lang.objects": "compare to_string",
        "lang.text": "joined",
    },
    "java.lang": {
        "lang.enums": "Enum=JavaEnum",
        "lang.throwables": "ArithmeticException ArrayIndexOutOfBoundsException "
        "ClassCastException Exception=JavaException "
        "IllegalArgumentException IllegalStateException "
        "IndexOutOfBoundsException NullPointerException "
        "NumberFormatException RuntimeException Throwable "
        "UnsupportedOperationException",
        "lang.boxes": "Boolean Byte Double Float Integer Long Number Short",
        "lang.builders": "StringBuffer StringBuilder",
        "lang.characters": "Character",
        "lang.exceptions": "ArrayStoreException AssertionError=JavaAssertionError "
        "CloneNotSupportedException Error "
        "ClassNotFoundException IllegalMonitorStateException IllegalThreadStateException "
        "IllegalAccessException InstantiationException "
        "LinkageError ReflectiveOperationException SecurityException "
        "ExceptionInInitializerError InterruptedException NegativeArraySizeException "
        "NoClassDefFoundError OutOfMemoryError StackOverflowError StringIndexOutOfBoundsException",
        "lang.interfaces": "Appendable AutoCloseable Cloneable Comparable Iterable Object Readable",
        "lang.math": "Math",
        "lang.strings": "CharSequence String",
        "lang.system": "Class ClassLoader System",
        "lang.threads": "Runtime Thread ThreadLocal",
        "porting.classes": "Record",
        "util.functions": "Runnable",
    },
    "java.io": {
        "lang.throwables": "IOException UnsupportedEncodingException",
        "io.data": "DataInput=DataInputStream DataInputStream DataOutput=DataOutputStream "
        "DataOutputStream",
        "io.file_streams": "FileInputStream FileOutputStream FileReader FileWriter PrintStream "
        "PrintWriter",
        "io.paths": "File",
        "io.tokens": "StreamTokenizer",
        "io.streams": "BufferedInputStream BufferedOutputStream ByteArrayInputStream "
        "ByteArrayOutputStream FilterInputStream FilterOutputStream InputStream OutputStream "
        "PushbackInputStream",
        "io.readers": "BufferedReader FilterReader InputStreamReader PushbackReader Reader "
        "StringReader",
        "io.text": "BufferedWriter FilterWriter OutputStreamWriter StringWriter Writer",
        "lang.exceptions": "EOFException FileNotFoundException UTFDataFormatException "
        "UncheckedIOException",
        "lang.interfaces": "Closeable Flushable Serializable",
    },
    "java.math": {
        "math.decimals": "BigDecimal MathContext RoundingMode",
        "math.integers": "BigInteger",
    },
    "java.net": {
        "io.addresses": "URI URISyntaxException URL",
        "lang.exceptions": "MalformedURLException",
    },
    "java.nio": {
        "io.buffers": "Buffer ByteBuffer ByteOrder DoubleBuffer FloatBuffer IntBuffer LongBuffer "
        "CharBuffer MappedByteBuffer ShortBuffer",
        "lang.exceptions": "BufferOverflowException BufferUnderflowException InvalidMarkException "
        "ReadOnlyBufferException",
    },
    "java.nio.channels": {
        "io.channels": "Channel Channels FileChannel "
        "ReadableByteChannel SeekableByteChannel WritableByteChannel",
        "lang.exceptions": "ClosedChannelException NonReadableChannelException "
        "NonWritableChannelException",
    },
    "java.nio.charset": {
        "lang.text": "Charset StandardCharsets",
        "lang.exceptions": "IllegalCharsetNameException UnsupportedCharsetException "
        "CharacterCodingException MalformedInputException "
        "UnmappableCharacterException",
    },
    "java.nio.file": {
        "io.files": "Files StandardCopyOption StandardOpenOption",
        "io.paths": "Path Paths",
        "lang.exceptions": "AccessDeniedException DirectoryNotEmptyException "
        "FileAlreadyExistsException FileSystemException NoSuchFileException NotDirectoryException",
    },
    "java.security": {
        "lang.exceptions": "GeneralSecurityException NoSuchAlgorithmException",
        "util.checksums": "MessageDigest",
    },
    "java.sql": {"util.dates": "Timestamp=SqlTimestamp"},
    "java.text": {
        "lang.throwables": "ParseException=TimeParseException",
        "util.number_formats": "DecimalFormat NumberFormat",
    },
    "java.time": {
        "time.amounts": "DateTimeException Duration",
        "time.local": "DayOfWeek LocalDate LocalDateTime LocalTime Month",
        "time.zoned": "Clock Instant OffsetDateTime ZonedDateTime ZoneId ZoneOffset",
    },
    "java.time.format": {
        "time.amounts": "DateTimeParseException",
        "time.formats": "DateTimeFormatter",
    },
    "java.time.temporal": {"time.amounts": "ChronoUnit UnsupportedTemporalTypeException"},
    "java.time.zone": {"time.zoned": "ZoneRulesException"},
    "java.util": {
        "util.containers": "Collection=JavaCollection List=JavaList Optional "
        "OptionalDouble OptionalInt OptionalLong",
        "util.comparators": "Comparator",
        "lang.throwables": "ConcurrentModificationException NoSuchElementException",
        "util.iterators": "Enumeration Iterator=JavaIterator ListIterator",
        "util.maps": "Map=JavaMap",
        "util.mutable": "HashMap",
        "util.sets": "Set=JavaSet",
        "util.statistics": "DoubleSummaryStatistics=SummaryStatistics "
        "IntSummaryStatistics=SummaryStatistics LongSummaryStatistics=SummaryStatistics",
        "lang.builders": "StringJoiner",
        "lang.exceptions": "EmptyStackException IllegalFormatException InputMismatchException",
        "lang.specifiers": "DuplicateFormatFlagsException FormatFlagsConversionMismatchException "
        "IllegalFormatCodePointException IllegalFormatConversionException "
        "IllegalFormatFlagsException IllegalFormatPrecisionException "
        "IllegalFormatWidthException MissingFormatArgumentException "
        "MissingFormatWidthException UnknownFormatConversionException",
        "lang.formatting": "Locale",
        "util.arrays": "Arrays",
        "util.codecs": "Base64 HexFormat",
        "util.collections": "Collections",
        "util.hashed": "HashSet LinkedHashMap LinkedHashSet",
        "util.lists": "ArrayDeque ArrayList Deque LinkedList PriorityQueue Queue Stack Vector",
        "util.objects": "Objects",
        "util.ordered": "EnumMap EnumSet NavigableMap=TreeMap NavigableSet=TreeSet "
        "SortedMap=TreeMap SortedSet=TreeSet TreeMap TreeSet",
        "util.spliterators": "Spliterator Spliterators",
        "util.random": "Random",
        "util.dates": "Date",
        "util.abstract": "AbstractCollection AbstractList AbstractMap AbstractSet",
        "util.bits": "BitSet UUID",
        "util.properties": "Properties",
        "util.scanning": "Scanner StringTokenizer",
    },
    "java.util.concurrent": {
        "util.functions": "Callable=JavaCallable",
        "concurrent.futures": "CancellationException CompletableFuture CompletionException "
        "ExecutionException Executor Future TimeoutException",
        "concurrent.waiting": "CountDownLatch Semaphore TimeUnit",
        "concurrent.collections": "ConcurrentHashMap ConcurrentMap CopyOnWriteArrayList "
        "CopyOnWriteArraySet",
        "concurrent.executors": "Executors ExecutorService FutureTask RejectedExecutionException "
        "ScheduledExecutorService ScheduledFuture ThreadFactory",
        "concurrent.queues": "ArrayBlockingQueue BlockingQueue ConcurrentLinkedDeque "
        "ConcurrentLinkedQueue LinkedBlockingDeque LinkedBlockingQueue",
    },
    "java.util.concurrent.atomic": {
        "concurrent.atomics": "AtomicBoolean AtomicInteger AtomicLong AtomicReference LongAdder"
    },
    "java.util.concurrent.locks": {
        "concurrent.locks": "Condition Lock ReadWriteLock ReentrantLock ReentrantReadWriteLock"
    },
    "java.util.function": {
        "util.functions": "BinaryOperator BooleanSupplier Consumer DoubleSupplier "
        "DoubleUnaryOperator Function IntSupplier IntUnaryOperator LongSupplier "
        "LongUnaryOperator Predicate Supplier "
        + " ".join(f"{name}={base}" for base, names in _FUNCTIONS.items() for name in names.split())
    },
    "java.util.logging": {"util.logs": "Level Logger"},
    "java.util.regex": {
        "lang.exceptions": "PatternSyntaxException",
        "util.regex": "MatchResult Matcher Pattern",
    },
    "java.util.stream": {
        "util.collectors": "Collectors",
        "util.spliterators": "StreamSupport",
        "util.containers": "DoubleStream IntStream LongStream Stream",
    },
    "java.util.zip": {
        "io.compression": "Deflater DeflaterOutputStream GZIPInputStream GZIPOutputStream Inflater "
        "InflaterInputStream",
        "lang.exceptions": "DataFormatException ZipException",
        "util.checksums": "Adler32 CRC32 CRC32C Checksum",
    },
    "com.google.common.base": {
        "guava.base": "Joiner Preconditions Splitter Strings",
        "util.functions": "Function Predicate=GuavaPredicate Supplier",
    },
    "com.google.common.collect": {
        "guava.collect": "ImmutableList ImmutableMap ImmutableSet Iterables Lists Maps Sets"
    },
    "com.google.common.primitives": {
        "guava.primitives": "Bytes Doubles Floats Ints Longs UnsignedBytes UnsignedInts "
        "UnsignedLongs"
    },
    "org.slf4j": {"slf4j": "Logger LoggerFactory"},
}
# Package, then public name, then the module and the name that the class has there.
Exports = dict[str, dict[str, tuple[str, str]]]


def exports_of(root: str, table: dict[str, dict[str, str]]) -> Exports:
    return {
        package: {
            entry.partition("=")[0]: (f"{root}.{module}", entry.rpartition("=")[2])
            for module, entries in modules.items()
            for entry in entries.split()
        }
        for package, modules in table.items()
    }


JDK_EXPORTS = exports_of("shim._jdk", _TABLE)
HIDING_BUILTINS = {"AssertionError", "Exception"}  # so `import *` leaves them out
