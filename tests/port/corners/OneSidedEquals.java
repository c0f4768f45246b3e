import java.util.*;
import java.util.stream.*;

/** A subclass's equals often asks for more than its parent's, so it matters which side is asked. */
public class OneSidedEquals {
  static class Point {
    final int x;
    Point(int x) { this.x = x; }
    @Override public boolean equals(Object o) { return o instanceof Point p && p.x == x; }
    @Override public int hashCode() { return x; }
  }

  static class Tinted extends Point {
    final String tint;
    Tinted(int x, String tint) { super(x); this.tint = tint; }
    @Override public boolean equals(Object o) { return o instanceof Tinted t && super.equals(o) && t.tint.equals(tint); }
    @Override public int hashCode() { return x; }
  }

  /** It takes a number or a text for itself. */
  static class Code {
    @Override public boolean equals(Object o) { return o instanceof Code || o instanceof Double || "7".equals(o) || o instanceof Boolean; }
    @Override public int hashCode() { return 0; }
  }

  static class Plain {
    @Override public boolean equals(Object o) { return super.equals(o); }
    @Override public int hashCode() { return 0; }
  }

  record Holder(Point point) {}

  static String both(Point a, Point b) {
    List<Point> list = new ArrayList<>(List.of(a));
    Set<Point> hashed = new HashSet<>(list), linked = new LinkedHashSet<>(list);
    Map<String, Point> values = new HashMap<>(Map.of("k", a));
    return Stream.of(a.equals(b), Objects.equals(a, b), list.contains(b), list.indexOf(b), list.lastIndexOf(b), list.equals(List.of(b)),
        hashed.contains(b), linked.contains(b), values.containsValue(b), values.equals(Map.of("k", b)),
        Optional.of(a).equals(Optional.of(b)), new Holder(a).equals(new Holder(b)), Arrays.equals(new Point[] {a}, new Point[] {b}),
        Map.entry(a, a).equals(Map.entry(b, b)), Collections.frequency(list, b), Stream.of(a, b).distinct().count(),
        new ArrayDeque<>(list).contains(b), list.remove(b), hashed.add(b), linked.remove(b)).map(String::valueOf).collect(Collectors.joining(" "));
  }

  public static void main(String[] args) {
    Point plain = new Point(1), red = new Tinted(1, "red");
    System.out.println(both(plain, red));
    System.out.println(both(red, plain));
    System.out.println(plain.equals(red) + " " + red.equals(plain));
    System.out.println(new Plain().equals(plain) + " " + new Plain().equals(new Plain()));
    Code code = new Code();
    for (Object other : new Object[] {"7", 7.0, 7L, true, code, new int[0], null}) {
      Object first = code;
      System.out.println(first.equals(other) + " " + Objects.equals(other, code) + " " + Arrays.asList(other).contains(code)
          + " " + List.of(code, code).contains(other == null ? "" : other));
    }
  }
}
