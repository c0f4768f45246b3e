import com.google.common.base.*;
import com.google.common.collect.*;
import java.math.*;
import java.text.DecimalFormat;
import java.time.*;
import java.time.format.DateTimeFormatter;
import java.util.*;
import java.util.concurrent.atomic.*;
import java.util.regex.*;

/** Odd numbers, characters, patterns and moments, each through all that takes it. */
public class NumbersAndTimes {
  interface Case { Object get() throws Exception; }

  static void show(Object label, Case each) {
    try {
      System.out.println(label + ": " + each.get());
    } catch (Exception e) {
      System.out.println(label + ": " + e.getClass().getName() + (e instanceof NullPointerException ? "" : " " + e.getMessage()));
    }
  }

  /** Where each JDK has its own words. */
  static void kind(Object label, Case each) {
    try {
      System.out.println(label + ": " + each.get());
    } catch (Exception e) {
      System.out.println(label + ": " + e.getClass().getName());
    }
  }

  static void numbers() {
    for (Number n : List.<Number>of(-1.9, 1e30, 70000.5f, 70000, new BigInteger("70000"), new BigDecimal("-0.255"), new AtomicLong(1L << 60), new AtomicInteger(-3))) {
      show(n, () -> Arrays.asList(n.longValue(), n.shortValue(), n.byteValue(), Float.floatToIntBits(n.floatValue()), new DecimalFormat("0.0%").format(n),
          new DecimalFormat("#.##").format(n), new DecimalFormat("000").format(n)));
    }
    for (String text : List.of("", "-", "0x-1", "#+1", "010", "+0X1f", "+NaN", "+Infinity", "0.0", "1e50", "0x1.000001p0", "-0x1p9999", "1+1", "1x", "100")) {
      show(text, () -> Integer.decode(text));
      show(text, () -> (double) Float.parseFloat(text) + " " + Double.parseDouble(text));
      kind(text, () -> new BigInteger(text));
      kind(text, () -> new BigDecimal(text));
    }
    double[] odd = {0.0, -0.0, 1, -1, -3, 0.5, 1e308, Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY};
    for (double a : odd) for (double b : odd) System.out.print(Math.max(a, b) + "/" + Math.min(a, b) + "/" + Math.abs(b) + "/" + (float) Math.signum(Math.pow(a, b)) + " ");
    System.out.println(Math.pow(-1e308, 3) + " " + Math.pow(-0.0, -3) + " " + 12345678.0 + " " + String.format("%.0f %.0e %.0s|", 2.5, 2.5, "a"));
    for (float f : new float[] {0.5f, 1024f, 0x1p-20f, 0x1p23f, 0x1p-100f, 16777218f, 1.1f}) System.out.print(Float.parseFloat(Float.toString(f)) == f);
    DoubleSummaryStatistics sums = java.util.stream.DoubleStream.of(1e308, 1e308).summaryStatistics();
    System.out.println(sums.getSum() + " " + java.util.stream.DoubleStream.of(1 / 0.0, -1 / 0.0).sum() + " " + new BigDecimal("1E+70").toBigInteger().bitLength());
    kind("exact", () -> new BigDecimal("1E+70").intValue() + " " + BigInteger.ONE.shiftLeft(300).intValueExact());
    Random random = new Random(1);
    System.out.println(random.nextInt(-2_000_000_000, 2_000_000_000) + " " + random.nextLong(-1L << 62, Long.MAX_VALUE) + " " + random.ints(9, -5, Integer.MAX_VALUE).sum());
    for (long top : new long[] {0, 4, 5, 6, 7}) System.out.print(new UUID(0, top << 61).variant() + "" + new UUID(0, top).equals(new UUID(0, 4)));
    show("hex", () -> HexFormat.of().parseHex("").length + " " + HexFormat.fromHexDigits(""));
  }

  static void characters() {
    for (int c : new int[] {'$', 0x2160, 0x0903, 0x0301, 0x200D, 0xFF21, 0xFF5A, 0xFF3B, 0xBD, 'z', 0x0665, 0xFFFF, 0x10000, 0x1D7D8, 0x5146}) {
      show(c, () -> Arrays.asList(Character.isJavaIdentifierStart(c), Character.isJavaIdentifierPart(c), Character.digit(c, 36), Character.digit(c, 37),
          Character.charCount(c), c == 0x5146 ? 0 : Character.getNumericValue(c)));
    }
    show("digits", () -> "" + Character.forDigit(9, 16) + Character.forDigit(10, 16) + Character.isSurrogatePair('\uD83D', '\uDE00') + "".equalsIgnoreCase("")
        + Arrays.toString(",,".split(",")) + Arrays.toString("aébé".split("é")) + ((Object) new StringBuilder() instanceof CharSequence));
  }

