"""An `int` is wrapped if its least or greatest value can overflow, and only then."""

import operator
import re
from itertools import combinations_with_replacement, product

import pytest
from support.porting import outputs, translated

from shim._port.analysis.ranges import Span, combined

LONGEST, MOST, LEAST = 2**31 - 2**16, 2**31 - 1, -(2**31)
# Java with `@` for the place that matters, a value there, and the bounds that can be proved of it.
CASES = [
    ("@", "b", -128, 127),
    ("@", "c", 0, 65535),
    ("@", "(short) n", -32768, 32767),
    ("@", "-b", -127, 128),
    ("@", "+b", -128, 127),
    ("@", "~c", -65536, -1),
    ("@", "b + c", -128, 65662),
    ("@", "b - c", -65663, 127),
    ("@", "b * b", -16256, 16384),
    ("@", "n & 12", 0, 12),
    ("@", "c & (b & 7)", 0, 7),
    ("@", "n & 0", 0, 0),
    ("@", "b | 64", -128, 127),
    ("@", "b & b", -128, 127),
    ("@", "(b & 3) ^ 4", 0, 7),
    ("@", "(n & 3) - 1 | 1", -4, 3),
    ("@", "b << 2", -512, 508),
    ("@", "b << 33", -256, 254),
    ("@", "1 << (n & 3)", 1, 8),
    ("@", "b >> 1", -64, 63),
    ("@", "c >> n", 0, 65535),
    ("@", "n >>> 28", 0, 15),
    ("@", "(b >> 7) >>> 30", 0, 3),
    ("@", "c >>> 12", 0, 15),
    ("@", "b / 3", -42, 42),
    ("@", "((n & 1) + 1) / 1", 1, 2),
    ("@", "(c + 100) / ((n & 3) + 1)", 25, 65635),
    ("@", "b / -1", -128, 128),
    ("@", "c / -2", -65535, 65535),
    ("@", "b % 10", -9, 9),
    ("@", "b % -10", -9, 9),
    ("@", "c % 10", 0, 9),
    ("@", "-c % 10", -9, 0),
    ("@", "(n & 1) % 10", 0, 1),
    ("@", "-(n & 1) % 10", -1, 0),
    ("@", "n > 0 ? 3 : b - 200", -328, 3),
    ("@", "Math.min(b, 5)", -128, 5),
    ("@", "Math.max(b, 5)", 5, 127),
    ("@", "new Random(n).nextInt(6)", 0, 5),
    ("@", "new Random(n).nextInt(1)", 0, 0),
    ("@", "a.length", 0, LONGEST),
    ("@", "xs.size()", 0, LONGEST),
    ("@", 'xs.indexOf("a")', -1, LONGEST),
    ("@", "LETTER", 97, 97),
    ("@", "'b'", 98, 98),
    ("@", "unset", 0, 4),
    ("int k = 3; if (n > 0) k = -2; @", "k", -2, 3),
    ("int k; @", "(k = b)", -128, 127),
    ("if (n > 2 && n < 9) { @ }", "n", 3, 8),
    ("if (n >= 2 && n <= 9) { @ }", "n", 2, 9),
    ("if (2 < n && 9 > n) { @ }", "n", 3, 8),
    ("if (2 <= n && 9 >= n) { @ }", "n", 2, 9),
    ("if (n < 2 || n > 9) return; @", "n", 2, 9),
    ("if (n <= 2 || n >= 9) return; @", "n", 3, 8),
    ("if (n == b) { @ }", "n", -128, 127),
    ("if (7 != n) return; @", "n", 7, 7),
    ("int k = c; if (k != 0) { @ }", "k", 1, 65535),
    ("int k = c; if (0 == k) return; @", "k", 1, 65535),
    ("int k = c; if (k != 1) { @ }", "k", 0, 65535),
    ("if (b > 200) { @ }", "b", -128, 127),
    ("for (int i = 1; i < b; i++) { @ }", "i", 1, 126),
    ("for (int i = 1; i <= b; i += 3) { @ }", "i", 1, 127),
    ("for (int i = b; i > -130; i--) { @ }", "i", -129, 127),
    ("for (int i = b; i >= -130; i -= 2) { @ }", "i", -130, 127),
    ("for (int i = b; i < 9; i++) {} int k = 0; if (n > 0) k++; @", "k", 0, 1),
    ("int k = 5; k--; if (n > 0) k--; @", "k", 3, 5),
    ("int k = 0; for (int i = 1; i <= 4; i++) k++; @", "k", 0, 4),
    ("int k = 0; for (int i = 4; i > 0; i--) k--; @", "k", -4, 0),
    ("int k = 0; for (int i = 5; i < 0; i++) k++; @", "k", 0, 1),
    ("int k = 0; for (int i = -5; i > 0; i--) k++; @", "k", 0, 1),
    ("int k = 1; for (int x : a) k++; @", "k", 1, LONGEST + 1),
    ("int k = 0; for (String x : xs) k--; @", "k", -LONGEST, 0),
    ("int k = 0; while (k < b) k++; @", "k", 0, 128),
    ("int k = 0; while (n != 0 && k >= b) k--; @", "k", -129, 0),
    ("int k = 0; while (k <= b) { k++; if (n > 0) k++; } @", "k", 0, 129),
    ("for (int x : a) { int k = 2; if (x == 0) k++; @ }", "k", 2, 3),
    (f"for (int i = {MOST - 2}; i < {MOST}; i++) {{ @ }}", "i", MOST - 2, MOST - 1),
    (f"for (int i = {LEAST + 2}; i > {LEAST}; i--) {{ @ }}", "i", LEAST + 1, LEAST + 2),
]
PROGRAM = """import java.util.*;
public class A {{
  static final char LETTER = 'a';
  private static int unset, digest;
  static void fits(int n) {{ digest = digest * 31 + (n >> 1); }}
  static void wraps(int n) {{ digest = digest * 37 + (n >> 1); }}
  {methods}
  public static void main(String[] arguments) {{
    for (byte b : new byte[] {{-128, -1, 0, 1, 127}}) for (char c : new char[] {{0, 1, 65535}})
      for (int n : new int[] {{Integer.MIN_VALUE, -1, 0, 1, 2, 3, 7, 8, 9, 127, Integer.MAX_VALUE}}) {{
        int[] a = new int[n & 3];
        List<String> xs = Collections.nCopies(n & 1, "a");
        {calls}
        unset = 4;
        System.out.println(digest);
      }}
  }}
}}"""


