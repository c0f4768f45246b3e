import acme.Toolbox;
import acme.Toolbox.*;
import java.io.*;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.text.*;
import java.util.*;
import java.util.function.*;
import java.util.stream.*;
import org.tensorflow.proto.*;

public class Crossings {
  record Point(int x) {}

  static class Refused extends IllegalStateException {
    final int code = 9;
  }

  static class Counter implements Visitor, Function<String, Long> {
    int count;
    public Object visit(String tool, long weight) { return weight + count++; }
    public Long apply(String text) { return (long) text.length(); }
  }

  static void show(Object... values) { System.out.println(Arrays.deepToString(values)); }

  static void values() {
    Object one = 1L;
    show(Toolbox.kind(1), Toolbox.kind(1L), Toolbox.kind('c'), Toolbox.kind(Integer.valueOf(1)), Toolbox.kind(one));
    for (Object each : Toolbox.boxes()) show(Toolbox.kind(each), each instanceof Long, each instanceof Character, each);
    long big = Toolbox.same(5L);
    char unit = Toolbox.same('x');
    show(big + 1, unit + 1, Toolbox.same(0.1f), Toolbox.half(new BigDecimal("1.50")).get().scale(), Toolbox.LIMIT);
    show(Toolbox.same(UUID.fromString("1-2-3-4-5")).version(), Toolbox.same(java.time.Duration.ofMillis(1500)).toSeconds());
    show(Toolbox.upper(Stream.of("a", "b")).collect(Collectors.joining("+")));
  }

  static void changes() {
    byte[] data = {1, -2};
    double[][] rows = {{1, 2}, {3}};
    Toolbox.reverse(data);
    Toolbox.scale(rows);
    List<Long> numbers = new ArrayList<>(List.of(3L, -1L, 2L));
    Map<String, List<String>> index = new HashMap<>();
    Toolbox.tidy(numbers, index);
    index.get("new").add("ours");
    show(data, rows, numbers, index, Toolbox.same(data) == data, Toolbox.same(numbers) == numbers);
    ArrayList<String> names = new ArrayList<>(List.of("a"));
    StringBuilder text = new StringBuilder("b");
    Date date = new Date(5);
    ByteBuffer buffer = ByteBuffer.allocate(3);
    Toolbox.extend(names, text, date, buffer);
    show(names, text, date.getTime(), buffer.position(), buffer.array());
    Toolbox box = new Toolbox();
    box.sizes()[1] = 10;
    int[] own = {0, 0};
    int first = box.grow();
    box.use(own);
    own[1] = 5;
    show(first, box.grow(), own, box.sizes() == own);
  }

  static void handles() throws Exception {
    try (Toolbox box = new Toolbox("red").add("saw", "awl")) {
      List<String> tools = box.tools();
      tools.add(0, "axe");
      tools.remove("saw");
      box.name += "dish";
      for (String each : box) show(each);
      show(box, tools, tools.equals(List.of("axe", "awl")), List.of("axe", "awl").equals(tools), tools instanceof ArrayList);
      show(box.add() == box, box.equals(new Toolbox("reddish")), new TreeSet<>(List.of(Toolbox.SPARE, box)), box.new Drawer().label());
      show(new HashSet<>(List.of(box)).contains(new Toolbox("reddish")), box.getClass().getName(), (Object) box instanceof Toolbox);
      for (Map.Entry<String, Long> entry : box.weights().entrySet()) show(entry.getKey(), entry.getValue() + 1, entry);
      show(box.weights().get("saw"), box.weights().getOrDefault("x", 0L), new HashMap<>(box.weights()).equals(box.weights()));
      for (Grade grade : box.grades()) {
        switch (grade) {
          case LOW -> show("low", grade.ordinal(), grade == Grade.valueOf("LOW"));
          default -> show(grade, grade.name(), Grade.values().length, grade.compareTo(Grade.LOW));
        }
      }
      Point point = new Point(1);
      show(box.swap(point), box.swap(null) == point);
      box.grades().clear();
    } catch (UnsupportedOperationException error) {
      show("read-only");
    }
  }

  static void callbacks() throws IOException {
    Counter counter = new Counter();
    show(Toolbox.visit(counter), counter.count, counter.greet(), Toolbox.twice(counter), Toolbox.twice(text -> 4L));
    show(Toolbox.visit((tool, weight) -> 0.5f), Toolbox.visitor().greet(), Toolbox.adder().applyAsInt(2, 3));
    show(Toolbox.attempt(() -> Integer.parseInt("x")), Toolbox.inThread(() -> "from another thread"));
    Refused refused = new Refused();
    try {
      Toolbox.attempt(() -> { throw refused; });
    } catch (Refused error) {
      show(error == refused, error.code);
    }
    try {
      Toolbox.jam();
    } catch (Jammed error) {
      show(error, error.code, error.getCause(), error instanceof IOException);
    }
    StringWriter page = new StringWriter();
    Toolbox.copy(new ByteArrayInputStream("é".getBytes("UTF-8")), page);
    BufferedReader lines = Toolbox.lines();
    show(page, (char) lines.read(), lines.readLine(), new BufferedReader(lines).readLine());
  }

  static void messages() {
    NodeDef node = NodeDef.newBuilder().setName("n").addInput("i").build();
    NodeDef.Builder other = NodeDef.newBuilder().setOp("op");
    NodeDef renamed = (NodeDef) Toolbox.rename(node, other);
    show(renamed.getName(), other.build(), node.getField(Toolbox.firstField(node)), Toolbox.bytesOf(node).size());
    show(Toolbox.same(DataType.DT_FLOAT) == DataType.DT_FLOAT, Toolbox.total(Int64List.newBuilder().addValue(4).getValueList()));
  }

  static void names() {
    Toolbox.Shown shown = new Toolbox.Shown();
    show(shown.size(), shown.size, new Toolbox.Any().first(2), new Toolbox.Callable() != null);
    Toolbox.finish(() -> show("closed"));
  }

  static void jdk() throws ParseException {
    show(Normalizer.normalize("é", Normalizer.Form.NFD).length(), MessageFormat.format("{0} of {1}", 1234, "x"));
    show(String.format(Locale.GERMANY, "%,.1f", 1234.5), "I".toLowerCase(Locale.forLanguageTag("tr")));
    show(NumberFormat.getInstance(Locale.US).parse("1,5").intValue(), Character.getName('a'), "a".intern());
    java.util.regex.Matcher matcher = java.util.regex.Pattern.compile("a+").matcher("aa");
    show(matcher.find(), matcher.hitEnd(), matcher.group(), new DecimalFormat("0.0E0").format(1234));
    show(java.time.LocalDate.of(2020, 5, 1).format(java.time.format.DateTimeFormatter.ofPattern("QQ")));
  }

  public static void main(String[] args) throws Exception {
    values();
    changes();
    handles();
    callbacks();
    messages();
    names();
    jdk();
  }
}
