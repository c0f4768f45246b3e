import java.util.*;
import java.util.function.*;
import org.tensorflow.proto.*;

public class MorePatterns {
  sealed interface Result<T> permits Ok, Failed {}
  record Ok<T>(T value) implements Result<T> {}
  record Failed<T>(String why, int code) implements Result<T> {}
  record Span(long start, float weight, char mark) {}
  record Loud(int n) {
    public int n() { System.out.print("<n>"); return n; }
  }
  record Empty() {}
  enum Level { LOW, MID, HIGH }
  static int calls;

  static Object next(Object o) { calls++; return o; }

  static String show(Result<Long> result) {
    return switch (result) {
      case Ok<Long>(Long value) when value == null -> "no value";
      case Ok<Long>(var value) -> "ok " + (value << 40) + " " + value.hashCode();
      case Failed<Long>(String why, int code) when code > 499 && !why.isEmpty() -> why.toUpperCase();
      case Failed<Long> failed -> failed.toString();
    };
  }

  static String kind(Object o) {
    return switch (next(o)) {
      case null -> "null";
      case Integer i when i > 9 || i < -9 -> "large " + i / 4;
      case Character c -> "char " + (c + 1);
      case Float f -> "float " + f;
      case Number n -> "number " + n.longValue();
      case String s when s.length() > 1 -> "text " + s.charAt(1);
      case int[] all when all.length > 0 -> "ints " + all[0];
      case List<?> list -> "list of " + list.size();
      case Span(long start, float weight, char mark) -> start * start + " " + weight / 3 + " " + (char) (mark + 1);
      case Ok<?>(Ok<?>(String inner)) -> "twice " + inner;
      case Ok<?>(Integer i) -> "int inside " + i;
      case Loud(int n) when n % 2 == 0 -> "even";
      case Empty() -> "empty";
      case NodeDef node when node.getInputCount() == 0 -> "source " + node.getName();
      case Level level when level.ordinal() > 0 -> "level " + level;
      default -> "other";
    };
  }

  static int word(String s) {
    return switch (s) {
      case "a", "b" -> 1;
      case String t when t.startsWith("c") -> 2;
      case null, default -> 0;
    };
  }

  static String number(Integer n) {
    switch (n) {
      case 1, 2: return "small";
      case Integer m when m < 0: return "below";
      case Integer m: return "above " + m;
    }
  }

  static String letter(Character c) { return switch (c) { case null -> "none"; case 'a', 'b' -> "early"; default -> "late"; }; }

  static String level(Level level) {
    String said = "";
    switch (level) {
      case null: said += "null ";
      case LOW: said += "low ";
      case MID: said += "mid "; break;
      case HIGH: said += "high ";
    }
    return said;
  }

  static String type(DataType type) { return switch (type) { case DT_FLOAT, DT_HALF -> "real"; case null -> "unset"; default -> type.name(); }; }

  static String middle(String s) {
    String said = "";
    switch (s) {
      case null: said += "null "; break;
      default: said += "default ";
      case "x": said += "x ";
    }
    return said;
  }

  static void attempt(Supplier<Object> action) {
    try {
      System.out.println(action.get());
    } catch (RuntimeException e) {
      System.out.println(e.getClass().getSimpleName() + " from " + e.getCause());
    }
  }

  public static void main(String[] args) {
    for (Result<Long> each : Arrays.<Result<Long>>asList(new Ok<>(null), new Ok<>(-1L), new Failed<>("gone", 500), new Failed<>("", 500), null))
      attempt(() -> show(each));
    for (Object each : Arrays.asList(null, -11, 3, 'a', 0.1f, 1L << 40, 2.5, "a", "ab", new int[] {4}, new int[0], new long[] {1}, List.of(1),
        new Span(1L << 33, 1f, 'y'), new Ok<>(new Ok<>("s")), new Ok<>(new Ok<>(null)), new Ok<>(1), new Ok<>(1L), new Loud(2), new Loud(1),
        new Empty(), NodeDef.newBuilder().setName("n").build(), Level.LOW, Level.HIGH))
      attempt(() -> kind(each));
    System.out.println(calls);
    for (String each : Arrays.asList("a", "b", "cd", "x", null)) attempt(() -> word(each) + middle(each));
    for (Integer each : Arrays.asList(2, -1, 1000, null)) attempt(() -> number(each));
    for (Character each : Arrays.asList('b', 'z', null)) attempt(() -> letter(each));
    for (Level each : Arrays.asList(null, Level.LOW, Level.MID, Level.HIGH)) attempt(() -> level(each));
    for (DataType each : Arrays.asList(null, DataType.DT_HALF, DataType.DT_INT8)) attempt(() -> type(each));
    List<Supplier<Object>> kept = new ArrayList<>();
    rows:
    for (Object each : List.of(1, "skip", new Span(2, 0, 'a'), 3, "stop", 4)) {
      switch (each) {
        case String s when s.equals("skip") -> { continue; }
        case String s -> { break rows; }
        case Integer i when i > 2 -> { if (i == 3) break; kept.add(() -> -i); }
        case Integer i -> kept.add(() -> i);
        case Span(var start, var weight, var mark) -> kept.add(() -> start + "" + weight + mark);
        default -> throw new AssertionError();
      }
      System.out.print(each + ";");
    }
    kept.forEach(MorePatterns::attempt);
    Object pair = new Ok<>(new Span(1, 2, 'c'));
    if (!(pair instanceof Ok<?>(Span(long start, float weight, char mark))) || start > 1) return;
    System.out.println(start + weight + mark);
  }
}
