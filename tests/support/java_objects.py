"""Random Java programs about objects: aliases, boxes, nulls, interfaces and static initializers.

In a template, `$name` stands for one of that list's entries, which may have such words in turn.
"""

import re
from random import Random

WORDS = {
    "int": "0|1|2|(-1)|3|$ints.size()|$longs.size()|counter++|$shape.sides()|Early.N|Late.N",
    "index": "0|0|1|2|-1|$list.size() - 1",
    "long": "1L|(-1L)|4294967296L|(long) $int|field.getValue(0)",
    "text": '"a"|"b"|"1"|nothing()|names.get("k")|$shape.name()|"" + $object|String.valueOf($char)',
    "word": '"lambda"|null',
    "char": "'a'|'1'|\"ab\".charAt($index)",
    "box": "1|1L|true|1f|1.0|0.1f|(short) 1|(byte) 1|'a'|\"a\"|$long|$char|anyField($index)",
    "object": "$box|$box|$text|((Object) null)|$objects.get($index)|ints|longs|$shape|new Pair($box, $long)",
    "kept": "ints|alias|holder.ints|Collections.unmodifiableList(ints)",
    "ints": "$kept|$kept|$kept|ints.subList(0, ints.size())",
    "longs": "longs|field.getValueList()|batch.get(0)|same(longs)|same(field.getValueList())",
    "objects": "objects|same(objects)|Arrays.asList(array)|new ArrayList<Object>(set)",
    "list": "$ints|$longs|$objects",
    "set": "set|keys.keySet()",
    "shape": "Kind.SQUARE|Kind.ROUND|new Tri()|shapes.get($index)",
    "value": "$object|$list.contains($box)|$list.indexOf($object)|$list.equals($list)"
    "|$set.contains($box)|keys.get($box)|Objects.equals($box, $box)|$longs.hashCode()"
    "|Arrays.toString($longs.toArray())|Arrays.toString($objects.toArray(new Object[$index]))"
    "|$objects.stream().distinct().count()|$longs.stream().map(x -> x + 1).toList()"
    '|String.format("%s %x", $object, $long)|Optional.ofNullable($text).map(s -> s + 1).orElse($text)'
    '|names.compute("k", append)|names.merge("k", $text, String::concat)|names.put("k", $text)'
    "|String.join($text, $text, $text)|new StringBuilder().append($object).append($text)"
    "|describe($object)|describe(new String[0])|describe(new int[0])|$shape.label()|((Shape) () -> $word).label()|Broken.N"
    "|Broken.get()|Late.next()|(int) (Object) $box|(double) floats.get(0)|$text.equals($object)"
    '|$ints + " " + $ints.add($int) + $ints',
    "statement": "show($value);|show($value);|show($value);|$ints.add($int);|$longs.add($long);"
    "|$objects.add($object);|$set.add($box);|keys.merge($box, 1, Integer::sum);|$ints.remove($index);"
    "|$objects.set($index, $object);|alias = $kept;|holder.ints = $kept;|batch.add(0, $longs);"
    "|$list.clear();|array[$index] = $object;|Object[] view = texts; view[0] = $object;"
    "|for (int j = 0; j < $ints.size() && j < 9; j++) { $simple }"
    "|for (int i = 0; i < holder.size(); i++) { if (i > 5) break; $ints.add(i); }"
    "|for (Object each : $objects) { show(each); $simple }|if ($list.isEmpty()) { $statement }"
    "|try (Resource open = new Resource()) { $simple }|synchronized ($objects) { $simple }",
    "simple": "show($value);|$objects.remove((Object) $box);|$ints.add($int);",
}
FRAME = """
import java.util.*;
import java.util.function.*;
import java.util.stream.*;
import org.tensorflow.proto.*;

public class Fuzz {
  interface Shape {
    String name();
    default int sides() { return name().length(); }
    default String label() { return "a " + name(); }
  }
  enum Kind implements Shape { SQUARE, ROUND { public int sides() { return 0; } } }
  static class Tri implements Shape {
    public String name() { return null; }
    public String toString() { return name(); }
  }
  record Pair(Object first, long second) {}
  static class Holder { List<Integer> ints; int size() { return ints.size(); } }
  static class Resource implements AutoCloseable {
    public void close() { if (counter++ % 2 == 0) throw new IllegalStateException(); }
  }
  static class Early { static final int N = List.of(1, 2).get(1); }
  static class Late {
    static int N = counter + 5;
    static { System.out.println("late"); }
    static int next() { return N++; }
  }
  static class Broken {
    static final int N = Integer.parseInt("x");
    static int get() { return 1; }
  }
  static int counter;

  static String nothing() { return null; }
  static <T> List<T> same(List<T> list) { return list; }
  static void show(Object value) { System.out.println("" + value); }
  static Object anyField(int index) {
    var holders = List.of(
        AttrValue.newBuilder().setI(1), AttrValue.newBuilder().setB(true), AttrValue.newBuilder().setF(1));
    return holders.get(index).build().getAllFields().values().iterator().next();
  }
  static String describe(Object value) {
    if (value instanceof Object[] || value instanceof int[]) return value.getClass().getSimpleName();
    return value instanceof Number || value instanceof Character ? value.getClass().getName() : "other";
  }
METHODS
  public static void main(String[] args) { CALLS }
}
"""
START = """
    List<Integer> ints = new ArrayList<>(List.of(1, 2)), alias = ints;
    Holder holder = new Holder();
    holder.ints = new LinkedList<>(ints);
    Int64List field = Int64List.newBuilder().addValue(-1).addValue(1).build();
    List<Long> longs = field.getValueList().stream().collect(Collectors.toList());
    List<List<Long>> batch = new ArrayList<>(List.of(longs));
    List<Float> floats = new ArrayList<>(List.of(0.1f));
    List<Object> objects = new ArrayList<>(List.of(1, 1L));
    Set<Object> set = new LinkedHashSet<>(objects);
    Map<Object, Integer> keys = new HashMap<>();
    Map<String, String> names = new TreeMap<>();
    BiFunction<String, String, String> append = (key, old) -> old + key;
    List<Shape> shapes = Arrays.asList(Kind.ROUND, null);
    Object[] array = {'a', "a"};
    String[] texts = {"a"};
"""
END = "show(Arrays.asList(ints, longs, objects, set, keys, names, Arrays.asList(array)));"


def expanded(template, rng, words=WORDS, depth=0):
    def pick(word):
        choices = re.split(r"(?<![|])\|(?![|])", words[word[1]])
        return expanded(rng.choice(choices[:3] if depth > 4 else choices), rng, words, depth + 1)

    text = re.sub(r"\$([a-z]+)", pick, template)
    return (
        f"({text})"
        if depth > 1 and " + " in template and not template.endswith(("}", ";"))
        else text
    )


def method(name, rng, statements):
    guarded = (
        f"try {{ {expanded('$statement', rng)} }} catch (Throwable e) {{ show(kindOf(e)); }}"
        for _ in range(statements)
    )
    return "\n".join([f"static void {name}() {{{START}", *guarded, END, "}"])


def program(seed, count):
    rng = Random(seed)
    methods = [method(f"m{index}", rng, 20) for index in range(count)]
    kind_of = """static String kindOf(Throwable e) {
        return e instanceof IndexOutOfBoundsException ? "index" : e.getClass().getName(); }"""
    calls = " ".join(f"m{index}();" for index in range(count))
    return FRAME.replace("METHODS", "\n".join([kind_of, *methods])).replace("CALLS", calls)
