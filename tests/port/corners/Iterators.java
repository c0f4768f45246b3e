import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;

/** Random steps with an open iterator, on each kind of collection. */
public class Iterators {
  static final Random RANDOM = new Random(7);

  static String attempt(Supplier<Object> step) {
    try {
      return String.valueOf(step.get());
    } catch (RuntimeException e) {
      return e.getClass().getSimpleName();
    }
  }

  static int some() { return RANDOM.nextInt(40) * 3; }

  static void walk(String name, Object whole, Iterator<?> it, List<Supplier<Object>> others) {
    StringBuilder log = new StringBuilder(name);
    for (int step = 0; step < 60 && it.hasNext(); step++) {
      String given = attempt(it::next);
      log.append(' ').append(given);
      if (given.endsWith("Exception")) break;
      if (RANDOM.nextInt(3) == 0) log.append(attempt(() -> { it.remove(); return "-"; }));
      if (RANDOM.nextInt(9) == 0) log.append(attempt(() -> { it.remove(); return "-"; }));
      while (!others.isEmpty() && RANDOM.nextInt(3) == 0) others.get(RANDOM.nextInt(others.size())).get();
    }
    System.out.println(log + " " + (it.hasNext() ? "" : attempt(it::next)) + whole);
  }

  static void collection(String name, Supplier<Collection<Integer>> make, boolean goesOn) {
    for (int round = 0; round < 6; round++) {
      Collection<Integer> all = make.get();
      for (int i = 0; i < 5 * round; i++) all.add(some());
      List<Supplier<Object>> others = new ArrayList<>();
      if (goesOn) others.add(() -> all.add(some()));
      if (goesOn) others.add(() -> all.remove(some()));
      if (goesOn && all instanceof Queue<Integer> queue) others.add(queue::poll);
      walk(name, all, all.iterator(), others);
      if (all instanceof Deque<Integer> deque) walk(name + " backwards", all, deque.descendingIterator(), List.of());
      if (all instanceof NavigableSet<Integer> set) walk(name + " backwards", all, set.descendingIterator(), List.of());
      for (int step = 0; !all.isEmpty(); step++) {
        Iterator<Integer> first = all.iterator();
        System.out.print(first.next() + " ");
        first.remove();
        if (step < 20 && step % 3 == 0) all.add(some());
      }
    }
  }

  static void map(String name, Supplier<Map<Integer, Integer>> make, boolean goesOn) {
    for (int round = 0; round < 9; round++) {
      Map<Integer, Integer> all = make.get();
      for (int i = 0; i < 3 * round; i++) all.put(some(), some());
      List<Supplier<Object>> others = new ArrayList<>();
      others.add(() -> all.replace(some(), -1));
      if (goesOn) others.add(() -> all.put(some(), some()));
      if (goesOn) others.add(() -> all.remove(some()));
      List<Collection<?>> views = List.of(all.keySet(), all.values(), all.entrySet());
      walk(name, all, views.get(round % 3).iterator(), others);
      all.put(1, 2);
      all.put(2, 2);
      for (Object sought : List.of(Map.entry(1, 3), Map.entry(4, 2), "1=2", Map.entry(1, 2L), Map.entry(1, 2)))
        System.out.print(all.entrySet().contains(sought) + " " + Map.copyOf(all).entrySet().contains(sought) + " " + all.entrySet().remove(sought) + " ");
      System.out.println(all.keySet().remove(1) + " " + all.values().remove(2) + " " + all.values().removeIf(v -> v % 2 == 0) + all);
      all.keySet().clear();
      System.out.println(all);
    }
  }

  static void bothEnds() {
    LinkedList<Integer> list = new LinkedList<>();
    List<Supplier<Object>> steps = List.of(
        () -> list.offerFirst(some()), () -> list.add(some()), list::pollFirst, list::pollLast, list::peekLast,
        () -> list.addAll(0, List.of(some(), some(), some())), () -> list.remove(RANDOM.nextInt(4)),
        () -> list.set(RANDOM.nextInt(3), some()), () -> list.removeIf(x -> x % 17 == 0), list::clone,
        () -> { list.subList(0, 2).clear(); return list.size(); }, () -> { list.sort(null); return list; });
    for (int i = 0; i < 400; i++) System.out.print(attempt(steps.get(RANDOM.nextInt(steps.size()))) + " ");
    System.out.println(list);
  }

  public static void main(String[] args) {
    collection("ArrayList", ArrayList::new, false);
    collection("LinkedList", LinkedList::new, false);
    collection("ArrayDeque", ArrayDeque::new, false);
    collection("HashSet", HashSet::new, false);
    collection("LinkedHashSet", LinkedHashSet::new, false);
    collection("TreeSet", TreeSet::new, false);
    collection("ConcurrentLinkedQueue", ConcurrentLinkedQueue::new, true);
    collection("ConcurrentLinkedDeque", ConcurrentLinkedDeque::new, true);
    collection("LinkedBlockingQueue", LinkedBlockingQueue::new, true);
    collection("LinkedBlockingDeque", LinkedBlockingDeque::new, true);
    collection("ArrayBlockingQueue", () -> new ArrayBlockingQueue<>(200), true);
    collection("newKeySet", ConcurrentHashMap::newKeySet, true);
    map("HashMap", HashMap::new, false);
    map("LinkedHashMap", LinkedHashMap::new, false);
    map("TreeMap", TreeMap::new, false);
    map("ConcurrentHashMap", ConcurrentHashMap::new, true);
    bothEnds();
  }
}
