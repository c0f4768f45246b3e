import com.google.protobuf.*;
import java.util.*;

/** Methods whose objects or arguments are hard to make, or whose results vary in Java itself. */
public class Reasons {
  enum Sign {
    PLUS(1), MINUS(-1) { @Override int apply(int n) { return -n; } };
    private final int factor;
    Sign(int factor) { this.factor = factor; }
    int apply(int n) { return factor * n; }
  }

  abstract static class Base { int n; Base(int n) { this.n = n; } int get() { return n; } }
  static class Same extends Base { Same(int n) { super(n); } private void clear() { n = 0; } }
  static class Other extends Base { Other() { super(1); } @Override int get() { return 2; } }
  abstract static class Alone { int one() { return 1; } }
  class Inner { final int n; Inner(int n) { this.n = n; } }
  static class Cell<T> { T value; void set(T value) { this.value = value; } }
  static class Text extends Cell<String> { int length() { return value == null ? 0 : value.length(); } }
  interface Measure { int of(String text); }

  static <T extends Number> double half(T number) { return number.doubleValue() / 2; }
  static int size(MessageLite message) { return message.getSerializedSize(); }
  static int keys(Map<Object, Integer> map) { return map.size(); }
  static int sorted(Comparator<Integer> order) { return order.compare(1, 2); }
  static int unordered(Comparator<Base> order) { return order == null ? 0 : 1; }
  static int measured(Measure measure) { return measure.of("a") + 1; }
  static int identity(Object value) { return System.identityHashCode(value); }
  static int hashes(Sign[] signs) { return Arrays.hashCode(signs); }
  static int hashed(Sign sign) { return Objects.hash(sign, 1) + 1; }
  // No JVM has this order: each starts somewhere in a, b, c, d, and goes one way or the other.
  static String listed(int n) { return Map.of("a", n, "c", 0, "b", 0, "d", 0).toString(); }
  static <T> int generic(T value) { return value.hashCode(); }
  static int nested(List<List<List<List<List<List<List<List<List<List<List<List<List<String>>>>>>>>>>>>>[] rows) { return 1; }
  record Checked(int n) { Checked { if (n < 0) throw new IllegalArgumentException(); } }
  static Runnable function() { return () -> {}; }
  static int deep(int n) { return n == 77 ? deep(n) + 1 : n; }
  static class Exits { static { System.exit(1); } }
  @SuppressWarnings("deprecation")
  static Object reflected() throws Exception { return Exits.class.newInstance(); }
  static String vary() { return "" + new Object().hashCode(); }

  public static void main(String[] args) {
    vary();
    Reasons outer = new Reasons();
    System.out.println(outer.new Inner(1).n + Sign.MINUS.apply(2));
  }
}

class Second { public static void main(String[] args) { throw new IllegalStateException(); } }
