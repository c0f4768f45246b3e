import java.util.*;
import java.util.function.*;
import java.util.stream.*;

/** Containers that can be Python's own, each beside a use that must keep it Java's. */
public class PlainContainers {
  enum Size { S, M, L }

  private static final Set<String> VOWELS = Set.of("a", "e");
  private static final Set<Size> SMALL = Set.of(Size.S, Size.M);
  private static final List<String> PAIR = List.of("a", "b");
  private static final List<Integer> PRIMES = List.of(2, 3);
  private static final Map<Long, String> WORDS = Map.of(1L, "one", 2L, "two");
  private final List<String> seen = new ArrayList<>();
  private List<String> current = new ArrayList<>(List.of("old"));
  private String wanted = "old";

  static void show(Runnable action) {
    try {
      action.run();
    } catch (RuntimeException e) {
      System.out.println(e.getClass().getSimpleName());
    }
  }

  static void constants() {
    List<String> same = new ArrayList<>(List.of("a", "b"));
    Set<String> none = Set.of(), letters = new HashSet<>(Set.of("x", "y"));
    letters.add("z");
    System.out.println(VOWELS.contains("a") + " " + SMALL.contains(Size.L) + PAIR.equals(same) + PRIMES.get(1) + WORDS.get(2L)
        + none.isEmpty() + letters.size());
  }

  static void twice() {
    String a = "a";
    Set<String> set = Set.of(a, "a");
    System.out.println(set.size());
  }

  static void twiceAsKeys() {
    Map<Size, Integer> map = Map.of(Size.S, 1, Size.S, 2);
    System.out.println(map.size());
  }

  static int noisy() { System.out.print("sized "); return 2; }

  static void made() {
    List<String> sized = new ArrayList<>(noisy());
    sized.add(0, "b");
    sized.add(0, "a");
    List<String> middle = new ArrayList<>();
    middle.add("a");
    System.out.println(sized.size());
    middle.add(2, "c");
  }

  static void changedInLoop() {
    List<String> all = new ArrayList<>(List.of("a", "b", "c"));
    for (String each : all) if (each.equals("a")) all.add("d");
  }

  static void changedByFunction() {
    List<String> all = new ArrayList<>(List.of("a", "b", "c"));
    Runnable grow = () -> all.add("d");
    for (String each : all) if (each.equals("a")) grow.run();
  }

  void note(String text) { seen.add(text); }

  void changedByCallback() {
    seen.add("a");
    seen.add("b");
    StringBuilder text = new StringBuilder();
    for (String each : seen) text.append(each);
    System.out.println(text);
    Object loud = new Object() { @Override public String toString() { note("c"); return "!"; } };
    for (String each : seen) if (text.length() < 9) text.append(String.valueOf(loud));
  }

  static class Key {
    static final List<String> ASKED = new ArrayList<>(List.of("a", "b"));
    static int hashed;
    @Override public int hashCode() { return hashed++ * 0; }
    @Override public String toString() { if (ASKED.size() < 5) ASKED.add("again"); return "key"; }
  }

  static void changedByText() {
    Key key = new Key();
    Set<Key> keys = new HashSet<>(List.of(key));
    int turns = 0;
    for (int i = 0; i < Key.hashed && i < 4; i++) turns += keys.contains(key) ? 1 : 0;
    for (int i = 0; i < Key.ASKED.size(); i++) turns += ("" + key).length();
    System.out.println(turns);
  }

  static void changedByCapture() {
    List<String> all = new ArrayList<>(List.of("a", "b"));
    Object grows = new Object() { @Override public String toString() { if (all.size() < 5) all.add("c"); return ""; } };
    String text = "";
    for (String each : all) text += grows;
  }

  interface Step { void take(); void other(); }

  static void changedByLocalClass() {
    List<String> all = new ArrayList<>(List.of("a", "b"));
    Step step = new Step() { public void take() { if (all.size() < 5) all.add("c"); } public void other() {} };
    for (String each : all) step.take();
  }

