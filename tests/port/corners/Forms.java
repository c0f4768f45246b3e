import java.util.*;
import java.util.function.*;

/** Classes that `--package` makes a module, a dataclass or attributes of, beside those that it must not. */
public class Forms {
  public static void main(String[] args) throws Exception {
    Bean bean = new Bean();
    bean.setURL("u");
    bean.setSize(1);
    bean.setOther(2);
    bean.setWide(3);
    bean.setSecret(4);
    bean.setOnly(5);
    bean.resize(6);
    System.out.println(bean.getURL() + bean.getSize() + bean.size() + bean.label() + bean.fetch() + bean.getAsLong() + bean.getOpen()
        + bean.getSecret() + bean.isDone() + bean.shown() + bean.getX());
    System.out.println(new Pair(1, "a").getRight() + new Pair(1, "a").left + new Widened(1).getValue() + new Partial(1, 2).getFirst()
        + new Listed(1, 2).getAll().length + new Extended(3).getN() + new Preset(4).getTotal() + new Hidden(5).twice() + new Lazy(6).getN());
    Pair pair = new Pair(1, "a"), none = args.length > 5 ? pair : null;
    System.out.println(pair.equals(new Pair(1, "a")) + pair.toString() + pair.hashCode() + Set.of(pair).contains(new Pair(1, "a"))
        + new Shape().equals(new Square()) + new Square().equals(new Shape()) + new OnlyEquals().equals(null) + new Nothing().toString()
        + new Above().toString().startsWith("Above@") + new Copied().copy().n + new Asked().toString());
    try {
      System.out.println(none.toString());
    } catch (NullPointerException e) {
      System.out.println("null");
    }
    System.out.println("before");
    Tools.count();
    System.out.println(Tools.len("ab") + " " + Tools.count() + Tools.X + Tools.ID + Tools.list() + Loud.twice(2) + Loud.NAME + Knobs.level++
        + Knobs.level + Tools.Part.ONE + Base.one() + Derived.one() + Tools.class.getSimpleName() + Plain.Kind.class.getName() + Plain.of());
    for (int i = 0; i < 2; i++) {
      try {
        System.out.println(Broken.get());
      } catch (ExceptionInInitializerError | NoClassDefFoundError e) {
        System.out.println(e.getClass().getSimpleName());
      }
      try {
        System.out.println(Fails.Inside.get());
      } catch (ExceptionInInitializerError | NoClassDefFoundError e) {
        System.out.println(e.getClass().getSimpleName());
      }
    }
    Supplier<String> named = new Span(1, 2L, "s")::name;
    System.out.println(new Span(1, 2L, "s") + named.get() + new Span(1, 2L, null).startAt() + Color.RED.getCode() + Empty.class.getSimpleName());
    Function<Pair, String> right = Pair::toString;
    System.out.println(right.apply(pair));
  }
}

class Bean {
  private String url, label = "l";
  private int size, other, only, secret, x;
  private long wide;
  private boolean done;
  int open = 7;

  /** Where it is. */
  public String getURL() { return url; }
  public void setURL(String url) { this.url = url; }
  public int getSize() { return size; }
  public void setSize(int size) { this.size = size; }
  public int size() { return size; }
  public String label() { return label; }
  public String fetch() { return label; }
  public long getAsLong() { return other; }
  public int getOpen() { return open; }
  public void setOther(int given) { this.other = size; }
  public void setWide(int wide) { this.wide = wide; }
  int getSecret() { return secret; }
  public void setSecret(int secret) { this.secret = secret; }
  public void setOnly(int only) { this.only = only; }
  public void resize(int size) { this.size = size; }
  public boolean isDone() { return done; }
  public int getX() { return x; }
  String shown() { return wide + " " + only; }
}

final class Pair {
  static final int PARTS = 2;
  private final String right;
  final int left;
  Pair(int left, String right) { this.left = left; this.right = right; }
  String getRight() { return right; }
  @Override public boolean equals(Object o) { return o instanceof Pair p && p.left == left; }
  @Override public int hashCode() { return left; }
  @Override public String toString() { return left + right; }
}

class Widened { private final long value; Widened(int value) { this.value = value; } long getValue() { return value; } }
class Partial { private final int first; Partial(int first, int unused) { this.first = first; } int getFirst() { return first; } }
class Listed { private final int[] all; Listed(int... all) { this.all = all; } int[] getAll() { return all; } }
class Extended extends Shape { private final int n; Extended(int n) { this.n = n; } int getN() { return n; } }
class Preset { private final int n; final int more = 1; Preset(int n) { this.n = n; } int getN() { return n; } int getTotal() { return n + more; } }
class Hidden { private final int n; Hidden(int n) { this.n = n; } int twice() { return 2 * n; } }
class Lazy { static { System.out.print("lazy "); } private final int n; Lazy(int n) { this.n = n; } int getN() { return n; } }

class Shape { @Override public boolean equals(Object o) { return true; } @Override public int hashCode() { return 1; } }
class Square extends Shape { @Override public boolean equals(Object o) { return false; } @Override public int hashCode() { return 2; } }
class OnlyEquals { @Override public boolean equals(Object o) { return o == null; } }
class Nothing { @Override public String toString() { return null; } }
class Above { @Override public String toString() { return super.toString(); } }
class Copied implements Cloneable { int n = 3; Copied copy() throws CloneNotSupportedException { return (Copied) super.clone(); } }
interface Printable { String toString(); }
class Asked implements Printable { @Override public String toString() { return "asked"; } }

final class Tools {
  static final int X = 1, ID = 2;
  private static int calls;
  enum Part { ONE }
  static int len(String text) { return text.length(); }
  static int count() { return ++calls; }
  static List<String> list() { return new ArrayList<>(List.of("t" + len("abc"))); }
}

final class Plain {
  static final int N = 1, MAX = 2;
  private static int calls;
  enum Kind { ONE }
  static int len(String text) { return text.length(); }
  static String str(int n) { return "<" + n + ">"; }
  static String of() { return str(len("ab") + N + MAX + calls++) + new Object() {}.getClass().getSimpleName(); }
}

final class Loud {
  static final String NAME = name();
  private static String name() { System.out.print("loud "); return "name"; }
  static int twice(int n) { return 2 * n; }
}

final class Broken {
  private static final int VALUE = Integer.parseInt("x");
  static int get() { return VALUE; }
}

final class Fails {
  static final int VALUE = Integer.parseInt("x");
  static class Inside { static int get() { return VALUE; } }
}

class Knobs { public static int level = 1; }
class Base { static int one() { return 1; } }
class Derived extends Base {}
class Empty {}
interface HasName { String name(); }
record Span(int startAt, long endAt, String name) implements HasName {}
enum Color { RED(1); private final int code; Color(int code) { this.code = code; } int getCode() { return code; } }
