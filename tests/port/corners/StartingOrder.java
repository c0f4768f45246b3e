import java.util.*;

/** When a class is initialized, against its operands, its parents and the library's use of it. */
public class StartingOrder {
  static int count;
  static int log(String text) { System.out.println(text); return ++count; }

  static class Made { static { log("Made"); } Made(int x) {} }
  static class Other { static { log("Other"); } Other(int x) {} Other(long x) {} }
  static class Stored { static { log("Stored"); } static int value; }
  static class Added { static { log("Added"); } static int value; }
  static class Called { static { log("Called"); } static void take(int x) {} }
  static class Seen { static int value = count = 50; Seen(int x) { log("given " + x); } }
  interface Top { int T = log("Top"); default void top() {} }
  interface Middle extends Top { int M = log("Middle"); }
  interface Lower extends Middle { int L = log("Lower"); default void lower() {} }
  interface Quiet { int Q = log("Quiet"); static void alone() {} }
  static class Base { static { log("Base"); } }
  static class Both extends Base implements Quiet, Lower {}
  enum None { A; static { log("None"); } }
  enum All { A, B; static { log("All"); } }
  enum Keyed { A; static { log("Keyed"); } }
  static class Shape { static final Shape DEFAULT = new Square(); }
  static class Square extends Shape { static final List<String> TAGS = new ArrayList<>(); final boolean hadTags = TAGS != null; }
  record Id(int x) { static final int FIRST = log("Id"); static final Id ZERO = new Id(0); Id { count++; } }

  public static void main(String[] args) {
    new Made(log("argument"));
    new Other((long) log("wide argument"));
    int stored = Stored.value = log("value");
    Added.value += log("amount");
    Called.take(log("operand"));
    new Seen(count);
    new Both();
    log(EnumSet.noneOf(None.class) + " " + EnumSet.allOf(All.class) + new EnumMap<Keyed, String>(Keyed.class));
    log(new Square().hadTags + " " + ((Square) Shape.DEFAULT).hadTags);
    log(new Id(1) + " " + Id.ZERO + Id.FIRST + " " + stored);
    class Local { class Inner {} }
    class Oops extends RuntimeException {}
    Object unnamed = new Object() {};
    log(new Local().new Inner().getClass().getName() + " " + new Oops() + " " + unnamed.getClass() + " [" + unnamed.getClass().getSimpleName() + "]");
  }
}
