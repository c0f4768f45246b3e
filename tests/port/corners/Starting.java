import java.util.*;
import java.util.function.*;

/** When classes and objects are initialized, and what can be read before that. */
public class Starting {
  static String log(String text) { System.out.print(text + " "); return text; }

  static class Shared { static int counter = 1; static final List<String> NAMES = new ArrayList<>(); }
  static class Reads { static final int SEEN = Shared.counter * 2; }
  static class Follows { static final int SEEN = Reads.SEEN + 1; }
  static class Ping { static final Integer VALUE = Pong.VALUE == null ? 1 : Pong.VALUE + 1; }
  static class Pong { static final Integer VALUE = Ping.VALUE == null ? 10 : Ping.VALUE + 10; }
  static class Asker { static final int FIRST = Teller.idle(); static int second = 2; }
  static class Teller { static int heard; static { heard = Asker.second + 1; } static int idle() { return 0; } }
  static class Loud { static { log("loud"); } static int one() { return 1; } }
  static class Quiet extends Loud { static int two() { return 2; } }
  interface Constants { String NAME = log("constants"); default String name() { return "n"; } }
  interface Silent { String NAME = log("silent"); }
  static class Uses implements Silent { static String id() { return "uses"; } }

  static class Body {
    static final int ZERO = 0, FOLDED = Later.BASE + 1;
    static final long HALF = 10 / 2;
    static final List<String> WORDS = List.of("a", Later.WORD, "b" + HALF);
    static final List<Object> MIXED = List.of(String.class, Collections.emptyList(), new StringBuilder(), (long) ZERO, Boolean.TRUE);
    static final Function<String, String> SHORT = s -> s + "!";
    static final Function<String, String> LONG = s -> { String t = s + s; return t + "?"; };
    static final Greeter OWN = () -> "own";
    static final Object AS_OWN = (Greeter) OWN;
    static final Class<?> ITSELF = Body.class;
    static final int[][] GRID = new int[FOLDED][2];
    static final Supplier<Body> MAKE = Body::new;
  }
  static class Later { static final int BASE = 2; static final String WORD = "w"; }
  interface Greeter { String greet(); }
  static class Divides { static final int ONE = 1; static int broken = ONE / 0; }
  static class Refuses { static final String NOTHING = null; static final List<String> ALL = List.of(NOTHING); }

  enum TwoWays { A, B(2); final int n; TwoWays() { this(1); } TwoWays(int n) { this.n = n; } }
  enum Prints { A; Prints() { log("made"); } }
  enum Calls { A(twice(2)); final int n; Calls(int n) { this.n = n; } }
  enum Asks { A; final int n = Shared.counter; }
  enum Throws { A(1), B(-1); Throws(int n) { if (n < 0) throw new IllegalArgumentException("negative"); } }
  enum Spread { A, B("x", "y"); final int n; Spread(String... all) { n = all.length; } }
  enum Counted { A, B; static int uses; int hits; static class Inside { int n = 3; } }
  enum Odd { _hidden, mro, constant, compareTo, value, None }
  interface Named { String name(); String toString(); int rank(); }
  enum Ranked implements Named { A; public int rank() { return 7; } }
  enum Worded implements Named { A; public int rank() { return 8; } @Override public String toString() { return "worded"; } }

  static int twice(int n) { return 2 * n; }

  static class Early {
    int count;
    String name;
    Early(boolean stops) {
      if (stops) return;
      name = "set";
      count = 1;
    }
  }

  static class Leaks {
    static String last;
    String name;
    Leaks() { tell(); name = "late"; }
    private void tell() { describe(this); }
    static void describe(Leaks it) { last = "" + it.name; }
  }

  static class Parent { Parent() { log("" + this); } }
  static class Child extends Parent {
    int size = 5;
    final int fixed = 6;
    @Override public String toString() { return "child" + size + fixed; }
  }

  record Span(int from, int to) { Span(String text) { this(0, text.length()); } Span { log("span"); } }
  static class Listed { final int n; Listed(int... all) { n = all.length; } }
  static class Unlisted extends Listed {}
  static class Ordered implements Comparator<String> { public int compare(String a, String b) { return b.compareTo(a); } }
  static class Saved implements java.io.Serializable { static final long serialVersionUID = 9; int n = 1; // one
  }

  class Inner { String who() { return title; } class Deeper { String who() { return title + "!"; } } }
  String title = "first";
  static class Second extends Starting {
    Second() { title = "second"; }
    class Sub extends Starting.Inner { Sub(Starting other) { other.super(); } String both() { return who() + title; } }
    Inner mine() { return this.new Inner(); }
  }

  static void attempt(Supplier<Object> use) {
    for (int i = 0; i < 2; i++) {
      try {
        System.out.println(use.get());
      } catch (ExceptionInInitializerError | NoClassDefFoundError e) {
        System.out.println(e.getClass().getSimpleName());
      }
    }
  }

  public static void main(String[] args) {
    log("main");
    Shared.counter = 5;
    System.out.println(Follows.SEEN + " " + Pong.VALUE + " " + Ping.VALUE + " " + Quiet.two() + Uses.id() + Silent.NAME);
    System.out.println(Body.FOLDED + " " + Body.WORDS + Body.MIXED.size() + Body.SHORT.apply("s") + Body.LONG.apply("l") + Body.OWN.greet()
        + (Body.AS_OWN == Body.OWN) + Body.ITSELF.getSimpleName() + Body.GRID.length + (Body.MAKE.get() != null));
    System.out.println(Asker.FIRST + " " + Teller.heard);
    attempt(() -> Divides.broken);
    attempt(() -> Refuses.ALL);
    attempt(() -> Throws.A);
    Counted.uses++;
    Counted.A.hits++;
    System.out.println("" + TwoWays.A.n + TwoWays.B.n + Prints.A + Calls.A.n + Asks.A.n + Spread.A.n + Spread.B.n + Counted.uses + Counted.A.hits
        + Counted.B.hits + new Counted.Inside().n + Arrays.toString(Odd.values()) + Odd.valueOf("mro").ordinal());
    for (Named each : List.of(Ranked.A, Worded.A)) System.out.print(each.name() + each.toString() + each + each.rank());
    System.out.println(new Span("ab") + " " + new Span(1, 2));
    new Leaks();
    new Child();
    System.out.println(new Early(true).name + new Early(true).count + new Early(false).count + Leaks.last + new Unlisted().n
        + new Ordered().reversed().compare("a", "b") + Saved.serialVersionUID + new Saved().n);
    Second second = new Second();
    System.out.println(second.new Sub(new Starting()).both() + second.mine().new Deeper().who());
  }
}
