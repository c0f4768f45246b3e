import java.util.*;
import java.util.function.*;

/** Keys that share a bucket, which Java then keeps as a tree. That shows in their order. */
public class CrowdedBuckets {
  record Alike(int n) implements Comparable<Alike> {
    public int hashCode() { return n % 3 * 64; }
    public int compareTo(Alike other) { return Integer.compare(n, other.n); }
  }

  static <K> void churn(String name, IntFunction<K> key, int range) {
    Random random = new Random(range);
    Map<K, Integer> map = new HashMap<>();
    int digest = 0;
    for (int step = 0; step < 900; step++) {
      K chosen = key.apply(random.nextInt(range));
      int kind = step % 300 < 170 ? random.nextInt(4) : 3 + random.nextInt(5);
      switch (kind) {
        case 0, 1 -> map.put(chosen, step);
        case 2 -> map.merge(chosen, 1, Integer::sum);
        case 3, 4 -> map.remove(chosen);
        case 5 -> map.keySet().remove(chosen);
        case 6 -> map.keySet().removeIf(chosen::equals);
        default -> map.computeIfPresent(chosen, (k, v) -> null);
      }
      for (K each : map.keySet()) digest = digest * 31 + each.toString().length() + map.get(each);
      if (step % 150 == 149) System.out.println(name + " " + map.size() + " " + digest);
    }
  }

  public static void main(String[] args) {
    Set<Integer> sizes = new HashSet<>();
    for (int i = 0; i < 12; i++) sizes.add(i * 1024);
    System.out.println(sizes);
    Set<Float> rates = new HashSet<>();
    for (int i = 0; i < 60; i++) rates.add((float) i);
    System.out.println(rates);
    rates.removeIf(rate -> rate % 7 != 0);
    rates.add(64f);
    rates.remove(14f);
    System.out.println(rates);
    churn("doubles", n -> (double) n, 120);
    churn("ints", n -> (n - 20) << 10, 40);
    churn("wide", n -> n << 7, 200);
    churn("alike", Alike::new, 45);
    churn("texts", n -> Integer.toBinaryString(n + 32).substring(1).replace("0", "Aa").replace("1", "BB"), 32);
  }
}
