import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.locks.*;
import java.util.function.*;
import java.util.stream.*;
import org.tensorflow.proto.*;

/** Views, orders, futures and threads in their rarer states. */
public class CollectionsAndThreads {
  interface Case { Object get() throws Exception; }

  static void show(Object label, Case each) {
    try {
      System.out.println(label + ": " + each.get());
    } catch (Exception e) {
      System.out.println(label + ": " + e.getClass().getName() + (e instanceof NullPointerException ? "" : " " + e.getMessage()));
    }
  }

  /** Where each JDK has its own words. */
  static void kind(Object label, Case each) {
    try {
      System.out.println(label + ": " + each.get());
    } catch (Exception e) {
      System.out.println(label + ": " + e.getClass().getName());
    }
  }

  static <K, V> String hashes(Map<K, V> map) { return map.keySet().iterator().next().hashCode() + " " + map.values().iterator().next().hashCode() + map.size(); }
  static <T> boolean has(Set<T> all, Object sought) { return all.contains(sought); }
  enum Suit { CLUBS }
  enum Rank { ACE }
  record Pair(int startAt, String class_) {}

  static class Nulls extends AbstractMap<String, String> {
    @Override public Set<Entry<String, String>> entrySet() { return Collections.singletonMap("k", (String) null).entrySet(); }
  }

  @SuppressWarnings({"unchecked", "rawtypes"})
  static void collections() {
    TreeMap<String, Integer> byLength = new TreeMap<>(Comparator.comparing(String::length));
    for (String key : List.of("z", "yy", "xxx", "wwww")) byLength.put(key, key.length());
    NavigableMap<String, Integer> down = byLength.descendingMap(), tail = byLength.tailMap("aa", true);
    show("views", () -> down.subMap("aaa", true, "a", false) + " " + tail.headMap("aaaa") + tail.get("q") + tail.containsKey("qq") + down.comparator().compare("a", "bb")
        + down.descendingMap().firstKey() + down.headMap("aa") + down.floorKey("aaaaa") + down.ceilingKey("aaaaa"));
    show("turned", () -> down.subMap("a", "aaa"));
    show("outside", () -> tail.headMap("a"));
    List<Object> itself = new ArrayList<>();
    itself.add(itself);
    FloatList singles = FloatList.newBuilder().addValue(0.5f).build();
    Object half = 0.5f, wide = 0.5;
    show("floats", () -> itself + " " + singles.getValueList().contains(half) + singles.getValueList().contains(wide) + singles.getValueList().indexOf(half));
    Map<Long, Long> totals = new TreeMap<>(Map.of(-1L, -2L));
    show("generic", () -> hashes(totals) + has(totals.keySet(), -1L));
    kind("sorted", () -> has(totals.keySet(), -1));
    for (Object each : List.of(1, 1L, 1f, 1.0)) {
      System.out.println(TensorProto.newBuilder().addDoubleVal(1).getDoubleValList().contains(each) + " "
          + TensorProto.newBuilder().addIntVal(1).build().getIntValList().indexOf(each));
    }
    show("field", () -> hashes(GraphDebugInfo.newBuilder().putFramesById(-1L, GraphDebugInfo.FileLineCol.getDefaultInstance()).build().getFramesByIdMap()).split(" ")[0]);
    Map<Integer, Integer> grown = new HashMap<>(Map.of(17, 0)), many = new HashMap<>();
    for (int i = 0; i < 14; i++) many.put(i * 8, i);
    grown.putAll(many);
    show("grown", () -> grown.keySet());
    show("added", () -> { for (int key : grown.keySet()) grown.put(key + 1000, 0); return 0; });
    Map<Integer, Integer> swapped = new HashMap<>(Map.of(1, 1, 2, 2, 3, 3, 4, 4));
    swapped.remove(4);
    show("swapped", () -> { for (int key : swapped.keySet()) swapped.put(key, swapped.remove(key)); return 0; });
    PriorityQueue<Integer> queue = new PriorityQueue<>(List.of(1, 2, 3));
    show("queue", () -> { for (int each : queue) queue.add(each); return 0; });
    for (int seed = 0; seed < 20; seed++) {
      Random random = new Random(seed);
      PriorityQueue<Integer> heap = new PriorityQueue<>(random.ints(24, 0, 30).boxed().toList());
      for (Iterator<Integer> it = heap.iterator(); it.hasNext(); ) {
        System.out.print(it.next() + " ");
        if (random.nextBoolean()) it.remove();
      }
      System.out.println(heap);
    }
    show("early", () -> { queue.iterator().remove(); return 0; });
    show("late", () -> new PriorityQueue<Integer>().iterator().next());
    show("behind", () -> { Iterator<Integer> it = queue.iterator(); queue.poll(); return it.next(); });
    List<Integer> collected = Stream.of(1, 2, 3).collect(Collectors.toList());
    show("iterator", () -> { Iterator<Integer> it = collected.iterator(); collected.remove(0); return it.next(); });
    show("empty", () -> { Collections.<String, String>emptyMap().putAll(Map.of("a", "b")); return 0; });
    List<Integer> one = new ArrayList<>(List.of(1, 1));
    Collections.shuffle(one);
    Predicate<Integer> even = n -> n % 2 == 0, large = n -> n > 1;
    List<Integer> seen = new ArrayList<>();
    show("functions", () -> IntStream.range(0, 4).mapToObj(n -> even.and(large).test(n) + "/" + even.or(large).test(n)).toList() + " " + Stream.of(1, 2).peek(seen::add).toList()
        + seen + one + Stream.of(3).collect(Collectors.toCollection(() -> new TreeSet<Integer>())) + new Nulls().getOrDefault("k", "d") + new Nulls().getOrDefault("x", "d")
        + Int64List.newBuilder().addValue(1).addValue(2).getValueList().stream().min(Comparator.reverseOrder())
        + Int64List.newBuilder().addValue(1).addValue(2).getValueList().stream().max(Comparator.reverseOrder()) + new Pair(1, "c"));
    kind("enums", () -> ((Comparable) Suit.CLUBS).compareTo(Rank.ACE));
    ConcurrentHashMap<String, Integer> shared = new ConcurrentHashMap<>(Map.of("a", 1));
    Object array = new long[0][];
    show("others", () -> shared.values().contains(1) + " " + shared.entrySet().contains(Map.entry("a", 2)) + System.identityHashCode(null) + (String) (Object) null
        + (System.identityHashCode(shared) == System.identityHashCode(shared)) + new AssertionError(new IllegalStateException("s")).getCause() + (int[]) (Object) null
        + (array instanceof Object[]) + (array instanceof long[][]) + String.class.getClass().getSimpleName());
    System.setProperty("os.name", "mine");
    System.out.println(System.getProperty("os.name") + System.getProperty("os.arch"));
  }

