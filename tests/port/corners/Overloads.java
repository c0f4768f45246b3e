import java.io.*;
import java.util.*;
import java.util.concurrent.Callable;
import java.util.function.*;

/** javac picks an overload by declared types, where Python would see only the values. */
public class Overloads {
  static final int WIDTH = 4;
  interface Named { default String name() { return "named"; } }
  interface Sized { default String name() { return "sized"; } }
  static class Base implements Named {}
  static class Both extends Base implements Sized, Supplier<String> {
    public String name() { return Sized.super.name() + ((Supplier<String>) () -> super.name()).get(); }
    public String get() { return "got"; }
  }
  static final class Alone {}

  static String take(Named x) { return "Named"; }
  static String take(Sized x) { return "Sized"; }
  static String take(Alone x) { return "Alone"; }
  static String run(Supplier<String> x) { return "Supplier " + x.get(); }
  static String run(Base x) { return "Base"; }
  static String call(Runnable x) { x.run(); return "Runnable"; }
  static String call(Callable<String> x) throws Exception { return "Callable " + x.call(); }
  static String write(Appendable x) { return "Appendable"; }
  static String write(CharSequence x) { return "CharSequence"; }
  static String close(Reader x) { return "Reader"; }
  static String close(InputStream x) { return "InputStream"; }
  static String hold(List<String> x) { return "List"; }
  static String hold(Deque<String> x) { return "Deque"; }
  static String hold(Map<String, String> x) { return "Map"; }
  static String wide(long a, int b) { return "long int"; }
  static String wide(int a, long b) { return "int long"; }
  static String wide(double a, double b) { return "doubles"; }
  static String rest(String first, Object... others) { return "objects " + others.length; }
  static String rest(String first, int... others) { return "ints " + others.length; }
  static String rest(String first) { return "none"; }
  static String pad(String text) { return pad(text, WIDTH); }
  static String pad(String text, int width) { return pad(text, width, LATER); }
  static String pad(String text, int width, char filler) { return (text + filler).repeat(width); }
  static String cut(String text) { return cut(text, 1, -1); }
  static String cut(String text, int from) { return cut(text, from, -1); }
  static String cut(String text, int from, int back) { return text.substring(from, text.length() + back); }
  static final char LATER = '.';

  static class Point {
    int x = count++, y = x + 1;
    static int count;
    { y *= 10; }
    Point() { x += 100; }
    Point(String name) { y += name.length(); }
    Point(Base other) { this(); y = -y; }
    Point(Sized other) { this(other.name()); }
    class Part { int twice() { return 2 * x; } }
    @Override public String toString() { return x + "," + y; }
  }

  static final class Key {
    final int number;
    Key(int number) { this.number = number; }
    @Override public boolean equals(Object other) { return other instanceof Key key && key.number == number; }
    @Override public int hashCode() { return number; }
  }

  static Overloads noisy() { System.out.println("evaluated"); return null; }

  public static void main(String[] args) throws Exception {
    Both both = new Both();
    System.out.println(take((Named) both) + take((Sized) both) + take(new Alone()) + take((Sized) null));
    System.out.println(run((Base) both) + run((Supplier<String>) both) + run(() -> "lambda") + both.name());
    System.out.println(call(() -> { }) + call(() -> "x"));
    StringBuilder page = new StringBuilder();
    System.out.println(write((Appendable) page) + write((CharSequence) page) + write("") + write(new StringWriter()));
    System.out.println(close(new StringReader("")) + close(new ByteArrayInputStream(new byte[0])));
    LinkedList<String> linked = new LinkedList<>();
    System.out.println(hold((List<String>) linked) + hold((Deque<String>) linked) + hold(Map.of()));
    System.out.println(wide(1L, 1) + wide(1, 1L) + wide(1L, 1L) + wide('a', 1f));
    System.out.println(rest("") + rest("", new int[2]) + rest("", "a", 1) + rest("", new Object[0]));
    System.out.println(pad("a") + pad("b", 1) + pad("c", 2, '!') + cut("abcd") + cut("abcd", 2) + cut("abcd", 0, 0));
    System.out.println(List.of(new Point(), new Point("ab"), new Point((Base) both), new Point((Sized) both)));
    Point point = new Point();
    System.out.println(point.new Part() { @Override int twice() { return super.twice() + 1; } }.twice());
    System.out.println(new Key(1).equals(new Key(1)) + " " + new Key(1).equals("1") + noisy().pad("d") + noisy().WIDTH);
  }
}
