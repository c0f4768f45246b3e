import com.google.protobuf.ByteString;
import java.io.*;
import java.nio.file.*;
import java.util.*;
import java.util.function.*;
import org.tensorflow.proto.*;

/** Public members that Python calls. */
public class Library {
  public static class Options {
    public static int limit = 7;
    public int offset = 0;
    public double rate;
    public List<Integer> sizes;
  }

  public record Point(int x, double y) {}

  public abstract static class Sink {
    public abstract String name();
  }

  public static class Lazy {
    public static int first = 5;
    static { System.out.print(""); first++; }
  }

  public static class Log<T> {
    public T last;
    private final List<Object> all = new ArrayList<>();
    public void add(T value) { all.add(value); }
    public void add(List<T> values) { all.addAll(values); }
    public <T> void other(T value) { all.add(value); }
    public String text(T value) { return "" + value; }
    public String shown() { return all + " " + last; }
  }

  public static class Pairs<K, V> extends Log<V> { public String key(K key) { return "" + key.hashCode(); } }

  public static class Rates extends Pairs<Long, Double> {}

  public enum Mode { FAST; public static int uses; }

  public static String sorts(Comparable<String> first, Serializable second, Class<?> type, Object third) {
    return first + " " + second + " " + (type == null) + " " + (third instanceof byte[] data ? data[0] : third);
  }

  public static String arrays(String[] words, int[] numbers, byte[][] rows, Iterable<String> more) {
    if (rows != null) { rows[0][0] = -1; rows[1] = new byte[1]; rows[1][0] = -2; }
    return Arrays.toString(words) + Arrays.toString(numbers) + String.join("", more);
  }

  public static String reals(ToDoubleFunction<String> f, ToIntFunction<String> g, BinaryOperator<Double> h, Runnable none) {
    return f.applyAsDouble("a") + " " + g.applyAsInt("a") + " " + h.apply(1.0, 2.0) + " " + (none == null);
  }

  public static List<Integer> shifted(List<Integer> xs) { xs.subList(0, 1).clear(); xs.addAll(0, List.of(9)); xs.set(1, 8); Collections.sort(xs); return xs; }

  public static class Nodes extends Log<NodeDef> {}

  public static boolean known(Object id) { return new HashSet<>(List.of(7L)).contains(id) || List.of(0.5f).contains(id) || List.of('x').contains(id); }

  private final List<String> kept;

  public Library(List<String> kept) { this.kept = kept; }

  public void keep(String text) { kept.add(text); }

