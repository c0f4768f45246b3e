package protoshim;

import com.google.protobuf.ByteString;
import com.google.protobuf.MessageLite;
import java.io.*;
import java.lang.reflect.*;
import java.nio.ByteBuffer;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.atomic.*;
import java.util.stream.*;

/** A value as JSON. `describing.py` does the same, and explains the form. */
public final class Describer {
  public static final String UNKNOWN = "{\"unknown\":0}";
  private static final int DEEPEST = 6, WIDEST = 200, LONGEST = 4000;
  /** These word their exceptions anew in each release, as does a protobuf-java that we do not model. */
  private static final String WORDS_VARY = "(java|jdk|sun|com.google.common|junit|org.(junit|assertj|hamcrest)"
      + (Boolean.getBoolean("protoshim.modelled") ? "" : "|com.google.protobuf") + ")\\..*";
  private static final Set<String> OWN = new HashSet<>(World.lines("classes"));
  private static final List<Class<?>> TOLD_BY_TEXT = List.of(
      String.class, Character.class, StringBuilder.class, StringBuffer.class, StringWriter.class,
      StringJoiner.class, File.class, Path.class, java.nio.charset.Charset.class, java.time.Instant.class,
      java.util.regex.Pattern.class, AtomicInteger.class, AtomicLong.class, AtomicBoolean.class,
      OptionalInt.class, OptionalLong.class, OptionalDouble.class, LongAdder.class, BitSet.class, UUID.class,
      java.math.BigInteger.class, java.math.BigDecimal.class, java.net.URI.class, java.net.URL.class,
      java.nio.CharBuffer.class, java.time.Duration.class, java.time.LocalDate.class, java.time.LocalTime.class,
      java.time.LocalDateTime.class, java.time.OffsetDateTime.class, java.time.ZonedDateTime.class, java.time.ZoneId.class);

  private final Set<Object> open = Collections.newSetFromMap(new IdentityHashMap<>());
  private int budget;

  private Describer(int budget) {
    this.budget = budget;
  }

  /** `budget` is the number of parts that it may look at. */
  static String of(Object value, int budget) {
    try {
      return new Describer(budget).json(value);
    } catch (RuntimeException | ReflectiveOperationException | LinkageError error) {
      return UNKNOWN;
    }
  }

  /** The receiver, the arguments, and last all else that the call may change. */
  static String ofCall(Object self, Object[] arguments, Map<String, String> others, int budget) {
    Stream<String> values = Stream.concat(Stream.of(new Object[] {self}), Stream.of(arguments)).map(each -> of(each, budget));
    return list(Stream.concat(values, Stream.of(object("fields", object(others)))));
  }

  /** Each is named `Owner#field`. */
  static Map<String, String> ofStatics(List<String> names, ClassLoader loader, int budget) {
    Map<String, String> found = new TreeMap<>();
    for (String name : names) {
      String[] parts = name.split("#");
      try {
        if (World.INITIALIZING.contains(parts[0])) continue;
        Field field = Class.forName(parts[0], true, loader).getDeclaredField(parts[1]);
        field.setAccessible(true);
        found.put(name, of(field.get(null), budget));
      } catch (ReflectiveOperationException | LinkageError error) {
        found.put(name, UNKNOWN);
      }
    }
    return found;
  }

  static String ofThrown(Throwable error) {
    StackTraceElement[] frames = error.getStackTrace();
    boolean isOwn = frames.length > 0 && !frames[0].getClassName().matches(WORDS_VARY);
    boolean isJvms = error instanceof NullPointerException || error instanceof ClassCastException
        || error instanceof ArrayIndexOutOfBoundsException || error instanceof LinkageError;
    String message = isOwn && !isJvms && error.getCause() == null ? of(error.getMessage(), 1) : UNKNOWN;
    Class<?> type = error instanceof AssertionError && !isOwn ? AssertionError.class : error.getClass();
    return object(Map.of("throws", quoted(type.getName()), "message", message));
  }

  public static String quoted(String value) {
    StringBuilder text = new StringBuilder("\"");
    for (char c : value.toCharArray()) {
      if (c < 32 || c > 126 || c == '"' || c == '\\') text.append("\\u").append(HexFormat.of().toHexDigits(c));
      else text.append(c);
    }
    return text + "\"";
  }

  public static String list(Stream<String> parts) {
    return parts.collect(Collectors.joining(",", "[", "]"));
  }

  static String object(String key, String json) {
    return object(Map.of(key, json));
  }

  private static String object(Map<String, String> parts) {
    return parts.entrySet().stream().map(e -> quoted(e.getKey()) + ":" + e.getValue()).collect(Collectors.joining(",", "{", "}"));
  }

  private static String summed(byte[] data) {
    var sum = new java.util.zip.CRC32();
    sum.update(data);
    return data.length + " bytes with the CRC-32 " + sum.getValue();
  }

