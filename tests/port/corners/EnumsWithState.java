import java.util.*;

public class EnumsWithState {
  enum Color {
    RED("Red", 7), BLUE("Blue", 8);
    private final String name;
    private final int value, ordinal, number;
    Color(String name, int value) { this.name = name; this.value = value; ordinal = -value; number = 2 * value; }
    String text() { return name + value + ordinal + number; }
  }

  enum Shape {
    ROUND("Round") { String text() { return name + value; } };
    public final String name;
    public final int value = 3;
    Shape(String name) { this.name = name; }
    abstract String text();
  }

  enum Registry { INSTANCE; final List<String> names = new ArrayList<>(); }
  enum Counter { INSTANCE; int count; public String toString() { return "c" + count; } }
  enum Holder { ONE; final Counter counter = Counter.INSTANCE; }
  static class Plugin { static { Registry.INSTANCE.names.add("plugin"); } static void load() {} }
  static class First { static final int ID = ++Holder.ONE.counter.count; }
  static class Second { static final int ID = ++Holder.ONE.counter.count; }

  enum Day { MON, TUE, WED, THU }

  static String kind(String x) { return "text"; }
  static String kind(Enum<?> x) { return "enum"; }

  static void changedWhileRead() {
    EnumSet<Day> days = EnumSet.of(Day.MON, Day.TUE);
    for (Day day : days) { System.out.print(day + " "); days.remove(Day.TUE); days.add(Day.THU); }
    Map<Day, Integer> hours = new EnumMap<>(Map.of(Day.MON, 1, Day.TUE, 2));
    for (Day day : hours.keySet()) { System.out.print(day + " "); hours.remove(Day.TUE); hours.put(Day.WED, 3); }
    for (Iterator<Day> it = days.iterator(); it.hasNext(); ) if (it.next() == Day.MON) { days.add(Day.WED); it.remove(); }
    for (Iterator<Integer> it = hours.values().iterator(); it.hasNext(); ) if (it.next() < 4) { hours.put(Day.THU, 4); it.remove(); }
    System.out.println(days + " " + hours);
    try { days.iterator().remove(); } catch (IllegalStateException e) { System.out.println("too early"); }
  }

  public static void main(String[] args) {
    System.out.println(Color.RED + Color.RED.name() + Color.valueOf("BLUE").text() + Color.BLUE.ordinal());
    System.out.println(Shape.ROUND + Shape.ROUND.name + Shape.valueOf("ROUND").text());
    System.out.println(Registry.INSTANCE.names);
    Plugin.load();
    System.out.println(Registry.INSTANCE.names + " " + Second.ID + First.ID);
    System.out.println(kind("a") + kind(Day.MON) + kind(Shape.ROUND));
    changedWhileRead();
  }
}
