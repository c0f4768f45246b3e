"""What cannot be exact is reported, in words that name the cause."""

import pytest
from support.porting import translated

LACKS = "the shim does not have it"
REFUSED = {
    "boolean m(Integer a, Integer b) { return a == b; }": "== on two Integer objects: it depends on which ones the JVM shares. Use equals",
    "boolean m(ByteString a, ByteString b) { return a != b; }": "== on two ByteString objects: Java reuses different ones. Use equals",
    "boolean m(Object o) { return o instanceof Runnable; }": "a test for Runnable: a plain Python value cannot say whether it is one",
    "Object m(java.util.concurrent.atomic.AtomicReference<String> r) { return r.compareAndSet(\"a\", null); }": "compareAndSet of a String: it depends on which objects the JVM shares",
    "Object m() { return java.time.format.DateTimeFormatter.ofPattern(\"QQ\"); }": "QQ in a pattern of a date: the shim does not have it. Pass --bridge or --replacements",
    "Object m() { return new java.text.DecimalFormat(\"0E0\"); }": "the pattern 0E0 of a number: the shim does not have it. Pass --bridge or --replacements",
    'Object m() throws Exception { return java.security.MessageDigest.getInstance("md2"); }': f"the digest MD2: {LACKS}. Pass --bridge or --replacements",
    "Object m() { return int.class; }": "int.class: a port has no such class",
    "Object m() { return new java.awt.Point(); }": "java.awt.Point: the shim does not have it. Pass --bridge or --replacements",
    "Object m() { return new com.google.gson.Gson(); }": "com.google.gson.Gson: it is from a library. Pass --port-library, --bridge or --replacements",
    'String m() { return String.format("%a", 1.0); }': f"%a in a format: {LACKS}",
    'boolean m() { return "".matches("\\\\G"); }': "a regular expression with \\G",
    'Object m() { return new Date("a"); }': f"new Date(String) of java.util: {LACKS}. Pass --bridge or --replacements",
    "Object m() { return new HashMap<>().clone(); }": f"HashMap.clone() of java.util: {LACKS}. Pass --bridge or --replacements",
    "boolean m(Path p) { return Files.exists(p, null, null); }": f"Files.exists(Path, LinkOption[]) of java.nio.file: {LACKS}. Pass --bridge or --replacements",
    'String m() { return "" + new CountDownLatch(1); }': f"the text of a CountDownLatch: {LACKS}",
    'String m() { return System.getProperty("java.version"); }': "the property java.version: a port runs on no JVM",
    'boolean m() { return "".matches("(?U)a"); }': "a regular expression with UNICODE_CHARACTER_CLASS",
    'boolean m() { return "".matches("\\\\p{InGreek}"); }': "a regular expression with \\p{InGreek}",
    'boolean m() { return "".matches("(?<=a|bc)d"); }': "a regular expression with a lookbehind of varying length",
    'Object m() { return java.time.format.DateTimeFormatter.ofPattern("[HH]"); }': f"an optional section in a pattern of a date: {LACKS}. Pass --bridge or --replacements",
    'Object m() { return java.time.format.DateTimeFormatter.ofPattern("MMMMM"); }': f"MMMMM in a pattern of a date: {LACKS}. Pass --bridge or --replacements",
    "void m() { class L { static final int[] ALL = {}; } }": "a local class with static state: Python makes the class anew each time",
    "class B { protected void finalize() {} }": "an override of Object.finalize(): the shim's class would not call it. Wrap the object instead",
    "Object m(Object o) { return o instanceof java.io.Serializable; }": "a test for Serializable: a plain Python value cannot say whether it is one",
    "boolean m(org.tensorflow.proto.NodeDef a) { class H { ByteString b; } return new H().b == a.getNameBytes(); }": "== on two ByteString objects: Java reuses different ones. Use equals",
    "abstract static class B implements java.util.zip.Checksum { public void update(byte[] b) {} }": "an override of C{}.B.update(byte[]): the shim's class would not call it. Wrap the object instead",
    "abstract class B implements Deque<String> {}": "a class that extends java.util.Deque: the shim's class cannot be extended",
    "abstract class B implements org.tensorflow.proto.NodeDefOrBuilder {}": "a class that extends org.tensorflow.proto.NodeDefOrBuilder: the shim's class cannot be extended",
    "class B extends Exception { public Throwable fillInStackTrace() { return this; } }": "an override of Throwable.fillInStackTrace(): the shim's class would not call it. Wrap the object instead",
    'static final String F = "%tY"; String m() { return String.format(F, 1L); }': f"%t in a format: {LACKS}",
    'String m() { return "%A".formatted(1.0); }': f"%A in a format: {LACKS}",
    "void m(List<Runnable> a, int[] b) { for (int x : b) { class L { int y = x; } a.add(() -> new L()); } }": "a local class in a loop that a function makes later: Python keeps only the last round's class. Declare it outside the loop",
    "boolean m(Object o, int x) { class L { int y = x; } return o instanceof L; }": "a local class that uses its method's variables, and is tested for or has an equals: Python makes the class anew each time. Make it a member class",
    "native void m();": "a native method: it has no Java to port",
    "void m() { class L { static int n; } }": "a local class with static state: Python makes the class anew each time",
    "class B extends Random {}": "a class that extends java.util.Random: the shim's class cannot be extended",
    "class B extends ArrayList<String> { public int size() { return 0; } }": "an override of ArrayList.size(): the shim's class would not call it. Wrap the object instead",
    "abstract class B implements Runnable, Supplier<String> {}": "a class with two functional interfaces: Python has one __call__",
}  # fmt: skip
NOTED = {
    "double m() { return Math.pow(2, 0.5); }": "Math.pow may differ in its last bit, as it does between JVMs",
    "Object m(Map<Long, String> a) { return a.get(1); }": "get compares two classes, so it never finds anything",
    "Object m() { return new HashSet<int[]>(); }": "the order of a HashSet of int[] varies, as it does between JVM runs",
    "int m(boolean b) { return Objects.hash(b ? null : new Object[0]); }": "if the array is null, hash throws in the port, where Java may go on",
    "void m(org.tensorflow.proto.NodeDef.Builder b) { b.addAllInput(b.getInputList()); }": "addAllInput of the builder's own list doubles it, where Java may throw",
    "void m(Set<Object> a, Set<List<Long>> b) { a.add(List.of(1L)); a.add(1L); b.add(List.of(1L)); }": "two keys that differ only in the classes of their boxes are one here",
    "public class Range<T> {} public Range<Long> m(Range<Integer> a, List<Long> b) { return null; }": "from Python, give this Range's own methods a Long(x), not a plain x",
    "String m(Map<String, String> a) { return a.getClass().getName(); }": "for an object of a class that the JDK hides, getClass gives another",
    "Object m() { return new HashSet<Class<?>>(); }": "the order of a HashSet of Class varies, as it does between JVM runs",
    "Object m(Set<byte[]> a, Set<String> b) { return a.contains(new byte[0]) || b.contains(new byte[0]); }": "contains compares two classes, so it never finds anything",
    'long m(List<String> a) { return a.stream().sorted().filter(x -> a.remove("b")).count(); }': "filter changes its stream's source, and Java may throw or go on",
    "interface I {} I i() { return new I() {}; } boolean m() { return i().getClass() == i().getClass(); }": "two objects of one anonymous or local class may have two classes here",
    "Object m(Object o) { return (List<String>) o; }": "after an unchecked cast, the port checks elements only in this method",
    "String m(List<String> a) { return a.getClass().getName(); }": "for an object of a class that the JDK hides, getClass gives another",
    'boolean m() { return "".matches("\\\\b"); }': "\\b follows JDK 17 in taking any letter; from 19 on, it takes ASCII's",
}  # fmt: skip
UNREMARKED = [
    "void m(List<Object> a, int[] b) { for (int x : b) { class L { int y = x; } a.add(new L()); } }",
    "long m(List<String> a, List<String> b) { return a.stream().filter(x -> b.remove(x)).count(); }",
    "record R(int x) {} interface I {} Object m() { return List.of(new HashSet<R>(), new HashSet<I>()); }",
    "void m(org.tensorflow.proto.NodeDef.Builder a, org.tensorflow.proto.NodeDef b) { a.addAllInput(b.getInputList()); }",
    "public class Range<T> {} public Range<String> m(Range<Boolean> a) { return null; }",
    "boolean m(ByteString a, Boolean b, Boolean c) { return a == ByteString.EMPTY || b == c; }",
    "void m() { class L { static final int LIMIT = 1; } }",
]
IMPORTS = "import com.google.protobuf.ByteString; import java.nio.file.*; import java.util.*;"
IMPORTS += "import java.util.concurrent.CountDownLatch; import java.util.function.*;"


@pytest.fixture(scope="module")
def translation(shim_java, tmp_path_factory):
    """Each case is on the line of its number."""
    classes = (f"class C{i} {{ {java} }}" for i, java in enumerate([*REFUSED, *NOTED, *UNREMARKED]))
    return translated(
        tmp_path_factory.mktemp("refusals"), {"A": IMPORTS + "\n".join(classes)}
    ).translation


def test_refusals(translation):
    found = {each.reasons[0].line: each.reasons[0].text for each in translation.failures}
    assert found == {
        at + 1: text.replace("C{}", f"C{at}") for at, text in enumerate(REFUSED.values())
    }


def test_notes(translation):
    found = {note.line: note.text for note in translation.notes}
    assert found == dict(enumerate(NOTED.values(), len(REFUSED) + 1))