  static void patterns() {
    for (String regex : List.of("(a)|(b)", "a++b?", "(?>a|ab)c?", "(?-i)A|\\b?a", "(?i:A)(?<n>b)?", "[&&a]", "a\\", "\\x{", "\\xZ1", "a{2,1}")) {
      kind(regex, () -> {
        Matcher m = Pattern.compile(regex).matcher("\uD83D\uDE00ab");
        return m.find() + " " + m.start() + m.end() + m.start(m.groupCount()) + m.end(m.groupCount());
      });
    }
    for (String replacement : List.of("$2", "$10", "${n}!", "\\", "$", "${x}", "$3", "\\$")) show(replacement, () -> "a".replaceAll("(a)(?<n>b)?", replacement));
    show("guava", () -> Arrays.asList(Strings.nullToEmpty("a"), Strings.emptyToNull("a"), Strings.lenientFormat("%s %s", 1), Splitter.onPattern("x*").splitToList("axb"),
        Joiner.on(",").skipNulls().skipNulls().join("a", null, "b")));
    show("pairs", () -> Splitter.on(",").withKeyValueSeparator(Splitter.on("=").omitEmptyStrings()).split("a=1,"));
    for (int count : new int[] {5, 6}) show(count, () -> Iterables.getOnlyElement(Collections.nCopies(count, 1)));
  }

  static void times() {
    ZoneId paris = ZoneId.of("Europe/Paris");
    LocalDateTime local = LocalDateTime.of(12024, 2, 29, 13, 5, 7, 120_000_000);
    ZonedDateTime zoned = local.withYear(2024).atZone(paris);
    for (String pattern : List.of("uuuu", "yy-MMM-EEEE", "ZZZZZ", "Z", "XXX x", "SSS", "hh a VV", "HHH", "SSSSSSSSSS", "XXXXXX", "aa", "b", "{", "}", "#", "'a", "''")) {
      kind(pattern, () -> DateTimeFormatter.ofPattern(pattern).format(zoned));
      kind(pattern, () -> DateTimeFormatter.ofPattern(pattern).format(zoned.toInstant()));
      kind(pattern, () -> DateTimeFormatter.ofPattern(pattern).withZone(paris).format(local));
      kind(pattern, () -> DateTimeFormatter.ofPattern(pattern).withZone(ZoneOffset.UTC).format(zoned));
    }
    for (String text : List.of("2024-02-28T24:00:00Z", "2024-02-28t23:59:60z", "2024-02-28T01:02:03.5+01:00", "2024-02-28T01:02Z", "2024-02-30T00:00:00Z")) {
      kind(text, () -> Instant.parse(text));
      kind(text, () -> OffsetDateTime.parse(text));
      kind(text, () -> ZonedDateTime.parse(text, DateTimeFormatter.ISO_INSTANT.withZone(paris)));
      kind(text, () -> OffsetDateTime.parse(text, DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ssXXX")));
    }
    for (String pattern : List.of("b", "HHH")) show(pattern, () -> DateTimeFormatter.ofPattern(pattern));
    kind("midnight", () -> LocalTime.parse("24:00", DateTimeFormatter.ofPattern("HH:mm")));
    kind("no day", () -> LocalDate.parse("2024-02", DateTimeFormatter.ofPattern("uuuu-MM")));
    kind("zone", () -> ZonedDateTime.parse("2024-02-28 01:02", DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm").withZone(paris)));
    kind("offset", () -> ZoneOffset.ofHoursMinutes(1, 60));
    for (ZoneId other : List.of(ZoneId.of("Europe/Berlin"), ZoneId.of("Europe/London"), paris)) System.out.print(Integer.signum(zoned.compareTo(zoned.withZoneSameInstant(other))));
    System.out.println(Math.abs(new Date().getTime() - System.currentTimeMillis()) < 60_000);
  }

  public static void main(String[] args) {
    numbers();
    characters();
    patterns();
    times();
  }
}
