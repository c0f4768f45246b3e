import com.google.common.base.*;
import java.io.*;
import java.nio.charset.*;
import java.security.MessageDigest;
import java.util.*;
import java.util.regex.*;

public class TextEdges {
  interface Step { Object get() throws Exception; }
  interface Act { void run() throws Exception; }

  static void show(Step step) {
    try {
      System.out.println(step.get());
    } catch (Exception e) {
      System.out.println(e);
    }
  }

  static void act(Act act) { show(() -> { act.run(); return "done"; }); }

  static void all(Object... values) { System.out.println(Arrays.deepToString(values)); }

  static void characters() {
    for (int code : new int[] {0, 0x1c, 'X', '0', 0x1c6, 0x2160, 0xd7ff, 0xd800, 0xdbff, 0xdc00, 0xdfff, 0xe000, 0xffff, 0x10000, 0x10ffff, 0x110000, -1}) {
      char unit = (char) code;
      all(Character.isWhitespace(code), Character.toUpperCase(code), Character.getNumericValue(code), Character.isSupplementaryCodePoint(code),
          Character.isSurrogate(unit), Character.isHighSurrogate(unit), Character.isLowSurrogate(unit), "X\0\udbff\udfff".indexOf(code));
      show(() -> Character.toChars(code).length);
    }
  }

  static void strings() {
    all("\u2003a\u00a0".strip().length(), " a ".stripLeading() + "|", "|" + " a ".stripTrailing(), "\u0085".isBlank(), "\u00a0".isBlank(), "a\nb".indent(1));
    all("abc".lastIndexOf("a", -1), "abc".lastIndexOf("ab", -1), "abc".regionMatches(-1, "c", 0, 0), "abc".regionMatches(0, "a", -1, 0), "abc".regionMatches(0, "A", 0, 1),
        "abc".regionMatches(false, 0, "A", 0, 1), "abc".regionMatches(3, "", 0, 0), "abc".regionMatches(2, "c", 0, 1));
    all("a,b,,".split(","), "a,b,,".split(",", -1), ",,".split(","), "".split(","), "a.b".split("."), "XX".split("X"), String.valueOf(new char[] {'a', 'b', 'c'}, 1, 2));
    show(() -> "abc".charAt(3));
    show(() -> new StringBuilder(0).append("abcd", 1, 3).append(new char[] {'x', 'y'}, 1, 1));
    show(() -> new StringBuilder(-1));
    show(() -> new StringBuilder("ab").charAt(2));
    show(() -> new StringBuilder("ab").insert(3, "x"));
    show(() -> new StringBuilder("ab").delete(2, 1));
    act(() -> new StringBuilder("ab").setLength(-1));
    show(() -> Charset.forName("a b"));
    all(Charset.forName("latin1"), Charset.forName("utf8"), Charset.forName("ascii"));
  }

  static void found(String pattern, int flags, String text) {
    try {
      Matcher matcher = Pattern.compile(pattern, flags).matcher(text);
      List<String> spans = new ArrayList<>();
      while (matcher.find()) spans.add(matcher.start() + "-" + matcher.end());
      all(spans);
    } catch (PatternSyntaxException e) {
      all(e.getMessage().lines().findFirst());
    }
  }

  static void patterns() {
    for (String pattern : List.of("\\A?a", "\\Z*", "^*a", "\\Qa\nb\\E", "X", "\\x{zz}", "\\u00g0", "\\xg", "\\x1", "\\x{1_2}", "\\x{110000}", "\\x{10ffff}|\\x{58}", "\\ud83d\\ude00", "\\u00", "(?<=a)X", "\\1a", "[X]", "\\p{L}", "\\P{Lu}", "\\S\\s", ""))
      found(pattern, 0, "aX\ud83d\ude00a\nb");
    for (String pattern : List.of("^", "$", ".+", "\\Z")) found(pattern, Pattern.UNIX_LINES | Pattern.MULTILINE, "aX\r\nb\n");
    show(() -> Pattern.compile("a", 512));
    all(Pattern.quote("a\\Eb"), Matcher.quoteReplacement("$1\\X"), "a\\Eb".matches(Pattern.quote("a\\Eb")));
    all("abcdefghijkl".replaceAll("(a)(b)(c)(d)(e)(f)(g)(h)(i)(j)(k)", "$11|$12|$110|$1"), "aaa".replaceFirst("a", "b"));
    Matcher matcher = Pattern.compile("(?<!a)b|(x)?\\W").matcher("\ud83d\ude00\ud83d\ude00abab").region(2, 7);
    StringBuilder out = new StringBuilder();
    while (matcher.find()) matcher.appendReplacement(out, "<" + matcher.start() + " " + matcher.start(1) + ">");
    all(matcher.appendTail(out).toString().replaceAll("[^ -~]", "?"), matcher.region(5, 8).find(), matcher.start(), matcher.end(), matcher.find());
    all(Pattern.compile("b").matcher("\ud83d\ude00\ud83d\ude00bb").region(4, 5).matches());
  }

