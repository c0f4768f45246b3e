import java.io.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;
import org.tensorflow.proto.*;

/** What was handed out of a map sees later changes, and a key that has changed is still there. */
public class LiveEntries {
  enum Key { A, B, C }
  interface Listener { void hear(); }
  static class Widget { void tick() {} }
  static class Cell {
    int n;
    Cell(int n) { this.n = n; }
    public boolean equals(Object o) { return o instanceof Cell c && c.n == n; }
    public int hashCode() { return n; }
    public String toString() { return "c" + n; }
  }
  static class Unhashed { public boolean equals(Object o) { return o instanceof Unhashed; } }
  static class Counting extends FilterInputStream {
    int count;
    Counting(InputStream source) { super(source); }
    public int read(byte[] into, int at, int size) throws IOException { count += size; return super.read(into, at, size); }
  }

  static void show(Callable<Object> step) {
    try {
      System.out.print(step.call() + "; ");
    } catch (Exception e) {
      System.out.print(e.getClass().getSimpleName() + "; ");
    }
  }

  static void entries(Map<Key, Integer> map) {
    map.put(Key.A, 1);
    map.put(Key.B, 2);
    List<Map.Entry<Key, Integer>> kept = new ArrayList<>();
    for (var entry : map.entrySet()) kept.add(entry);
    kept.sort(Map.Entry.comparingByKey());
    map.merge(Key.A, 10, Integer::sum);
    map.replaceAll((key, value) -> value * 2);
    show(() -> kept + " " + kept.get(0).setValue(5) + " " + map.get(Key.A) + kept.get(0).equals(Map.entry(Key.A, 5)));
    show(() -> map.computeIfAbsent(Key.C, key -> map.remove(Key.B)));
    show(() -> map.compute(Key.A, (key, value) -> map.put(Key.A, 7)));
    show(() -> map.values().equals(map.values()) + " " + map.keySet().remove(Key.A) + map.keySet().remove(Key.A));
    System.out.println(new TreeMap<>(map));
  }

  static <K> void changedKeys(Map<K, String> map, IntFunction<K> make, Consumer<K> change) {
    K first = make.apply(1), second = make.apply(2), third = make.apply(3);
    for (K each : List.of(first, second, third)) map.put(each, "v" + map.size());
    Set<K> set = map instanceof LinkedHashMap ? new LinkedHashSet<>(map.keySet()) : new HashSet<>(map.keySet());
    List.of(first, second, third).forEach(change);
    show(() -> map + " " + map.values() + map.get(first) + map.remove(first) + map.containsKey(make.apply(1)) + set.remove(first));
    show(() -> map.keySet().removeIf(key -> key == first) + " " + set.removeIf(key -> key == second) + " " + set);
    show(() -> { var each = map.entrySet().iterator(); each.next(); each.remove(); return new ArrayList<>(map.values()); });
    map.clear();
    set.clear();
    System.out.println(map + " " + set);
  }

  static Map<String, Integer> natural(Map<String, Integer> any) { return new TreeMap<>(any); }

