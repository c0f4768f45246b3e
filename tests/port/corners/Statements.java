import java.io.*;
import java.util.*;
import java.util.function.*;
import org.tensorflow.proto.*;

/** Forms of statements and expressions that have no like in Python. */
public class Statements {
  static final int NONE = Integer.MIN_VALUE;
  interface Source { int next(); }
  interface Tested { int get(); }
  interface Shown { default String show() { return "shown"; } }
  static final class Word { String text = "w"; String text() { return text; } }
  static class Titled implements Shown, Iterable<String> {
    public Iterator<String> iterator() { return List.of("i").iterator(); }
    @Override public String show() { return Shown.super.show() + super.getClass().getSimpleName(); }
    @Override public void forEach(Consumer<? super String> action) { action.accept("own "); Iterable.super.forEach(action); }
    String later() { Supplier<Boolean> same = () -> super.equals(this); return "" + same.get(); }
  }

  private String text = "";
  private final int[] cells = {0, 0};
  private int stored;

  int pick() { return stored++ % 2; }
  static boolean test(Supplier<Boolean> f) { return f.get(); }
  static int fail() { throw new IllegalStateException("failed"); }

  static String jumps(int n) {
    StringBuilder out = new StringBuilder();
    found: {
      if (n == 0) { break found; /* nothing to add */ }
      for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) for (int k = 0; k < n; k++) { if (k == 2) break found; out.append(k); }
      out.append("end");
    }
    first: second: for (int i = 0; i < 2; i++) { while (true) { if (i == 0) continue second; break first; } }
    never: {
      for (int i = 0; i < n; i++) { if (i == 1) break never; }
      return out + " returned";
    }
    switch (n) {
      case 2: for (int i = 0; ; i++) { if (i > 0) break; } out.append("two");
      default: out.append("!");
    }
    return out.toString();
  }

  static String switches(int n, char c, byte b) {
    int kept = 1;
    try {
      kept = switch (n) { case 0 -> { try { yield 5; } finally { if (b < 0) fail(); } } default -> 6; };
    } catch (IllegalStateException e) {
      kept += 10;
    }
    switch (n) { default: kept++; }
    switch (n) { case 0xFFFFFFFF: kept += 100; break; case 010: kept += 200; break; case 'a': kept += 300; }
    switch (c) { case 97: kept += 1000; break; case 'b': kept += 2000; }
    switch (b) { case -1: kept += 7; break; case 2: kept += 8; }
    int chosen = switch (c) { case 'a' -> { yield 1; // the first
    } default -> n > 5 ? 2 : switch (n) { case 0 -> throw new IllegalArgumentException(); default -> 3; }; };
    return kept + " " + chosen;
  }

  void updates() {
    int i = 0, j;
    Integer boxed = 1;
    int[] out = new int[4];
    this.cells[pick()] += 5;
    cells[0] += cells[1] = pick() + 2;
    out[i++] = boxed++;
    j = (i = i + 2) * 2;
    System.out.print(stored = j + 1);
    try {
      int at = 0;
      out[at++] = 9;
      out[i++] = fail();
    } catch (IllegalStateException e) {
      System.out.print(" " + i);
    }
    text += i + "" + 1.5f + 'c';
    Object any = 1;
    any += "a" + i;
    System.out.println(Arrays.toString(cells) + Arrays.toString(out) + boxed + text + any);
  }

  static void conditions(int n, String missing, Boolean flag) {
    int m;
    boolean a = (m = n) > 0 && test(() -> { int k = n; return k > 1; });
    boolean b = n > 5 || switch (n) { case 2 -> { int k = n * 2; yield k == 4; } default -> false; };
    int c = (m += 1) > 2 ? ((Source) () -> { int k = n; return k + 1; }).next() : 0;
    Word word = new Word(), other = new Word();
    other.text = "";
    System.out.println("" + a + b + c + m + (missing != null && !missing.isEmpty()) + (missing == null || missing.isEmpty())
        + (word.text == null || word.text.isEmpty()) + (word.text == null || other.text.isEmpty()) + (flag == null || !flag)
        + (flag != null && flag));
    StringBuilder grows = new StringBuilder("a");
    System.out.println(grows + "" + 0.1f + switch (n) { case 2 -> { grows.append("b"); yield "c"; } default -> "d"; });
    assert n < 0;
  }

  static <T> T[] same(Object[] all) { @SuppressWarnings("unchecked") T[] typed = (T[]) all; return typed; }

  static void types(Object value) throws IOException {
    if (value instanceof String) {
      value = 1;
      try { System.out.print((String) value); } catch (ClassCastException e) { System.out.print("cast "); }
    }
    Tested tested = () -> 4;
    Object anyTested = tested, anySource = (Source) () -> 5;
    String[] names = {"n"};
    Object[] objects = names;
    Runnable marked = (Runnable & Serializable) () -> System.out.print("run ");
    marked.run();
    System.out.println((anyTested instanceof Tested) + " " + ((Source) anySource).next() + ((String[]) names)[0] + Statements.<String>same(objects)[0]
        + (value instanceof Enum) + ((Object) java.util.concurrent.TimeUnit.DAYS instanceof Enum)
        + (value instanceof Comparable) + (value instanceof Iterable) + int[].class.getSimpleName());
  }

  static void references() {
    Word word = new Word();
    Function<Word, String> unbound = Word::text;
    Supplier<String> bound = word::text;
    word = null;
    Function<NodeDef, String> name = NodeDef::getName;
    Function<String, List<String>> listed = Arrays::asList;
    Function<String[], List<String>> spread = Arrays::asList;
    BiFunction<String, Integer, String> formatted = String::format;
    IntFunction<int[]> made = int[]::new;
    Function<int[], int[]> copy = int[]::clone;
    Function<Long, String> shown = Object::toString;
    System.out.println(unbound.apply(new Word()) + bound.get() + name.apply(NodeDef.getDefaultInstance()) + listed.apply("a")
        + spread.apply(new String[] {"a", "b"}) + formatted.apply("%03d", 7) + copy.apply(made.apply(2)).length + shown.apply(1L));
  }

  static void texts(Float single, Shown shown) {
    String high = "\uD83D", grown = "";
    for (int i = 0; i < 2; i++) grown = grown + (i == 0 ? high : "\uDE00");
    String template = "%s'\"";
    System.out.println(single + " " + (shown + "").contains("@") + grown.codePointAt(0) + template.formatted(1) + (new int[0] + "").startsWith("[I")
        + new StringBuilder().append((Object) new int[0]).substring(0, 2) + String.valueOf((Object) names()).startsWith("[L")
        + "a" + (single == null ? "it's" : "\"q\"") + Double.NaN + 1 / 0.0);
    for (long each : Int64List.newBuilder().addValue(1L << 40).getValueList()) System.out.print(each >> 39);
    for (double each : Int64List.newBuilder().addValue(3).getValueList()) System.out.print(each / 2);
    for (long each : new int[] {1 << 30}) System.out.println(each * 4);
  }

  static String[] names() { return new String[0]; }

  public static void main(String[] args) throws IOException {
    for (int n = 0; n < 4; n++) System.out.println(jumps(n));
    System.out.println(switches(0, 'a', (byte) -1) + switches(-1, 'b', (byte) 2) + switches(8, 'c', (byte) 0) + switches(97, 'a', (byte) 0));
    new Statements().updates();
    conditions(2, null, null);
    conditions(7, "a", false);
    types("text");
    references();
    texts(null, new Titled());
    texts(0.1f, new Shown() {});
    Titled titled = new Titled();
    titled.forEach(each -> System.out.print(each));
    System.out.println(titled.show() + titled.later());
  }
}
