"""Every public method of our JDK types has a case, and each case is evaluated on Java's too."""

import ast
import inspect
from contextlib import suppress
from importlib import import_module
from random import Random

import pytest
from support.sides import assert_same, evaluated, java_side, our_side, scope_for, table

import shim
from shim._jdk.io.binary import InputStream, OutputStream
from shim._jdk.lang.objects import ByIdentity
from shim._jdk.util.hashing import HashTable
from shim._jdk.util.linked import LinkedTable
from shim._jdk.util.nodes import NodeTable
from shim._jdk.util.tree_buckets import TreeBucket
from shim.java.lang import Throwable
from shim.java.util import List
from shim.jvm._machine import jdk_version

SHORTHAND = {
    "l": "DebugTensorWatch.parseFrom(h('1a01621a01611a01621a02c3a9')).getDebugOpsList()",
    "f": "FloatList.parseFrom(h('0a10cdcccc3d000000800000c07ff9021550')).getValueList()",
    "n": "Int64List.parseFrom(h('0a14ffffffffffffffff7f05ffffffffffffffffff01')).getValueList()",
    "m": "ConfigProto.parseFrom(h('0a050a016210010a050a01611002')).getDeviceCountMap()",
    "s": "Stream.of('bb', 'a', 'cc', 'a')",
    "c": "Stream.of('a', 'b', 'c', 'd', 'e').collect(Collectors.toList())",
    "set": "Stream.of('b', 'a', 'q').collect(Collectors.toSet())",
    "map": "Stream.of('b', 'a').collect(Collectors.toMap(lambda s: s, lambda s: s))",
    "size": "lambda s: len(str(s))",
    "join": "lambda a, b: str(a) + str(b)",
    "by_size": "Comparator.comparingInt(lambda s: len(str(s)))",
    "max": "9223372036854775807",
    "nan": "float('nan')",
}
CASES = table(
    """
    $l, $l.size(), $l.get(1), $l.indexOf('b'), $l.lastIndexOf('b'), $l.contains('z'), $l.hashCode()
    $l.subList(1, 3), $l.containsAll(items('a', 'b')), $l.equals(items('b', 'a', 'b', 'é')), $l.toArray()
    List.of('a').contains('a'), Set.of('a').contains('b'), Map.of('a', 'b').get('a')
    $l.asByteStringList().get(3), $l.isEmpty(), $l.parallelStream().count(), $l.toString()
    $l.get(4)
    $l.subList(2, 1)
    $l.subList(-1, 1)
    $l.subList(0, 5)
    $l.listIterator(5)
    $l.add('x')
    $l.addAll(items('x'))
    $l.set(0, 'x')
    $l.clear()
    $l.remove('a')
    $l.removeAll(items('a'))
    $l.retainAll(items('a'))
    $l.removeIf(lambda s: True)
    $l.replaceAll(lambda s: s)
    $l.sort(None)
    t = $l.iterator(); t.next(); t.remove()
    t = $l.iterator(); seen = []; t.hasNext(), t.next(), t.forEachRemaining(lambda s: seen.append(s)), seen, t.hasNext()
    List.of().iterator().next()
    [$l.listIterator(n).hasPrevious() for n in (0, 1)]
    t = $l.listIterator(2); t.previous(), t.nextIndex(), t.next(), t.hasPrevious(), t.previousIndex(), t.hasNext()
    $l.listIterator().previous()
    $l.listIterator(4).next()
    $l.listIterator().add('x')
    t = $l.listIterator(); t.next(); t.set('x')
    $f, $f.hashCode(), $n, $n.hashCode(), $f.equals($f)
    List.of('a', 'b'), List.copyOf($f), Set.of('a'), Set.copyOf(items('a', 'a')), Set.of('a', 'b').hashCode()
    Map.of('k', 'v'), Map.copyOf(Map.of('k', 'v')), Map.entry('k', 'v'), Float.toString(1e10), Double.toString(1700000000.123)

    $m, $m.keySet(), $m.values(), $m.entrySet(), $m.hashCode(), $m.size(), $m.equals($m), $m.isEmpty()
    $m.get('b'), $m.get('z'), $m.getOrDefault('z', i(7)), $m.containsKey('a'), $m.containsValue(i(2))
    e = $m.entrySet().iterator().next(); e.getKey(), e.getValue(), e.hashCode(), e
    seen = []; $m.forEach(lambda k, v: seen.append((k, v))); $l.forEach(lambda s: seen.append(s)); seen
    seen = []; $c.forEach(lambda s: seen.append(s)); $map.forEach(lambda k, v: seen.append(k + v)); seen
    $m.put('c', i(1))
    $m.putAll(Map.of('c', i(1)))
    $m.putIfAbsent('c', i(1))
    $m.remove('a')
    $m.replace('a', i(1))
    $m.replaceAll(lambda k, v: v)
    $m.clear()
    $m.compute('a', lambda k, v: v)
    $m.computeIfAbsent('c', lambda k: None)
    $m.computeIfPresent('a', lambda k, v: v)
    $m.merge('a', i(1), lambda a, b: a)
    $m.keySet().remove('a')
    $m.entrySet().iterator().next().setValue(i(1))
    $m.entrySet().stream().sorted(Map.Entry.comparingByKey()).map(lambda e: e.getValue()).toList()
    $m.entrySet().stream().max(Map.Entry.comparingByValue()), $m.entrySet().stream().max(Map.Entry.comparingByValue(Comparator.reverseOrder()))
    b = ConfigProto.newBuilder().putAllDeviceCount($m); b.getMutableDeviceCount().keySet().removeIf(lambda k: k == 'b'), b

    c = $c; c.subList(0, 2).clear(); c
    c = $c; v = c.subList(1, 4); w = v.subList(1, 2); w.add('x'); w.set(0, 'y'); v.sort(Comparator.reverseOrder()); c, v.size()
    c = $c; v = c.subList(1, 4); v.remove(i(0)), v.removeIf(lambda s: s == 'd'), v.addAll(0, items('x', 'y')), v.replaceAll(lambda s: str(s) * 2), v, c
    $c.subList(1, 3).get(2)
    c = $c; c.addAll(1, items('x', 'y')), c.addAll(items()), c.addAll(c), c.add('z'), c
    c = $c; c.add(5, 'x'); c.set(0, 'y'), c.remove(i(1)), c.remove('c'), c.remove('q'), c
    $c.addAll(6, items('x'))
    $c.add(-1, 'x')
    $c.remove(i(5))
    c = $c; c.removeAll(items('b', 'd')), c.retainAll(items('a', 'e')), c.retainAll(items('a', 'e')), c
    c = $c; t = c.iterator(); t.next(); t.next(); t.remove(); t.next(); t.remove(); c
    $c.iterator().remove()
    t = $c.listIterator(4); t.hasNext(), t.next(), t.hasNext()
    c = $c; t = c.listIterator(); t.next(); t.set('x'); t.add('y'); t.next(); t.remove(); t.previous(); t.remove(); t.nextIndex(), c
    t = $c.listIterator(); t.add('x'); t.set('y')
    s = $set; s.add('x'), s.add('x'), s.remove('b'), s.removeAll(items('a')), s.addAll(items('1', 'A')), s.retainAll(Set.of('x', 'q', '1', 'A')), s
    s = $set; s.addAll(items(*map(str, range(40)))); s.removeIf(lambda k: len(str(k)) > 1); t = s.iterator(); t.next(); t.remove(); s.toString(), s.clear(), s

    m = $map; m.put('0', 'x'), m.put('a', 'y'), m.putIfAbsent('q', 'z'), m.putIfAbsent('q', 'w'), m
    m = $map; m.remove('a', 'b'), m.remove('a', 'a'), m.remove('z', None), m.remove('b'), m.remove('b'), m
    m = $map; m.replace('a', 'x'), m.replace('z', 'x'), m.replace('a', 'a', 'y'), m.replace('b', 'b', 'y'), m
    m = $map; m.put('n', None); m.computeIfPresent('n', lambda k, v: 'x'), m.computeIfAbsent('n', lambda k: None), m.containsKey('n'), m.putIfAbsent('n', 'v'), m
    m = $map; m.compute('q', lambda k, v: str(v)), m.compute('a', lambda k, v: None), m.merge('b', 'x', $join), m.computeIfAbsent('r', lambda k: k), m.computeIfPresent('q', lambda k, v: None), m
    $map.merge('a', None, $join)
    m = $map; m.putAll(Map.of('1', '2')); m.replaceAll($join); m.toString(), m.clear(), m
    m = $map; m.keySet().remove('a'), m.values().removeIf(lambda s: s == 'z'), m.entrySet().iterator().next().setValue('v'), m.toString(), m.values().remove('v'), m
    m = $map; t = m.entrySet().iterator(); e = t.next(); m.values().forEach(lambda s: s), t.hasNext(), m.entrySet().remove(Map.entry('b', 'a')), m.entrySet().remove(e), m

    $s.distinct().sorted().collect(Collectors.joining(', ', '<', '>')), Stream.of('a', None).collect(Collectors.joining())
    $s.filter(lambda s: s != 'a').skip(1).limit(5).toList(), $s.count(), $s.sequential().parallel().unordered().count()
    $s.findFirst(), $s.skip(9).findFirst(), $s.skip(9).findAny().orElse('x'), Stream.empty().toList()
    $s.map(lambda s: None).findFirst()
    $s.anyMatch(lambda s: s == 'a'), $s.allMatch(lambda s: s == 'a'), $s.noneMatch(lambda s: s == 'a'), $s.noneMatch(lambda s: s == 'z')
    $s.flatMap(lambda s: Stream.of(s, s)).map(lambda s: str(s) + '!').toArray(), Stream.concat($s, $s).iterator().next()
    $s.sorted(Comparator.reverseOrder()).reduce('', $join), $s.reduce($join), $s.skip(9).reduce($join)
    $s.max($by_size), $s.min($by_size), $s.takeWhile(lambda s: s != 'cc').toList(), $s.dropWhile(lambda s: s != 'cc').toList()
    seen = []; $s.peek(lambda s: seen.append(s)).limit(2).forEach(lambda s: seen.append('.')); $s.forEachOrdered(lambda s: seen.append(s)); seen
    $s.collect(lambda: $c, lambda c, s: c.add(s), lambda a, b: None)
    s = $s; s.count(); s.count()
    $s.limit(-1)
    Stream.of('\\uffff', '😀', 'z', '\\ue000').sorted().toList(), $f.stream().sorted().toList()
    $s.flatMapToInt(lambda s: IntStream.of(1, 2)).sum(), $s.flatMapToLong(lambda s: LongStream.of($max)).sum(), $s.flatMapToDouble(lambda s: DoubleStream.of(0.1)).sum()
    $s.mapToInt($size).mapToObj(lambda n: str(n)).toList(), $s.mapToDouble(lambda s: 0.5).boxed().toList()

    DoubleStream.of(1e100, 1.0, -1e100).sum(), DoubleStream.of(0.1, 0.2, 0.3).sum(), DoubleStream.of(1.0, 1e100, 1.0, -1e100).average()
    DoubleStream.of(1e308, 1e308, -1e308).sum(), DoubleStream.of(float('inf'), 1.0).sum(), DoubleStream.of(float('inf'), -float('inf')).sum(), DoubleStream.of(-0.0).sum()
    DoubleStream.of(1.0, $nan).min(), DoubleStream.of($nan, 1.0).max(), DoubleStream.of(0.0, -0.0).min(), DoubleStream.of(-0.0, 0.0).max(), DoubleStream.empty().min()
    LongStream.of($max, $max).average(), LongStream.of($max, $max).sum(), LongStream.of($max, -2).average(), LongStream.empty().average()
    IntStream.of(2147483647, 2147483647).sum(), IntStream.of(2147483647, 2147483647).average(), IntStream.of(2147483647, 1).asLongStream().sum()
    IntStream.range(0, 4).boxed().collect(Collectors.toList()), LongStream.rangeClosed(1, 3).asDoubleStream().sum(), IntStream.range(0, 3).max(), IntStream.range(0, 3).min()
    IntStream.range(1, 4).map(lambda n: n * 2).flatMap(lambda n: IntStream.of(n, 1)).reduce(0, lambda a, b: a + b), $n.stream().mapToLong(lambda n: int(n)).max()
    s = $n.stream().mapToLong(lambda n: int(n)).summaryStatistics(); s.getMin(), s.getMax(), s.getCount(), s.getSum(), s.getAverage(), s.toString()
    DoubleStream.empty().summaryStatistics(), IntStream.empty().summaryStatistics(), DoubleStream.of(0.0000005, 1e22, 0.0000025).summaryStatistics(), DoubleStream.of(1.0, $nan).summaryStatistics()

    $s.collect(Collectors.toSet()), $s.collect(Collectors.toList()), $s.limit(1).collect(Collectors.toUnmodifiableSet()), $s.collect(Collectors.toCollection(new_list)).__len__()
    $s.collect(Collectors.toUnmodifiableList()).add('x')
    $s.limit(1).collect(Collectors.toUnmodifiableMap(lambda s: s, lambda s: s)).put('a', 'b')
    $s.collect(Collectors.toMap(lambda s: s, lambda s: s))
    $s.collect(Collectors.toMap(lambda s: s, lambda s: None))
    $s.collect(Collectors.toMap(lambda s: s, lambda s: s, $join)), $s.collect(Collectors.toMap(lambda s: s, lambda s: s, lambda a, b: None)), $s.collect(Collectors.toMap(lambda s: s, lambda s: s, $join, new_linked_map))
    $s.distinct().collect(Collectors.toConcurrentMap(lambda s: s, lambda s: s))
    $s.collect(Collectors.groupingBy(lambda s: s, Collectors.counting())), $s.collect(Collectors.groupingBy(lambda s: s, new_linked_map, Collectors.toList()))
    $s.collect(Collectors.groupingBy(lambda s: None))
    m = $s.collect(Collectors.groupingBy(lambda s: s, new_linked_map, Collectors.counting())); m.putAll(Map.of('0', True)); m, $m.values().hashCode() is None
    $s.collect(Collectors.partitioningBy(lambda s: s == 'a')), $s.collect(Collectors.partitioningBy(lambda s: True, Collectors.counting()))
    $s.collect(Collectors.mapping(lambda s: str(s) + '!', Collectors.joining())), $s.collect(Collectors.flatMapping(lambda s: Stream.of(s, '-'), Collectors.joining()))
    $s.collect(Collectors.filtering(lambda s: s != 'a', Collectors.toList())), $s.collect(Collectors.collectingAndThen(Collectors.toList(), lambda c: c.get(2)))
    $s.collect(Collectors.summingInt(lambda s: 2147483647)), $s.collect(Collectors.summingLong(lambda s: $max)), $s.collect(Collectors.summingDouble(lambda s: 0.1))
    $s.collect(Collectors.averagingInt($size)), $s.collect(Collectors.averagingLong(lambda s: $max)), $s.collect(Collectors.averagingDouble(lambda s: 0.1)), Stream.empty().collect(Collectors.averagingInt($size))
    $s.collect(Collectors.summarizingInt($size)), $s.collect(Collectors.summarizingLong($size)), $s.collect(Collectors.summarizingDouble(lambda s: 0.5))
    $s.collect(Collectors.maxBy($by_size)), $s.collect(Collectors.minBy($by_size)), $s.collect(Collectors.maxBy(Comparator.naturalOrder()))
    $s.collect(Collectors.reducing($join)), $s.collect(Collectors.reducing('>', $join)), $s.collect(Collectors.reducing('>', lambda s: str(s)[0], $join))

    $by_size.compare('a', 'bb'), $by_size.reversed().compare('a', 'bb'), $s.sorted($by_size.thenComparing(Comparator.reverseOrder())).toList()
    [$s.sorted(c).toList() for c in (Comparator.comparing(lambda s: s), Comparator.comparing(lambda s: s, Comparator.reverseOrder()), Comparator.comparingLong($size), Comparator.comparingDouble(lambda s: -1.0 * len(str(s))))]
    k = lambda s: -ord(str(s)[0]); [$s.sorted(c).toList() for c in ($by_size.thenComparingInt(k), $by_size.thenComparingLong(k), $by_size.thenComparingDouble(lambda s: float(k(s))))]

    o = Optional.of('a'); o.map(lambda s: None), o.filter(lambda s: True), o.filter(lambda s: False), o.flatMap(lambda s: Optional.of('b')), o.isPresent(), o.get(), o.orElseThrow(), o.hashCode(), o.stream().toList()
    o = Optional.empty(); o.isEmpty(), o.orElse('x'), o.orElseGet(lambda: 'y'), o.or_(lambda: Optional.ofNullable('z')), o.stream().count(), o.equals(Optional.ofNullable(None))
    seen = []; [(o.ifPresent(lambda s: seen.append(s)), o.ifPresentOrElse(lambda s: seen.append(s), lambda: seen.append('-'))) for o in (Optional.of('a'), Optional.empty())]; seen
    Optional.empty().get()
    Optional.of(None)
    OptionalInt.of(1), OptionalLong.empty(), OptionalInt.of(1).getAsInt(), OptionalLong.of(-1).getAsLong(), OptionalLong.of(-1).hashCode(), OptionalDouble.of(0.5).getAsDouble(), OptionalInt.of(2).stream().sum()
    OptionalDouble.of($nan).equals(OptionalDouble.of($nan)), OptionalDouble.of(0.0).equals(OptionalDouble.of(-0.0)), OptionalInt.of(1).equals(OptionalLong.of(1))

    Charset.forName('utf8').name(), Charset.defaultCharset().name() is None
    V = SaverDef.CheckpointFormatVersion; v = V.valueOf('V1'); v.name(), v.ordinal(), v.compareTo(V.V2), V.values(), v.getNumber(), V.forNumber(9), V.valueOf(2), v.getDeclaringClass() is None
    k = AttrValue.ValueCase; k.forNumber(3), k.valueOf(4).getNumber(), k.valueOf('S')
    SaverDef.CheckpointFormatVersion.valueOf('nope')
    TextFormat.Parser.SingularOverwritePolicy.valueOf('FORBID_SINGULAR_OVERWRITES').ordinal()
    e = IllegalStateException('a'); e.initCause(IOException('b')); e.addSuppressed(IOException()); e.getMessage(), e.getLocalizedMessage(), e.getCause().toString(), len(e.getSuppressed()), e.equals(e)
    ParseException('a', 3).getErrorOffset()
    Stream.of('b', None, 'a').sorted(Comparator.nullsFirst(Comparator.naturalOrder())).toList()
    Stream.of('b', None, 'a').sorted(Comparator.nullsLast(Comparator.reverseOrder())).toList()
    Map.ofEntries(Map.entry('a', 'b')), Stream.ofNullable(None).count(), Stream.ofNullable('a').toList()
    Stream.iterate('a', lambda s: str(s) + 'b').limit(3).toList(), Stream.generate(lambda: 'x').limit(2).toList()
    t = $s; t.close(); t.count()
    Charset.forName('utf8').name(), Charset.forName('latin1').name()
    """,
    **SHORTHAND,
)
# What JDK 25 gives. These methods came with JDK 21.
SINCE_21 = {
    "c = $c; c.addFirst('x'); c.addLast('y'); c.getFirst(), c.getLast(), c.removeFirst(), c.removeLast(), c": "(x, y, x, y, [a, b, c, d, e])",
    "c = $c; r = c.reversed(); r.add('x'); r.remove(i(0)); r.subList(0, 2).clear(); r.set(0, 'y'); r, c": "([y, a, x], [x, a, y])",
    "$l.reversed(), $l.getFirst()": "([é, b, a, b], b)",
    "List.of().getLast()": "throws NoSuchElementException",
    "c = $c; c.clear(); c.removeFirst()": "throws NoSuchElementException",
    "List.of('a').addFirst('x')": "throws UnsupportedOperationException: None",
    "List.of('a').addLast('x')": "throws UnsupportedOperationException: None",
    "List.of('a').removeFirst()": "throws UnsupportedOperationException: None",
    "List.of('a').removeLast()": "throws UnsupportedOperationException: None",
}
SINCE_21 = {table(source, **SHORTHAND)[0]: result for source, result in SINCE_21.items()}
# Those that protobuf's own API gives. The others are in tests/port/test_jdk_members.py.
MODULES = [
    f"shim._jdk.{name}"
    for name in "io.binary lang.enums lang.objects lang.text lang.throwables util.collectors "
    "util.comparators util.containers util.hashing util.iterators util.list_views util.maps "
    "util.map_views util.mutable util.pipelines util.removing util.sets util.statistics".split()
]
OUR_OWN = (ByIdentity, HashTable, LinkedTable, NodeTable, TreeBucket, InputStream, OutputStream)
NOT_JAVAS = {
    "append",
    "extend",
    "insert",
    "items",
    "pop",
    "encode",
    "setdefault",
    "update",
    "discard",
}
WITHOUT_A_CASE = {
    **dict.fromkeys(
        ("LenientIterator.next", "LenientIterator.remove"),
        "of an EnumSet or an EnumMap; see tests/port/corners/EnumsWithState.java",
    ),
    "Throwable.printStackTrace": "its frames are Python's; see tests/port/corners",
    **dict.fromkeys(
        "Charset.decode Charset.displayName Charset.to_buffer CollectedList.add_at "
        "CollectedList.add_element CollectedList.remove_at CollectedList.remove_element "
        "Collection.add_element Collection.remove_element Enumeration.asIterator "
        "Enumeration.hasMoreElements Enumeration.nextElement List.add_at List.remove_at "
        "Map.remove_element".split(),
        "only ports call these; see tests/port/test_jdk_members.py",
    ),
    "Shrinking.iterator": "only deques have this one; see the same file",
}


