import com.google.common.collect.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;
import java.util.stream.*;

public class CollectionEdges {
  interface Step { Object get() throws Exception; }
  interface Act { void run() throws Exception; }

  static void show(Step step) {
    try {
      System.out.println(step.get());
    } catch (Exception e) {
      System.out.println(e);
    }
  }

  static void act(Act act) { show(() -> { act.run(); return "done"; }); }

  static void all(Object... values) { System.out.println(Arrays.deepToString(values)); }

  static class Letters extends AbstractList<String> {
    final List<String> held = new ArrayList<>(List.of("a", "b", "c", "d", "e"));
    @Override public String get(int index) { return held.get(index); }
    @Override public int size() { return held.size(); }
    @Override public String remove(int index) { modCount++; return held.remove(index); }
    @Override public void add(int index, String letter) { modCount++; held.add(index, letter); }
  }

  static class Names extends AbstractSet<String> {
    final Set<String> held = new TreeSet<>(List.of("a", "b", "c"));
    @Override public Iterator<String> iterator() { return held.iterator(); }
    @Override public int size() { return held.size(); }
  }

  static class Pairs extends AbstractMap<String, String> {
    final Map<String, String> held = new TreeMap<>();
    @Override public Set<Map.Entry<String, String>> entrySet() { return held.entrySet(); }
  }

  /** Each is in a bucket of its own, and the order shows how many buckets there are. */
  static Object order(Map<Integer, Integer> map, int count) {
    for (int i = 0; i < count; i++) map.put((i << 1) + (128 >> i % 8), i);
    return map.keySet();
  }

  static void capacities() {
    for (int size : new int[] {0, 1, 2, 3, 5, 6, 8, 11, 12, 13, 22, 24}) {
      Map<Integer, Integer> source = new LinkedHashMap<>();
      order(source, size);
      Map<Integer, Integer> filled = new ConcurrentHashMap<>(), sized = new ConcurrentHashMap<>(2), plain = new HashMap<>(2);
      sized.put(1, 1);
      for (Map<Integer, Integer> map : List.of(filled, sized, plain)) map.putAll(source);
      all(order(new ConcurrentHashMap<>(size), 4), order(new ConcurrentHashMap<>(size, 0.5f), 4), order(new ConcurrentHashMap<>(), size), order(new HashMap<>(size), 4));
      all(new ConcurrentHashMap<>(source).keySet(), filled.keySet(), sized.keySet(), plain.keySet(), new HashMap<>(source).keySet());
      all(new HashSet<>(source.keySet()), Sets.newHashSet(source.keySet().toArray()));
    }
  }

  static void queues() throws Exception {
    LinkedBlockingDeque<Integer> queue = new LinkedBlockingDeque<>(2);
    queue.putLast(1);
    queue.putFirst(2);
    act(() -> queue.addFirst(3));
    long start = System.nanoTime();
    all(queue.offer(3), queue.offer(3, 30, TimeUnit.MILLISECONDS), System.nanoTime() - start >= 25_000_000, queue.takeLast(), queue.take());
    start = System.nanoTime();
    all(queue.poll(), queue.poll(30, TimeUnit.MILLISECONDS), System.nanoTime() - start >= 25_000_000);
    Thread writer = new Thread(() -> act(() -> { for (int i = 0; i < 50; i++) queue.put(i); }));
    writer.start();
    int total = 0;
    for (int i = 0; i < 40; i++) total += i % 2 == 0 ? queue.take() : queue.poll(1, TimeUnit.MINUTES);
    for (int i = 0; i < 10; i++) total += queue.take();
    writer.join();
    AtomicReference<List<Integer>> held = new AtomicReference<>(new ArrayList<>());
    all(total, held.compareAndSet(new ArrayList<>(), null), held.get(), held.compareAndSet(held.get(), null), held.get());

    Random random = new Random(3);
    for (int round = 0; round < 30; round++) {
      PriorityQueue<Integer> heap = new PriorityQueue<>();
      for (int i = 0; i < 14; i++) heap.add(random.nextInt(50));
      List<Integer> seen = new ArrayList<>();
      for (Iterator<Integer> each = heap.iterator(); each.hasNext(); ) {
        seen.add(each.next());
        if (random.nextInt(3) == 0) each.remove();
      }
      all(seen, heap);
    }
    PriorityQueue<Integer> falling = new PriorityQueue<>(Comparator.reverseOrder());
    falling.addAll(List.of(1, 3, 2));
    all(new PriorityQueue<>(falling).poll());
  }

  static void ownCollections() {
    Letters letters = new Letters();
    ListIterator<String> cursor = letters.listIterator();
    act(() -> cursor.remove());
    cursor.next();
    cursor.next();
    cursor.remove();
    act(() -> cursor.remove());
    cursor.add("x");
    act(() -> cursor.set("y"));
    all(letters.add("f"), letters.subList(2, 5).remove(1), letters.remove("a"), letters.removeIf(letter -> letter.compareTo("c") > 0), letters);
    Names names = new Names();
    all(names.removeAll(List.of("a", "x", "y", "z")), names.removeAll(List.of("b")), names, new HashSet<>(List.of(names)).contains(Set.of("c")));
    Pairs pairs = new Pairs();
    pairs.held.put("a", null);
    pairs.held.put("b", "c");
    all(pairs.getOrDefault("a", "-"), pairs.getOrDefault("x", "-"), pairs.remove("b", "x"), pairs.remove("b", "c"), pairs);
  }

