package acme;

import com.google.protobuf.*;
import java.io.*;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.util.*;
import java.util.function.*;
import java.util.stream.*;

/** A library, of which the port has only the jar. */
public class Toolbox implements Iterable<String>, Comparable<Toolbox>, AutoCloseable {
  public enum Grade { LOW, HIGH { @Override public String toString() { return "high!"; } } }

  public interface Visitor {
    Object visit(String tool, long weight);
    default String greet() { return "hello " + visit("self", 0); }
  }

  public static class Jammed extends IOException {
    public final int code;
    public Jammed(String text, int code) { super(text, new IllegalStateException("deep")); this.code = code; }
  }

  public class Drawer {
    public String label() { return "drawer of " + name; }
  }

  abstract static class Hidden { public final int size = 2; public int size() { return 3; } }
  public static class Shown extends Hidden {}
  public static class Any { public <T extends Number> T first(T number) { return number; } }
  public static class Callable {}
  public interface Closing extends AutoCloseable { boolean equals(Object o); void close(); }

  public static java.util.concurrent.CountDownLatch latch() { return null; }
  public static Object local(ThreadLocal<String> local) { return local.get(); }
  public static void finish(Closing closing) { closing.close(); }

  public static final Toolbox SPARE = new Toolbox("spare");
  public static final int LIMIT = 3;
  public static int made;
  public String name;
  private final List<String> tools = new ArrayList<>();
  private int[] sizes = {1, 2};
  private Object kept;

  public Toolbox() { this("plain"); }
  public Toolbox(String name) { this.name = name; }

  public Toolbox add(String... more) { tools.addAll(List.of(more)); return this; }
  public List<String> tools() { return tools; }
  public Map<String, Long> weights() { return new TreeMap<>(Map.of("saw", 7L, "awl", 1L << 40)); }
  public Set<Grade> grades() { return Collections.unmodifiableSet(EnumSet.allOf(Grade.class)); }
  public int[] sizes() { return sizes; }
  public void use(int[] sizes) { this.sizes = sizes; }
  public int grow() { return ++sizes[0] + sizes[1]; }
  public Object swap(Object value) { Object old = kept; kept = value; return old; }
  public Iterator<String> iterator() { return tools.iterator(); }
  public int compareTo(Toolbox other) { return name.compareTo(other.name); }
  public void close() { System.out.println("closed " + name); }
  @Override public boolean equals(Object other) { return other instanceof Toolbox box && box.name.equals(name); }
  @Override public int hashCode() { return name.hashCode(); }
  @Override public String toString() { return name + tools; }

  public static String kind(int value) { return "int"; }
  public static String kind(long value) { return "long"; }
  public static String kind(char value) { return "char"; }
  public static String kind(Integer value) { return "Integer"; }
  public static String kind(Object value) { return value == null ? "null" : value.getClass().getName() + "=" + value; }
  public static Object[] boxes() { return new Object[] {1, 2L, 0.1f, 0.1, 'c', (short) 3, (byte) -4, true, "\uD83D", null}; }
  public static <T> T same(T value) { return value; }
  public static void reverse(byte[] data) { for (int i = 0; i < data.length; i++) data[i] = (byte) ~data[i]; }
  public static void scale(double[][] rows) { for (double[] row : rows) row[0] *= 2; }
  public static void tidy(List<Long> numbers, Map<String, List<String>> index) {
    numbers.removeIf(each -> each < 0);
    numbers.sort(null);
    index.computeIfAbsent("new", key -> new ArrayList<>()).add("" + numbers);
  }
  public static void extend(ArrayList<String> names, StringBuilder text, Date date, ByteBuffer buffer) {
    names.add("more");
    text.append("!");
    date.setTime(date.getTime() + 1);
    buffer.putShort((short) 258);
  }
  public static long total(Collection<Long> numbers) { long sum = 0; for (Long each : numbers) sum += each; return sum; }
  public static String visit(Visitor visitor) { return visitor.greet() + ", " + kind(visitor.visit("saw", 7)); }
  public static Visitor visitor() { return (tool, weight) -> tool + weight; }
  public static long twice(Function<String, Long> measure) { return 2 * measure.apply("abc"); }
  public static IntBinaryOperator adder() { return Integer::sum; }
  public static String attempt(Runnable task) {
    try { task.run(); return "fine"; } catch (IllegalArgumentException error) { return "caught " + error.getMessage(); }
  }
  public static void jam() throws IOException { throw new Jammed("stuck", 7); }
  public static Optional<BigDecimal> half(BigDecimal whole) { return Optional.of(whole.divide(BigDecimal.valueOf(2))); }
  public static Stream<String> upper(Stream<String> words) { return words.map(String::toUpperCase); }
  public static void copy(InputStream in, Writer out) throws IOException { out.write(new String(in.readAllBytes(), "UTF-8")); }
  public static BufferedReader lines() { return new BufferedReader(new StringReader("one\ntwo")); }
  public static Message rename(Message given, Message.Builder also) {
    Descriptors.FieldDescriptor first = firstField(given);
    also.setField(first, "also");
    return given.toBuilder().setField(first, given.getField(first) + "!").build();
  }
  public static Descriptors.FieldDescriptor firstField(Message given) { return given.getDescriptorForType().getFields().get(0); }
  public static ByteString bytesOf(MessageLite given) { return given.toByteString(); }
  public static String inThread(Supplier<String> task) { return java.util.concurrent.CompletableFuture.supplyAsync(task).join(); }
}