  String swap() { current = new ArrayList<>(List.of("new")); return "old"; }
  List<String> rename() { wanted = "other"; return new ArrayList<>(List.of("other")); }

  void order() {
    List<String> a = new ArrayList<>(List.of("x"));
    String sought = "y";
    System.out.println(current.contains(swap()) + " " + rename().contains(wanted) + " " + a.contains(sought = "x") + sought);
  }

  static void sums() {
    Map<String, Integer> plus = new LinkedHashMap<>(), times = new LinkedHashMap<>(), same = new LinkedHashMap<>();
    Map<String, Integer> most = new LinkedHashMap<>(), constant = new LinkedHashMap<>(), stepped = new LinkedHashMap<>();
    Map<String, Double> reals = new LinkedHashMap<>();
    int step = 0;
    for (String key : List.of("a", "b", "a")) {
      plus.merge(key, Integer.MAX_VALUE, (a, b) -> a + b);
      times.merge(key, 3, (a, b) -> a * b);
      same.merge(key, key.length() + step, (a, b) -> a + a);
      most.merge(key, 5, Integer::max);
      constant.merge(key, 5, (a, b) -> a + 1);
      stepped.merge(key + step, ++step, Integer::sum);
      reals.merge(key, -0.0, (a, b) -> a + b);
    }
    System.out.println("" + plus + times + same + most + constant + stepped + reals);
  }

  static void entries() {
    Map<String, Integer> map = new LinkedHashMap<>();
    map.put("a", 1);
    for (Map.Entry<String, Integer> entry : map.entrySet()) System.out.print(entry.getKey());
    for (Map.Entry<String, Integer> entry : map.entrySet()) System.out.print(entry.getValue());
    for (Map.Entry<String, Integer> entry : map.entrySet()) System.out.print("-");
    for (Map.Entry<String, Integer> entry : map.entrySet()) {
      String key = entry.getKey();
      String again = entry.getKey();
      key += "!";
      System.out.print(key + again + entry.getKey());
    }
    Map<String, Integer> changed = new LinkedHashMap<>(), compared = new LinkedHashMap<>();
    changed.put("b", 2);
    compared.put("c", 3);
    for (Map.Entry<String, Integer> entry : changed.entrySet()) entry.setValue(entry.getValue() + 1);
    Map<String, Long> wide = new LinkedHashMap<>();
    wide.put("d", -1L);
    System.out.println(" " + changed + compared.keySet().equals(Set.of("c")) + compared.values().equals(List.of(3))
        + wide.values().stream().map(x -> x.hashCode()).collect(Collectors.toList()) + new HashSet<>(wide.values()).hashCode());
  }

  static List<String> source() { System.out.print("source "); return new ArrayList<>(List.of("a", "b")); }

  static void eachOf() {
    List<String> all = new ArrayList<>(List.of("a", "b"));
    all.forEach(x -> { if (x.equals("a")) return; System.out.print(x); });
    StringBuilder text = new StringBuilder();
    source().forEach(text::append);
    all.forEach(text::append);
    Runnable later = () -> all.forEach(x -> System.out.print(x));
    later.run();
    Iterator<String> lazy = all.stream().iterator();
    all.add("c");
    System.out.println(text + lazy.next());
  }

  static <T> int generic(List<T> all) { return all.get(0).hashCode(); }

  static <T> int valueHash(Map<String, T> all) { return all.get("a").hashCode(); }

  static void views() {
    Map<String, Integer> first = new LinkedHashMap<>(), second = new LinkedHashMap<>();
    first.put("a", 1);
    second.put("a", 1);
    System.out.println(first.keySet().equals(second.keySet()) + " " + first.values().equals(second.values()));
    Stream<String> kept = Stream.of("a", "bb");
    System.out.println(kept.filter(w -> w.length() > 1).collect(Collectors.joining("/")));
  }

