import java.util.*;
import java.util.function.*;
import java.util.stream.Stream;

public class ReadBeforeSet {
  static class Cart {
    private int total, count = 0;
    private String log;
    Cart(int price) { total += price; count++; log += price; }
    Cart() { count = 5; }
  }

  static int loads, turns;
  static { loads++; System.out.println(turns++); }

  static class Recent extends LinkedHashMap<String, Integer> {
    private final int most;
    Recent(Map<String, Integer> first, int most) { super(first); this.most = most; }
    protected boolean removeEldestEntry(Map.Entry<String, Integer> eldest) { return size() > most; }
  }

  static class Base { private String name = "bob"; public String getName() { return name; } public void setName(String name) { this.name = name; } }
  static class Sub extends Base { String show() { super.setName(super.getName() + "!"); return getName(); } }
  static final class Item { String tag() { return "t"; } }

  static int[] data = {1, 1, 1};
  static void scale(int... all) { for (int i = 0; i < all.length; i++) all[i] *= 2; }
  static int sum(int... all) { int sum = 0; for (int x : all) { sum += x; data[2]++; } return sum; }
  static int sorting(int... all) { int digits = 0; for (int x : all) { digits = digits * 10 + x; Arrays.fill(data, 0); } return digits; }
  static Supplier<String> later(String... all) { return () -> { String text = ""; for (String x : all) text += x; return text; }; }

  static String kind(Iterable<String> x) { return "iterable"; }
  static String kind(Stream<String> x) { return "stream"; }

  static class Failing implements AutoCloseable { public void close() { throw new IllegalStateException(); } }

  static void calledOff() {
    outer:
    for (int i = 0; i < 2; i++) {
      for (int j = 0; j < 1; j++) {
        try (Failing resource = new Failing()) { if (j == 0) break outer; } catch (IllegalStateException e) { System.out.print("again "); }
      }
      for (int j = 0; j < 1; j++) {
        try { if (j == 0) continue outer; } finally { if (i == 0) continue; }
      }
      System.out.println("end " + i);
    }
  }

  public static void main(String[] args) {
    Cart cart = new Cart(2);
    System.out.println(cart.total + " " + cart.count + cart.log + new Cart().count + loads + turns);
    System.out.println(new Recent(Map.of("a", 1), 2) + new Sub().show());
    Function<Item, String> tag = Item::tag;
    try { System.out.println(tag.apply(null)); } catch (NullPointerException e) { System.out.println("null"); }
    scale(data);
    String[] words = {"x"};
    Supplier<String> text = later(words);
    words[0] = "q";
    System.out.println(sum(data) + text.get() + sorting(data));
    System.out.println(kind(List.of("a").stream()) + kind(List.of("a")));
    calledOff();
    Object cause = new RuntimeException("x"), plain = 1L;
    System.out.println(new AssertionError(cause).getCause() + " " + new AssertionError(plain).getMessage());
  }
}
