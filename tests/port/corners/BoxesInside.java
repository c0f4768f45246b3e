import java.util.*;
import java.util.stream.*;
import org.tensorflow.proto.*;

/** An Integer is no Long, however deep it lies and whatever is known of what holds it. */
public class BoxesInside {
  record Pair<A, B>(A first, B second) {}
  record Held(Object value, List<?> values) {}
  static class Greedy {
    @Override public boolean equals(Object o) { return o instanceof ArrayList; }
    @Override public int hashCode() { return 0; }
  }

  static char bit(boolean b) { return b ? '1' : '.'; }
  static <T> Object erased(T x) { return x; }

  static List<Object> samples() {
    Int64List longs = Int64List.newBuilder().addValue(1).build();
    FloatList floats = FloatList.newBuilder().addValue(1).build();
    Map<String, Long> counted = Stream.of("a").collect(Collectors.groupingBy(s -> s, Collectors.counting()));
    return Arrays.asList(
        List.of(1), List.of(1L), new ArrayList<>(List.of(1L)), longs.getValueList(), LongStream.of(1).boxed().toList(),
        List.of(1f), List.of(1.0), floats.getValueList(), List.of('a'), List.of("a"), List.of((short) 1), List.of(true),
        Set.of(1), Set.of(1L), new TreeSet<>(longs.getValueList()), new HashSet<>(List.of(1)),
        Map.of("a", 1), Map.of("a", 1L), counted, Map.of('a', 1), new TreeMap<>(Map.of(1, "a")), Map.of(1L, "a"),
        Map.entry("a", 1), Map.entry("a", 1L), counted.entrySet(), Map.of("a", 1).entrySet(), Map.entry(1L, "a"), Map.entry(1, "a"),
        Optional.of(1), Optional.of(1L), Optional.empty(), OptionalLong.of(1), OptionalInt.of(1),
        List.of(List.of(1)), List.of(List.of(1L)), List.of(longs.getValueList()), Set.of(List.of(1)), Set.of(List.of(1L)),
        Map.of("a", List.of(1)), Map.of("a", List.of(1L)), Map.of(List.of(1), "a"), Map.of(List.of(1L), "a"),
        List.of(Optional.of(Map.of("a", 1))), List.of(Optional.of(counted)),
        new Pair<>(1, List.of(1)), new Pair<>(1, List.of(1L)), new Pair<>(1L, List.of(1)), new Pair<>(1, longs.getValueList()),
        new Held(List.of(1), List.of()), new Held(List.of(1L), List.of()), new Held(null, List.of(1)), new Held(null, List.of(1L)),
        new ArrayDeque<>(List.of(1)), new Greedy(), null, 1, erased(1L));
  }

  public static void main(String[] args) {
    List<Object> all = samples(), again = samples();
    for (Object a : all) {
      StringBuilder row = new StringBuilder();
      for (Object b : again) row.append(bit(Objects.equals(a, b)));
      Set<Object> alone = new HashSet<>(Arrays.asList(a));
      for (Object b : again) row.append(bit(a != null && a.equals(b))).append(bit(alone.contains(b)));
      System.out.println(row + " " + again.indexOf(a) + " " + again.lastIndexOf(a) + " " + Collections.frequency(again, a)
          + bit(again.containsAll(Arrays.asList(a))) + bit(Collections.singletonMap("k", a).containsValue(again.get(1))));
    }
    Map<String, Integer> small = new HashMap<>(Map.of("a", 1));
    Map<String, Long> large = new LinkedHashMap<>(Map.of("a", 1L));
    Map<String, ?> unknown = large;
    List<List<Long>> rows = new ArrayList<>(List.of(List.of(1L)));
    System.out.println("" + small.equals(large) + large.equals(small) + unknown.equals(small) + unknown.equals(large)
        + Objects.equals(large, Map.of("a", 1L)) + small.entrySet().containsAll(large.entrySet())
        + rows.contains(List.of(1)) + rows.contains(List.of(1L)) + rows.equals(List.of(List.of(1))) + rows.remove(List.of(1))
        + rows.removeAll(Set.of(List.of(1))) + Optional.of(1L).equals(Optional.of(1)) + rows);
    Map<List<Long>, String> byShape = new HashMap<>(Map.of(List.of(2L, 3L), "matrix"));
    System.out.println(byShape.get(List.of(2, 3)) + " " + byShape.get(List.of(2L, 3L)) + " " + byShape.containsKey(erased(List.of(2L, 3L))));
    Map<Object, String> kept = new HashMap<>();
    Object key = new ArrayList<>(List.of(7L));
    kept.put(key, "x");
    System.out.println((kept.keySet().iterator().next() == key) + " " + kept.get(List.of(7)) + kept.get(List.of(7L)));
    System.out.println(Arrays.equals(new Object[] {List.of(1)}, new Object[] {List.of(1L)}) + " "
        + Arrays.equals(new Object[] {erased(1L)}, new Object[] {1}) + " " + Arrays.equals(new Object[] {1L}, new Long[] {1L}));
  }
}
