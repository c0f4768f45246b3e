import java.math.*;
import java.net.*;
import java.time.*;
import java.time.format.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;

/** Values to text and back, by each flag of a format and at the edges of each parser. */
public class Conversions {
  interface Parser { Object parse(String text) throws Exception; }

  static String outcome(Callable<Object> step, boolean withWords) {
    try {
      return String.valueOf(step.call());
    } catch (IllegalFormatException e) {
      return "!";
    } catch (Exception e) {
      return e.getClass().getSimpleName() + (withWords ? ": " + e.getMessage() : "");
    }
  }

  static void parse(Parser parser, boolean withWords, String... texts) {
    for (String text : texts) System.out.println(text + " -> " + outcome(() -> parser.parse(text), withWords));
  }

  static void formats() {
    Object[] values = {null, true, false, "te\uD83D\uDE00xt", 'c', 0, 65, -1234567, -5L, (byte) -2, (short) -3, 0.0, -0.0, 0.5, 2.5,
      -1234567.891, 0.0001, 0.00001234, 999999.5, 123456.0, 0.1f, Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY,
      new BigInteger("-12345678901234567890"), new BigDecimal("-1234.565")};
    for (char letter : "bBsShcdoxXeEfg".toCharArray()) {
      for (String flags : "|9|-9|09|+| |,|(|(012|,012|#|#09|.0|.2|12.3|#.0|+ |-09|--9|0|-".split("\\|")) {
        StringBuilder line = new StringBuilder("%" + flags + letter);
        for (Object value : values) {
          boolean isVaried = letter == 'h' && value instanceof BigDecimal;
          line.append('|').append(isVaried ? "" : outcome(() -> String.format("%" + flags + letter, value), false));
        }
        System.out.println(line.toString().chars().map(c -> c < ' ' || c > '~' ? '?' : c).mapToObj(c -> "" + (char) c).reduce("", String::concat));
      }
    }
    parse(format -> String.format(format, 1, 2), false, "%2$s %<s %s %s", "%3$s", "%<s", "%5%|%-3%|", "%.1%", "%2n", "%q", "%", "%s %s %s");
  }

  static void numbers() {
    parse(Byte::parseByte, true, "127", "128", "-128", "-129", "+1", "");
    parse(Short::parseShort, true, "32767", "-32769");
    parse(Integer::parseUnsignedInt, true, "4294967295", "4294967296", "-1");
    parse(Long::parseUnsignedLong, true, "18446744073709551615", "18446744073709551616");
    parse(Double::parseDouble, true, "1.2.3", " 1d ", "0x1p3", "0x1p9999", "-0x1p9999", "1e999", "-Infinity", "", ".", "1e");
    parse(Float::parseFloat, true, "1.00000017881393432617187499", "1.00000017881393432617187501", "1.000000059604644775390625001", "1e39", "1e-46");
    parse(BigInteger::new, false, "1-2", "+", "-007");
    parse(text -> new BigDecimal(text).scale(), false, "1e2147483647", "1e-2147483648", "1e9999999999");
    Number[] wide = {new AtomicLong(1L << 33 | 300), new BigDecimal("-2.9")};
    for (Number each : wide) System.out.println(each.intValue() + " " + each.longValue() + " " + each.byteValue() + " " + each.doubleValue());
    for (TimeUnit unit : TimeUnit.values()) for (long n : new long[] {-90061, Long.MAX_VALUE, Long.MIN_VALUE}) {
      System.out.println(List.of(unit.toNanos(n), unit.toMicros(n), unit.toMillis(n), unit.toSeconds(n), unit.toMinutes(n), unit.toHours(n), unit.toDays(n)));
    }
    Random random = new Random(7);
    double sum = 0;
    for (int i = 0; i < 3000; i++) sum += random.nextGaussian();
    System.out.println(sum);
  }

  static void addresses() {
    parse(URI::new, true, ":a", "1a:b", "a_:b", "a:", "a://", "a b", "a?%z", "a#b#c", "//a b/", "a://h/^");
    URI base = URI.create("http://a/b/c/d?q#f");
    parse(base::resolve, false, "#s", "g", "./g", "../../../g", "/g", "//g", "?y", "g/.", "g/..", "x:y", "g?y#s");
    parse(text -> URI.create(text).normalize(), false, "a/../..", "./a:b", "/a//b/./", "a/b/..", "/..");
    System.out.println(new HashSet<>(List.of(URI.create("HTTP://A/%c3"), URI.create("http://a/%C3"), base)).size());
  }

  static void times() {
    ZonedDateTime moment = ZonedDateTime.of(2024, 3, 9, 0, 5, 7, 12_345_678, ZoneId.of("Asia/Kolkata"));
    String layouts = "y yy yyyy uuuuu M MM MMM MMMM d dd E EEEE H HH h hh a m mm s ss S SSSS SSSSSSSSS X XX XXX x xx xxx Z VV 'a''b' '' { # 'open";
    for (String layout : layouts.split(" ")) {
      parse(x -> DateTimeFormatter.ofPattern(x).format(moment) + " " + DateTimeFormatter.ofPattern(x).format(moment.withZoneSameInstant(ZoneOffset.UTC)), false, layout);
    }
    DateTimeFormatter weekly = DateTimeFormatter.ofPattern("EEE d MMM yy hh:mm a");
    parse(text -> LocalDateTime.parse(text, weekly), false, "Sat 9 Mar 24 12:05 AM", "Sun 9 Mar 24 12:05 PM", "Sat 9 Mar 24 12:05 PM", "Thu 31 Feb 24 01:00 PM", "Sat 9 Mar 24 13:05 AM");
    parse(text -> LocalDateTime.parse(text, DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm")), false, "2023-12-31 24:00", "2023-12-31 24:01", "2023-13-01 00:00", "2023-01-32 00:00");
    parse(Instant::parse, false, "2016-12-31T23:59:60Z", "2016-12-31T24:00:00Z", "2016-12-31T22:59:60Z", "2016-12-31t01:00:00.5+01:00", "+1000000001-01-01T00:00:00Z");
    parse(text -> ZonedDateTime.of(LocalDateTime.parse(text), ZoneId.of("Europe/Berlin")), false, "2024-03-31T02:30", "2024-10-27T02:30");
    parse(text -> LocalDate.ofYearDay(Integer.parseInt(text), 366), true, "2023", "2024");
    parse(text -> Instant.ofEpochSecond(Long.parseLong(text)).plusNanos(1), true, "31556889864403199", "31556889864403200", "-31557014167219201");
    parse(text -> Duration.ofDays(Long.parseLong(text)).toNanos(), true, "106751", "106752");
  }

  public static void main(String[] args) {
    formats();
    numbers();
    addresses();
    times();
  }
}
