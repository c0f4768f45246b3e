import com.google.protobuf.*;
import java.io.*;
import java.math.*;
import java.nio.*;
import java.nio.charset.Charset;
import java.nio.file.*;
import java.time.*;
import java.util.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;
import java.util.stream.Stream;
import org.tensorflow.proto.*;

/** Each kind of value that a proof can make or compare. `k` is where a test plants its fault. */
public class Kinds {
  enum Colour { RED, GREEN }
  interface Scorer { long score(int n); }
  interface Visitor { void visit(String text); }
  static class Walker implements Visitor { public void visit(String text) {} }
  static class Box<T> { T held; Box(T held) { this.held = held; } void hold(T other) { held = other; } }
  static class Failure extends RuntimeException { int code; Failure(int code) { super("failed"); this.code = code; } }
  static class Point {
    int x;
    Point(int x) { this.x = x; }
    Point(String text) { x = text.length(); }
    class Part { int y; Part(int y) { this.y = y; } int sum() { int k = 7; return x + y + k; } }
  }

  static String scalars(byte b, short s, char c, float f, Long l, Character d) { int k = 7; return "" + b + s + c + f + l + d + k; }
  static String objects(Object o, Number n) { int k = 7; return (o instanceof Colour) + " " + (o instanceof Short) + n + k; }
  static String arrays(long[] a, String[] b, float[][] c) { int k = 7; return Arrays.toString(a) + b.length + c.length + k; }
  static String containers(Deque<Long> a, Stack<String> b, SortedSet<Integer> c, NavigableMap<String, Colour> d, Iterable<Double> e) { int k = 7; return "" + a + b + c + d + e + k; }
  static String lazy(Optional<String> a, Iterator<Integer> b, Stream<String> c, Comparator<String> d) { int k = 7; return "" + a + b.hasNext() + c.count() + d.compare("a", "b") + k; }
  static String functions(Function<String, Long> a, IntPredicate b, ToDoubleFunction<String> c, LongSupplier d, IntFunction<String> e, Scorer f) { int k = 7; return "" + a.apply("") + b.test(1) + c.applyAsDouble("") + d.getAsLong() + e.apply(1) + f.score(k); }
  static void callbacks(Consumer<String> a, ObjIntConsumer<String> b, Visitor c) { int k = 7; c.visit(""); b.accept("", 1); a.accept("" + k); }
  static String inputs(InputStream a, DataInput b, BufferedReader c, ByteBuffer d, CodedInputStream e) throws IOException { int k = 7; return a.read() + c.readLine() + d.remaining() + e.isAtEnd() + k; }
  static void outputs(DataOutput a, PrintStream b, Appendable c) throws IOException { int k = 7; b.print(1); c.append("a"); a.writeInt(k); }
  static void writers(PrintWriter a) { int k = 7; a.print(k); }
  static String values(Instant a, java.time.Duration b, BigInteger c, BigDecimal d, BitSet e, UUID f, Date g, Random h, AtomicInteger i) { int k = 7; return "" + a + b + c + d.signum() + e + f + g.getTime() + h.nextInt() + i + k; }
  static String dates(LocalDate a) { int k = 7; return "" + a.getDayOfWeek() + k; }
  static String constants(Charset a, ByteOrder b, DataType c, Exception d, Throwable e) { int k = 7; return "" + a + b + c + d + e + k; }
  static String messages(Message a, NodeDefOrBuilder b, ByteString c, Descriptors.Descriptor d, ExtensionRegistry e) { int k = 7; return a.getSerializedSize() + b.getName() + c.size() + d.getName() + k; }
  static String fields(Descriptors.FieldDescriptor a, UnknownFieldSet b) { int k = 7; return a.getName() + b.getSerializedSize() + k; }
  static void builders(NodeDef.Builder a) { int k = 7; a.addInput("" + k); }
  static void files(Path a, File b) throws IOException { int k = 7; Files.writeString(a, "" + k); }
  static String own(Box<Integer> a, Point b, Point.Part c) { int k = 7; return "" + a.held + b.x + c.y + k; }
  enum Late { ONLY; static { System.getenv("A"); } }
  interface Source extends Serializable { int next(); }
  static class Counting implements Source { int n; public int next() { int k = 7; return n += k; } }
  static String more(Late a, AbstractMessage b, Source c, Visitor d, int... rest) { int k = 7; return "" + a + b.getSerializedSize() + c.next() + rest.length + k; }
  static Object sink() { int k = 7; ByteArrayOutputStream out = new ByteArrayOutputStream(); out.write(k); return List.of(out); }
  static void prints() { int k = 7; System.out.println(k); }
  static void complains() { int k = 7; System.err.println(k); }

  static Object optional() { int k = 7; return Optional.of(k); }
  static Object reference() { int k = 7; return new AtomicReference<>(k); }
  static Object entry() { int k = 7; return Map.entry("a", k); }
  static Object date() { int k = 7; return new Date(k); }
  static Object error() { int k = 7; return new IOException("" + k); }
  static Object failure() { int k = 7; return new Failure(k); }
  static Object type() { int k = 7; return List.of(String.class, Point.class).get(k % 2); }
  static Object colour() { int k = 7; return Colour.values()[k % 2]; }
  static Object buffer() { int k = 7; return ByteBuffer.allocate(9).position(k); }
  static Object source() { int k = 7; return List.of(new ByteArrayInputStream(new byte[k])); }
  static Object drained() { int k = 7; return new ByteArrayInputStream(new byte[] {(byte) k}); }
  static Object stream() { int k = 7; return Stream.of(1, k); }
  static Object members() { int k = 7; return new HashSet<>(List.of(1, k)); }
  static Object ordered() { int k = 7; return new LinkedHashSet<>(List.of(k % 2, 1 - k % 2)); }
  static Object pairs() { int k = 7; return new HashMap<>(Collections.singletonMap("a", k)); }
  static Object descriptor() { int k = 7; return NodeDef.getDescriptor().getFields().get(k % 2); }
  static Object longText() { int k = 7; return "a".repeat(5000) + k; }
  static Object longBytes() { int k = 7; byte[] data = new byte[5000]; data[4999] = (byte) k; return data; }
  static Object unseen() { return (Runnable) () -> {}; }
  static void unmade(Scanner scanner) {}
  static void unsafe() { System.exit(0); }
}
