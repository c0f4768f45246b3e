import java.util.*;

/** Java 21. */
public class Patterns {
  sealed interface Shape permits Dot, Pair, Side {}
  record Dot(int x, Object label) implements Shape {}
  record Pair(Shape left, Shape right) implements Shape {}
  enum Side implements Shape { LEFT, RIGHT }

  static String name(Shape shape) {
    return switch (shape) {
      case null -> "nothing";
      case Dot(int x, String label) when x > 1 -> label + x;
      case Dot(var x, Object label) -> "dot " + label;
      case Pair(Dot(int x, var a), Dot d) -> "dots " + (x + d.x());
      case Pair p -> { yield name(p.left()) + "+" + name(p.right()); }
      case Side.LEFT -> "left";
      case Side side -> side.name();
    };
  }

  public static void main(String[] args) {
    Dot dot = new Dot(2, "a");
    for (Shape shape : Arrays.asList(null, dot, new Dot(2, null), new Pair(dot, dot), new Pair(Side.LEFT, Side.RIGHT)))
      System.out.println(name(shape) + (shape instanceof Pair(Dot(int x, var a), var b) ? x : 0));
    for (Object value : Arrays.asList(1, 1L, "a", 'c', null)) {
      try {
        switch (value) {
          case Integer i: System.out.println("int " + (i + 1)); break;
          case Long l when l > 5: continue;
          case String s: System.out.println("text " + s);
          default: System.out.println("other " + value);
        }
      } catch (NullPointerException e) {
        System.out.println("null");
      }
    }
    List<String> list = new ArrayList<>(List.of("a", "b"));
    list.addFirst(list.getLast());
    System.out.println(list.reversed() + list.removeLast());
  }
}
