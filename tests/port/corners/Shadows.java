import java.io.*;
import java.util.*;
import java.util.stream.*;

/** Names that are apart in Java and would meet in Python, and the rarer forms of plain containers. */
public class Shadows {
  static class Helper {
    static int twice(int n) { return 2 * n; }
    static class Deep { static final List<String> NAMES = new ArrayList<>(); }
  }

  static class Own {
    int _outer = 1, _boxes = 2, _listed = 3, _constants = 4, _ordinal = 5, _initialize = 6, _new = 7, _advise = 8, _box = 9;
    int _fills_short_array = 1, _from_python = 2, _is_taken = 3, _java_name = 4, _java_type = 5, _java_types = 6;
    int _inherited = 7, _layout = 8, _original = 9, _settable = 1;
  }

  enum Value { value }
  enum Constant { constant }
  enum Order { mro }
  enum Name { name }
  enum Ordinal { ordinal }
  enum Values { values }
  enum ValueOf { valueOf }

  static class Sized {
    private final int size;
    private Sized(int size) { this.size = size; }
    Sized(String text) { this(text.length()); }
    private String show(int n) { return "private " + size; }
    String show(String text) { return "open " + show(1); }
  }

  static class Heir extends Sized {
    Heir() { super(4); }
    String show(int n) { return "heir"; }
  }

  static class Loud extends FilterWriter {
    Loud(Writer target) { super(target); }
    @Override public void write(String text) throws IOException { synchronized (lock) { out.write(text + "!"); } }
  }

  static int locals() {
    int Helper = 3, int32 = Integer.MAX_VALUE, len = 2;
    Shadows.Helper.Deep.NAMES.add("a");
    { int Shadows = 1; len += Shadows; }
    int Shadows = twice(len);
    return Shadows + Helper + int32 + List.of(len).size();
  }

  static int twice(int n) { return Helper.twice(n); }

  static void containers(boolean is) {
    Map<String, Integer> first = new LinkedHashMap<>(4), second = new LinkedHashMap<>(Map.of("z", 0));
    first.putIfAbsent("a", 1);
    first.putIfAbsent("a", 2);
    first.putAll(second);
    first.merge("a", 5, Integer::sum);
    System.out.println(first.getOrDefault("b", 0) + " " + first.remove("z") + first.containsKey("z") + first.get("a"));
    Set<String> seen = new HashSet<>(8), copied = new HashSet<>(Collections.singleton("a"));
    seen.addAll(copied);
    seen.addAll(Collections.emptySet());
    seen.remove("b");
    Map<String, Integer> none = Collections.emptyMap(), hashed = new HashMap<>(none);
    List<String> one = Collections.singletonList("a"), empty = Collections.emptyList();
    Set<String> gathered = Stream.of("a").collect(Collectors.toSet());
    System.out.println(seen.size() + " " + hashed.isEmpty() + one.get(0) + empty.size() + gathered.contains("a"));
    Collection<String> either = new ArrayList<>();
    if (is) either = new HashSet<>();
    List<String> fixed = new ArrayList<>();
    if (is) fixed = new LinkedList<>();
    Collection<String> both = is ? new ArrayList<>() : new HashSet<>();
    both = new ArrayList<>();
    System.out.println(either.size() + fixed.size() + both.size());
  }

  public static void main(String[] args) throws IOException {
    System.out.println(locals() + " " + new Own()._outer + new Sized("ab").show("") + new Heir().show(1) + new Heir().show(""));
    System.out.println(List.of(Value.value, Constant.constant, Order.mro, Name.name, Ordinal.ordinal, Values.values, ValueOf.valueOf));
    StringWriter text = new StringWriter();
    new Loud(text).write("a");
    System.out.println(text);
    containers(true);
    try {
      System.out.println((Sized) (Object) new Own());
    } catch (ClassCastException e) {
      System.out.println(e.getMessage().replaceAll(" \\(.*", ""));
    }
  }
}