  public static int checksum(byte[] data) { int h = 0; for (byte b : data) h = h * 31 + b; return h; }
  public static int at(int[] values, int index) { return values[index]; }
  public static int twice(int n) { return n * 2; }
  public static long total(long... values) { long sum = 0; for (long v : values) sum += v; return sum; }
  public static String show(double d) { return "d=" + d; }
  public static String single(float f) { return "f=" + f; }
  public static String flag(boolean b, char c) { return b + " " + (c + 1); }
  public static String greet(String name) { return "hi " + name; }
  public static String glue(String a, String b) { return a + b; }
  public static String any(Object o) { return o + " " + (o instanceof List); }
  public static String words(List<String> xs) { String s = ""; for (String x : xs) s += x + ","; return s; }
  public static List<Integer> dropFirst(List<Integer> xs) { xs.remove(0); return xs; }
  public static String doubles(List<Double> xs) { return xs.toString(); }
  public static int hash(List<Long> xs) { return xs.hashCode(); }
  public static boolean same(List<Integer> a, List<Integer> b) { return a == b; }
  public static void pad(List<List<Integer>> rows) { for (List<Integer> row : rows) row.add(0, 9); }
  public static void count(Map<String, Integer> counts, String key) { counts.merge(key, 1, Integer::sum); }
  public static String entries(Map<String, Double> map) { return map + " " + map.get("none"); }
  public static boolean mark(Set<Integer> seen, int n) { return seen.add(n); }
  public static int drain(Deque<Integer> queue) { return queue.pollLast(); }
  public static void fill(byte[] data) { Arrays.fill(data, (byte) -2); }
  public static void sort(double[] values) { Arrays.sort(values); }
  public static int trace(int[][] grid) { grid[0][0] = 9; return grid[1][1]; }
  public static int read(InputStream in, byte[] into) throws IOException { return in.read() + in.read(into); }
  public static void write(OutputStream out) throws IOException { out.write(200); }
  public static String line(BufferedReader in) throws IOException { return in.readLine(); }
  public static void say(PrintStream out) { out.print(1.0); }
  public static String base(Path path, File file) { return path.getFileName() + " " + file.getName(); }
  public static String node(NodeDef node) { return node.getName() + node.getInputCount(); }
  public static int nodes(List<NodeDef> nodes) { return nodes.get(0).getSerializedSize(); }
  public static int first(ByteString data) { return data.byteAt(0); }
  public static String apply(Function<Integer, Double> f) { return "" + f.apply(2); }
  public static String column(Options o) { return o.offset % 3 + " " + o.rate + " " + Options.limit / 2; }
  public interface Scorer { double score(int n); default String shown() { return "" + score(1); } }
  public static String scored(Scorer scorer) { return scorer.shown(); }
  public static void swap(int[][] grid) { grid[0][0] = 9; int[] first = grid[0]; grid[0] = grid[1]; grid[1] = first; }
  public static void halve(double[] values) { values[0] /= 2; }
  public static String either(NodeDefOrBuilder node) { return node.getName(); }
  public static int each(Iterable<Double> values) { int n = 0; for (double d : values) n++; return n; }
  public static String number(Number n) { return n + " " + n.getClass().getSimpleName(); }
  public static String boxes(Byte b, Short s, Long l, Float f, Character c, Boolean t) {
    return Arrays.<Object>asList(b, s, l, f, c, t) + " " + Objects.hash(l, f);
  }
  public static int narrow(byte b, short s) { return b * s; }
  public static int length(CharSequence text) { return text.length(); }
  public static String units(char[] units) { return units.length + "" + units[0]; }
  public static int buffer(java.nio.ByteBuffer data) { return data.getShort(); }
  public static int size(Collection<String> all) { return all.size(); }
  public static int keyed(Map<ByteString, List<Integer>> map) { map.get(ByteString.copyFromUtf8("a")).add(2); map.remove(ByteString.EMPTY); return map.size(); }
  public static boolean drop(Set<ByteString> set) { return set.remove(ByteString.EMPTY); }
  public static String pick(int n) { return "int"; }
  public static String pick(double n) { return "double"; }
  public static String pick(CharSequence text) { return "text"; }
  public static String pick(byte[] data) { return "bytes"; }
  public static String pick(List<String> all, boolean flag) { return "list " + flag; }
  public static boolean twins(Runnable a, Runnable b) { return new HashSet<>(List.of(a)).contains(b); }
  public static long longs(ToLongFunction<String> f, IntSupplier g) { return f.applyAsLong("a") + g.getAsInt(); }
  public static String rest(InputStream in) throws IOException { return in.skip(1) + " " + in.available(); }
  public static void finish(Reader in, Writer text, OutputStream out) throws IOException { in.transferTo(text); text.flush(); out.write(1); out.flush(); }
  public static void close(Reader in, Writer text) throws IOException { in.close(); text.close(); }
  public Library(int size) { this(new ArrayList<>(size)); }
  public static int inner(int n) { return twice(n) + 1; }

  static void print(Object value) { System.out.println(value); }

  /** What `test_callers.py` must get from the same calls. */
  public interface Chain { Chain next(); }
  public interface Namer { Point place(String name); default String tag() { return "t"; } }
  public static String shapes(ToIntFunction<String> a, ToLongFunction<String> b, ToDoubleFunction<String> c, BiFunction<String, String, Double> d, Predicate<String> e) {
    return a.applyAsInt("") + " " + b.applyAsLong("") + " " + c.applyAsDouble("") + " " + d.apply("", "") + " " + e.test("");
  }
  public static String own(Chain chain, Namer namer) { return (chain.next() == null) + " " + namer.place(namer.tag()); }
  public static String typeOf(com.google.protobuf.Message m) { return m.getDescriptorForType().getName(); }
  public static String classOf(Object o) { return o.getClass().getName() + (o instanceof Integer) + (o instanceof Long) + o.equals(1) + (o instanceof Integer ? String.format("%x", o) : ""); }

