import java.util.*;
import java.util.function.*;
import java.nio.charset.*;

/** Overloads that Python can tell apart or serve by defaults, beside those that it cannot. */
public class OverloadKinds {
  static final int WIDTH = 4;
  static int changing = 1;
  static final String LATE = "late".toUpperCase();

  static String pad(String text) { return pad(text, WIDTH); }
  static String pad(String text, int width) { return pad(text, width, -1L); } // the usual filler
  static String pad(String text, int width, long filler) { return text + width + filler; }

  static String step(int a) { return step(a, 1, -2.0); }
  static String step(int a, int b) { return step(a, b, -3.0); }
  static String step(int a, int b, double c) { return a + " " + b + " " + c; }

  static String wide(int a) { return wide(a, 1, -2); }
  static String wide(int a, int b) { return wide(a, b, -2); }
  static String wide(int a, int b, long c) { return a + " " + b + " " + c; }

  // A comment on an overload that becomes a default.
  static String coded(String text) { return coded(text, StandardCharsets.UTF_8); }
  static String coded(String text, Charset charset) { return text + charset; }

  static String any(String text) { return any(text, 1L); }
  static String any(String text, Object value) { return text + (value instanceof Long); }

  static String most(String text) { return most(text, Integer.MAX_VALUE); }
  static String most(String text, int most) { return text + most; }

  static String now(String text) { return now(text, changing); }
  static String now(String text, int value) { return text + value; }

  static String late(int n) { return late(n, LATE); }
  static String late(int n, String text) { return n + text; }

  static void say(String text) { say(text, System.out); }
  static void say(String text, java.io.PrintStream out) { out.println(text); }

  static String swapped(int a, int b) { return swapped(b, a, 0); }
  static String swapped(int a, int b, int c) { return "" + a + b + c; }

  static String rest(String first) { return rest(first, "x", "y"); }
  static String rest(String first, String... others) { return first + others.length; }
  static String rest(int... all) { return "ints" + all.length; }

  static String kind(Object o) { return "object"; }
  static String kind(String s) { return "string"; }
  static String kind(Class<?> c) { return "class"; }
  static String kind(int[] a) { return "ints"; }
  static String kind(Runnable r) { return "runnable"; }

  static String many(Iterable<String> all) { return "iterable"; }
  static String many(List<String> all) { return "list"; }
  static String many(String[] all) { return "array"; }
  static String many(int one) { return "int"; }
  static String many(Set<String> all) { return "set"; }

  static int size(Collection<String> all) { return all.size(); }
  static String size(List<String> all) { return "list"; }

  static String text(CharSequence text) { return "chars"; }
  static String text(Appendable out) { return "appendable"; }
  static String text(Date date) { return "date"; }

  static String day(java.util.Date date) { return "util"; }
  static String day(Date date) { return "own"; }
  static class Date {}

  static class Doubler implements Function<Integer, Integer> { public Integer apply(Integer n) { return 2 * n; } }
  static String use(Doubler doubler) { return "doubler"; }
  static String use(Supplier<String> supplier) { return "supplier"; }
  static String use(Function<Integer, Integer> function) { return "function"; }

  static String changed(int... all) { all[0]++; return "" + all[0]; }
  static int first(int... all) { return all.length > 0 ? all[0] : passed(all); }
  static int passed(int... all) { return all.length; }

  abstract static class Base {
    void put(int n) { System.out.println("base int"); }
    abstract String get(int n);
    String join(String... parts) { return "base" + parts.length; }
    String name(int n) { return "base" + n; }
    String name(int n, int m) { return "base" + n + m; }
  }

  abstract static class Middle extends Base {
    void put(String text) { System.out.println("middle string"); }
    String get(String text) { return "middle " + get(1); }
    @Override String name(int n) { return super.name(n, 0); }
  }

  static class Leaf extends Middle {
    @Override String get(int n) { return "leaf"; }
    @Override String join(String... parts) { return "leaf" + super.join(parts); }
  }

  interface Left { default String side(int n) { return "left"; } }
  interface Right { default String side(String text) { return "right"; } }
  static class Both implements Left, Right {}

  static class Holder<T> { String hold(T value) { return "held " + value; } }
  static class Counts extends Holder<String> { String hold(int n) { return "count " + n; } }

  interface Joiner { String join(String... parts); }
  record Row(String... cells) {}

  public static void main(String[] args) {
    changing = 2;
    System.out.println(pad("a") + pad("a", 1) + step(1) + step(1, 2) + wide(1) + wide(1, 2) + coded("c") + most("m") + any("a") + now("n") + late(1));
    say(swapped(1, 2) + rest("r") + rest("r", "s") + rest() + rest(1, 2));
    Object string = "s", function = (Runnable) () -> {};
    say(kind(string) + kind("s") + kind(String.class) + kind(new int[0]) + kind(() -> {}) + kind(function) + kind((String) null));
    List<String> list = new ArrayList<>();
    Iterable<String> iterable = list;
    Collection<String> collection = list;
    say(many(list) + many(iterable) + many(new String[0]) + many(1) + many(Set.of("a")) + size(list) + size(collection));
    StringBuilder both = new StringBuilder();
    say(text((CharSequence) both) + text((Appendable) both) + text("s") + text(new Date()) + day(new Date()) + day(new java.util.Date(0)));
    Function<Integer, Integer> doubler = new Doubler();
    say(use(new Doubler()) + use(doubler) + use(() -> "s") + use(n -> n));
    int[] cell = {1};
    say(changed(cell) + changed(5) + cell[0] + first(cell) + first() + first(7, 8));
    Leaf leaf = new Leaf();
    leaf.put(1);
    leaf.put("a");
    Joiner joiner = parts -> "lambda" + parts.length;
    say(leaf.get("a") + leaf.join("a", "b") + leaf.name(1) + new Both().side(1) + new Both().side("a") + new Counts().hold(1)
        + new Counts().hold("a") + joiner.join("a") + new Row("a", "b").cells().length);
  }
}
