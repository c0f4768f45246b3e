import java.util.*;
import java.util.function.Supplier;

/** Local classes across calls, odd enums and exceptions, and a switch on a module's constants. */
public class OneOfEach {
  static final int ADD = 1, SUB = 2;
  static final String QUIT = "quit";
  static final Set<Object> seen = new HashSet<>();

  static String named(int code) { switch (code) { case ADD: return "add"; case SUB: return "sub"; default: return "?"; } }
  static String reply(String word) { switch (word) { case "go": return "going"; case QUIT: return "bye"; } return "unknown"; }

  static String visit(int x) {
    record Place(int x) { Place next() { return new Place(x + 1); } }
    enum Side { LEFT, RIGHT }
    enum Turn { BACK { int by() { return 2; } }; int by() { return 0; } }
    class Key {
      public boolean equals(Object other) { return other != null && other.getClass() == getClass(); }
      public int hashCode() { return 1; }
    }
    return "" + seen.add(new Place(x).next()) + seen.add(Side.LEFT) + seen.add(Turn.BACK) + Turn.values().length + seen.add(new Key());
  }

  static int depth(int n) {
    class Stop extends RuntimeException {}
    if (n == 0) throw new Stop();
    try { return depth(n - 1); } catch (Stop stop) { return n; }
  }

  enum ByLength implements Comparator<String> { INSTANCE; public int compare(String a, String b) { return a.length() - b.length(); } }
  enum Nothing implements Iterator<Object> { INSTANCE; public boolean hasNext() { return false; } public Object next() { return null; } }
  interface Named { default String name() { return "default"; } }
  enum Color implements Named { RED }
  record Filter(String field, String equals) {}

  static class Trouble extends Exception {}
  static class Problem extends Trouble {
    public boolean equals(Object other) { return other instanceof Problem; }
    public int hashCode() { return 1; }
  }

  static class Range implements Iterable<Integer>, Iterator<Integer> {
    int at;
    public Iterator<Integer> iterator() { at = 0; return this; }
    public boolean hasNext() { return at < 3; }
    public Integer next() { return at++; }
  }

  static void attempt(Supplier<Object> step) {
    try { System.out.println(step.get()); } catch (RuntimeException e) { System.out.println(e + " " + e.getCause()); }
  }

  static void letters(char plain, Character boxed) {
    Map<String, Integer> counts = new TreeMap<>();
    for (char c : "aba".toCharArray()) counts.put("" + c, counts.getOrDefault("" + c, 0) + 1);
    List<String> words = List.of("a");
    System.out.println(counts + " " + "a".equals("" + plain) + words.contains(boxed + "") + ("" + boxed).getClass());
    System.out.println(words.contains(String.valueOf(plain)) + " " + words.contains(Character.toString(plain)) + words.indexOf(boxed.toString()) + words.indexOf(String.valueOf(boxed)));
    System.out.println(Set.of('a').contains("" + plain) + " " + Set.of('a').contains(String.valueOf(plain)));
  }

  public static void main(String[] args) {
    System.out.println(named(1) + named(2) + named(3) + reply("go") + reply("quit") + reply("other"));
    System.out.println(visit(1) + " " + visit(1) + depth(2));
    List<String> words = new ArrayList<>(List.of("bb", "a"));
    words.sort(ByLength.INSTANCE);
    Named color = Color.RED;
    System.out.println(words + color.name() + color + Nothing.INSTANCE.hasNext() + ByLength.valueOf("INSTANCE").reversed().compare("a", ""));
    System.out.println(new Filter("a", "b").equals(new Filter("a", "b")) + new Filter("a", "b").equals());
    System.out.println(Objects.equals(new Problem(), new Problem()) + " " + new HashSet<>(List.of(new Problem(), new Problem(), new Trouble())).size() + new Problem());
    Range range = new Range();
    range.next();
    range.forEachRemaining(System.out::println);
    Exception caused = new Exception("a", new Error("first")), free = new Exception("b");
    attempt(() -> caused.initCause(new Error("second")));
    attempt(() -> caused.initCause(null));
    attempt(() -> free.initCause(free));
    attempt(() -> { free.addSuppressed(free); return "added"; });
    attempt(() -> free.initCause(caused).getCause());
    letters('a', 'a');
  }
}
