import java.io.*;
import java.util.*;

public class ObjectEdges {
  interface Step { Object get() throws Exception; }

  static void show(Step step) {
    try {
      System.out.println(step.get());
    } catch (Exception | LinkageError | AssertionError e) {
      all(e instanceof NullPointerException ? "null" : e, e.getCause(), e.getSuppressed());
    }
  }

  static void all(Object... values) { System.out.println(Arrays.deepToString(values)); }

  record Pair(int first, String second_) {}
  record Holder(List<Object> held) {}
  record Rank(int place) implements Comparable<Rank> { @Override public int compareTo(Rank other) { return place - other.place; } }
  enum Tone { LOW, HIGH }
  enum Shape { ROUND { @Override int sides() { return 0; } }, SQUARE; int sides() { return 4; } }

  static class Plain {
    @Override public Object clone() throws CloneNotSupportedException { return super.clone(); }
  }

  static class Hashed { @Override public int hashCode() { return -2; } }

  static class Failing implements AutoCloseable {
    @Override public void close() { throw new IllegalStateException("closing"); }
  }

  static class Broken { static int value = 1 / Integer.parseInt("0"); }
  static class Asserting { static int value = fail(); static int fail() { throw new AssertionError("own"); } }

  static class Notes implements Appendable {
    final StringBuilder text = new StringBuilder();
    @Override public Appendable append(CharSequence part) { text.append("<" + part + ">"); return this; }
    @Override public Appendable append(char unit) { text.append("'" + unit); return this; }
    @Override public Appendable append(CharSequence part, int start, int end) { return append(part.subSequence(start, end)); }
  }

  static void failures() {
    show(() -> Broken.value);
    try { all(Broken.value); } catch (NoClassDefFoundError e) { all(e.getMessage()); }
    show(() -> Asserting.value);
    String none = null;
    show(() -> { try (Failing resource = new Failing(); Failing absent = null) { return none.length(); } });
    show(() -> { try (Failing resource = new Failing()) { throw new IOException("first"); } });
    show(() -> { throw new AssertionError(new IOException("cause")); });
    show(() -> { throw new AssertionError("words", new IOException("cause")); });
    show(() -> new Plain().clone());
    Exception outer = new Exception("outer"), inner = new IOException("inner");
    outer.initCause(inner);
    outer.addSuppressed(new IllegalStateException("beside"));
    inner.addSuppressed(new RuntimeException(new Error("deep")));
    StringWriter trace = new StringWriter();
    outer.printStackTrace(new PrintWriter(trace));
    all(trace.toString().lines().filter(line -> !line.matches("\\s+(at |\\.\\.\\. ).*")).toList(), outer.equals(inner), outer.equals(outer));
    try { Tone.valueOf(none); } catch (NullPointerException e) { all(e.getMessage()); }
    try { Shape.valueOf(none); } catch (NullPointerException e) { all(e.getMessage()); }
    show(() -> java.nio.file.StandardOpenOption.valueOf("x"));
  }

  @SuppressWarnings({"unchecked", "rawtypes"})
  static void comparisons() {
    Object[] values = {1, 1L, "ab", 1.5, true, Tone.LOW, new Rank(1), Shape.ROUND};
    for (Object first : values) {
      StringBuilder row = new StringBuilder();
      for (Object second : values) {
        try {
          row.append(new TreeSet<>(List.of(first)).contains(second)).append(' ');
        } catch (ClassCastException e) {
          row.append("- ");
        }
      }
      System.out.println(row);
    }
    all(Shape.ROUND.compareTo(Shape.SQUARE), Shape.ROUND.getDeclaringClass().getName(), Tone.HIGH.getDeclaringClass().getName(), Tone.HIGH.compareTo(Tone.LOW));
  }

  static void identities() {
    Plain plain = new Plain();
    all(plain.hashCode() >= 0, plain.hashCode() == new Plain().hashCode(), plain.toString().endsWith("@" + Integer.toHexString(plain.hashCode())), new Hashed());
    Object bare = new Object();
    all(bare.hashCode() >= 0, Objects.hashCode(bare) == Objects.hashCode(new Object()), new Pair(3, "x").hashCode(), new Pair(3, "x"));
    Map<String, Integer> changing = new HashMap<>();
    Set<Object> held = new HashSet<>(List.of(changing, new Holder(List.of(1))));
    all(held.contains(Map.of()), held.contains(new Holder(List.of(1))), held.contains(new Holder(List.of(1L))));
    changing.put("a", 1);
    all(held.contains(changing));
    Object ints = Map.of(1, Optional.of(2)), longs = Map.of(1, Optional.of(2L)), keys = Map.of(1L, Optional.of(2));
    all(ints.equals(longs), ints.equals(keys), ints.equals(Map.of(1, Optional.of(2))), ((Object) Map.entry(1, 2)).equals(Map.entry(1, 2L)), ((Object) Map.entry(1, 2)).equals(Map.entry(1, 2)));
    Object longList = org.tensorflow.proto.Int64List.newBuilder().addValue(1).build().getValueList();
    Object floatList = org.tensorflow.proto.FloatList.newBuilder().addValue(1).build().getValueList();
    Object byInt = org.tensorflow.proto.FunctionDef.newBuilder().putResourceArgUniqueId(1, 2).build().getResourceArgUniqueIdMap();
    for (Object key : new Object[] {1, 1L, 1f, 1.0, (short) 1})
      all(((List<?>) longList).contains(key), ((List<?>) floatList).contains(key), ((Map<?, ?>) byInt).containsKey(key), ((Map<?, ?>) byInt).get(key), ((Map<?, ?>) byInt).keySet().contains(key));
    all(byInt.equals(Map.of(1, 2)), byInt.equals(Map.of(1, 2L)), Map.of(1L, 2).equals(byInt));
  }

  static void numbers() throws IOException {
    for (int n = -1; n < 2; n++) all(n % 3, n % -3, (1 / 0.0) % n, 5.5 % n, 5.5 % (n / 0.0));
    int rounds = 0, step = 1 << 30, stop = Integer.MAX_VALUE - 2;
    for (int i = 5; i < stop && rounds < 9; i += step) rounds++;
    all(rounds);
    int[] numbers = {1, 2};
    byte[] bytes = {1, 2};
    for (int at = -1; at < 3; at++) {
      int index = at;
      try { numbers[index] = 7; bytes[index] = -7; all(numbers[index], bytes[index]); } catch (IndexOutOfBoundsException e) { all(e.getMessage()); }
      try { bytes[index] = 9; } catch (IndexOutOfBoundsException e) { all(e.getMessage()); }
    }
    Notes notes = new Notes();
    Appendable any = notes;
    any.append("a").append('b').append("cde", 1, 2);
    all(notes.text);
  }

  public static void main(String[] args) throws Exception {
    failures();
    comparisons();
    identities();
    numbers();
  }
}