def edges(value, low, high):
    top, bottom = f"({value}) - ({high}) + {MOST}", f"({value}) - ({low}) + ({LEAST})"
    return f"fits({top}); wraps({top} + 1); fits({bottom}); wraps({bottom} - 1);"


def test_each_is_wrapped_just_past_its_bounds(shim_java, tmp_path):
    methods = []
    for at, (java, value, *bounds) in enumerate(CASES):
        uses = f"{edges(value, *bounds)} int kept = {value}; {edges('kept', *bounds)}"
        heading = f"static void m{at}(byte b, char c, int n, int[] a, List<String> xs)"
        methods.append(f"{heading} {{ {java.replace('@', uses)} }}")
    calls = " ".join(f"m{at}(b, c, n, a, xs);" for at in range(len(CASES)))
    ported = translated(tmp_path, {"A": PROGRAM.format(methods="\n".join(methods), calls=calls)})
    bodies = re.split(r"def m\d+\(", ported.translation.modules["A"])[1:]
    found = (re.findall(r"A\.(?:fits|wraps)\(\s*(int32\()?", body) for body in bodies)
    wrapped = {case: [*map(bool, each)] for case, each in zip(CASES, found, strict=True)}
    assert {case: each for case, each in wrapped.items() if each != [False, True] * 4} == {}
    java, python = outputs(ported, tmp_path, "A")
    assert python == java


SPANS = [Span(*ends) for ends in combinations_with_replacement([-5, -4, -1, 0, 1, 3, 4], 2)]
OPERATORS = {"+": "add", "-": "sub", "*": "mul", "<<": "lshift", ">>": "rshift"}
OPERATORS |= {"&": "and_", "|": "or_", "^": "xor"}


@pytest.mark.parametrize("symbol", OPERATORS)
def test_no_result_is_outside_its_span(symbol):
    counts = [span for span in SPANS if span.low >= 0 or symbol not in ("<<", ">>")]
    for left, right in product(SPANS, counts):
        pairs = product(range(left.low, left.high + 1), range(right.low, right.high + 1))
        results = [getattr(operator, OPERATORS[symbol])(*pair) for pair in pairs]
        reached, said = Span(min(results), max(results)), combined(symbol, left, right)
        assert reached.within(said) if symbol in "&|^" else reached == said