  private static String text(String value) {
    if (value.length() <= LONGEST) return quoted(value);
    ByteBuffer units = ByteBuffer.allocate(2 * value.length());
    units.asCharBuffer().put(value);
    return quoted(summed(units.array()));
  }

  private static String bytes(byte[] data, Class<?> type) {
    String shown = data.length <= LONGEST ? HexFormat.of().formatHex(data) : summed(data);
    return object(Map.of("bytes", quoted(shown), "type", quoted(type.getName())));
  }

  private String json(Object value) throws ReflectiveOperationException {
    budget--;
    if (value == null || value instanceof Boolean) return String.valueOf(value);
    if (value instanceof Double || value instanceof Float) return Double.toString(((Number) value).doubleValue());
    if (value instanceof Long || value instanceof Integer || value instanceof Short || value instanceof Byte) return value.toString();
    if (value instanceof Enum<?> constant) return quoted(constant.name());
    if (value instanceof Class<?> named) return quoted(named.getName());
    for (Class<?> each : TOLD_BY_TEXT) if (each.isInstance(value)) return text(value.toString());
    if (value instanceof byte[] data) return bytes(data, byte[].class);
    if (value instanceof ByteString data) return bytes(data.toByteArray(), byte[].class);
    if (value instanceof MessageLite.Builder builder) value = builder.buildPartial();
    if (value instanceof MessageLite message) return bytes(message.toByteArray(), message.getClass());
    if (budget < 0 || open.size() == DEEPEST || !open.add(value)) return UNKNOWN;
    String found = OWN.contains(value.getClass().getName()) ? fields(value) : contents(value);
    open.remove(value);
    return found;
  }

  private String each(Iterable<?> values) throws ReflectiveOperationException {
    List<String> parts = new ArrayList<>();
    for (Iterator<?> rest = values.iterator(); parts.size() < WIDEST && rest.hasNext(); ) parts.add(json(rest.next()));
    return list(parts.stream());
  }

  private String sized(String kind, int size, boolean isOrdered, String parts) {
    return object(Map.of(kind, parts, "size", "" + size, "ordered", "" + isOrdered));
  }

  /** Of an object of the library. */
  private String contents(Object value) throws ReflectiveOperationException {
    if (value instanceof Optional<?> optional) return json(optional.orElse(null));
    if (value instanceof AtomicReference<?> cell) return json(cell.get());
    if (value instanceof Map.Entry<?, ?> entry) return each(Arrays.asList(entry.getKey(), entry.getValue()));
    if (value instanceof Date date) return json(date.getTime());
    if (value instanceof Throwable error) return ofThrown(error);
    if (value instanceof ByteArrayOutputStream sink) return json(sink.toByteArray());
    if (value instanceof ByteArrayInputStream source) return json(source.available());
    if (value instanceof ByteBuffer buffer) {
      byte[] data = new byte[buffer.limit()];
      buffer.duplicate().rewind().get(data);
      return each(List.of(buffer.position(), data));
    }
    if (value instanceof Map<?, ?> map) {
      return sized("map", map.size(), map instanceof LinkedHashMap || map instanceof SortedMap, each(map.entrySet()));
    }
    if (value instanceof Set<?> set) return sized("set", set.size(), set instanceof LinkedHashSet || set instanceof SortedSet, each(set));
    if (value instanceof Collection<?> all) return sized("list", all.size(), true, each(all));
    if (value.getClass().isArray()) {
      int length = Array.getLength(value);
      return sized("list", length, true, each(IntStream.range(0, Math.min(length, WIDEST)).mapToObj(i -> Array.get(value, i)).toList()));
    }
    boolean isDescriptor = value.getClass().getName().matches("com\\.google\\.protobuf\\.Descriptors\\$\\w*Descriptor");
    return isDescriptor ? json(value.getClass().getMethod("getName").invoke(value)) : UNKNOWN;
  }

  private String fields(Object value) throws ReflectiveOperationException {
    Map<String, Field> declared = new TreeMap<>();
    Class<?> owner = value.getClass();
    for (; OWN.contains(owner.getName()); owner = owner.getSuperclass()) {
      for (Field field : owner.getDeclaredFields()) {
        if (!field.isSynthetic() && !Modifier.isStatic(field.getModifiers())) declared.putIfAbsent(field.getName(), field);
      }
    }
    Map<String, String> found = new TreeMap<>(Map.of("(class)", quoted(value.getClass().getName())));
    for (Field field : declared.values()) {
      field.setAccessible(true);
      found.put(field.getName(), json(field.get(value)));
    }
    // An abstract class of the JDK would call the program's own methods.
    if (owner != Object.class && !Modifier.isAbstract(owner.getModifiers())) found.put("(contents)", contents(value));
    return object("fields", object(found));
  }
}
