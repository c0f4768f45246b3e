import java.nio.CharBuffer;
import java.util.*;
import java.util.concurrent.TimeUnit;
import java.util.function.*;

/** Overloads that almost become defaults, and pairs that Python can almost tell apart. */
public class OverloadEdges {
  interface Step { int next(int n); }
  interface Sink { void take(String text); default void take(int n) { take("" + n); } }
  static class Base {
    String pad(String text, int width) { return text + width; }
    String wide(String text, long width) { return text + width; }
  }
  static class Heir extends Base {
    @Override String pad(String text, int width) { return "heir"; }
    String pad(String text) { return super.pad(text, 1); }
    String wide(String text) { return wide(text, 2); }
  }
  static class Loose { Loose(int... sizes) {} }
  static class Plain {}

  static String label(String text) { return label(text, (String) null); }
  static String label(String text, String unit) { return text + unit; }
  static String boxed() { return boxed(1L, 2L); }
  static String boxed(Object first) { return boxed(first, 2L); }
  static String boxed(Object first, Object second) { return first.hashCode() + " " + (second instanceof Long); }
  static String signed() { return signed(-1, -1); }
  static String signed(long first) { return signed(first, 1); }
  static String signed(long first, long second) { return first + " " + second; }
  static String timed(int n) { return timed(n, TimeUnit.SECONDS); }
  static String timed(int n, TimeUnit unit) { return n + " " + unit; }
  static String printed(int n) { return printed(n, System.out); }
  static String printed(int n, java.io.PrintStream out) { out.print(n); return ""; }
  static String many(String... parts) { return many(parts, 1); }
  static String many(String[] parts, int from) { return parts.length + " " + from; }

  static String kind(Function<String, String> f) { return "function " + f.apply("a"); }
  static String kind(String text) { return "text " + text; }
  static String kind(int n) { return "int"; }
  static String kind(Plain plain) { return "plain"; }
  static String rows(List<String> all) { return "list"; }
  static String rows(Iterable<String> all) { return "iterable"; }
  static String rows(boolean flag) { return "flag"; }
  static String cells(int[] all) { return "array"; }
  static String cells(Iterable<Integer> all) { return "iterable"; }
  static String chars(CharSequence text) { return "sequence"; }
  static String chars(CharBuffer text) { return "buffer"; }
  static String chars(Map<String, String> names) { return "map"; }
  static String steps(Step step) { return "step " + step.next(1); }
  static String steps(Plain plain) { return "plain"; }
  static int result(Object any) { return 0; }
  static String result(String text) { return text; }
  static long other(int n) { return n; }
  static String other(String text) { return text; }
  static String changed(int first, int... rest) { rest[0] = first; return "ints" + rest.length; }
  static String changed(int first, String second) { return "text"; }
  static String changed(int first, List<Integer> rest) { return "list"; }

  public static void main(String[] args) {
    System.out.println(label("a") + label("a", "b") + boxed() + boxed(-1L) + signed() + signed(3) + timed(1) + printed(2) + many("a", "b") + many(args, 2));
    System.out.println(new Heir().pad("p") + new Heir().wide("w") + new Base().wide("b", 1) + (new Loose(1, 2) {} != null));
    System.out.println(kind(x -> x + "!") + kind("a") + kind(1) + kind(new Plain()) + kind((String) null) + kind((Plain) null));
    List<String> words = new ArrayList<>(List.of("a"));
    System.out.println(rows(words) + rows((Iterable<String>) words) + rows(Set.of("a")) + rows(true) + cells(new int[1]) + cells(List.of(1)));
    System.out.println(chars("a") + chars(CharBuffer.wrap("a")) + chars((CharSequence) CharBuffer.wrap("a")) + chars(Map.of()) + steps(n -> n) + steps(new Plain()));
    int[] kept = {0};
    System.out.println(result((Object) "a") + result("a") + other(1) + other("o") + changed(1, 2, 3) + changed(5, kept) + kept[0] + changed(1, "a") + changed(1, List.of(1)));
    Sink sink = System.out::println;
    sink.take(1);
    class Local { String of(Local other) { return "local"; } String of(String text) { return "text"; } }
    System.out.println(new Local().of(new Local()) + new Local().of("a"));
  }
}
