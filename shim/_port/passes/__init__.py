"""The passes, in their order. Each says what it needs, what it leaves, and what it is for."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from ..analysis.facts import Facts
from ..model import nodes as n
from ..model.walking import bottom_up
from .absent import drop_absent
from .arithmetic import lower_arithmetic
from .assertions import lower_assertions
from .captures import bind_captures
from .classes import lower_classes
from .comprehensions import prepare_streams, write_comprehensions
from .conversions import make_conversions_explicit
from .emptiness import ask_for_emptiness
from .generics import check_generics
from .jumps import lower_jumps
from .lifting import lift
from .locals import annotate_locals
from .loops import inline_steps, lower_loops
from .members import lower_members
from .needless import drop_needless
from .nulls import guard_nulls
from .order import order_operands
from .overloads import lower_overloads
from .plain import choose_plain
from .redirection import keep_streams
from .signatures import attach_signatures
from .strings import lower_strings
from .switches import lower_switches
from .tests import lower_tests
from .tidying import tidied
from .types import lower_types
from .updates import expand_updates


class Pass(NamedTuple):
    name: str
    run: Callable[[n.ClassDecl, Facts], n.ClassDecl]
    example: tuple[str, str]  # Java, and Python that the port has only because of this pass
    follows: tuple[str, ...] = ()
    removes: tuple[type[n.Node], ...] = ()  # no later pass brings one back
    is_early: bool = False  # the analyses are of what the early passes leave


PASSES = (
    Pass(
        "signatures",
        lambda tree, facts: attach_signatures(tree, facts.library),
        ("use(xs.size() / 2);", "len(xs) // 2"),
        is_early=True,
    ),
    Pass(
        "absent",
        drop_absent,
        ("if (o instanceof org.junit.runner.Runner) use(1);", "if False:"),
        is_early=True,
    ),
    Pass(
        "needless",
        drop_needless,
        ('class Cell { String s = null; Cell() { s = "a"; } }', "s: str\n"),
        is_early=True,
    ),
    Pass(
        "generics",
        lambda tree, _: check_generics(tree),
        ("String s = ((List<String>) o).get(0);", "Class.cast(String, "),
        is_early=True,
    ),
    Pass(
        "updates",
        lambda tree, _: expand_updates(tree),
        ("n *= 3;", "n = int32(n * 3)"),
        removes=(n.Update,),
        is_early=True,
    ),
    Pass(
        "conversions",
        lambda tree, _: make_conversions_explicit(tree),
        ("double d = n;", "d = float(n)"),
        follows=("signatures", "generics", "updates"),
        is_early=True,
    ),
    Pass(
        "assertions",
        lambda tree, _: lower_assertions(tree),
        ("org.junit.Assert.assertEquals(1, n);", "assert n == 1"),
        follows=("conversions",),
        is_early=True,
    ),
    Pass(
        "redirection",
        keep_streams,
        ("Runnable end = System.out::println; System.setOut(System.err);", "System.out.println"),
    ),
    Pass(
        "plain",
        choose_plain,
        ('var all = new ArrayList<String>(); all.add("a");', 'all_.append("a")'),
        follows=("assertions",),
    ),
    Pass(
        "streams",
        prepare_streams,
        ('use(String.join(", ", List.of("a", "b")));', '", ".join(["a", "b"])'),
        follows=("plain",),
    ),
    Pass(
        "locals",
        annotate_locals,
        ("String last = null; for (String x : xs) last = x;", "last: str | None = None"),
        follows=("plain",),
    ),
    Pass(
        "loops",
        lower_loops,
        ("for (int i = 0; i < n; i++) use(i);", "for i in range(n):"),
        follows=("conversions",),
    ),
    Pass(
        "emptiness",
        lambda tree, _: ask_for_emptiness(tree),
        ("if (xs.size() > 0) use(1);", "if xs:"),
        follows=("plain", "loops"),
    ),
    Pass(
        "strings",
        lower_strings,
        ('use("n is " + n + "!");', 'f"n is {n}!"'),
        follows=("loops",),
        removes=(n.Concat,),
    ),
    Pass(
        "order",
        order_operands,
        ('counts.get(o).equals(System.getenv("A"));', 'argument = System.getenv("A")'),
        follows=("strings",),
    ),
    Pass(
        "nulls",
        guard_nulls,
        ("int count = counts.get(o);", "count = nonnull(counts.get(exact(o)))"),
        follows=("strings",),
        removes=(n.NotNull, n.Assert),
    ),
    Pass(
        "tests",
        lower_tests,
        ("} @org.junit.Ignore @org.junit.Test public void adds() { use(1);", "@pytest.mark.skip()"),
        follows=("nulls",),
    ),
    Pass(
        "classes",
        lower_classes,
        ("class Cell { int value = 7; }", "self.value = 7"),
        follows=("nulls",),
        removes=(n.Initializer,),
    ),
    Pass(
        "overloads",
        lower_overloads,
        ("} static void add(int a) { add(a, 1); } static void add(int a, int b) {", "b: int = 1"),
        follows=("classes",),
    ),
    Pass(
        "switches",
        lambda tree, _: lower_switches(tree),
        ("switch (n) { case 1, 2 -> use(1); default -> use(2); }", "case 1 | 2:"),
        follows=("nulls",),
        removes=(n.Switch, n.SwitchValue),
    ),
    Pass(
        "arithmetic",
        lower_arithmetic,
        ("use(n / 2);", "div(n, 2)"),
        follows=("conversions", "switches"),
        removes=(n.Binary, n.Unary),
    ),
    Pass(
        "members",
        lower_members,
        ('use("a".isEmpty());', 'not "a"'),
        follows=("classes", "arithmetic"),
        removes=(n.Call, n.Field, n.This),
    ),
    Pass(
        "types",
        lower_types,
        ("use(o instanceof String);", "isinstance(o, String)"),
        follows=("members",),
        removes=(n.Cast, n.Box, n.Retyped, n.InstanceOf, n.ClassLiteral, n.Length, n.NewArray),
    ),
    Pass(
        "lifting",
        lambda tree, _: lift(tree),
        ("Runnable task = () -> { use(1); use(2); };", "def task() -> None:"),
        follows=("types",),
        removes=(n.Sequence,),
    ),
    Pass(
        "comprehensions",
        lambda tree, _: write_comprehensions(tree),
        ("use(xs.stream().anyMatch(x -> x == null));", "any(x is None for x in xs)"),
        follows=("streams", "lifting"),
    ),
    Pass(
        "jumps",
        lambda tree, _: lower_jumps(tree),
        ("all: for (String x : xs) for (String y : xs) if (n > 0) break all;", "_all = True"),
        follows=("lifting",),
        removes=(n.Labeled,),
    ),
    Pass(
        "steps",
        lambda tree, _: bottom_up(tree, inline_steps),
        ("for (; n > 0; n >>= 1) use(n);", "n >>= 1"),
        follows=("jumps",),
    ),
    Pass(
        "tidying",
        lambda tree, _: bottom_up(tree, tidied),
        ("if (n > 0) {} else use(n);", "if n <= 0:"),
        follows=("steps",),
    ),
    Pass(
        "captures",
        lambda tree, _: bind_captures(tree),
        ("for (String x : xs) use((Runnable) () -> use(x));", "x=x"),
        follows=("lifting",),
    ),
)
Observer = Callable[[Pass, n.ClassDecl], None]  # is given each pass's result