  static void sorted() {
    TreeMap<Integer, Integer> map = new TreeMap<>(Map.of(1, 1, 3, 3, 5, 5, 7, 7));
    NavigableMap<Integer, Integer> middle = map.subMap(3, true, 7, false);
    for (int key : new int[] {2, 3, 6, 7}) {
      all(middle.containsKey(key), map.descendingMap().subMap(key, true, 1, false));
      show(() -> middle.put(key, 0));
      show(() -> middle.tailMap(key, true));
      show(() -> middle.headMap(key, true));
    }
    TreeSet<String> byLength = new TreeSet<>(Comparator.comparing(String::length));
    all(byLength.descendingSet().comparator().compare("aa", "b"));
    int[] key = {2};
    TreeMap<int[], String> changed = new TreeMap<>(Comparator.comparing((int[] each) -> each[0]));
    for (int[] each : new int[][] {{1}, key, {3}}) changed.put(each, "v" + each[0]);
    key[0] = 9;
    changed.values().removeIf("v2"::equals);
    all(changed.values());
    for (Map<Integer, Integer> each : List.of(new TreeMap<Integer, Integer>(), new HashMap<Integer, Integer>(), new LinkedHashMap<Integer, Integer>())) {
      order(each, 4);
      act(() -> { for (Integer held : each.keySet()) { each.remove(held); each.put(-held, 0); } });
    }
    List<Integer> list = new ArrayList<>(List.of(1, 2, 3));
    act(() -> { for (Integer held : list) { list.add(held); list.remove(0); } });
  }

  static void functions() {
    List<String> words = Arrays.asList("bb", null, "a", "ab");
    words.sort(Comparator.nullsFirst(Comparator.comparing(String::length).thenComparing(word -> word, Comparator.reverseOrder())));
    Comparator<String> byLength = Comparator.comparing(String::length), last = Comparator.nullsLast(byLength), first = Comparator.nullsFirst(byLength);
    all(words, last.compare(null, "a"), first.compare(null, "a"), BinaryOperator.minBy(byLength).apply("a", "b"), BinaryOperator.maxBy(byLength).apply("a", "b"));
    Predicate<String> yes = word -> true, no = word -> false;
    all(yes.and(no).test(""), no.and(yes).test(""), yes.or(no).test(""), no.or(yes).test(""));
    show(() -> Objects.requireNonNullElse(null, null));
    show(() -> Objects.requireNonNullElseGet(null, () -> null));
    Stream<String> used = Stream.of("a");
    used.count();
    show(() -> used.count());
    show(() -> Stream.of("a").collect(Collectors.groupingBy(word -> null)));
    all(Stream.of("b", "a", "cc").collect(Collectors.toMap(word -> word, String::length, Integer::sum, () -> new TreeMap<String, Integer>(Comparator.reverseOrder()))));
    all(Stream.of("b", "aa", "c").sorted(byLength.reversed()).toList(), Stream.of(0.1f, 0.3f).collect(Collectors.groupingBy(each -> each > 0.2)));
    all(Stream.of(0.1f).findFirst(), Stream.of(0.1f, 0.2f).reduce(Float::sum), LongStream.of(-1).boxed().toList().hashCode(), LongStream.of(-1).max().hashCode(), OptionalInt.of(2).stream().sum());
    all(Set.of(0.1f), Set.of(-1L).hashCode(), Map.entry(-1L, -2L).hashCode(), Map.entry(0.1f, 0.3f), Arrays.toString((int[]) null), new float[][] {{0.1f}});
    all(Arrays.stream(new int[] {1, 2, 3}, 1, 2).sum(), Arrays.binarySearch(new String[] {"a", "c", "e"}, "d"));
    List<Object> itself = new ArrayList<>();
    itself.add(itself);
    all(itself.toString());
  }

  static void guava() {
    all(ImmutableList.<Integer>builder().add(1).addAll(List.of(2)).addAll(List.of(3)).build(), Iterables.isEmpty(List.of(0)));
    show(() -> ImmutableMap.<String, Integer>builder().put("a", 1).put("a", 2).build());
    all(Lists.newArrayList(Iterables.filter(List.<Object>of(1, "a"), String.class)), Maps.transformValues(Map.of(0.1f, 1), n -> n + 1));
    Map<String, Integer> shared = new ConcurrentHashMap<>(Map.of("a", 1, "b", 2));
    all(shared.values().contains(2), shared.values().contains(3), shared.entrySet().contains(Map.entry("a", 1)), shared.keySet().contains("b"));
    BitSet bits = new BitSet();
    bits.set(0, 16);
    bits.flip(88);
    bits.set(200);
    bits.clear(200);
    all(bits.nextClearBit(3), bits.nextSetBit(17), bits.nextSetBit(89), bits.nextClearBit(300), bits.previousSetBit(999), bits.toByteArray(), bits.toLongArray(), bits.clone(), bits.hashCode());
    all(BitSet.valueOf(new byte[] {1, 'X'}).toByteArray(), BitSet.valueOf(new byte[] {'X'}).toLongArray(), BitSet.valueOf(new long[] {-1L << 40, 3}).hashCode(), bits.previousClearBit(-1));
    show(() -> bits.previousSetBit(-2));
    show(() -> bits.previousClearBit(-2));
  }

  public static void main(String[] args) throws Exception {
    capacities();
    queues();
    ownCollections();
    sorted();
    functions();
    guava();
  }
}
