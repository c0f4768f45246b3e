import com.google.common.base.Splitter;
import java.io.*;
import java.math.*;
import java.nio.charset.*;
import java.security.MessageDigest;
import java.time.*;
import java.time.format.DateTimeFormatter;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;

/** What short random arguments seldom reach: long runs of calls, refusals, and heirs of the JDK. */
public class Seldom {
  enum Colour { RED, GREEN { @Override public String toString() { return "green"; } } }
  enum Plain { A, B }

  static class Cells extends AbstractList<String> {
    final List<String> cells = new ArrayList<>();
    @Override public String get(int at) { return cells.get(at); }
    @Override public int size() { return cells.size(); }
    @Override public String set(int at, String cell) { return cells.set(at, cell); }
    @Override public void add(int at, String cell) { cells.add(at, cell); }
    @Override public String remove(int at) { return cells.remove(at); }
  }

  static class Uncloneable {
    Object copy() throws CloneNotSupportedException { return clone(); }
  }

  static class Sum implements ToLongBiFunction<String, String> {
    @Override public long applyAsLong(String a, String b) { return a.length() + b.length(); }
  }

  static void show(Callable<Object> step) {
    try {
      System.out.println(step.call());
    } catch (Exception error) {
      System.out.println(error);
    }
  }

  static void heaps() {
    Random random = new Random(5);
    PriorityQueue<Integer> heap = new PriorityQueue<>();
    for (int i = 0; i < 120; i++) {
      int value = random.nextInt(40);
      switch (random.nextInt(6)) {
        case 0 -> heap.poll();
        case 1 -> heap.remove(value);
        default -> heap.add(value);
      }
      if (i % 10 == 9) System.out.println(heap);
    }
    System.out.println(new PriorityQueue<>(List.of(9, 3, 7, 1, 8, 2, 6, 0, 5, 4)));
    heap.removeIf(value -> value % 3 == 0);
    while (!heap.isEmpty()) System.out.print(heap.poll() + " ");
  }

  static void heirs() {
    Cells cells = new Cells();
    cells.addAll(List.of("d", "a"));
    System.out.println(cells.addAll(1, List.of("c", "b")) + " " + cells.addAll(0, List.of()) + cells);
    cells.subList(1, 3).replaceAll(String::toUpperCase);
    System.out.println(cells + " " + cells.lastIndexOf("B") + cells.hashCode() + cells.equals(List.of("d", "C", "B", "a")));
    Collections.sort(cells);
    cells.subList(0, 2).clear();
    show(() -> cells);
    show(() -> cells.addAll(3, List.of("x")));
    show(() -> new Uncloneable().copy());
    ObjIntConsumer<String> repeater = (text, times) -> System.out.println(text.repeat(times));
    ToLongBiFunction<String, String> adder = new Sum();
    IntToDoubleFunction half = n -> n / 2.0;
    DoubleToLongFunction round = Math::round;
    repeater.accept("ab", (int) round.applyAsLong(half.applyAsDouble((int) adder.applyAsLong("abc", "de"))));
  }

