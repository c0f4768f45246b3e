import java.util.*;

public class Stock {
  public enum Size { SMALL, MEDIUM, LARGE }

  private final Map<String, Integer> counts = new TreeMap<>();

  public int add(String name, int count) {
    if (count < 0) throw new IllegalArgumentException("negative count of " + name);
    return counts.merge(name, count, Integer::sum);
  }

  public int total() {
    int total = 0;
    for (int count : counts.values()) total += count;
    return total;
  }

  public static double weight(Size size, long count) {
    return count * (size == Size.LARGE ? 2.5 : 1.0);
  }

  public static boolean isBlank(String name) {
    return name == null || name.trim().isEmpty();
  }
}
