"""Each way to make a container, with each use. Java says what it does, whichever type it gets."""

import json
import re
from itertools import product

import pytest
from support import DATA
from support.porting import assert_as_committed, outputs, translated

ELEMENTS = {"String": ('"b"', '"a"'), "Long": ("-1L", "1L"), "Float": ("0.1f", "-0f")}
OF_ANY = [
    "show(c == null); show(null != c);",
    "show(c.contains(x)); show(c.isEmpty());",
    "show(c.contains(null));",
    "show(c.contains(maybe));",
    "show(c.contains(last = x));",
    "show(c.contains((Object) 1));",
    "show(c.add(y));",
    "c.add(y); c.addAll(List.of(x)); show(c.size());",
    "c.remove(x); show(c.size());",
    "c.clear(); show(c.size());",
    "for (T e : c) show(e);",
    "for (T e : c) c.clear();",
    "for (T e : c) if (e.equals(y)) c.remove(e);",
    "var it = c.iterator(); it.next(); c.remove(x); c.add(x); show(it.next());",
    "var it = c.iterator(); it.next(); c.clear(); it.remove();",
    "c.forEach(e -> c.remove(e));",
    "c.forEach(e -> show(e));",
    "c.forEach(e -> { if (e == null) return; show(e); });",
    'show("" + c); System.out.println(c); show(c.toString());',
    "show(c.stream().map(e -> e).toList());",
    "show(c.stream().iterator().hasNext());",
    "var later = c.stream(); show(later.count());",
    "show(new TreeSet<>(c));",
    "show(new LinkedList<>(c));",
    "show(Arrays.toString(c.toArray(new T[0])));",
    "show(c.hashCode());",
]
KINDS = {
    "List<T>": (
        [
            "new ArrayList<>(List.of(x, y))",
            "new LinkedList<>(List.of(x, y))",
            "List.of(x, y)",
            "Arrays.asList(x, y)",
        ],
        [
            *OF_ANY,
            "show(c.get(1));",
            "show(c.get(2));",
            "if (c.size() > 1) { c.set(1, x); show(c.get(1)); }",
            "c.set(2, x);",
            "c.add(0, y); show(c.size());",
            "c.add(3, y);",
            "c.sort(null); show(c.get(0));",
            "Collections.reverse(c); show(c.get(0));",
            "show(c.equals(List.of(x, y))); show(Objects.equals(List.of(y), c));",
            "show(c.equals(Set.of(x)));",
        ],
    ),
    "Set<T>": (
        [
            "new HashSet<>(List.of(x, y))",
            "new LinkedHashSet<>(List.of(x, y))",
            "new TreeSet<>(List.of(x, y))",
            "Set.of(x)",
        ],
        [*OF_ANY, "show(c.equals(Set.of(x)));", "show(c.equals(List.of(x)));"],
    ),
    "Map<T, Integer>": (
        [
            "new HashMap<>(Map.of(x, 1))",
            "new LinkedHashMap<>(Map.of(x, 1))",
            "new TreeMap<>(Map.of(x, 1))",
            "Map.of(x, 1)",
        ],
        [
            "show(c.get(x)); show(c.containsKey(y)); show(c.getOrDefault(y, 2));",
            "show(c.get(maybe));",
            "show(c.containsKey(maybe));",
            "show(c.getOrDefault(maybe, 2));",
            "show(c.put(y, 2));",
            "c.put(y, 2); c.putAll(Map.of(x, 3)); show(c.get(x));",
            "c.putIfAbsent(x, 2); c.putIfAbsent(y, 2); show(c.get(y));",
            "show(c.remove(x)); show(c.remove(y));",
            "c.merge(x, 2, Integer::sum); c.merge(y, 2, (p, q) -> p + q); show(c.get(x));",
            "c.merge(x, 2, (p, q) -> q + p); show(c.get(x));",
            "c.merge(x, 2, (p, q) -> p - q); show(c.get(x));",
            "c.merge(x, c.remove(x), Integer::sum); show(c.get(x));",
            "show(c.computeIfAbsent(y, k -> 5));",
            "for (T k : c.keySet()) show(k);",
            "for (int v : c.values()) show(v);",
            "for (var e : c.entrySet()) { show(e.getKey()); show(e.getValue()); }",
            "for (var e : c.entrySet()) show(e);",
            "for (var e : c.entrySet()) c.put(y, 1);",
            "c.forEach((k, v) -> c.put(y, 1));",
            "var it = c.values().iterator(); c.remove(x); c.put(x, 2); show(it.next());",
            "c.forEach((k, v) -> show(k));",
            "show(c.keySet().contains(x)); show(c.values().size());",
            "show(c.entrySet().size());",
            "c.keySet().clear(); show(c.size());",
            'show("" + c.keySet());',
            "show(c.keySet().equals(Set.of(x)));",
            "show(new TreeSet<>(c.keySet())); show(new TreeMap<>(c));",
            "show(c.keySet().stream().toList());",
            'show("" + c); show(c.equals(Map.of(x, 1)));',
        ],
    ),
}
PROGRAM = """import java.util.*;
public class A {{
  private static void show(Object value) {{ System.out.println(value); }}
  private static void attempt(Runnable step) {{
    try {{ step.run(); }}
    catch (IndexOutOfBoundsException e) {{ show("outside"); }}
    catch (RuntimeException e) {{ show(e.getClass().getName()); }}
  }}
  {}
  public static void main(String[] arguments) {{ {} }}
}}"""


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.partition("<")[0])
def test_each_making_with_each_use(shim_java, tmp_path, kind):
    makings, uses = KINDS[kind]
    cases, methods = list(product(uses, ELEMENTS, makings)), []
    for at, (use, element, making) in enumerate(cases):
        first, second = ELEMENTS[element]
        body = f"T x = {first}, y = {second}, maybe = null, last; {kind} c = {making}; {use}"
        body = re.sub(r"\bT\b", element, body)
        methods.append(f'private static void m{at}() {{ show("case {at}"); {body} }}')
    calls = " ".join(f"attempt(A::m{at});" for at in range(len(cases)))
    ported = translated(tmp_path, {"A": PROGRAM.format("\n".join(methods), calls)})
    assert ported.translation.failures == []
    java, python = (text.split("case ")[1:] for text in outputs(ported, tmp_path, "A"))
    assert [each for each in zip(cases, java, python, strict=True) if each[1] != each[2]] == []

    # Which of them become Python's own shows in a diff, as the rest of the output does.
    made = re.findall(r"(?m)^ +c(?::.*?)? = (.)", ported.translation.modules["A"])
    rows = dict.fromkeys(uses, "")
    for (use, _, making), start in zip(cases, made, strict=True):
        rows[use] += ("J" if start.isupper() else "p") + " " * (making == makings[-1])
    name = kind.partition("<")[0]
    assert_as_committed({name: json.dumps(rows, indent=1)}, DATA / "ported" / f"choicesOf{name}")
