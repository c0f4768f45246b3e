import java.io.*;
import java.math.*;
import java.nio.*;
import java.util.*;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.*;

/** Classes that extend the JDK's, and what a single call of a member cannot show. */
public class Heirs {
  static void show(Object... values) { System.out.println(Arrays.deepToString(values)); }

  static class Counting extends BufferedReader {
    int count;
    Counting(Reader source) { super(source, 4); }
    @Override public int read() throws IOException { count++; return super.read(); }
    @Override public int read(char[] to, int at, int length) throws IOException { count += 100; return super.read(to, at, length); }
    int peek() throws IOException { mark(1); int next = super.read(); reset(); return next; }
  }

  static class Letters extends Reader {
    char next = 'a';
    @Override public int read(char[] to, int at, int length) {
      if (next > 'e') return -1;
      synchronized (lock) { to[at] = next++; }
      return 1;
    }
    @Override public void close() { show("closed at", next); }
  }

  static class Shouting extends FilterWriter {
    Shouting(Writer out) { super(out); }
    @Override public void write(int unit) throws IOException { out.write(Character.toUpperCase(unit)); }
  }

  static class Brackets extends Writer {
    final StringBuilder text = new StringBuilder();
    @Override public void write(char[] from, int at, int length) { text.append('[').append(from, at, length).append(']'); }
    @Override public void flush() { text.append('|'); }
    @Override public void close() { flush(); }
  }

  static class Tally implements Appendable {
    String log = "";
    public Appendable append(char unit) { log += "c"; return this; }
    public Appendable append(CharSequence text) { log += "t"; return this; }
    public Appendable append(CharSequence text, int start, int end) { log += "p"; return this; }
  }

  static class Squares extends AbstractList<Long> implements RandomAccess, List<Long> {
    @Override public Long get(int index) { return (long) index * index; }
    @Override public int size() { return 4; }
  }

  static class Distinct extends ArrayList<String> {
    @Override public boolean add(String each) { return !contains(each) && super.add(each); }
  }

  static class Half extends Number {
    public int intValue() { return 300; }
    public long longValue() { return 0; }
    public float floatValue() { return 0.5f; }
    public double doubleValue() { return 0.5; }
  }

  public static class Plain { public Plain(int size) {} public Plain() { show("made"); } }
  public abstract static class Vague {}

  static void streams() throws IOException {
    Counting counting = new Counting(new StringReader("ab\r\ncdefgh\nij"));
    show(counting.peek(), counting.read(), counting.readLine(), counting.read(new char[5]), counting.count, counting.lines().toList());
    try (Reader letters = new Letters()) {
      show(letters.read(), letters.skip(1), letters.ready(), new BufferedReader(letters).readLine());
    }
    Brackets brackets = new Brackets();
    try (Writer out = new Shouting(brackets)) {
      out.append('a').append("b").append("cde", 1, 2).write("fg".toCharArray());
      new PrintWriter(out).printf("%d", 7).flush();
    }
    Appendable tally = new Tally().append('x').append("x").append("xy", 0, 1);
    show(brackets.text, ((Tally) tally).log);
    PrintStream before = System.out;
    ByteArrayOutputStream caught = new ByteArrayOutputStream();
    System.setOut(new PrintStream(caught));
    show("inside");
    before.println("beside");
    System.setOut(before);
    show(caught.toString().trim());
    int[] numbers = {1, 2, 3};
    IntBuffer view = IntBuffer.wrap(numbers, 1, 2).slice();
    view.put(1, 9).array()[1] = 8;
    show(numbers, view.get(), view.arrayOffset());
  }

  static void collections() throws IOException {
    List<Long> squares = new Squares();
    List<String> distinct = new Distinct();
    Collections.addAll(distinct, "a", "a");
    distinct.addAll(List.of("a"));
    show(squares, squares.indexOf(4L), squares.equals(List.of(0L, 1L, 4L, 9L)), squares.hashCode(), distinct, distinct.add("a"));
    for (Object each : new Object[] {squares, "text", new int[0], Map.of(), 1, new String[0], new File("a").toPath()}) {
      show(each instanceof Iterable, each instanceof Comparable, each instanceof Object[], each.getClass() == String[].class);
    }
    Map<String, Integer> shared = new ConcurrentHashMap<>();
    Properties settings = new Properties();
    for (int i = 0; i < 60; i++) {
      shared.put("key" + i * 37, i);
      settings.setProperty("k " + i * 11, "é=" + i);
    }
    for (String key : shared.keySet()) if (key.endsWith("7")) shared.remove(key);
    StringWriter page = new StringWriter();
    settings.store(page, "one\ntwo");
    show(shared, new ConcurrentHashMap<>(shared).keySet(), Collections.list(settings.propertyNames()));
    show(page.toString().lines().filter(line -> !line.matches("#\\w{3} .*\\d")).sorted().toList());
  }

  static void regions() {
    Matcher matcher = Pattern.compile("^\\w+|(?<=x)y|\\d$").matcher("ab \uD83D\uDE00xy cd 12");
    for (int start = 0; start < 12; start++) {
      System.out.print(matcher.region(start, 12).lookingAt() + ":");
      for (matcher.region(start, 12); matcher.find(); ) System.out.print(matcher.group() + "@" + matcher.start() + " ");
      show(matcher.regionStart(), matcher.regionEnd());
    }
    matcher.usePattern(Pattern.compile("[a-z]+")).region(8, 10);
    show(matcher.matches(), matcher.end(), matcher.reset().find(), matcher.group());
  }

  @SuppressWarnings("deprecation")
  static void numbers() throws ReflectiveOperationException {
    BigInteger huge = BigInteger.TEN.pow(5000).negate();
    for (Number each : List.of(new Half(), new BigDecimal("2.5"), BigInteger.TWO)) show(each.doubleValue(), each.byteValue());
    show(new BigInteger(huge.toString()).equals(huge), huge.toString().length(), huge.doubleValue());
    show(String.format("%,d %x %8.2f %e %s", BigInteger.ONE.shiftLeft(70), BigInteger.valueOf(-255), new BigDecimal("2.345"), new BigDecimal("1234.5"), new BigDecimal("1E+3")));
    show(Plain.class.newInstance() instanceof Plain);
    try {
      Vague.class.newInstance();
    } catch (InstantiationException error) {
      show("abstract");
    }
  }

  public static void main(String[] args) throws Exception {
    streams();
    collections();
    regions();
    numbers();
  }
}
