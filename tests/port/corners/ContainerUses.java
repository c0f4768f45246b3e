import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.function.*;
import java.util.stream.*;
import org.tensorflow.proto.*;

/** Each method is at the edge between Python's own container and Java's. */
public class ContainerUses {
  enum Colour { RED, BLUE }
  interface Source { Collection<String> all(); }
  static class Listed implements Source { public List<String> all() { List<String> made = new ArrayList<>(); made.add("l"); return made; } }
  static class Loud { static int count; public String toString() { count++; return "loud"; } }
  static class Louder extends Loud {}
  static class Bag extends AbstractList<String> {
    public String get(int index) { return "bag"; }
    public int size() { return 1; }
    @Override public void forEach(Consumer<? super String> action) { action.accept("own"); super.forEach(action); }
  }
  static final String A = "a".trim(), B = "b".trim();
  static final Set<String> FROZEN = Set.of("x");
  private final List<String> mine = new ArrayList<>();
  private final List<String> others = new ArrayList<>();

  static <T> int hashes(List<T> any) { int sum = 0; for (T each : any) sum += each.hashCode(); return sum; }
  static int raw(List any) { int sum = 0; for (Object each : any) sum += each.hashCode(); return sum; }
  static int bytes(byte... data) { int sum = 0; for (byte each : data) sum += each; return sum; }
  private static double total(List<? extends Number> numbers) { double sum = 0; for (Number each : numbers) sum += each.doubleValue(); return sum; }
  private static void grow(Collection<String> any) { any.add("more"); }
  static byte[] encoded(String text) { return text.getBytes(StandardCharsets.UTF_16BE); }

  static String passedOn(boolean flag) {
    List<String> made = Objects.requireNonNull(new ArrayList<String>());
    made.add("a");
    List<String> chosen = switch (flag ? 1 : 0) { case 1 -> new ArrayList<>(); default -> made; };
    grow(chosen);
    Source source = new Listed();
    return made.size() + " " + chosen.size() + source.all().size();
  }

  static String marks() {
    List<Long> generic = new ArrayList<>(), untyped = new ArrayList<>();
    generic.add(-1L);
    untyped.add(-2L);
    Map<String, Long> sums = new LinkedHashMap<>();
    sums.merge("a", -3L, Long::sum);
    List<Long> copy = new ArrayList<>(Int64List.newBuilder().addValue(-4).build().getValueList());
    List<Float> singles = new ArrayList<>();
    singles.add(0.1f);
    List<Integer> whole = List.of(1, 2);
    return hashes(generic) + " " + raw(untyped) + " " + new ArrayList<>(sums.values()).hashCode() + " " + hashes(copy) + singles + total(whole);
  }

  static String displays() {
    Set<String> repeated = new HashSet<>(List.of("a", "a"));
    List<String> listed = new ArrayList<>(List.of("a", "b")), empty = new ArrayList<>(List.of());
    listed.add("c");
    Set<String> named = Set.of(A, B);
    Set<Colour> colours = Set.of(Colour.RED, Colour.BLUE);
    Map<Colour, String> words = new HashMap<>();
    words.put(Colour.RED, "red");
    Set<String> same = new HashSet<>();
    same.add("x");
    return repeated.size() + " " + listed.size() + empty.size() + named.contains("a") + colours.contains(Colour.RED) + words.get(Colour.BLUE)
        + FROZEN.equals(same) + Colour.RED.equals(Colour.BLUE) + Objects.equals(Colour.RED, Colour.RED);
  }

