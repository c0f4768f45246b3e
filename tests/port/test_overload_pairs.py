"""For any two types, a call goes to the overload that Java picks."""

from itertools import combinations

from support import DATA
from support.porting import assert_as_committed, outputs, translated

VALUES = {
    "boolean": ["true"],
    "char": ["'c'"],
    "int": ["1"],
    "long": ["1L"],
    "double": ["1.5"],
    "Float": ["1.5f", "null"],
    "String": ['"s"', "null"],
    "CharSequence": ['"s"', "new StringBuilder()"],
    "Appendable": ["new StringBuilder()", "new StringWriter()"],
    "Object": ["1", '"s"', "new Both()"],
    "Class<?>": ["String.class"],
    "byte[]": ["new byte[1]"],
    "int[]": ["new int[1]"],
    "ArrayList<String>": ["new ArrayList<String>()"],
    "Collection<String>": ["new ArrayList<String>()", "new HashSet<String>()"],
    "Iterable<String>": ["new ArrayList<String>()", "new Letters()"],
    "Deque<String>": ["new LinkedList<String>()"],
    "Runnable": ["() -> {}", "new Both()"],
    "Shape": ["new Both()", "new Shape() {}"],
    "Base": ["new Both()", "new Base()"],
    "Letters": ["new Letters()"],
    "Reader": ['new StringReader("")'],
}
PROGRAM = """import java.io.*;
import java.util.*;
public class A {{
  interface Shape {{}}
  static class Base {{}}
  static class Both extends Base implements Shape, Runnable {{ public void run() {{}} }}
  static class Letters implements Iterable<String> {{ public Iterator<String> iterator() {{ return null; }} }}
  {}
  public static void main(String[] arguments) {{ {} }}
}}"""


def test_each_pair(shim_java, tmp_path):
    methods, calls = [], []
    for at, pair in enumerate(combinations(VALUES, 2)):
        methods += [f'static String f{at}x({type} a) {{ return "{type}"; }}' for type in pair]
        made = (f"f{at}x(({type}) {value})" for type in pair for value in VALUES[type])
        calls.append(f"System.out.println(List.of({', '.join(made)}));")
    ported = translated(tmp_path, {"A": PROGRAM.format("\n".join(methods), "\n".join(calls))})
    java, python = outputs(ported, tmp_path, "A")
    assert python == java

    # Which pairs have one name shows in a diff, as the rest of the output does.
    names = {}
    for method in ported.translation.whole.program.methods:
        names.setdefault(method.name, set()).add(method.python)
    apart = {type: [] for type in VALUES}
    for at, (first, second) in enumerate(combinations(VALUES, 2)):
        apart[first] += [second] * (len(names[f"f{at}x"]) > 1)
    lines = "".join(f"    {type!r}: {others!r},\n" for type, others in apart.items())
    assert_as_committed({"apart": f"APART = {{\n{lines}}}\n"}, DATA / "ported" / "overloadPairs")
