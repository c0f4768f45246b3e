import java.io.Serializable;
import java.lang.annotation.*;
import java.util.*;
import java.util.function.*;
import org.tensorflow.proto.NodeDef;

/** Who `this` is, what a name reaches, and the references that can be written without a lambda. */
public class Scopes extends ScopesBase {
  @Target(ElementType.TYPE_USE) @interface Marked { int LIMIT = 3; }
  interface Same { boolean equals(Object o); int of(int x); }
  interface Maker { Maker next(); }
  interface Wider extends Maker {}
  interface Named { String name(); }
  private static final class Hidden implements Named {
    public int length = 4;
    static final Function<Hidden, String> NAME = Hidden::name;
    public String name() { return "hidden"; }
    public int twice(int n) { return 2 * n; }
  }
  ;
  class Inner {
    final int depth;
    Inner(int depth) { this.depth = depth; }
    Inner(String... parts) { this(parts.length); }
    String name() { return "inner"; }
    String both() { return name() + " " + Scopes.this.name() + " " + Scopes.super.name() + " " + label; }
    class Innermost { String all() { return Inner.this.depth + Scopes.this.label + both(); } }
  }
  class Heir extends Inner { Heir() { super(7); } }
  static class Adopted extends Inner { Adopted(Scopes outer) { outer.super(8); } }
  static class Shadows {
    int staticmethod = 1, abstractmethod = 2, constructor = 3, once = 4, dataclass = 5, accepts = 6, overload = 7, dispatch = 8;
    int dict = 1, tuple = 2, frozenset = 3, object = 4, bool = 5, _outer = 6, _listed = 7, _constants = 8, _initialize = 9, _new = 10;
    int _fills_short_array = 1, _from_python = 2, _is_taken = 3, _java_name = 4, _inherited = 5, _layout = 6, _original = 7, _settable = 8;
    static final Set<String> WORDS = Set.of("a");
    static final List<String> ORDER = List.of("b");
    static final int FIRST = say("Shadows");
    Map<String, Boolean> seen = new LinkedHashMap<>();
    Object any;
    Shadows(int n) {}
    Shadows(long n) {}
    record Point(int x) {}
    abstract static class Part { int abstractmethod; abstract void run(); }
    public static String pick(int n) { return "int" + WORDS.contains("a") + ORDER.get(0); }
    public static String pick(String s) { return "text"; }
    int sum() { seen.put("a", true); return staticmethod + dispatch + dict + _outer + _new + _java_name + _settable + seen.size(); }
  }
  static class Parent { static int shared = 1; static String of(int n) { return "parent"; } static int size = 2; }
  static class Child extends Parent { static int shared = 2; static String of(String s) { return "child"; } static int size() { return 3; } }
  enum Taken { name, getNumber, _first }
  enum Chosen {
    SMALL(1) { int size() { return super.size() * 2; } }, WIDE(1L), PLAIN(2);
    final int size;
    Chosen(int size) { this.size = size; }
    Chosen(long size) { this.size = 64; }
    int size() { return size; }
  }
  record Bounded(int low, int high) {
    static int made;
    Bounded { int span = high - low; if (span < 0) throw new IllegalArgumentException("" + span); made++; }
  }

  String label = "outer";
  final StringBuilder fixed = new StringBuilder("fixed");
  StringBuilder moving = new StringBuilder("first");
  static StringBuilder shared = new StringBuilder("shared");

  @Override String name() { return "scopes"; }
  static int say(String text) { System.out.println(text); return 1; }
  static synchronized boolean holds() { Scopes.class.notifyAll(); return true; }
  static String joined(String... parts) { return String.join("+", parts); }
  static Inner none() { return null; }

  void references() {
    Supplier<String> own = this::name, above = super::name, ofFixed = fixed::toString, ofMoving = moving::toString, ofShared = shared::toString;
    moving = shared = new StringBuilder("second");
    say(own.get() + above.get() + ofFixed.get() + ofMoving.get() + ofShared.get());
    IntFunction<Inner> inner = Inner::new;
    Supplier<List<String>> typed = ArrayList<String>::new;
    Function<String, Integer> annotated = @Marked String::length;
    BiFunction<String, String, String> two = Scopes::joined;
    Function<String[], String> spread = Scopes::joined;
    Predicate<String> empty = String::isEmpty;
    BiPredicate<String, String> starts = String::startsWith;
    BiConsumer<String, Integer> shown = (text, n) -> say(text + n);
    shown.accept(two.apply("a", "b") + spread.apply(new String[] {"c", "d"}) + typed.get() + empty.test("") + starts.test("ab", "a"),
        inner.apply(2).depth + annotated.apply("abc") + Marked.LIMIT + java.lang.Integer.SIZE);
    Function<NodeDef, String> ofMessage = NodeDef::getName;
    Function<Hidden, String> ofHidden = Hidden::name;
    IntUnaryOperator bound = new Hidden()::twice;
    say(ofMessage.apply(NodeDef.getDefaultInstance()) + ofHidden.apply(new Hidden()) + Hidden.NAME.apply(new Hidden()) + bound.applyAsInt(new Hidden().length));
    Same same = x -> x + 1;
    Maker last = () -> null, first = () -> last;
    Wider wider = () -> first;
    Runnable marked = (Serializable & Runnable) () -> say("marked " + same.of(1) + (wider.next().next() == last));
    marked.run();
  }

  public static void main(String[] args) throws Exception {
    Scopes scopes = new Scopes();
    say(scopes.new Inner(1).new Innermost().all() + scopes.new Heir().both() + new Adopted(scopes).depth);
    say(scopes.new Inner("a", "b") { String name() { return "spread"; } }.both() + scopes.new Inner(3) {}.depth);
    scopes.references();
    say(new Shadows(1).sum() + Shadows.pick(1) + Shadows.pick("a") + new Shadows(1L).dict + new Shadows.Point(1) + holds());
    say(Parent.shared + " " + Child.shared + Child.of(1) + Child.of("a") + Child.size + Child.size());
    say(Arrays.toString(Taken.values()) + Taken.getNumber.name() + Chosen.SMALL.size() + Chosen.WIDE.size() + Chosen.PLAIN.size());
    say(new Bounded(1, 2) + " " + Bounded.made);
    class Local { int n = 1; class Member { int twice() { return 2 * n; } } }
    Local local = new Local();
    List<Local> locals = new ArrayList<>(List.of(local));
    int self = 5, total = 0;
    for (Local unused : locals) total++;
    java.io.StringReader reader = new java.io.StringReader("r");
    try (reader) { say(local.new Member().twice() + " " + reader.read() + self + total); }
    Object open = new Hidden();
    say((open instanceof Named) + " " + ((Named) open).equals(open) + ((Named) open).name() + (((Named) open).hashCode() == open.hashCode()));
    List<String> nothing = (List<String>) null;
    say("it's " + "\"" + (nothing == null ? "a'b" : "c\"d") + self);
  }
}

class ScopesBase { String name() { return "base"; } }