  static String bytesAndArrays() {
    byte[] data = "é".getBytes(StandardCharsets.UTF_8), wide = "é".getBytes(StandardCharsets.UTF_16LE);
    NodeDef node = NodeDef.newBuilder().setName("n").build();
    List<String> names = new ArrayList<>(List.of("a", "b")), fewer = new ArrayList<>(List.of("c"));
    String[] unsized = names.toArray(new String[] {}), other = names.toArray(new String[fewer.size()]), odd = names.toArray(new String[names.indexOf("b") + 3]);
    Object[] objects = names.stream().toArray(Object[]::new);
    int[] indexes = {1, 0};
    char[] letters = {'o', 'k'};
    return bytes(data) + " " + wide.length + encoded("a").length + node.toByteArray().length + unsized.length + other.length + odd.length + objects.length
        + "ab".charAt(indexes[indexes[0]]) + String.valueOf((Object) letters).startsWith("[C") + new StringBuilder().append(indexes).charAt(0) + new StringBuilder().append(letters)
        + new StringBuilder().append((Object) 1L).append((Object) 0.1f).append((Object) 'c');
  }

  static String searches(Map<Object, String> given, List<Double> reals, Integer amount) {
    Map<String, Integer> counts = new HashMap<>();
    StringBuilder key = new StringBuilder();
    counts.merge(key.append('a').toString(), 1, Integer::sum);
    Map<String, Integer> more = new HashMap<>();
    try { more.merge("a", amount, Integer::sum); } catch (NullPointerException e) { key.append('!'); }
    Map<String, List<String>> nested = new HashMap<>();
    nested.computeIfAbsent("a", k -> new ArrayList<>()).add("b");
    List<String> words = new ArrayList<>();
    words.add("a");
    Iterator<String> lazy = words.stream().iterator();
    Set<int[]> arrays = new HashSet<>();
    return given.get("a") + reals.contains(0.0) + counts.get("a") + more.size() + key + nested.get("a").size() + lazy.next()
        + arrays.contains(new int[0]) + words.equals(new ArrayList<>(words));
  }

  static String loops(List<String> given, Map<String, Integer> counts) {
    StringBuilder said = new StringBuilder();
    for (Map.Entry<String, Integer> entry : counts.entrySet()) {
      String key = entry.getKey(), again = entry.getKey();
      said.append(key).append(again);
    }
    List<String> kept = new ArrayList<>(), log = new ArrayList<>();
    kept.add("k");
    Louder louder = new Louder();
    for (String each : kept) said.append("" + louder);
    for (int i = 0; i < kept.size(); i++) log.add(kept.get(i));
    for (int i = 0; i < given.size(); i++) System.out.print(given.get(i));
    for (int i = 0; i < given.size(); i++) { List<String> alias = Collections.unmodifiableList(given); said.append(alias.size()); }
    int[] seen = new int[2];
    for (int i = 0; i < given.size(); i++) seen[0]++;
    Detached detached = new Detached();
    for (int i = 0; i < detached.size(); i++) detached.cells[0] = 1;
    given = new ArrayList<>(given);
    for (int i = 0; i < given.size(); i++) { if (log.size() < 3) log.add("x"); }
    new Bag().forEach(each -> said.append(each));
    Supplier<Object> last = () -> { kept.forEach(each -> said.append(each)); return null; };
    last.get();
    try { said.append(given.get(given.size() - 5)); } catch (IndexOutOfBoundsException e) { said.append("outside"); }
    return said + " " + log + seen[0] + Loud.count;
  }

  static class Detached { final int[] cells = {2}; int size() { return cells[0]; } }

  String places(ContainerUses other) {
    mine.add("m");
    other.others.add("o");
    StringBuilder said = new StringBuilder();
    try { for (int i = 0; i < mine.size(); i++) said.append(other.mine.get(i)); } catch (IndexOutOfBoundsException e) { said.append("outside"); }
    return said + " " + mine.toArray(new String[others.size()]).length + mine.toArray(new String[mine.hashCode() & 3]).length;
  }

  public static void main(String[] args) {
    System.out.println(passedOn(true) + " " + passedOn(false) + " " + marks() + " " + displays() + " " + bytesAndArrays());
    System.out.println(searches(Map.of("a", "b"), List.of(-0.0), null) + " " + loops(List.of("g"), Map.of("c", 1)));
    System.out.println(new ContainerUses().places(new ContainerUses()));
  }
}