@pytest.mark.parametrize("release", ["1.1.0", "0.5.0"])
@pytest.mark.parametrize("source", CASES)
def test_case(shim_java, source, release):
    assert_same(source, shim.load(release))


@pytest.mark.parametrize("source", SINCE_21)
def test_later_methods(shim_java, source):
    schema = shim.load("1.1.0")
    assert evaluated(source, our_side(schema)) == SINCE_21[source]
    assert jdk_version() < 21 or evaluated(source, java_side(schema)) == SINCE_21[source]


def public_methods():
    for module in MODULES:
        for cls in vars(import_module(module)).values():
            if isinstance(cls, type) and cls.__module__.startswith(("shim.java", "shim._jdk")):
                for name in vars(cls).keys() - NOT_JAVAS if cls not in OUR_OWN else ():
                    if not name.startswith("_") and inspect.isroutine(getattr(cls, name)):
                        yield f"{cls.__qualname__}.{name}"


class Noting(ast.NodeTransformer):
    def visit_Attribute(self, node):
        arguments = [self.visit(node.value), ast.Constant(node.attr)]
        return ast.Call(ast.Name("noted", ast.Load()), arguments, [])


def test_every_public_method_has_a_case():
    called = set()

    def noted(holder, name):
        family = (holder if isinstance(holder, type) else type(holder)).__mro__
        called.update([f"{cls.__qualname__}.{name}" for cls in family if name in vars(cls)][:1])
        return getattr(holder, name)

    for source in [*CASES, *SINCE_21]:
        scope = scope_for(source, our_side(shim.load("1.1.0"))) | {"noted": noted}
        with suppress(Throwable):
            exec(ast.unparse(Noting().visit(ast.parse(source))), scope)
    methods = set(public_methods())
    assert len(methods) > 200
    assert " ".join(sorted(methods - called)) == " ".join(sorted(WITHOUT_A_CASE))


