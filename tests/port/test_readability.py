"""Pairs of Java and the Python that stands for it: plain where that is the same, else a helper."""

import pytest
from support.porting import translated

PAIRS = [
    ("for (int i = 0; i < xs.size(); i++) use(i);", "for i in range(len(xs)):"),
    ("for (int i = 0; i < xs.size(); i++) xs.remove(i);", "while i < len(xs):"),
    ("for (String x : xs) use(x);", "for x in xs:"),
    ("use(xs.size() / 2);", "use(len(xs) // 2)"),
    ("use(n / 2);", "use(div(n, 2))"),
    ("use(n * 31 + 7);", "use(int32(n * 31 + 7))"),
    ("use(n & 0xFF);", "use(n & 0xFF)"),
    ("if (n % 2 == 0) use(1);", "if n % 2 == 0:"),
    ('System.out.println("n is " + n + "!");', 'print(f"n is {n}!")'),
    ('if (xs.get(0).equals("a")) use(1);', 'if xs[0] == "a":'),
    ("if (g.toString().length() > 0) use(1);", "if g.toString():"),
    ('if (g.toString().indexOf("a") != -1) use(1);', 'if "a" in g.toString():'),
    ("if (n > 0) n--; use(n);", "n -= 1"),
    ("if (n >= 0) n++; use(n);", "n = int32(n + 1)"),
    ("if (n > 0) { n = xs.hashCode(); n--; }", "n = int32(n - 1)"),
    ('var all = List.of("a"); if (n >= 0 && n < all.size()) use(all.get(n));', "use(all_[n])"),
    ('var all = List.of("a"); if (n < all.size()) use(all.get(n));', "use(at(all_, n))"),
    (
        "var all = new ArrayList<>(xs); if (all.size() == 1) { all.clear(); use(all.get(0)); }",
        "at(all_, 0)",
    ),
    (
        'try (var in = new java.io.StringReader("")) { use(in.read()); }',
        'with StringReader("") as in_:',
    ),
    (
        'use(NodeDef.newBuilder().setName("a").addInput("b").build());',
        'use(NodeDef.newBuilder().setName("a").addInput("b").build())',
    ),
    ("use(g.getNodeList().stream().map(NodeDef::getName));", ".map(NodeDef.getName)"),
    ("switch (n) { case 1, 2 -> use(1); default -> use(2); }", "case 1 | 2:"),
    ("use(1); // why", "use(1)  # why"),
]
DECLARATIONS = [
    ("/** Says hello. */ static int hello(String[] names, float rate) { return 1; }", 'def hello(names: Sequence[str], rate: float) -> int:\n        """Says hello."""'),
    ("record Point(int x, int y) {}", "@dataclass(frozen=True, eq=False)\n    class Point(Record):\n        x: int\n        y: int"),
    ("enum Side { LEFT, RIGHT }", "class Side(SimpleEnum):\n        LEFT = auto()"),
]  # fmt: skip


@pytest.fixture(scope="module")
def text(tmp_path_factory):
    header = "(List<String> xs, int n, GraphDef g) throws Exception"
    methods = (f"static void m{i}{header} {{\n{java}\n}}" for i, (java, _) in enumerate(PAIRS))
    members = "\n".join([*methods, *dict(DECLARATIONS), "static void use(Object o) {}"])
    source = f"import java.util.*; import org.tensorflow.proto.*;\nclass Pairs {{\n{members}\n}}"
    return translated(tmp_path_factory.mktemp("pairs"), {"Pairs": source}).translation.modules[
        "Pairs"
    ]


def test_statements(shim_java, text):
    methods = text.split("    def m")[1:]
    assert [
        (java, method)
        for (java, python), method in zip(PAIRS, methods, strict=True)
        if python not in method
    ] == []


def test_declarations(shim_java, text):
    assert [java for java, python in DECLARATIONS if python not in text] == []
