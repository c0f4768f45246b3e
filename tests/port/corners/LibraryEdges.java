import java.io.*;
import java.util.*;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.*;
import java.util.zip.Checksum;
import org.tensorflow.proto.*;

/** The library's fields, interfaces and casts, where a program's own classes meet them. */
public class LibraryEdges {
  @interface CheckForNull {}
  static final double HUGE = Tally.LARGEST * 2;
  static final String LAYOUT = "%x %s", DIGITS = "\\d";
  static class Upper extends FilterReader {
    Upper(Reader source) { super(source); }
    @Override public int read() throws IOException { return Character.toUpperCase(in.read()); }
  }
  static class Locked extends Writer {
    final StringBuilder text = new StringBuilder();
    public void write(char[] units, int at, int size) { synchronized (lock) { text.append(units, at, size); } }
    public void flush() {}
    public void close() {}
  }
  static class Countdown implements Enumeration<Integer> {
    int left = 2;
    public boolean hasMoreElements() { return left > 0; }
    public Integer nextElement() { return left--; }
  }
  static class Bare implements Enumeration<String> { public boolean hasMoreElements() { return false; } public String nextElement() { return null; } }
  static class Sum implements Checksum {
    long sum;
    public void update(int b) { sum += b; }
    public void update(byte[] data, int at, int size) { for (int i = at; i < at + size; i++) update(data[i]); }
    public long getValue() { return sum; }
    public void reset() { sum = 0; }
  }
  static class Tally extends Number {
    static final double LARGEST = Double.MAX_VALUE;
    int n;
    public int intValue() { return n; }
    public long longValue() { return n; }
    public float floatValue() { return n; }
    public double doubleValue() { return n; }
    public String toString() { return "t" + n; }
  }
  static class Shown extends ByteArrayOutputStream { @Override public int hashCode() { return 7; } }
  interface Titled { String name(); String toString(); int compareTo(Level other); }
  enum Level implements Titled { LOW }
  static class Overloaded { boolean equals(Overloaded a, Overloaded b) { return true; } }
  abstract static class Measured { public abstract boolean equals(Object o); public abstract int hashCode(); }
  static class Metre extends Measured { public boolean equals(Object o) { return o instanceof Metre; } public int hashCode() { return 1; } }

  static String pair(char high) { return half(half(half(half(half("" + high))))) + '\ude00'; }
  static String half(String text) { return text; }
  static String repeated(int n) { String text = "\ud83d"; while (n-- > 0) text = text + ""; return text + "\ude00"; }
  static String deep(int n) { return n == 0 ? "\ud83d" : deep(n - 1); }
  static int size(@CheckForNull String text, String other) { return null == other ? -1 : text.length(); }
  static <T extends Long> int bounded(List<T> all) { int sum = 0; for (T each : all) sum += each.hashCode(); return sum; }
  static <T> T[] same(Object any) { return (T[]) any; }

  @SuppressWarnings("unchecked")
  static <T> String unchecked(Object any, List<T> generic) {
    List<Integer> numbers = (List<Integer>) any;
    List<Object> objects = (List<Object>) any;
    T first = generic.get(0);
    Object plain = numbers.get(0), open = objects.get(0);
    int sum = 0, later;
    for (T each : generic) sum++;
    try {
      for (int each : numbers) sum += each;
    } catch (ClassCastException e) {
      sum = -1;
    }
    return first + " " + plain + open + sum;
  }

  public static void main(String[] args) throws Exception {
    Locked locked = new Locked();
    locked.write("w");
    Sum sum = new Sum();
    sum.update(new byte[] {1, 2});
    System.out.println((char) new Upper(new StringReader("u")).read() + " " + locked.text + Collections.list(new Countdown()) + new Bare().hasMoreElements() + sum.getValue());
    Tally tally = new Tally();
    AtomicInteger counter = new AtomicInteger();
    System.out.println(tally + " " + (tally.n = 2) + counter + counter.incrementAndGet() + new Shown().hashCode());
    Titled titled = Level.LOW;
    Set<Measured> measures = new HashSet<>();
    measures.add(new Metre());
    System.out.println(titled.name() + titled.toString() + titled.compareTo(Level.LOW) + measures.contains(new Metre()) + new Overloaded().equals(null, null));
    System.out.println(pair('\ud83d').codePointAt(0) + " " + repeated(1).codePointAt(0) + " " + (deep(2) + "\ude00").codePointAt(0));
    System.out.println(String.format(LAYOUT, -1L, 0.1f) + "%d|%x".formatted(1L, (byte) -1) + "a1".replaceAll(DIGITS, "#") + bounded(List.of(-1L)));
    System.out.println(unchecked(List.of(1), List.of("g")) + " " + unchecked(List.of("s"), List.of("g")));
    String[] words = {"a"};
    Object[] seen = same(words);
    System.out.println(((String[]) words).length + " " + seen.length + (Long.valueOf(-1) instanceof Object) + List.of(Long.valueOf(-1), Short.valueOf((short) 1)).hashCode());
    TreeSet<String> ordered = new TreeSet<>(Comparator.reverseOrder());
    Boolean yes = true, also = "a".isEmpty() == false;
    System.out.println(ordered.comparator().compare("a", "b") + " " + (yes == also) + 1.00000017881393421514957253748434595763683319091796875001f + " " + (HUGE > 0));
    List<CharSequence> texts = List.of("x");
    Serializable rows = new ArrayList<>(List.of(1L));
    List<Object> objects = new ArrayList<>();
    objects.addAll(List.of(1, 2));
    objects.addAll(Set.of(true));
    System.out.println(texts.contains((Object) 'x') + " " + rows.equals(List.of(1)) + List.of(true).contains((Object) 1) + objects);
    BiFunction<String, String, String> kept = (old, given) -> old + given;
    Map<String, String> map = new HashMap<>();
    map.compute("a", kept);
    map.compute("b", (key, old) -> key + old);
    System.out.println(new TreeMap<>(map) + " " + DataType.DT_FLOAT.getNumber() + DataType.forNumber(2) + NodeDef.getDefaultInstance().toByteArray().length
        + NodeDef.newBuilder().addInput("i").getInputList().get(0).length() + new InputStreamReader(new ByteArrayInputStream(new byte[] {65})).read());
  }
}