  public static void main(String[] args) throws Exception {
    entries(new HashMap<>());
    entries(new LinkedHashMap<>());
    entries(new TreeMap<>());
    entries(new EnumMap<>(Key.class));
    changedKeys(new HashMap<>(), Cell::new, cell -> cell.n += 100);
    changedKeys(new LinkedHashMap<>(), Cell::new, cell -> cell.n += 100);
    changedKeys(new HashMap<>(), n -> new ArrayList<>(List.of(n)), list -> list.add(0));

    Map<String, Integer> gone = new HashMap<>(Map.of("a", 1));
    Map.Entry<String, Integer> old = gone.entrySet().iterator().next();
    gone.put("a", 2);
    gone.remove("a");
    show(() -> old.setValue(3) + " " + old + gone);
    Map<String, Integer> shared = new ConcurrentHashMap<>(Map.of("a", 1));
    for (var entry : shared.entrySet()) show(() -> shared.put("a", 2) + " " + entry + " " + entry.setValue(3) + shared);
    ConfigProto.Builder config = ConfigProto.newBuilder().putDeviceCount("CPU", 1);
    Map<String, Integer> counts = config.getMutableDeviceCount();
    for (var entry : counts.entrySet()) show(() -> counts.put("CPU", 2) + " " + entry + " " + entry.setValue(3) + config.getDeviceCountMap());
    System.out.println();

    Map<String, Integer> recent = new LinkedHashMap<>(4, .75f, true);
    for (String key : List.of("a", "b", "c")) recent.put(key, 0);
    Collections.unmodifiableMap(recent).get("a");
    recent.replaceAll((key, value) -> value + 1);
    recent.entrySet().iterator().next().setValue(5);
    show(() -> recent);
    show(() -> { for (String key : recent.keySet()) recent.get("a"); return "the newest stays"; });
    show(() -> { for (String key : recent.keySet()) recent.get(key); return "unseen"; });
    TreeMap<String, Integer> backwards = new TreeMap<>(Comparator.reverseOrder());
    backwards.putAll(recent);
    show(() -> { for (String key : backwards.keySet()) { backwards.remove(key); backwards.put(key, 0); } return "unseen"; });
    Set<String> keys = backwards.navigableKeySet();
    show(() -> natural(backwards) + " " + new TreeMap<>(backwards) + new TreeSet<>(keys) + new TreeSet<>(backwards.navigableKeySet()));
    PriorityQueue<String> queue = new PriorityQueue<>(Comparator.reverseOrder());
    queue.addAll(keys);
    System.out.println(new TreeSet<>(queue));

    Set<String> anyCase = new TreeSet<>(String.CASE_INSENSITIVE_ORDER), upper = new HashSet<>(List.of("B"));
    anyCase.add("b");
    show(() -> anyCase.equals(upper) + " " + upper.equals(anyCase));
    show(() -> "" + Collections.disjoint(anyCase, List.of("B")) + Collections.disjoint(List.of("B", "C"), anyCase) + Collections.disjoint(upper, anyCase));
    Collection<String> view = Collections.unmodifiableCollection(anyCase);
    anyCase.add("c");
    show(() -> "" + Collections.disjoint(view, List.of("B")) + Collections.disjoint(view, List.of("B", "D")));
    show(() -> new ArrayList<>(List.of(new Unhashed())).removeAll(List.of(new Unhashed())));
    Widget widget = new Widget();
    List<Listener> listeners = new ArrayList<>();
    Listener heard = widget::tick;
    listeners.add(heard);
    Set<Runnable> tasks = new HashSet<>();
    tasks.add(widget::tick);
    System.out.println(listeners.contains((Listener) widget::tick) + " " + listeners.contains(heard) + " " + tasks.add(widget::tick));

    Counting counting = new Counting(new ByteArrayInputStream(new byte[20]));
    show(() -> counting.skip(2) + " " + counting.count + " " + counting.available());
    show(() -> Comparator.<Short>naturalOrder().compare((short) 1, (short) 5) + " " + Comparator.<Byte>naturalOrder().compare((byte) 9, (byte) 1));
    for (Object other : List.of(2, 2L, "2", 2.0, true)) show(() -> new TreeSet<Object>(List.of(1)).contains(other));
    for (Object each : List.of(new int[0], new byte[0], new String[0], new ArrayList<>(), List.of(), new HashMap<>(), new TreeSet<>(), "a", new Cell(1), new Date()))
      System.out.print(each instanceof Cloneable ? 'c' : '-');
    RuntimeException last = null;
    show(() -> { throw last; });
    PrintStream out = System.out;
    Consumer<String> printer = System.out::println;
    System.setOut(new PrintStream(new ByteArrayOutputStream()));
    printer.accept("shown");
    System.setOut(out);
  }
}