@pytest.mark.parametrize("seed", range(12))
def test_a_hash_map_keeps_javas_order_through_any_changes(shim_java, seed):
    rng = Random(seed)
    # Every second run has keys that fall into few buckets.
    keys = [chr(65 + 16 * n) if seed % 2 else f"k{n * 37}" for n in range(12 if seed % 2 else 60)]
    forms = ["put({!r}, 'v')", "remove({!r})", "merge({!r}, 'v', lambda a, b: a)"]
    forms += ["computeIfAbsent({!r}, lambda k: k)", "putIfAbsent({!r}, 'v')"]
    calls = [f"m.{rng.choice(forms).format(rng.choice(keys))}; " for _ in range(80)]
    bulk = f"Stream.of({str(rng.sample(keys, seed))[1:-1]})" if seed else "Stream.empty()"
    collect = ".collect(Collectors.toMap(lambda s: s, lambda s: s))"
    steps = "".join(f"{call}seen.append(m.keySet().toString()); " for call in calls)
    source = f"seen = []; m = Stream.empty(){collect}; m.putAll({bulk}{collect}); {steps}seen"
    assert_same(source, shim.load("1.1.0"))


def test_plus_with_a_string_is_javas():
    names = List.of("a", "b")
    assert ("in: " + names, names + "!") == ("in: [a, b]", "[a, b]!")
    assert names + names == ["a", "b", "a", "b"]
    with pytest.raises(TypeError, match="bytes cannot be joined"):
        b"in" + names
