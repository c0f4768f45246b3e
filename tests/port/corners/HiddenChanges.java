import java.util.*;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.*;

/** Changes that a loop's own text does not show. */
public class HiddenChanges {
  static class Token {
    int at;
    int left() { return 4 - at; }
    public String toString() { return "t" + at++; }
  }

  static class Limited implements AutoCloseable, Iterable<Integer> {
    int limit = 3;
    public void close() { limit = 1; }
    public Iterator<Integer> iterator() { limit = 1; return List.of(1).iterator(); }
  }

  static int limit = 3;
  static final List<String> names = new ArrayList<>(List.of("a", "b"));
  static class Lowers { static int one = lower(); static int lower() { return limit = 1; } }
  static class Lengthens { static { names.add("c"); } static int one() { return 1; } }

  static void bounds() {
    Token token = new Token();
    for (int i = 0; i < token.left(); i++) System.out.println(token);
    int closed = 0, read = 0, started = 0, called = 0;
    Limited first = new Limited(), second = new Limited();
    for (int i = 0; i < first.limit; i++) try (first) { closed++; }
    for (int i = 0; i < second.limit; i++) for (int x : second) read += x;
    for (int i = 0; i < limit; i++) started += Lowers.one;
    for (int i = 0; i < names.size(); i++) called += Lengthens.one();
    System.out.println(closed + " " + read + " " + started + " " + called);
  }

  static void scale(Map<String, Integer> map, String key) { map.merge(key, 10, (a, b) -> a * b); }

  static void entries(Map<String, Integer> map, Map<String, Integer> alias) {
    for (var e : map.entrySet()) { map.put(e.getKey(), e.getValue() + 1); System.out.println(e.getValue()); }
    for (var e : map.entrySet()) { scale(map, e.getKey()); System.out.println(e.getValue()); }
    for (var e : map.entrySet()) { alias.replace("a", 7); System.out.println(e.getValue()); }
    for (var e : map.entrySet()) for (int i = 0; i < 2; i++) map.put(e.getKey(), e.getValue() * 2);
    List<IntSupplier> later = new ArrayList<>();
    for (var e : map.entrySet()) later.add(() -> e.getValue());
    System.out.println(map + " " + map.put("a", -1) + " " + later.get(0).getAsInt());
    Map<String, Integer> copy = new TreeMap<>();
    for (var e : map.entrySet()) { copy.put(e.getKey(), 0); copy.put("b", e.getValue()); }
    for (var e : map.entrySet()) map.put(e.getKey(), e.getValue() - 1);
    System.out.println(copy + " " + map);
  }

  static void drop(String name) { names.remove(name); }
  static <T> void dropFrom(Collection<T> all, T one) { all.remove(one); }

  static void attempt(Runnable step) {
    try {
      step.run();
      System.out.println("done");
    } catch (ConcurrentModificationException e) {
      System.out.println("changed");
    }
  }

  static void each() {
    names.remove("c");
    attempt(() -> { names.forEach(HiddenChanges::drop); });
    List<Integer> numbers = new ArrayList<>(List.of(1, 2));
    attempt(() -> { numbers.forEach(x -> dropFrom(numbers, x)); });
    List<Runnable> listeners = new ArrayList<>();
    listeners.add(() -> listeners.remove(1));
    listeners.add(() -> {});
    attempt(() -> { listeners.forEach(Runnable::run); });
    Map<String, Integer> map = new LinkedHashMap<>(Map.of("a", 1));
    attempt(() -> { map.keySet().forEach(key -> map.remove(key)); });
    Map<String, Integer> viewed = new HashMap<>(Map.of("a", 1));
    Consumer<String> raise = key -> viewed.put(key, 50);
    for (var e : viewed.entrySet()) { Optional.of(e.getKey()).ifPresent(raise); System.out.println(e.getValue()); }
    Set<String> keys = viewed.keySet();
    attempt(() -> { keys.forEach(key -> viewed.remove(key)); });
    Map<String, Integer> sorted = new TreeMap<>(Map.of("a", 1));
    attempt(() -> { sorted.values().forEach(value -> sorted.clear()); });
    Map<String, Integer> shared = new ConcurrentHashMap<>(Map.of("a", 1, "b", 2));
    shared.forEach((key, value) -> System.out.println(key + shared.remove("b")));
  }

  record Early(String name, int size) {
    Early { System.out.println(name() + size() + this); }
  }

  record Halfway(String name, int size) {
    Halfway(String name, int size) { this.name = name; System.out.println(text()); this.size = size; }
    String text() { return name + size; }
  }

  public static void main(String[] args) {
    bounds();
    Map<String, Integer> map = new TreeMap<>(Map.of("a", 1));
    entries(map, map);
    each();
    System.out.println(new Early("a", 1) + " " + new Halfway("b", 2));
    int x = 5;
    x = switch (args.length) { case 0 -> x++; default -> 0; };
    System.out.println(x);
  }
}
