"""Each operand in turn prints, throws or is null. Live Java says what happens first."""

import re
from itertools import count

import pytest
from support.porting import outputs, translated

# `<x>` is an operand whose usual value is `x`.
STATEMENTS = """
    <ints>[<0>] = <1>;
    <ints>[<0>] += <1>;
    <texts>[<0>] = <text>;
    <cell>.count = <1>;
    <cell>.next.count = <1>;
    <cell>.count += <1>;
    <cell>.ints[<0>] = <1>;
    <cell>.setLabel(<text>);
    out = <cell>.sum(<0>, <1>);
    out = <cell>.next.sum(<0>, <1>);
    out = <cell>.equals(<other>);
    out = <cell>.new Inner(<1>).value;
    out = <ints>[<0>];
    out = <ints>[<0>] = <1>;
    out = <ints>[<0>] + ints[<0>]++;
    out = <ints>[0] + switch (<0>) { case 0 -> { int x = ints[<0>]; yield x * x; } default -> 7; };
    out = new int[<1>][<0>].length;
    out = <boxed> + <boxed>;
    out = Cell.all(<text>, <text>);
    out = Cell.all(<texts>);
    out = Arrays.asList(<texts>);
    out = String.join(<text>, <texts>);
    out = <text>.formatted(<text>);
    <cell>.next.ints[<0>] += <1>;
    <cell>.next.count++;
    <map>.put(<text>, <1>);
    out = <map>.put(<text>, <1>);
    <map>.merge(<text>, <1>, Integer::sum);
    map.merge(<text>, <1>, Integer::sum);
    <map>.putIfAbsent(<text>, <1>);
    <map>.remove(<text>);
    out = <map>.containsKey(<text>);
    out = <map>.getOrDefault(<text>, <1>);
    <list>.add(<text>);
    <list>.add(<0>, <text>);
    <list>.set(<0>, <text>);
    <list>.addAll(<list>);
    out = <list>.get(<0>);
    out = <list>.contains(<text>);
    out = <list>.equals(<list>);
    out = <list>.toArray(new String[<0>]).length;
    out = <list>.stream().collect(java.util.stream.Collectors.joining(<text>));
    out = String.join(<text>, <list>);
    out = <text>.equals(<text>);
    out = <text>.compareTo(<text>);
    out = <text>.substring(<0>, <1>);
    out = <text>.replace(<text>, <text>);
    out = <text>.startsWith(<text>, <0>);
    out = <text>.concat(<text>);
    out = <other>.equals(<text>);
    out = <boxed>.equals(<boxed>);
    out = <boxed>.compareTo(<boxed>);
    out = <function>.apply(<text>);
    out = <page>.insert(<0>, <text>);
    out = Objects.requireNonNullElse(<text>, <text>);
    out = Arrays.copyOfRange(<ints>, <0>, <1>).length;
    out = Collections.frequency(<list>, <text>);
    out = String.format(<text>, <1>);
    out = Map.of(<text>, <1>);
    out = List.of(<text>, <text>);
    out = <node>.addInput(<text>).setInput(<0>, <text>).getInputCount();
""".strip().splitlines()
FRAME = """import java.util.*;
public class Order {
  static final int[] SAME = {0, 1};
  static int say(int which, int choice) { System.out.print(which + " "); return choice; }
  static class Cell {
    int count; Cell next; int[] ints = {4}; private String label;
    String getLabel() { return label; }
    void setLabel(String label) { this.label = label; }
    int sum(int a, int b) { return a + b + count; }
    static int all(String... texts) { return texts == null ? -1 : 1; }
    @Override public boolean equals(Object other) { return other == null; }
    @Override public int hashCode() { return 0; }
    class Inner { int value; Inner(int value) { this.value = value; } }
  }
  %s
  public static void main(String[] args) {
    for (int i = 0; i < 27; i++) { int a = i %% 3, b = i / 3 %% 3, c = i / 9; %s }
  }
}"""
VALUES = {
    "ints": "int[] ints = {5, 6};",
    "texts": 'String[] texts = {"s"};',
    "text": 'String text = "ab";',
    "boxed": "Integer boxed = 3;",
    "other": 'Object other = "ab";',
    "cell": "Cell cell = new Cell(); cell.next = c == 1 ? null : cell;",
    "map": "Map<String, Integer> map = new LinkedHashMap<>();",
    "list": 'List<String> list = new ArrayList<>(); list.add("e");',
    "function": 'java.util.function.Function<String, String> function = x -> x + "!";',
    "page": "StringBuilder page = new StringBuilder();",
    "node": "var node = org.tensorflow.proto.NodeDef.newBuilder();",
}
# Each gives 0 or 1, and for 2 throws an exception of its own.
CHOICES = ("SAME[a]", "(b / (2 - b))", 'Integer.parseInt(c == 2 ? "x" : "" + c)', "0")
MANNERS = {
    "quiet": lambda place: CHOICES[place],
    "loud": lambda place: f"say({place}, {CHOICES[place]})",
    "first quiet": lambda place: f"say({place}, {CHOICES[place]})" if place else CHOICES[place],
}


def method(number, statement, manner):
    places = count()

    def operand(found):
        odd = "9" if found[1].isdigit() else "null"
        return f"({manner(next(places))} == 1 ? {odd} : {found[1]})"

    names = [name for name in VALUES if re.search(rf"\b{name}\b", statement)]
    shown = {"ints": "ints[0]", "texts": "texts[0]", "cell": "cell.count", "function": "0"}
    state = "".join(f' + " " + {shown.get(name, name)}' for name in names if name != "node")
    return f"""static void m{number}(int a, int b, int c) {{
      {" ".join(VALUES[name] for name in names)} Object out = "";
      System.out.print("{statement.strip()} " + a + b + c + ": ");
      try {{ {re.sub(r"<([a-z01]+)>", operand, statement)} }}
      catch (IndexOutOfBoundsException e) {{ out = "index"; }}
      catch (ArithmeticException | IllegalArgumentException e) {{ out = e.getClass().getName(); }}
      System.out.println("" + out{state}); }}"""


@pytest.mark.parametrize("manner", MANNERS)
def test_operands_take_effect_in_javas_order(shim_java, tmp_path, manner):
    methods = [method(i, statement, MANNERS[manner]) for i, statement in enumerate(STATEMENTS)]
    # Through a function, so that the translator cannot tell who catches the null.
    calls = "".join(f"run(() -> m{i}(a, b, c));" for i in range(len(methods)))
    run = """static void run(Runnable task) {
      try { task.run(); } catch (NullPointerException e) { System.out.println("null"); } }"""
    ported = translated(tmp_path, {"Order": FRAME % ("\n".join([*methods, run]), calls)})
    assert ported.translation.failures == []
    java, ours = (text.splitlines() for text in outputs(ported, tmp_path, "Order"))
    assert [pair for pair in zip(java, ours, strict=True) if pair[0] != pair[1]] == []
    assert len(java) == 27 * len(STATEMENTS)