  static void futures() throws Exception {
    CompletableFuture<Integer> good = CompletableFuture.completedFuture(1), bad = CompletableFuture.failedFuture(new IllegalStateException("first"));
    CompletableFuture<Integer> worse = CompletableFuture.failedFuture(new IllegalArgumentException("second"));
    for (CompletableFuture<Integer> a : List.of(good, bad)) {
      for (CompletableFuture<Integer> b : List.of(good, worse)) {
        show("compose", () -> a.thenCompose(x -> b).join());
        show("combine", () -> a.thenCombine(b, Integer::sum).get());
        show("all", () -> CompletableFuture.allOf(a, b).handle((x, error) -> x + " " + error).join());
        show("complete", () -> a.whenComplete((x, error) -> b.join()).join());
      }
    }
    FutureTask<Integer> task = new FutureTask<>(() -> 1);
    System.out.println(task.cancel(true) + " " + task.cancel(true));
    task.run();
    kind("cancelled", () -> task.get());
    ExecutorService pool = Executors.newSingleThreadExecutor(action -> {
      Thread thread = new Thread(action);
      thread.setUncaughtExceptionHandler((t, error) -> {});
      return thread;
    });
    pool.execute(() -> { throw new IllegalStateException(); });
    CountDownLatch started = new CountDownLatch(1), never = new CountDownLatch(1);
    Future<String> after = pool.submit(() -> "after"), waiting = pool.submit(() -> { started.countDown(); never.await(); return "never"; });
    Future<String> last = pool.submit(() -> "interrupted " + Thread.interrupted());
    started.await();
    pool.shutdown();
    System.out.println(after.get() + waiting.cancel(true) + last.get() + pool.awaitTermination(30, TimeUnit.SECONDS));
  }

  static void threads() throws Exception {
    Object signal = new Object();
    boolean[] isSet = {false};
    Thread waiter = new Thread(() -> {
      synchronized (signal) {
        try { signal.wait(1); while (!isSet[0]) signal.wait(); } catch (InterruptedException e) { throw new IllegalStateException(e); }
      }
    }), idle = new Thread();
    waiter.start();
    waiter.join(1);
    show("alive", () -> { waiter.setDaemon(true); return 0; });
    synchronized (signal) { isSet[0] = true; signal.notifyAll(); }
    waiter.join();
    idle.run();
    ReentrantReadWriteLock lock = new ReentrantReadWriteLock();
    lock.writeLock().lock();
    System.out.println(waiter.isAlive() + " " + lock.writeLock().tryLock() + lock.readLock().tryLock() + new ReentrantLock().tryLock(0, TimeUnit.SECONDS));
  }

  public static void main(String[] args) throws Exception {
    collections();
    futures();
    threads();
  }
}
