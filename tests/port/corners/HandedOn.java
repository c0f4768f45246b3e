import java.util.*;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.*;

/** Nulls that the library makes, boxes behind wildcards, and names in streams. Each null has a class of its own. */
public class HandedOn {
  static void show(List<?> all) { System.out.println(all); }
  static void inHex(List<? extends Number> all) { for (Object x : all) System.out.println(String.format("%x", x)); }
  static void kinds(Collection<?> all) { for (Object x : all) System.out.println(x instanceof Character); }
  static void kindOfValue(Map<Long, ?> map) { System.out.println(map.get(1L) instanceof Long); }

  static void boxes() {
    var floats = new ArrayList<Float>();
    floats.add(0.1f);
    show(floats);
    List<Byte> bytes = new ArrayList<>();
    bytes.add((byte) -1);
    inHex(bytes);
    kinds(List.of('a'));
    HashMap<Long, Long> longs = new HashMap<>();
    longs.put(1L, 1L);
    kindOfValue(longs);
  }

  static void nulls() {
    CompletableFuture<String> failed = new CompletableFuture<>();
    failed.completeExceptionally(new RuntimeException("b"));
    failed.whenComplete((result, thrown) -> System.out.println("done " + result));
    System.out.println(failed.handle((result, thrown) -> "got " + result + thrown.getMessage()).join());
    CompletableFuture.completedFuture("a").whenComplete((result, thrown) -> System.out.println(result + thrown));
    System.out.println(new AtomicReference<String>().updateAndGet(old -> old + "x"));
    System.out.println(new AtomicReference<String>().accumulateAndGet("y", (old, given) -> old + given));
    AtomicReference<String> empty = new AtomicReference<>();
    System.out.println(empty.getAndUpdate(old -> old + "z") + empty);
    Integer[] filled = {1, 2};
    Arrays.fill(filled, null);
    Short[] partly = {1, 2};
    Arrays.fill(partly, 1, 2, null);
    Double[] ended = {1.0, 2.0};
    new ArrayList<Double>().toArray(ended);
    System.out.println("" + filled[0] + partly[1] + ended[0]);
  }

  static void streams(Object unknown) {
    List<String> all = List.of("a", "b"), wanted = List.of("b");
    System.out.println(all.stream().filter(x -> !x.isEmpty()).filter(y -> wanted.stream().anyMatch(x -> x.equals(y))).toList());
    System.out.println(all.stream().filter(x -> !x.isEmpty()).map(y -> wanted.stream().map(x -> x + y).toList()).toList());
    List<List<String>> rows = List.of(all);
    int at = -1;
    System.out.println(rows.get(++at).stream().map(x -> x + "!").toList());
    System.out.println((unknown instanceof List<?> list ? list : List.of()).stream().map(x -> "<" + x).toList());
  }

  public static void main(String[] args) {
    boxes();
    nulls();
    streams(List.of("a"));
  }
}
