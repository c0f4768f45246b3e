import java.util.*;
import java.util.function.*;

/** A function that makes a container, given to something other than a plain `computeIfAbsent`. */
public class StoredMakers {
  static class Index extends HashMap<String, List<Integer>> {
    List<Integer> of(String key) { return computeIfAbsent(key, k -> new ArrayList<>()); }
  }

  static <T extends Collection<Integer>> T filled(int element, Supplier<T> make) {
    T made = make.get();
    made.add(element);
    return made;
  }

  public static void main(String[] args) {
    Map<String, Supplier<Set<Integer>>> makers = new TreeMap<>();
    makers.put("hashed", HashSet::new);
    makers.put("linked", () -> new LinkedHashSet<>());
    for (Supplier<Set<Integer>> make : makers.values()) {
      Set<Integer> set = make.get();
      System.out.println(set.add(40) + " " + set.addAll(List.of(17, 3)) + set);
    }
    System.out.println(StoredMakers.<List<Integer>>filled(1, ArrayList::new));
    Index index = new Index();
    index.of("a").add(1);
    System.out.println(index.of("a").remove(0) + " " + index);
    Map<String, Integer> counts = Objects.requireNonNullElseGet(null, HashMap::new);
    System.out.println(counts.put("b", 1) + " " + counts.merge("a", 2, Integer::sum) + counts);
  }
}