  static void scanning() {
    Scanner in = new Scanner("1,000 1,00 1,234.5 \u221e -99999999999 x\r\ny\rz");
    all(in.nextInt(), in.hasNextInt(), in.next(), in.nextDouble(), in.hasNextDouble(), in.next().length());
    show(() -> in.nextInt());
    all(in.nextLine(), in.nextLine(), in.nextLine());
    Scanner spaces = new Scanner("a \n ");
    all(spaces.next());
    show(() -> spaces.next());
    show(() -> spaces.nextLine());
    for (int size = 8189; size < 8194; size++) {
      Scanner split = new Scanner(new StringReader("a".repeat(size) + ",,,b\r\nc")).useDelimiter(",+");
      Scanner lines = new Scanner(new StringReader("a".repeat(size) + "\r\nc"));
      all(split.next().length(), split.next().length(), lines.nextLine().length(), lines.nextLine());
    }
    show(() -> new Scanner(new ByteArrayInputStream(new byte[0]), "unknown"));
  }

  static void codecs() throws Exception {
    byte[] data = new byte[61];
    Arrays.fill(data, (byte) -5);
    data[60] = 93;
    all(Base64.getMimeEncoder().encodeToString(data).replace("\r\n", "|"), Base64.getEncoder().encodeToString(data), Base64.getUrlDecoder().decode("-_8"));
    all(Base64.getEncoder().withoutPadding().encodeToString(new byte[] {0, 0, 23}), HexFormat.ofDelimiter(":").parseHex(""), HexFormat.ofDelimiter("\n").parseHex("01\n02"));
    for (String text : List.of("abc", "0g", "123456789", "12345678901234567")) {
      show(() -> HexFormat.of().parseHex(text));
      show(() -> HexFormat.fromHexDigits(text));
      show(() -> HexFormat.fromHexDigitsToLong(text));
    }
    MessageDigest digest = MessageDigest.getInstance("md5");
    act(() -> digest.update(null, 0, 0));
    act(() -> digest.update(data, 60, 2));
    for (String text : List.of("1-2-3-4-5", "1ffffffff-1ffff-3-4-5", "1".repeat(37))) show(() -> UUID.fromString(text));
    all(new UUID(1, 2).compareTo(new UUID(1, 2)));

    Properties settings = new Properties(new Properties());
    settings.load(new StringReader("a=b\\\\\nc=d\\\\\\\n  e\nf\\ g= \\ h \\u1234X\nX=y X"));
    StringWriter stored = new StringWriter();
    settings.store(stored, null);
    all(stored.toString().lines().skip(1).map(line -> line.replace('\u1234', '?')).sorted().toList(), settings.getProperty("none", "default"));
    all(stored.toString().lines().findFirst().get().matches("#.* 2\\d{3}"));
    settings.put(1, 2);
    act(() -> { try { settings.store(stored, ""); } catch (ClassCastException e) { all("not a string"); } });
  }

  static void guava() {
    all(Splitter.fixedLength(2).split("abcde"), Splitter.onPattern("(?=[bc])").split("bacb"), Splitter.onPattern("(?<=a)|x").split("abxa"), Splitter.on(",").split(""), Splitter.on(",").split("a,"), Splitter.fixedLength(2).split(""), Splitter.fixedLength(2).split("ab"));
    show(() -> Splitter.on(',').withKeyValueSeparator('=').split("a=1,a=2"));
    show(() -> Splitter.on(',').withKeyValueSeparator(Splitter.on('=').omitEmptyStrings()).split("="));
    show(() -> Joiner.on(',').skipNulls().withKeyValueSeparator("="));
    show(() -> Joiner.on(',').skipNulls().skipNulls().join(Arrays.asList("a", null)));
    show(() -> Joiner.on(',').skipNulls().useForNull("-"));
    show(() -> Joiner.on(',').useForNull("-").skipNulls());
    show(() -> Joiner.on(',').useForNull("-").useForNull("+"));
  }

  public static void main(String[] args) throws Exception {
    characters();
    strings();
    patterns();
    scanning();
    codecs();
    guava();
  }
}
