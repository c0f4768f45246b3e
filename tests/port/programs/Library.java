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
  public Library(int size) { this(new ArrayList<>(size)); }
  public static int inner(int n) { return twice(n) + 1; }

  static void print(Object value) { System.out.println(value); }

  /** What `test_callers.py` must get from the same calls. */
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
  }
}
