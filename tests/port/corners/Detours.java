import java.util.*;
import java.util.function.*;

/** Jumps, loops and operands whose order must be kept, each in a form that is seldom written. */
public class Detours {
  static final int[] CELLS = {1, 2, 3};
  static final StringBuilder TRACE = new StringBuilder();
  static int counter;
  int first, second;
  Detours next;

  static int tick() { TRACE.append(++counter); return counter; }
  static String spread(int first, int... rest) { return first + Arrays.toString(rest); }
  static String all(Object... parts) { return Arrays.toString(parts); }
  static String maybe(boolean isThere) { return isThere ? "text" : null; }
  static void show(Supplier<Object> step) {
    try {
      System.out.print(step.get());
    } catch (RuntimeException e) {
      System.out.print(e.getClass().getSimpleName());
    }
    System.out.println(" " + TRACE);
    TRACE.setLength(0);
  }

  static String blocks(int n, List<Integer> xs) {
    StringBuilder said = new StringBuilder();
    search: {
      said.append('s');
      for (int x : xs) if (x == n) break search;
    }
    sides: {
      if (n > 1) {
        said.append('t');
      } else {
        said.append('e');
        break sides; // nothing more for small ones
        // and no more here
      }
      said.append('r');
    }
    switch (n) {
      case 1:
        for (int x : xs) if (x > 1) break; else said.append(x);
        break;
      case 2:
        said.append('2');
        break;
      default:
    }
    said.append(switch (n) {
      case 1 -> { for (int x : xs) for (int y : xs) if (x < y) yield x * y; yield 0; }
      default -> { try { yield 6 / n; } catch (ArithmeticException e) { yield -1; } finally { said.append('f'); } }
    });
    boolean stop = n == 2;
    outer:
    for (int x : xs) for (int y : xs) { if (stop) break outer; said.append(x + y); }
    done: {
      if (n > 0) { try { said.append('a'); } finally { if (n > 5) said.append('b'); break done; } }
      said.append('c');
    }
    tried: {
      if (n > 1) { try { break tried; } catch (RuntimeException e) { throw e; } }
      said.append('d');
    }
    return said.toString();
  }

  static String ranges(int n, long big, int[] values) {
    StringBuilder said = new StringBuilder();
    for (long i = 0; i > big; i--) said.append(i - 1);
    for (long i = Long.MAX_VALUE - 1; i <= big && said.length() < 50; i++) said.append(i / 2);
    for (long i = big; i <= big + 1L; i += 1L << 40) { said.append(i % 3); if (said.length() > 60) break; }
    for (long i = n; i < big % 9; i += 1000) said.append(i + 1);
    for (short i = 0; i < 2; i++) said.append(i / 2);
    for (int i = 2; i >= 0; i -= 2) said.append(i / 2);
    for (int i = values.length - 0; i > 5; i--) said.append(values[i]);
    for (int i = values.length - 1; i >= 0; i--) said.append(values[i]);
    int[] three = new int[3];
    for (int i = 0; i <= 2; i++) said.append(three[i]);
    int never, steps = 0;
    long far = 0;
    for (int i = 0; i < 4; i++) { steps++; far += 1; }
    said.append(steps / 2).append(far / 2).append(n % 2 != 0).append(n % 2.0 == 0).append(4.0 % 2 == 0);
    double scaled = (double) n / (double) 2f + 1 / (double) 4;
    float single = n;
    said.append(scaled).append(n + (double) steps).append(single > steps).append(Math.max(n, 0) < 1.5f).append(1e300 * 1e300 > big);
    if (n >= 1 || n <= -1) ; else said.append("zero");
    if (n >= 2) {} else said.append("low");
    int rest = values.length;
    rest %= 2;
    return said + " " + rest + (said.indexOf("zero") > -1) + (said.indexOf("zero") == -1) + ("" + "");
  }

  public static void main(String[] args) {
    for (int n = 0; n < 3; n++) System.out.println(blocks(n, List.of(1, 2)) + " " + ranges(n, n - 2, CELLS));
    System.out.println(ranges(3, Long.MAX_VALUE, new int[0]));
    Detours one = new Detours(), two = new Detours();
    one.next = two;
    show(() -> { one.first = one.second + 1; one.next.first = one.first + 2; two.first += 1; return one.first + " " + two.first; });
    show(() -> { CELLS[0] += tick(); new int[] {1}[0]++; CELLS[tick() % 2] += 1; int[] own = CELLS; own[counter++ % 2] *= 2; return Arrays.toString(own); });
    show(() -> { int[] rest = {counter}; return spread(tick(), rest) + spread(counter, counter = 9, tick()); });
    show(() -> all(all(new Object[] {counter}), switch (tick() % 2) { case 0 -> "even"; default -> throw new IllegalStateException(); }));
    show(() -> all(counter, switch (counter % 2) { case 0 -> "even"; default -> throw new IllegalStateException(); }));
    show(() -> { StringBuilder kept = new StringBuilder("a"); return all(((Supplier<String>) kept::toString).get(), CELLS[1] = tick(), (IntSupplier) () -> 1 == 2 ? 0 : 1).length() > 9; });
    show(() -> { int n = 0; boolean is = (n = tick()) > 0 && new Object() { boolean ask() { return true; } }.ask(); return is + " " + n; });
    show(() -> counter > 0 && ((BooleanSupplier) () -> { tick(); return true; }).getAsBoolean());
    show(() -> { StringBuilder kept = null; return counter < 0 && List.of("a").stream().anyMatch(kept.toString()::equals); });
    show(() -> { String text = maybe(false); return text.replace(text = "a", "" + tick()); });
    show(() -> { String text = maybe(counter < 0); return text.regionMatches(Integer.MAX_VALUE, "a", CELLS.length, tick()); });
    show(() -> { Map<String, Integer> none = counter < 0 ? new HashMap<>() : null; return none.merge("a", tick(), (a, b) -> a); });
    show(() -> { Optional<String> none = counter < 0 ? Optional.empty() : null; return none.map(x -> x + "!").orElse("" + tick()); });
    show(() -> { Object o = counter < 0 ? "a" : tick(); return o; });
    show(() -> one.lost(null));
    show(() -> { int[] none = counter > 0 ? new int[0] : CELLS; List<String> empty = counter > 0 ? List.of("a") : new ArrayList<>(); int[] bare = {}; return none.length + "" + empty + bare.length; });
    show(() -> { List<String> words = List.of("a", "bc"); String[] last = {""}; return words.stream().map(w -> last[0] = w).filter(w -> w.length() > 1).count() + last[0]; });
    show(() -> { List<String> words = List.of("a", "bc"); return words.stream().map(w -> w + "!").filter(w -> !w.isEmpty()).filter(w -> w.length() > 2).map(w -> words).count(); });
    show(() -> { List<String> words = List.of("a", "bc"); Function<String, Integer> size = String::length; return words.stream().map(size).toList() + "" + words.stream().filter(w -> w.length() > 1).map(w -> w + w).count(); });
    show(() -> { List<Long> sizes = List.of(-1L, 2L); List<Long> kept = sizes.stream().filter(s -> s < 0).collect(java.util.stream.Collectors.toList()); int sum = 0; for (long each : kept) sum += each; return sum; });
  }

  Object lost(Map<Object, Integer> given) {
    Map<Object, Integer> none = counter < 0 ? new HashMap<>() : null;
    return none.put(this, tick()) + none.put(CELLS, tick());
  }
}
