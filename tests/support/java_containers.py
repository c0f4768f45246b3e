"""Random Java programs about what may become Python's own: containers, overloads and accessors.

One use can keep a container Java's, so each case is a small class with few statements.
"""

from random import Random

from .java_objects import expanded

WORDS = {
    "int": "0|1|2|(-1)|7|2147483647|$list.size()|$list.get($index)|row[$index]|tick()",
    "index": "0|0|1|2|-1|$list.size() - 1",
    "text": '"a"|"b"|"ab"|""|none()|words.get($index)',
    "long": "1L|(-1L)|4294967296L",
    "list": "list|list|alias|kept|getKept()|same(list)|fixed|groups.get($text)",
    "place": "alias|kept",
    "made": "new ArrayList<>()|new ArrayList<>($list)|List.of($int, $int)|Arrays.asList($int, 3)|$list"
    "|new LinkedList<>($list)|Collections.emptyList()|$list.stream().filter(it -> it > 0).toList()"
    "|$list.stream().map(it -> it * 2).collect(Collectors.toList())|new ArrayList<>($map.values())"
    "|(tick() % 2 == 0 ? $list : null)",
    "map": "hashed|linked|linked",
    "value": "$int|$list|$list.isEmpty()|$list.contains($int)|$list.equals($list)|$list.toString()"
    '|"" + $list|$list.hashCode()|$list.indexOf($int)|$map.get($text)|$map.containsKey($text)'
    "|$map.getOrDefault($text, 5)|$map.remove($text)|$map.size()|linked|$map.keySet()|$map.equals($map)"
    "|seen.contains($text)|seen.size()|seen.add($text)|new TreeSet<>(seen)|longs|longs.contains($long)"
    '|String.join("-", words)|words.stream().map(w -> w + "!").collect(Collectors.joining(","))'
    "|$list.stream().mapToInt(it -> it).sum()|$list.stream().anyMatch(it -> it > 1)|groups"
    "|$list.stream().filter(it -> it < 2).count()|Arrays.toString(row)|row.length|total($int, $int)"
    "|total(row)|pick($any)|pick($int, $text)|new Point($int)|new Point($int, $text).getName()"
    "|new Point($int).equals(new Point($int))|point.getX()|$test|$test|$test",
    "test": "$text.isEmpty()|$text.length() > 0|$text.length() == 0|$text.equals($text)"
    '|"a".equals($text)|$text.indexOf("b") != -1|$text.indexOf(\'a\') < 0|$list.size() > 0'
    "|$list.size() == 0|words.get(0) != null && words.get(0).length() >= 1",
    "any": "$int|$text|$long|true|'c'|1.5|point|$list|row|(Object) $text",
    "shown": 'show("" + ($value));|System.out.println($value);',
    "statement": "$shown|$shown|$shown|$shown|$change|$change|$change|$change"
    "|$place = $made;|setKept($made);|if ($test) { $change }|for (int x : $list) { show(x); $rare }"
    "|for (int i = 0; i < $list.size() && i < 9; i++) { show($list.get(i)); $rare }"
    "|for (int i = 0; i < list.size(); i++) show(list.get(i));|for (int i = 0; i < row.length; i++) row[i] += i;"
    "|for (var each : $map.entrySet()) { show(each.getKey() + each.getValue()); $rare }"
    "|for (String key : $map.keySet()) { show(key); $rare }|$map.forEach((k, v) -> show(k + v));"
    "|for (List<Integer> each : groups.values()) { each.add(4); show(each.size()); }"
    "|int at = $int; if (at < $int) at++; show(at);|int at = $int; while (at > 2147483640 && at < $int) at += 1; show(at);"
    "|int at = $int; if (at > 0) { at--; at++; at++; } show(at);|int at = $int; if (at >= 0 && at < row.length) show(row[at] + at + 1);",
    "rare": ";|;|;|$change",
    "change": "$list.add($int);|$list.add(0, $int);|$list.addAll($list);|$list.set($index, $int);|$list.clear();"
    "|$list.remove($index);|$list.sort(null);|Collections.reverse($list);|grow($list);|$map.put($text, $int);"
    "|$map.putIfAbsent($text, $int);|$map.merge($text, $int, Integer::sum);|$map.merge($text + tick(), 1, (a, b) -> a + b);|$map.putAll($map);|$map.remove($text);"
    "|seen.add($text);|seen.remove($text);|seen.addAll(words);|words.add($text);|longs.add($long);"
    "|groups.computeIfAbsent($text, k -> new ArrayList<>()).add($int);|groups.put($text, $made);"
    "|row[$index] = $int;|point.setX($int);",
}
FRAME = """
import java.util.*;
import java.util.stream.*;

public class Fuzz {
  static int ticks;
  static int tick() { return ticks++ % 3; }
  static String none() { return null; }
  static void show(String text) { System.out.println(text); }
  static void show(long number) { System.out.println(number); }
  static void show(boolean truth) { System.out.println(truth); }
  static void show(Throwable e) {
    show(e instanceof IndexOutOfBoundsException ? "index" : e.getClass().getName());
  }
  public static final class Point {
    private int x;
    private final String name;
    public Point(int x) { this(x, "none"); }
    public Point(int x, String name) { this.x = x; this.name = name; }
    public int getX() { return x; }
    public void setX(int x) { this.x = x; }
    public String getName() { return name; }
    public String toString() { return name + x; }
    public boolean equals(Object other) { return other instanceof Point && ((Point) other).x == x; }
    public int hashCode() { return x; }
  }
CASES
  public static void main(String[] args) { CALLS }
}
"""
CASE = """
  static class NAME {
    private List<Integer> kept = new ArrayList<>();
    List<Integer> getKept() { return kept; }
    void setKept(List<Integer> kept) { this.kept = kept; }
    static List<Integer> same(List<Integer> list) { return list; }
    static void grow(List<Integer> list) { list.add(9); }
    static int total(int... parts) { int sum = 0; for (int part : parts) sum += part; return sum; }
OVERLOADS
    static String pick(Object any) { return "object"; }
    static String pick(int number, String text) { return text + number; }
    void run() {
      List<Integer> list = new ArrayList<>(List.of(3, 1)), alias = list, fixed = List.of(5, 6);
      List<String> words = new ArrayList<>(List.of("b", "a"));
      List<Long> longs = new ArrayList<>();
      Map<String, Integer> hashed = new HashMap<>(), linked = new LinkedHashMap<>();
      hashed.put("b", 1); hashed.put("a", 2); linked.put("b", 1); linked.put("a", 2);
      Map<String, List<Integer>> groups = new LinkedHashMap<>();
      Set<String> seen = new HashSet<>();
      int[] row = {4, 5};
      Point point = new Point(1);
STATEMENTS
      show(list.size() + " " + kept.size() + " " + hashed.get("a") + linked + seen.size() + row[0] + point);
    }
  }
"""
OVERLOADED = [
    "int",
    "long",
    "double",
    "boolean",
    "char",
    "String",
    "Point",
    "List<Integer>",
    "int[]",
]


def case(name, rng):
    statements = (expanded("$statement", rng, WORDS) for _ in range(5))
    guarded = (f"try {{ {each} }} catch (RuntimeException e) {{ show(e); }}" for each in statements)
    overloads = (
        f'static String pick({x} x) {{ return "{x}"; }}' for x in rng.sample(OVERLOADED, 3)
    )
    text = CASE.replace("NAME", name).replace("OVERLOADS", "\n".join(overloads))
    return text.replace("STATEMENTS", "\n".join(guarded))


def program(seed, count):
    rng, names = Random(seed), [f"Case{index}" for index in range(count)]
    calls = (f"try {{ new {x}().run(); }} catch (RuntimeException e) {{ show(e); }}" for x in names)
    cases = "".join(case(name, rng) for name in names)
    return FRAME.replace("CASES", cases).replace("CALLS", "\n".join(calls))
