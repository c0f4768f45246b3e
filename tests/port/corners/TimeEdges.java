import java.time.*;
import java.time.format.*;
import java.time.temporal.*;
import java.util.*;

public class TimeEdges {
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

  static void parsed(String pattern, String text) {
    try {
      System.out.println(LocalDateTime.parse(text, DateTimeFormatter.ofPattern(pattern, Locale.US)));
    } catch (DateTimeParseException e) {
      all(e.getMessage(), e.getErrorIndex(), e.getParsedString().length(), e.getCause() != null);
    }
  }

  static void formats() {
    for (String pattern : List.of("u", "uuu", "uuuu", "uuuuu")) {
      DateTimeFormatter form = DateTimeFormatter.ofPattern(pattern + " MM dd");
      for (int year : new int[] {-10000, -1, 0, 999, 1000, 9999, 10000, 100000}) {
        String text = LocalDate.of(year, 1, 2).format(form);
        all(text, LocalDate.parse(text, form));
      }
      for (String text : List.of("+2020 01 02", "+12345 01 02", "12345 01 02")) {
        show(() -> { try { return LocalDate.parse(text, form); } catch (DateTimeParseException e) { return "refused"; } });
      }
    }
    for (String pattern : List.of("X", "XX", "XXX", "XXXX", "XXXXX", "x", "xxxxx", "Z", "ZZ", "ZZZ", "ZZZZZ")) {
      DateTimeFormatter form = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm " + pattern);
      for (int seconds : new int[] {0, 3600, -5400, 3661}) {
        String text = OffsetDateTime.of(2020, 1, 2, 3, 4, 0, 0, ZoneOffset.ofTotalSeconds(seconds)).format(form);
        all(text, OffsetDateTime.parse(text, form));
      }
    }
    parsed("uuuu-MM-dd HH:mm:ss.SSS", "2020-01-02 03:04:05.678");
    parsed("uuuu-MM-dd hh:mm a", "2020-01-02 12:04 AM");
    parsed("uuuu-MM-dd hh:mm a", "2020-01-02 00:04 PM");
    parsed("uuuu-MM-dd hh:mm a", "2020-01-02 13:04 PM");
    parsed("yyyy-MM-dd HH", "0000-01-02 03");
    parsed("yyyy-MM-dd HH", "0001-01-02 03");
    parsed("EEE uuuu-MM-dd HH", "Thu 2020-01-02 03");
    parsed("uuuu-MM-dd HH", "2020-01-32 03");
    parsed("uuuu-MM-dd HH", "2020-01-0x 03");
    parsed("uuuu-MM-dd HH", "x");
    for (int extra : new int[] {1, 51, 52}) parsed("uuuu-MM-dd HH", "2020-01-02 03" + "x".repeat(extra));
    show(() -> LocalDate.of(2020, 1, 2).format(DateTimeFormatter.ofPattern("uuuu HH")));
    show(() -> LocalTime.NOON.format(DateTimeFormatter.ofPattern("HH uuuu")));
  }

  static void dates() {
    show(() -> LocalDate.of(2021, 2, 29));
    show(() -> LocalDate.of(2021, 2, 30));
    show(() -> LocalDate.of(2021, 1, 32));
    show(() -> LocalDate.of(1_000_000_000, 1, 1));
    show(() -> LocalDate.ofYearDay(2020, 367));
    show(() -> LocalDate.of(2020, 1, 1).plus(1, ChronoUnit.HOURS));
    all(LocalDate.of(9999, 1, 1), LocalDate.of(10000, 1, 1), LocalTime.of(23, 1).hashCode(), LocalTime.of(0, 0, 3).hashCode());
    LocalDateTime noon = LocalDateTime.of(2020, 3, 15, 12, 0);
    for (int hours : new int[] {-745, -744, -25, -24, -23, 23, 24, 25, 743, 744})
      all(noon.until(noon.plusHours(hours), ChronoUnit.DAYS), noon.until(noon.plusHours(hours), ChronoUnit.MONTHS), noon.minusDays(hours), noon.plusWeeks(hours));
    all(Duration.parse("PT1,5S"), Duration.ofMinutes(10).plusSeconds(10), Duration.ofMillis(100), Duration.ofHours(2).minusNanos(1));
    try {
      Duration.parse("P");
    } catch (DateTimeParseException e) {
      all(e.getMessage(), e.getErrorIndex());
    }
    java.sql.Timestamp stamp = new java.sql.Timestamp(0);
    act(() -> stamp.setNanos(0));
    act(() -> stamp.setNanos(1_000_000_000));
  }

  static void zones() {
    ZoneId paris = ZoneId.of("Europe/Paris");
    for (String name : List.of("Z", "A", "AB", "+1", "+18:00", "-18:00", "+18:01", "+1:2", "Europe/\u00e9", "Europe/Nowhere")) show(() -> ZoneId.of(name).getId().length());
    show(() -> ZoneOffset.ofTotalSeconds(18 * 3600 + 1));
    all(ZoneOffset.ofTotalSeconds(-1), ZoneOffset.ofTotalSeconds(1), ZoneOffset.ofHoursMinutesSeconds(0, 59, 59), Instant.MAX.getEpochSecond(), Instant.ofEpochSecond(Instant.MIN.getEpochSecond()));
    show(() -> ZoneOffset.ofHoursMinutes(1, 60));
    for (int year : new int[] {2020, 5969, 5971, 12020, 400020}) for (int month : new int[] {1, 7}) all(ZonedDateTime.of(year, month, 1, 0, 0, 0, 0, paris));
    ZonedDateTime twice = ZonedDateTime.of(2020, 10, 25, 2, 30, 0, 0, paris).plusHours(1);
    all(twice, twice.withMinute(10), twice.withDayOfMonth(25), twice.plusDays(1).minusDays(1), twice.toOffsetDateTime().plusHours(1));
    Clock fixed = Clock.fixed(Instant.ofEpochSecond(86_399), paris);
    all(Instant.now(fixed), LocalDate.now(fixed), Clock.system(paris).getZone(), Clock.systemUTC().getZone(), Clock.systemDefaultZone().getZone().equals(ZoneId.systemDefault()));
    all(Instant.now().getEpochSecond() > 1_600_000_000, Clock.system(paris).millis() > 0, LocalDate.now().getYear() > 2020, ZonedDateTime.now(paris).getZone());
  }

  public static void main(String[] args) {
    formats();
    dates();
    zones();
  }
}