  public static void main(String[] args) throws IOException {
    print(checksum(new byte[] {-1, 1, -128}));
    print(twice(Integer.MAX_VALUE));
    print(total(Long.MAX_VALUE, 1));
    print(show(3) + show(1e10) + single(0.1f));
    print(flag(true, 'a'));
    print(greet(null));
    print(glue("\uD83D", "\uDE00"));
    print(any(List.of(1.0, true)) + any(null));
    print(words(Arrays.asList("a", null)));
    print(dropFirst(new ArrayList<>(List.of(5, 0, 7))));
    print(doubles(List.of(1.0, 1e10)));
    print(hash(List.of(-1L)));
    print(entries(Map.of("a", 1.0)));
    print(base(Path.of("a", "b.txt"), new File("c/d")));
    print(node(NodeDef.newBuilder().setName("n").addInput("i").build()));
    print(nodes(List.of(NodeDef.newBuilder().setName("n").addInput("i").build())));
    print(first(ByteString.copyFrom(new byte[] {-1})));
    print(apply(n -> n * 1.0));
    print(scored(n -> n) + any(0.1f) + either(NodeDef.newBuilder().setName("n")));
    print(new Point(1, 2));
    print(Lazy.first);
    Options options = new Options();
    options.offset = -10;
    options.rate = 1;
    Options.limit = -7;
    print(column(options));
    print(number(1) + number(1L << 40) + number(0.5) + number(0.1f) + number(java.math.BigInteger.TEN));
    print(boxes((byte) -128, (short) 32767, -1L, 0.1f, 'c', true) + boxes(null, null, null, null, null, null));
    print(narrow((byte) 127, (short) -32768) + " " + length("\uD83D\uDE00") + length(new StringBuilder("a")) + units("ab".toCharArray()));
    print(buffer(java.nio.ByteBuffer.wrap(new byte[] {-1, 0})) + " " + size(Set.of("a", "b")));
    print(pick(1) + pick(1.0) + pick("a") + pick(new byte[0]) + pick(List.of(), true) + pick(4e9));
    print(longs(text -> 1L << 40, () -> 1) + " " + rest(new ByteArrayInputStream(new byte[3])));
    print(sorts("a", 1, null, new byte[] {-1}) + arrays(new String[] {"w"}, null, null, List.of("m")) + single(16777217) + single(1 / 0f));
    print(reals(text -> 1, text -> 2, (a, b) -> 3.0, null) + shifted(new ArrayList<>(List.of(1, 2, 3))) + greet("p") + number(1L));
    print(arrays(new String[] {"w"}, new int[] {1}, null, List.of("m")) + checksum(new byte[] {1}) + pick((CharSequence) new StringBuilder()));
    Rates rates = new Rates();
    rates.add(1.0);
    rates.add(List.of(2.0));
    rates.other(3);
    rates.last = 4.0;
    print(rates.shown() + rates.key(-1L) + new Log<Integer>().text(1) + known(7L) + known(8L) + known(0.5f) + known('x'));
    print(new Nodes().text(NodeDef.newBuilder().setName("n").addInput("i").build()).length());
    print(typeOf(NodeDef.getDefaultInstance()) + typeOf(org.tensorflow.proto.GraphDef.getDefaultInstance()));
    print(shapes(s -> 1, s -> 1L << 40, s -> 2, (s, t) -> 3.0, s -> true) + own(() -> null, s -> new Point(1, 2)));
    print(classOf(-1) + classOf(1) + classOf(1L << 40) + classOf(1.0) + classOf("x") + classOf(true));
  }
}
