import java.util.*;
import org.tensorflow.proto.*;

/** Loops that look like a `range`, and sums that look as if they cannot overflow. */
public class LoopBounds {
  int limit = 4;
  final List<String> names = new ArrayList<>(List.of("a", "b"));
  final List<String> others = new ArrayList<>(List.of("c"));
  LoopBounds next;

  void fields() {
    for (int i = 0; i < limit; i++) System.out.print(i);
    for (int i = 0; i < limit; i++) { limit--; System.out.print(i); }
    int sum = 0;
    for (int i = 0; i < limit; i++) sum += i;
    System.out.println(" " + sum);
  }

  static void calls(String text, List<String> given, int[] counts) {
    for (int i = 0; i < Math.min(2, text.length()); i++) given.add("t" + i);
    for (int i = 0; i < given.size(); i++) counts[0] += i;
    List<String> fresh = new LinkedList<>(), second = new LinkedList<>();
    for (int i = 0; i < given.size(); i++) fresh.add(given.get(i));
    for (int i = 0; i < fresh.size(); i++) second.add(fresh.get(i));
    for (int i = 0; i < given.size(); i++) fresh.forEach(x -> given.remove(x));
    List<String> alias = fresh;
    for (int i = 0; i < alias.size() && i < 9; i++) fresh.add("x");
    System.out.println(counts[0] + " " + given + fresh + second);
  }

  static void reassigned(List<String> given) {
    List<String> made = new LinkedList<>();
    made.add("a");
    made.add("b");
    made.add("c");
    given = made;
    for (int i = 0; i < given.size(); i++) made.remove(0);
    System.out.println(made);
  }

  static void builders() {
    NodeDef.Builder node = NodeDef.newBuilder().addInput("a").addInput("b").addInput("c");
    for (int i = 0; i < node.getInputCount(); i++) NodeDef.newBuilder().setName("n").addInput("x");
    for (int i = 0; i < node.getInputCount(); i++) node.setName("n" + i).clearInput();
    StringBuilder text = new StringBuilder("abcd");
    for (int i = 0; i < text.length(); i++) text.append("").setLength(text.length() - 1);
    System.out.println(node.getName() + text);
  }

  static void shapes(int n, long big) {
    int other = 0;
    for (int i = 0; other < 3; i++) other += 2;
    for (int i = 0; i < 3; other++) { System.out.print(other); i += 2; }
    for (byte b = 125; b > 0; b++) System.out.print(b + ",");
    for (int i = 0; i < 9; i++) { i += 3; System.out.print(i); }
    for (int i = 1; i < 12 - i; i++) System.out.print(i);
    for (int i = Integer.MIN_VALUE + 1; i < 0; i--) System.out.print(" " + i);
    for (int i = n; i >= n - 2; i--) System.out.print(" " + i);
    for (int i = n; i <= n + 4; i += 2) System.out.print(" " + i);
    for (int i = n; i < Integer.MAX_VALUE - 1; i += 1 << 29) { if (i < 0) break; System.out.print(" " + i); }
    for (int i = -n; i > Integer.MIN_VALUE + n; i -= 1 << 30) { if (i > 0) break; System.out.print(" " + i); }
    for (long at = 0; at < big; at += 1L << 62) { System.out.print(" " + at); if (at < 0) break; }
    for (long at = 2; at <= big; at++) if (at > 3) break; else System.out.print(" " + at);
    for (long at = 0; at > -big; at--) if (at < -1) break; else System.out.print(" " + (at - 1));
    int last = 0;
    for (int i = 5; i > 0; i--) { last = i; break; }
    for (int i = 0; i < 3; i++) { if (i == 0) continue; last += i; i++; return; }
    System.out.println(last);
  }

  static final char MARK = 'z';

  static void counters(int[] values) {
    long down = 0;
    short small = 32766;
    for (int each : values) { down--; small++; }
    int grows = 1 << 30;
    while (grows < grows + 1) grows += 1 << 29 == 0 ? 0 : Integer.MAX_VALUE - grows;
    System.out.println(down - 1 + " " + small + " " + (grows + 1) + " " + MARK * 100_000_000);
  }

  void indexes(int at, int other) {
    List<String> local = new ArrayList<>(List.of("p", "q"));
    if (local.size() > 1) local.set(1, local.get(0) + local.get(1));
    if (local.size() <= 0 || others.size() < 1) return;
    System.out.print(local);
    if (at >= 0 && names.size() > at) System.out.print(names.get(at));
    if (at >= 0 && next.names.size() > at) System.out.print(next.names.get(at));
    try {
      if (at >= 0 && names.size() > at) System.out.print(others.get(at));
    } catch (IndexOutOfBoundsException e) {
      System.out.print(e.getMessage());
    }
    try {
      if (at >= 0 && names.size() > at) System.out.print(next.names.get(other));
    } catch (IndexOutOfBoundsException e) {
      System.out.print(e.getMessage());
    }
    try {
      if (other >= 0 && names.size() < other) System.out.print(names.get(other));
    } catch (IndexOutOfBoundsException e) {
      System.out.println(e.getMessage());
    }
  }

  static void arithmetic(int a, long b, int zero, double real) {
    System.out.println((float) 1e300 + " " + (b < 9007199254740993.0) + (b == real) + (real % 2 == 0) + ((float) a == (float) b));
    System.out.println(Int64List.newBuilder().addValue(a).getValue(0) + " " + FloatList.newBuilder().addValue(a + 2).addValue(16777217).getValueList());
    try {
      System.out.println(a % zero == 0);
    } catch (ArithmeticException e) {
      System.out.println(e.getMessage());
    }
  }

  public static void main(String[] args) {
    LoopBounds bounds = new LoopBounds();
    bounds.next = new LoopBounds();
    bounds.fields();
    calls("abc", new LinkedList<>(List.of("g")), new int[1]);
    reassigned(null);
    builders();
    shapes(7, Long.MAX_VALUE);
    counters(new int[3]);
    bounds.indexes(1, 5);
    arithmetic(16777217, 9007199254740993L, 0, 9007199254740992.0);
  }
}
