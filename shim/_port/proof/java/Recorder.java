package protoshim;

import com.google.protobuf.ByteString;
import com.google.protobuf.MessageLite;
import java.io.*;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;

/** Writes a line of JSON for each call on the main thread. `recording.py` does the same. */
public final class Recorder {
  private static final int MOST_CALLS = 1000, DEEPEST = 3, WIDEST = 50, LONGEST = 2000;
  private static final String UNKNOWN = "{\"unknown\":0}";
  private static final Set<String> OWN = new HashSet<>();
  private static final Map<String, Integer> COUNTS = new HashMap<>();
  private static final LinkedList<Call> OPEN = new LinkedList<>();
  private static final PrintStream LOG;
  private static boolean isDescribing;

  private record Call(String key, Object self, Object[] arguments, String before) {}

  static {
    try {
      Path folder = Path.of(System.getProperty("protoshim.recording"));
      OWN.addAll(Files.readAllLines(folder.resolve("classes")));
      LOG = new PrintStream(new BufferedOutputStream(Files.newOutputStream(folder.resolve("calls"))));
      Runtime.getRuntime().addShutdownHook(new Thread(LOG::flush));
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  private static boolean isWatched() {
    return Thread.currentThread().getName().equals("main") && !isDescribing;
  }

  public static void enter(String key, Object self, Object[] arguments) {
    if (!isWatched()) return;
    if (COUNTS.merge(key, 1, Integer::sum) > MOST_CALLS) OPEN.push(null);
    else OPEN.push(new Call(key, self, arguments, described(key.contains(".<init>(") ? null : self, arguments)));
  }

  public static void returned(Object result) {
    Call call = isWatched() ? OPEN.poll() : null;
    if (call != null) write(call, described(null, new Object[] {result}), call.self);
  }

  public static void threw(Throwable error) {
    Call call = isWatched() ? OPEN.poll() : null;
    if (call == null || error instanceof VirtualMachineError) return;
    write(call, text(error.getClass().getName()), call.key.contains(".<init>(") ? null : call.self);
  }

  private static void write(Call call, String outcome, Object self) {
    LOG.println("[" + String.join(",", text(call.key), call.before, outcome, described(self, call.arguments)) + "]");
  }

  private static String described(Object self, Object[] values) {
    isDescribing = true;
    try {
      return list(Stream.concat(Stream.of(new Object[] {self}), Stream.of(values)), 0);
    } catch (RuntimeException error) {
      return UNKNOWN;
    } finally {
      isDescribing = false;
    }
  }

  private static String text(String value) {
    StringBuilder text = new StringBuilder("\"");
    value.chars().forEach(c -> text.append(c < 32 || c > 126 || c == '"' || c == '\\' ? "\\u" + HexFormat.of().toHexDigits((char) c) : (char) c));
    return text + "\"";
  }

  private static String tagged(String tag, String json) {
    return "{\"" + tag + "\":" + json + "}";
  }

  private static String list(Stream<?> values, int depth) {
    return values.map(each -> json(each, depth)).collect(Collectors.joining(",", "[", "]"));
  }

  private static String bytes(byte[] data) {
    if (data.length <= LONGEST) return tagged("bytes", text(HexFormat.of().formatHex(data)));
    var sum = new java.util.zip.CRC32();
    sum.update(data);
    return tagged("bytes", text(data.length + " with the CRC-32 " + sum.getValue()));
  }

  private static String json(Object value, int depth) {
    if (value == null || value instanceof Boolean) return String.valueOf(value);
    if (value instanceof Double || value instanceof Float) return Double.toString(((Number) value).doubleValue());
    if (value instanceof Long || value instanceof Integer || value instanceof Short || value instanceof Byte) return value.toString();
    if (value instanceof String || value instanceof Character || value instanceof StringBuilder) {
      return value.toString().length() > LONGEST ? UNKNOWN : text(value.toString());
    }
    if (value instanceof Enum<?> constant) return text(constant.name());
    if (value instanceof byte[] data) return bytes(data);
    if (value instanceof ByteString data) return bytes(data.toByteArray());
    if (value instanceof MessageLite message) return bytes(message.toByteArray());
    if (value instanceof MessageLite.Builder builder) return bytes(builder.buildPartial().toByteArray());
    return depth == DEEPEST ? UNKNOWN : parts(value, depth + 1);
  }

  private static String parts(Object value, int depth) {
    if (OWN.contains(value.getClass().getName())) return fields(value, depth);
    if (value instanceof Optional<?> optional) return json(optional.orElse(null), depth);
    if (value instanceof Map<?, ?> map && map.size() <= WIDEST) {
      var pairs = map.entrySet().stream().map(e -> list(Stream.of(e.getKey(), e.getValue()), depth));
      return tagged("set", pairs.collect(Collectors.joining(",", "[", "]")));
    }
    if (value instanceof Set<?> set) return set.size() > WIDEST ? UNKNOWN : tagged("set", list(set.stream(), depth));
    if (value instanceof Collection<?> all) return list(Stream.concat(Stream.of(all.size()), all.stream().limit(WIDEST)), depth);
    if (!value.getClass().isArray()) return UNKNOWN;
    int length = Array.getLength(value);
    return list(Stream.concat(Stream.of(length), IntStream.range(0, Math.min(length, WIDEST)).mapToObj(i -> Array.get(value, i))), depth);
  }

  private static String fields(Object value, int depth) {
    Map<String, String> found = new TreeMap<>();
    for (Class<?> owner = value.getClass(); OWN.contains(owner.getName()); owner = owner.getSuperclass()) {
      for (Field field : owner.getDeclaredFields()) {
        if (field.isSynthetic() || Modifier.isStatic(field.getModifiers())) continue;
        field.setAccessible(true);
        try {
          found.putIfAbsent(field.getName(), text(field.getName()) + ":" + json(field.get(value), depth));
        } catch (IllegalAccessException error) {
          throw new IllegalStateException(error);
        }
      }
    }
    return tagged("fields", "{" + String.join(",", found.values()) + "}");
  }
}