  static void refusals() {
    show(() -> new ArrayList<String>(-1));
    show(() -> new Vector<String>(-2));
    show(() -> new HashMap<String, String>(-3));
    show(() -> new HashMap<String, String>(1, 0f));
    show(() -> new ConcurrentHashMap<String, String>(-1));
    show(() -> new ConcurrentHashMap<String, String>(4));
    show(() -> new Stack<String>().peek());
    show(() -> new BigInteger(2, new byte[] {1}));
    show(() -> new BigInteger(0, new byte[] {1}));
    show(() -> BigInteger.TEN.min(BigInteger.ONE) + " " + BigInteger.ONE.max(BigInteger.TEN));
    show(() -> BigInteger.TWO.pow(Integer.MAX_VALUE));
    show(() -> new BigDecimal("1.2345", new MathContext(3)));
    show(() -> new MathContext(7, RoundingMode.DOWN).equals(new MathContext(7, RoundingMode.UP)));
    show(() -> new BigDecimal("1e-2000000000").multiply(new BigDecimal("1e-2000000000")));
    show(() -> new BigDecimal("1e2000000000").multiply(new BigDecimal("1e2000000000")));
    show(() -> Colour.valueOf(null));
    show(() -> Plain.valueOf(null));
    show(() -> Colour.GREEN.getDeclaringClass().getName());
    show(() -> LocalDate.of(2001, 1, 32));
    show(() -> LocalDate.of(2001, 13, 1));
    show(() -> LocalDate.ofYearDay(2001, 400));
    show(() -> UUID.fromString("1".repeat(37)));
    show(() -> HexFormat.fromHexDigits("123456789"));
    show(() -> Charset.forName("no such"));
    show(() -> { MessageDigest.getInstance("MD5").update(new byte[2], 1, 2); return 0; });
    show(() -> { MessageDigest.getInstance("MD5").update(null, 0, 0); return 0; });
    show(() -> { Writer closed = new OutputStreamWriter(new ByteArrayOutputStream()); closed.close(); closed.write("a"); return 0; });
  }

  static void others() throws Exception {
    AtomicReference<Plain> held = new AtomicReference<>(Plain.A);
    System.out.println(held.compareAndSet(Plain.B, null) + " " + held.compareAndSet(Plain.A, Plain.B) + held);
    System.out.println(Splitter.on(',').split("a,,b") + " " + Splitter.onPattern("x+").splitToList("axb"));
    System.out.println(DateTimeFormatter.ofPattern("ss.SSS").format(LocalTime.of(1, 2, 3, 456_789_000)));
    System.out.println(Arrays.toString("a".getBytes("UTF-32")) + System.identityHashCode(null));
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (Writer wide = new OutputStreamWriter(bytes, StandardCharsets.UTF_16)) {
      wide.write("a");
      wide.flush();
      wide.write("b");
    }
    System.out.println(Arrays.toString(bytes.toByteArray()));
    Thread failing = new Thread(() -> { throw new IllegalStateException("in a thread"); }, "failing");
    failing.start();
    failing.join();
    ScheduledExecutorService timer = Executors.newScheduledThreadPool(2);
    System.out.println(timer.schedule(() -> "late", 1, TimeUnit.MILLISECONDS).get());
    timer.shutdown();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("at the end")));
    InputStream input = System.in;
    System.setIn(new ByteArrayInputStream(new byte[] {7}));
    System.out.println(System.in.read() + " " + (Runtime.getRuntime().availableProcessors() > 0));
    System.setIn(input);
  }

  static void formats() {
    show(() -> "a".replaceAll("a", "\\"));
    OffsetDateTime moment = OffsetDateTime.of(2001, 2, 3, 4, 5, 6, 0, ZoneOffset.UTC);
    show(() -> DateTimeFormatter.ISO_INSTANT.format(moment.toInstant()));
    show(() -> OffsetDateTime.parse("2001-02-03 04:05Z", DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mmXXX")));
    show(() -> java.nio.ByteBuffer.allocate(16).putDouble(8, 1.5).asDoubleBuffer().get(1));
    for (Object box : List.<Object>of(1f, 1.0, 1, 1L, (short) 1, (byte) 1, 'a', true)) show(() -> box.getClass().getName());
    show(() -> new float[0].getClass().getSimpleName() + System.getProperty("os.arch"));
    show(() -> java.util.stream.DoubleStream.of(Double.MAX_VALUE, Double.MAX_VALUE, Double.NaN).sum());
    show(() -> java.util.stream.Stream.of("a", "bb").filter(text -> text.length() > 1).toList());
  }

  public static void main(String[] args) throws Exception {
    heaps();
    heirs();
    refusals();
    formats();
    others();
  }
}
