import java.io.Serializable;
import java.util.*;
import java.util.function.*;

/** What can stand in a class's body, and which classes become modules, dataclasses and attributes. */
public class StaticForms {
  interface Rule { int of(int n); }
  static class Rules {
    static int base = 2;
    static final IntUnaryOperator SHORT = n -> n + 1;
    static final Object TYPE = String.class, TEXT = (Object) "a";
    static final int[] SIZES = {1 + 2, -3};
    static final List<Integer> FIXED = List.of(1 + 2, 4);
  }
  static class Longer { static final IntUnaryOperator RULE = n -> { int twice = 2 * n; return twice + 1; }; }
  static class Throwing { static final IntUnaryOperator RULE = n -> { throw new IllegalStateException(); }; }
  static class Own { static final Rule RULE = n -> n * 3; }
  static class Keeping { static final Supplier<String> RULE = new StringBuilder("kept")::toString; }
  static class Assigning { static int last; static final IntUnaryOperator RULE = n -> last = n; }
  static class Parsed { static final List<Integer> ALL = List.of(Integer.parseInt("7")); static final Optional<String> ONE = Optional.of(String.valueOf(1)); }
  static class Looped { static final int[] ALL = new int[2]; static { int at = 1; ALL[at] = 5; } }
  static class Listed { static final List<Object> ALL = new ArrayList<>(); static { ALL.add((IntUnaryOperator) n -> n); } }
  enum Plain { A; final int limit = Integer.MAX_VALUE; }
  enum Talking { A; Talking() { System.out.println("talking"); } }
  static class Quiet { static { say("quiet"); } }
  static class Quieter extends Quiet {}
  interface Holder { List<String> NAMES = List.of("n" + say("holder")); }

  public static final class Widened { private final long size; public Widened(int size) { this.size = size; } public long getSize() { return size; } }
  public static final class Doubled { final int low, high; public Doubled(int both) { this.low = both; this.high = both; } }
  public static final class Comparing implements Comparable<Comparing> {
    final int rank;
    public Comparing(int rank) { this.rank = rank; }
    public int compareTo(Comparing other) { return rank - other.rank; }
  }
  public static class Accessors {
    private int count, other;
    private long total;
    private static int shared;
    public long getCount() { return count; }
    public void setTotal(int total) { this.total = total; }
    public long getTotal() { return total; }
    public int getOther() { return other; }
    public void setOther(int ignored) { this.other = count; }
    public int getShared() { return shared; }
    public class Inside { public int getCount() { return count; } }
  }
  static class Early {
    static final int LIMIT = 3;
    static int seen = Early.LIMIT + Early.later;
    static int later = 4;
    int size, copy;
    Early(Early other) { if (other != null) other.size = 1; copy = size; size = 2; }
  }

  static int say(String text) { System.out.println(text); return 1; }

  public static void main(String[] args) {
    say(Rules.SHORT.applyAsInt(Rules.base) + " " + Rules.TYPE + Rules.TEXT + Rules.SIZES[1] + Rules.FIXED + Longer.RULE.applyAsInt(2) + Own.RULE.of(2));
    say(Keeping.RULE.get() + Assigning.RULE.applyAsInt(3) + Assigning.last + Parsed.ALL + Parsed.ONE + Looped.ALL[1] + Listed.ALL.size() + (Throwing.RULE != null));
    say(Plain.A.limit + " " + Talking.A + (new Quieter() != null) + Holder.NAMES);
    Accessors accessors = new Accessors();
    accessors.setTotal(2);
    accessors.setOther(9);
    say(new Widened(1).getSize() + " " + new Doubled(2).high + new Comparing(1).compareTo(new Comparing(3)) + accessors.getCount() + accessors.getTotal()
        + accessors.getOther() + accessors.getShared() + accessors.new Inside().getCount() + Early.seen + new Early(new Early(null)).copy);
    say(Tools.twice(2) + " " + new Counter().count + Mixed.half(4) + Kinds.values().length + Limits.HIGHEST + (new Blank() != null) + new Nesting.Second().size());
    say(First.NAMES + " " + Second.NAMES + First.TYPE.getSimpleName() + new Launcher().main(new String[0]) + Launcher.main(1));
  }
}

final class Tools implements Serializable { static int twice(int n) { return 2 * n; } }
class Counter { int count; }
class Mixed { int unused; static int half(int n) { return n / 2; } }
enum Kinds { ONE }
interface Limits { int HIGHEST = 9; }
class Blank {}
class Nesting { static int size() { return 1; } static class Second extends Third {} static class Third { int size() { return Nesting.size(); } } }
class First { static final Class<?> TYPE = Second.class; static final List<String> NAMES = List.of("first" + Second.size()); static int size() { return 1; } }
class Second { static final List<String> NAMES = new ArrayList<>(); static { NAMES.add("second" + First.size()); } static int size() { return 2; } }
class Launcher { int main(String[] args) { return 1; } static int main(int n) { return n; } }
