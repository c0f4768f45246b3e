import com.google.protobuf.ByteString;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.stream.*;

/** Forms for which the translator has a rule, and which few programs have. */
public class RareForms {
  enum Odd { name, _hidden_, __both__, None, ordinary; static final Odd FIRST = values()[0]; }
  static final int ROWS = 2;
  static final int[][] GRID = new int[ROWS][ROWS + 1];
  static final List<Long> LIMITS = List.of(1L, (long) ROWS, Long.MAX_VALUE);
  static final double NOTHING = 0.0 / 0, ENDLESS = -1.0 / 0;
  static int early = late() + 1, later = 5;
  static int late() { return later; }

  final List<String> names = new ArrayList<>(List.of("x", "y"));
  String[] all() { return names.toArray(new String[names.size()]); }

  static <T> T either(boolean first, T a, T b) { return first ? a : b; }

  static void texts() {
    char[] units = {'h', 'i'};
    float tenth = 0.1f;
    Object boxed = tenth;
    StringBuilder page = new StringBuilder().append(units).append((Object) 7L).append(tenth).append(boxed);
    page.append(String.class).append(List.of(1, 2)).append((Object) 'c').insert(0, 2.5f);
    System.out.println(page + String.valueOf(units) + String.valueOf((Object) null) + ("" + ""));
    System.out.println(page + "|" + tenth + page.reverse().length() + tenth);
    System.out.println(NOTHING + " " + ENDLESS + " " + 0x7f + " " + 0b11 + " " + 017 + " " + 1_000L);
    System.out.println(ByteString.copyFrom("é\ud800".getBytes(StandardCharsets.UTF_8)).size());
  }

  static void bytes() {
    ByteBuffer buffer = ByteBuffer.wrap(new byte[] {1, -2, 3, 4});
    ByteString start = ByteString.copyFrom(buffer, 2), rest = ByteString.copyFrom(buffer);
    int sum = 0;
    for (byte each : start) sum = sum * 10 + each;
    for (int each : rest) sum = sum * 10 + each;
    System.out.println(sum + " " + buffer.remaining() + " " + start.asReadOnlyByteBuffer().get(1));
    System.out.println(start.toByteArray().length + " " + ByteString.copyFrom(rest.toByteArray()).equals(rest));
  }

  static void containers(List<String> words) {
    Set<String> fixed = Set.of("a", "b"), none = Set.of(), grown = new HashSet<>(List.of("a"));
    grown.add("c");
    for (String word : words) System.out.print(fixed.contains(word) + "" + none.contains(word) + grown.contains(word));
    System.out.println(words.stream().map(x -> x + x).filter(x -> x.length() > 2).filter(x -> !x.isBlank()).collect(Collectors.toList()));
    System.out.println(words.stream().mapToInt(String::length).map(n -> n * n).sum() + " " + words.stream().filter(x -> x.isEmpty()).count());
    System.out.println(words.stream().noneMatch(String::isEmpty) + " " + words.stream().map(String::trim).allMatch(x -> x.length() < 3));
    System.out.println(words.stream().collect(Collectors.joining("+")) + (words.size() > -1) + (0 == words.size()) + (words.size() < 1));
    Map<String, List<String>> groups = new LinkedHashMap<>();
    groups.put("k", new ArrayList<>());
    groups.getOrDefault("k", new ArrayList<>()).add("v");
    groups.getOrDefault("other", new ArrayList<>()).add("lost");
    System.out.println(groups + " " + (either(true, 1, 2) + either(false, 3L, 4L)));
    TreeMap<String, Integer> sorted = new TreeMap<>(Comparator.nullsFirst(Comparator.<String>naturalOrder()));
    sorted.put(null, 1);
    System.out.println(sorted.get(null) + " " + sorted.containsKey(null) + sorted.replace(null, 2) + sorted.remove(null) + sorted);
  }

  public static void main(String[] args) {
    texts();
    bytes();
    containers(List.of("a", "bb", "c", "  "));
    System.out.println(Arrays.toString(Odd.values()) + Odd.valueOf("_hidden_").ordinal() + Odd.FIRST + Odd.None.name());
    GRID[1][2]++;
    System.out.println(Arrays.deepToString(GRID) + LIMITS + early + later + new RareForms().all().length);
    boolean holds = !true || args.length == 0 ? true : false;
    if (holds) { } else { }
    System.out.println(holds);
  }
}