  static void boxes() {
    List<Long> copied = new ArrayList<>(List.of(-1L)), filled = new ArrayList<>();
    filled.addAll(copied);
    List<Float> singles = new ArrayList<>();
    singles.add(0.1f);
    List<Long> collected = copied.stream().collect(Collectors.toList());
    Map<String, Long> sums = new LinkedHashMap<>();
    sums.merge("a", -1L, Long::sum);
    System.out.println(valueHash(sums));
    System.out.println(generic(copied) + " " + generic(filled) + singles + collected.hashCode());
  }

  static void streams(int least) {
    List<String> words = List.of("a", "bb", "ccc");
    int[] calls = {0};
    List<String> long1 = words.stream().filter(w -> w.length() > 1).collect(Collectors.toList());
    List<Integer> sizes = words.stream().map(w -> w.length()).filter(n -> n > 1).filter(n -> n < 3).collect(Collectors.toList());
    List<String> copy = words.stream().collect(Collectors.toList());
    List<Integer> counted = words.stream().map(w -> calls[0]++).collect(Collectors.toList());
    Set<Integer> kinds = words.stream().map(w -> w.length() % 2).collect(Collectors.toSet());
    System.out.println("" + long1 + sizes + copy + counted + kinds.size() + kinds.contains(1));
    System.out.println(words.stream().mapToLong(w -> w.length() * 4_000_000_000_000_000_000L).sum() + " "
        + words.stream().mapToDouble(w -> w.length() / 10.0).sum() + " " + words.stream().map(w -> calls[0] += 1).count() * 0
        + words.stream().filter(w -> w.length() > least).count() + words.stream().anyMatch(w -> (calls[0] = 1) > 0)
        + words.stream().allMatch(String::isEmpty) + words.stream().sorted().map(w -> w + "!").collect(Collectors.joining("/"))
        + words.stream().map(w -> "\uD83D").collect(Collectors.joining("\uDE00")).codePointCount(0, 5)
        + String.join("", List.of("\uD83D", "\uDE00")).codePointAt(0) + Optional.of("a").stream().map(w -> w + w).count());
  }

  static void sought() {
    List<String> all = new ArrayList<>(List.of("a"));
    String text = "a\uD83D\uDE00";
    System.out.println(all.contains(new StringBuilder("a")) + " " + (text.indexOf("\uDE00") >= 0) + (text.indexOf("a") < 0)
        + (all.size() <= 0) + all.contains(new String[0]) + List.<Object>of(all).contains(new int[0]));
    String[] exact = all.toArray(new String[all.size()]), longer = all.toArray(new String[text.length()]);
    List<String> two = List.of("a", "b");
    System.out.println(exact.length + " " + longer.length + " " + all.toArray(new String[two.size()]).length);
  }

  private final List<String> kept = new ArrayList<>(List.of("k"));

  int arrays() { return kept.toArray(new String[kept.size()]).length * 10 + kept.toArray(new String[seen.size()]).length; }

  public static Set<String> inOrder() {
    Set<String> set = new LinkedHashSet<>();
    set.add("z");
    set.add("a");
    return set;
  }

  public static void main(String[] args) {
    PlainContainers it = new PlainContainers();
    List<Runnable> all = List.of(PlainContainers::constants, PlainContainers::twice, PlainContainers::twiceAsKeys, PlainContainers::made,
        PlainContainers::changedInLoop, PlainContainers::changedByFunction, it::changedByCallback, it::order,
        PlainContainers::changedByText, PlainContainers::changedByCapture, PlainContainers::changedByLocalClass, PlainContainers::sums,
        PlainContainers::entries, PlainContainers::eachOf, PlainContainers::boxes, PlainContainers::views, () -> streams(1), PlainContainers::sought);
    for (Runnable each : all) show(each);
    System.out.println(it.arrays() + " " + inOrder().size());
  }
}
