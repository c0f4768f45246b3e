import java.util.*;
import org.tensorflow.proto.Int64List;

/** An Integer is not found among Longs, though their class is not known where it is sought. */
public class SoughtAmongUnknown {
  static String seek(Collection<?> all) {
    Object first = all.iterator().next();
    return all.contains(1) + " " + all.contains(1L) + " " + all.contains(1.0) + " "
        + all.contains(1f) + " " + first.equals(1) + " " + Objects.equals(first, 1.0);
  }

  static <T> Object erased(T x) { return x; }
  static String any(Collection<?> all, Object o) { return "" + all.contains(o); }
  static String longs(Collection<Long> all, Object o) { return "" + all.contains(o); }
  static String ints(List<Integer> all, Object o) { return "" + all.indexOf(o); }
  static String nums(Map<Double,Float> all, Number o) { return "" + all.get(o) + all.containsValue(o); }
  static <T> String gen(Set<T> all, Object o) { return "" + all.contains(o); }
  static <T,U> String two(Set<T> all, U o) { return "" + all.contains(o); }
  static <T,U> String eq(T a, U o) { return "" + a.equals(o) + Objects.equals(a, o); }
  static String lists(List<?> a, List<?> b) { return "" + a.equals(b) + a.containsAll(b) + new ArrayList<>(a).removeAll(b) + Collections.disjoint(a, b); }

  public static void main(String[] args) {
    System.out.println(seek(new ArrayList<>(List.of(1L))));
    System.out.println(seek(new HashSet<>(List.of(1L))));
    System.out.println(seek(Int64List.newBuilder().addValue(1).build().getValueList()));
    System.out.println(seek(new LinkedHashSet<>(List.of(1))));
    System.out.println(seek(List.of(1f)) + " " + seek(List.of(1.0)) + " " + seek(List.of((short) 1)));
    Map<?, String> names = new HashMap<>(Map.of(1L, "long"));
    Map<?, String> others = new HashMap<>(Map.of(1, "int"));
    System.out.println(names.get(1) + " " + names.get(1L) + " " + others.get(1) + " " + others.remove(1));
    for (Object o : new Object[] {1, 1L, erased(1L), erased(1), 1.0, erased(1f), erased((short) 1)}) {
      System.out.println(any(new ArrayList<>(List.of(1L)), o) + any(new HashSet<>(List.of(1)), o) + any(Int64List.newBuilder().addValue(1).build().getValueList(), o)
       + " " + longs(new HashSet<>(List.of(1L)), o) + longs(Int64List.newBuilder().addValue(1).build().getValueList(), o) + " " + ints(List.of(1), o)
       + " " + nums(new HashMap<>(Map.of(1.0, 1f)), (Number) o) + " " + gen(new HashSet<>(List.of(1L)), o) + two(new HashSet<>(List.of(1L)), o) + " " + eq(1L, o) + eq(1, o));
    }
    System.out.println(lists(List.of(1L), List.of(1)) + lists(List.of(1), List.of(1L))+ lists(List.of(1f), List.of(1.0)));
    Set<Object> s = new HashSet<>(); s.add(1); s.add(erased(1L)); System.out.println(s.size());
    System.out.println(new ArrayList<>(List.of(1L)).containsAll(List.of(1)) + " " + Set.of(1).equals(Set.of(1L))
        + " " + new ArrayList<>(List.of(1, 2)).retainAll(Set.of(1L)) + lists(List.of(1L), List.of(1L)));
    Set<Character> letters = new HashSet<>(List.of('x'));
    Set<String> words = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    words.add("x");
    for (Object o : List.of("x", erased('x'))) {
      Collection<?> unknown = letters;
      System.out.println(letters.contains(o) + " " + new HashSet<>(words).contains(o) + " " + any(letters, o) + " " + unknown.contains("x"));
    }
    System.out.println(lists(List.of('x'), List.of("x")) + lists(List.of("x"), List.of('x')) + lists(List.of("x"), List.of("x")));
    Collection<?> anyCase = words;
    System.out.println(new ArrayList<>(List.of("X", "y")).removeAll(anyCase) + " " + new ArrayList<>(List.of("X")).retainAll(words)
        + " " + java.util.stream.Stream.of("X").collect(java.util.stream.Collectors.toList()).removeAll(words));
    for (List<String> gone : List.of(List.of("A"), List.of("A", "B", "C"))) {
      Set<String> both = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
      both.addAll(List.of("a", "b"));
      System.out.println(both.removeAll(gone) + " " + both);
    }
    try {
      System.out.println(new ArrayList<>(Arrays.asList("a", null)).removeAll(Arrays.asList((String) null)));
      new ArrayList<>(Arrays.asList("a", null)).removeAll(List.of("a"));
    } catch (NullPointerException e) {
      System.out.println("List.of refuses to seek null");
    }
    Map<String, Long> amounts = new HashMap<>(Map.of("a", 1L));
    Object one = 1;
    System.out.println(amounts.containsValue(1) + " " + amounts.containsValue(1L) + " " + amounts.containsValue(one));
    Map<Number, String> kinds = new HashMap<>();
    for (Number each : List.<Number>of(1, (Number) erased(1L), 1.0, (Number) erased(1f))) kinds.merge(each, "x", String::concat);
    Set<Object> mixed = new LinkedHashSet<>();
    for (Object each : List.of(1, erased(1L), 1.0, "x", erased('x'))) mixed.add(each);
    for (Object each : mixed) System.out.print(each.getClass().getName() + (each instanceof Integer) + each.equals(1) + " ");
    System.out.println(kinds.size() + " " + kinds.get(1) + kinds.get(1L) + " " + new TreeSet<>(kinds.values()));
  }
}
