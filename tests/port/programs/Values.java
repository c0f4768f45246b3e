import java.io.*;
import java.nio.*;
import java.nio.charset.*;
import java.nio.file.*;
import java.time.*;
import java.time.format.DateTimeFormatter;
import java.util.*;
import java.util.stream.*;

/** Seeded arguments for the members of the JDK, and a log of what they give. */
final class Values {
  enum Colour { RED, GREEN, BLUE, BLACK }

  static final String[] TEXTS = {"", "a", "b", "ab", "Ab", " a b ", "a,b,,c,", "12", "-7", "+3", "1.5",
    "1e3", "ff", "0x1F", "é", "ß", "\uD83D\uDE00", "a\uD83D\uDE00b", "x\ny\r\nz", "true", "2147483648",
    "NaN", "YWI=", "\t", "\uffff"};
  static final String[] PATTERNS = {"a", "b*", ",", "\\s+", "(a)(b)?", "(?<n>\\w)", "[^a-c]", "^.", "", "\\d+|é", "("};
  static final String[] FORMATS = {"%s", "%5s|%-4s|", "%2$s %1$S", "%b%%%n", "%.1s", "%d", "%s %s %s", "x"};
  static final String[] URIS = {"file:/a%20b/c.txt", "file:///a%20b/c.txt", "HTTP://me:pw@Example.org:80/a?b=%c3%a9#top", "http://me:pw@example.org:80/a?b=%C3%A9#top", "mailto:a@b", "../a b", "dns:///host:1", "//1.2.3.4", "x://a_b/%z", "http://[::1]:8/", ""};
  static final String[] PATHS = {"a.txt", "dir", "dir/b.bin", "missing", "missing/c", "dir/new", "dir/../a.txt", "./dir/"};
  static final String[] DECIMALS = {"0", "0.00", "-0.5", "2.5", "1.25", "100", "1E+3", "-12.340", "1e-9", "0E+2", ".5", "999.95", "3"};
  static final String[] ZONES = {"UTC", "Z", "+05:30", "-3", "+0130", "GMT+2", "Europe/Berlin", "America/New_York", "Australia/Lord_Howe"};
  static final String[] LAYOUTS = {"yyyy-MM-dd", "uuuuMMddHHmmss", "d MMM yy", "EEE, dd MMMM yyyy hh:mm a", "HH:mm:ss.SSS", "yyyy-MM-dd'T'HH:mm:ssXXX", "M/d/y H:m Z", "uuuu-MM-dd HH:mm VV ''x"};
  static final String[] DIGITS = {"0", "#.##", "#,##0.00", "000", ".0", "#", "0.0%", "$#,###", "0.", ".##", "#0.0# m"};
  static final String[] TOKENS = {"12 -7 1,234 1.5e3", " true\n\nFalse x\r\n", "a,,b,", "2147483648 ff", "", "NaN 1. .5\n3"};
  static final String[] PROPERTIES = {"a=1\nb : 2\r\n# c\n c d e \n", "k\\ 1=\\u00e9\\t\\\n   more\n!x\\\nlast", "=\né\nx==y\\", "bad=\\u12"};
  static final long[] WHOLE = {127, -128, 255, 65535, 65536, 0xD83D, 0x1F600, Integer.MAX_VALUE,
    Integer.MIN_VALUE, 1L << 32, (1L << 53) + 1, Long.MAX_VALUE, Long.MIN_VALUE};
  static final double[] REAL = {0, -0.0, 1, -1.5, 2.5, 0.1, 100.25, 1e7, 1e-4, 3e9, -1e19, 1e300,
    Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY};

  final Random random;
  int absent = -1;
  DateTimeFormatter layout;
  final StringBuilder log = new StringBuilder();
  final ByteArrayOutputStream sink = new ByteArrayOutputStream();
  final StringWriter page = new StringWriter();

  Values(long seed) { random = new Random(seed * 0x9E3779B97F4A7C15L); }

  /** For a function, whose result must depend on its arguments alone. */
  static Values of(Object... arguments) {
    long seed = 0;
    for (Object argument : arguments) seed = seed * 31 + plain(argument).hashCode();
    return new Values(seed);
  }

  /** Whether this argument is the one to be null. The log then says so. */
  boolean isAbsent(int index, int count) {
    if (absent < 0 || absent % count != index) return false;
    note("null@" + index);
    return true;
  }

  int below(int bound) { return random.nextInt(bound); }
  String among(String... choices) { return choices[below(choices.length)]; }
  boolean flag() { return random.nextBoolean(); }
  int small() { return below(12) == 0 ? -1 : below(3) == 0 ? below(20) : below(4); }
  long whole() { return below(3) == 0 ? small() : flag() ? WHOLE[below(WHOLE.length)] : random.nextLong() >> below(64); }
  double real() { return flag() ? REAL[below(REAL.length)] : (below(4000) - 2000) / 64.0; }
  char unit() { return "abAZ09 ,_\té\u00df\u0663\u00a0\uD83D\uDE00".charAt(below(16)); }
  String text() { return flag() ? among("a", "b", "ab", "12") : among(TEXTS); }

  byte[] bytes() { byte[] a = new byte[below(3) * 8 + below(4)]; random.nextBytes(a); return flag() ? a : text().getBytes(StandardCharsets.UTF_8); }
  boolean[] booleans() { return new boolean[] {flag(), flag(), flag()}; }
  char[] chars() { return (text() + text()).toCharArray(); }
  short[] shorts() { return new short[] {(short) whole(), (short) whole(), (short) whole()}; }
  float[] floats() { return new float[] {(float) real(), (float) real(), (float) real()}; }
  int[] ints() { int[] a = new int[below(6)]; for (int i = 0; i < a.length; i++) a[i] = (int) whole(); return a; }
  long[] longs() { long[] a = new long[below(6)]; for (int i = 0; i < a.length; i++) a[i] = whole(); return a; }
  double[] doubles() { double[] a = new double[below(6)]; for (int i = 0; i < a.length; i++) a[i] = real(); return a; }
  String[] texts() { String[] a = new String[below(6)]; for (int i = 0; i < a.length; i++) a[i] = text(); return a; }

  <T, C extends Collection<T>> C filled(C made, java.util.function.Supplier<T> element) {
    for (int i = below(6); i > 0; i--) made.add(element.get());
    return made;
  }

  <K, V, M extends Map<K, V>> M mapped(M made, java.util.function.Supplier<K> key, java.util.function.Supplier<V> value) {
    for (int i = below(6); i > 0; i--) made.put(key.get(), value.get());
    return made;
  }

  ByteBuffer buffer() {
    byte[] content = new byte[below(3) * 16 + below(8)];
    random.nextBytes(content);
    for (int i = 0; i < content.length; i++) content[i] &= ~0x10; // no NaN, whose bits may change
    ByteBuffer made = ByteBuffer.wrap(content).order(flag() ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
    made.position(below(content.length / 4 + 1));
    if (flag()) made.mark();
    return below(8) == 0 ? made.asReadOnlyBuffer() : made;
  }

  <I extends Iterator<?>> I started(I iterator) {
    for (int i = below(3); i > 0 && iterator.hasNext(); i--) iterator.next();
    return iterator;
  }

  java.util.regex.Matcher matcher() {
    var pattern = java.util.regex.Pattern.compile(PATTERNS[below(PATTERNS.length - 1)]);
    String text = text() + text();
    var made = pattern.matcher(text);
    if (below(4) > 0) made.find();
    return made;
  }

  byte[] zipped() throws IOException {
    var out = new ByteArrayOutputStream();
    try (var zip = new java.util.zip.GZIPOutputStream(out)) { zip.write(bytes()); }
    return out.toByteArray();
  }

  byte[] deflated() throws IOException {
    var out = new ByteArrayOutputStream();
    try (var zip = new java.util.zip.DeflaterOutputStream(out)) { zip.write(bytes()); }
    return Arrays.copyOf(out.toByteArray(), out.size() + below(4) - 1);
  }

  java.util.zip.Deflater deflater() {
    var made = new java.util.zip.Deflater(below(9) + 1, flag());
    made.setInput(bytes());
    made.finish();
    return made;
  }

  java.util.zip.Inflater inflater() throws IOException {
    var made = new java.util.zip.Inflater();
    if (below(4) > 0) made.setInput(deflated());
    return made;
  }

  CharBuffer characters() {
    CharBuffer made = below(4) == 0 ? CharBuffer.wrap(text() + text()) : CharBuffer.wrap(chars());
    return made.position(below(made.limit() / 2 + 1));
  }

  java.nio.channels.FileChannel channel() throws IOException {
    if (below(3) == 0) return flag() ? new FileInputStream("a.txt").getChannel() : new FileOutputStream("a.txt").getChannel();
    return java.nio.channels.FileChannel.open(Path.of("a.txt"), StandardOpenOption.READ, StandardOpenOption.WRITE).position(below(12));
  }

  com.google.common.base.Splitter splitter() {
    var made = below(4) == 0 ? com.google.common.base.Splitter.fixedLength(2) : com.google.common.base.Splitter.onPattern(among(",", " +", "a|,"));
    made = flag() ? made : com.google.common.base.Splitter.on(among(",", "a", "ab"));
    made = flag() ? made : made.trimResults();
    made = flag() ? made : made.omitEmptyStrings();
    return flag() ? made : made.limit(2);
  }

  StreamTokenizer tokenizer() throws IOException {
    String code = among("a1 -2.5.3 - .e // c\r\nB", "'q\\101\\n\\7x' /* \n */ \"open\nz", "x/y # 1\n\n\r2", "");
    var made = new StreamTokenizer(new StringReader(code + text()));
    made.eolIsSignificant(flag());
    made.slashStarComments(flag());
    if (flag()) made.ordinaryChar('/');
    if (flag()) made.nextToken();
    return made;
  }

  ZoneId zone() { return ZoneId.of(among(ZONES)); }

  /** Often near a change of the clocks, or the end of a month. */
  ZonedDateTime moment() {
    long[] near = {1711846800, 1729990800, 1710054000, 1730613600, 1709164800, 1706659200};
    long second = flag() ? near[below(6)] + (below(9) - 4) * (flag() ? 1800 : 86400) : 63072000 + below(2000000000) * 3L;
    return Instant.ofEpochSecond(second, flag() ? 0 : below(1000) * (flag() ? 1000000 : 1001)).atZone(zone());
  }

  java.time.temporal.Temporal temporal() {
    var at = moment();
    java.time.temporal.Temporal[] kinds = {at, at, at.toInstant(), at.toLocalDate(), at.toLocalTime(), at.toLocalDateTime(), at.toOffsetDateTime()};
    return kinds[below(kinds.length)];
  }

  DateTimeFormatter formatter() {
    DateTimeFormatter[] kinds = {DateTimeFormatter.ISO_DATE, DateTimeFormatter.ISO_DATE_TIME, DateTimeFormatter.ISO_INSTANT, DateTimeFormatter.ISO_LOCAL_TIME, DateTimeFormatter.ISO_OFFSET_DATE_TIME};
    if (layout == null) layout = flag() ? kinds[below(kinds.length)] : DateTimeFormatter.ofPattern(among(LAYOUTS));
    return layout;
  }

  String timeText() {
    if (below(3) == 0) return among("PT1.5S", "-P2DT3H-4M", "P", "2023-02-30", "2023-02-29T24:00:00Z", "10:15", "2024-03-31T02:30+01:00[Europe/Berlin]", "x");
    return flag() ? temporal().toString() : formatter().format(moment());
  }

  /** Each of these gives no more than its abstract class asks for. */
  static class OwnList<E> extends AbstractList<E> {
    final List<E> all = new ArrayList<>();
    public E get(int index) { return all.get(index); }
    public int size() { return all.size(); }
    public E set(int index, E element) { return all.set(index, element); }
    public void add(int index, E element) { all.add(index, element); modCount++; }
    public E remove(int index) { modCount++; return all.remove(index); }
  }

  static class OwnSet<E> extends AbstractSet<E> {
    final Set<E> all = new LinkedHashSet<>();
    public Iterator<E> iterator() { return all.iterator(); }
    public int size() { return all.size(); }
    public boolean add(E element) { return all.add(element); }
  }

  static class OwnMap<K, V> extends AbstractMap<K, V> {
    final Map<K, V> all = new LinkedHashMap<>();
    public Set<Entry<K, V>> entrySet() { return all.entrySet(); }
    public V put(K key, V value) { return all.put(key, value); }
  }

  static List<Path> everything() throws IOException {
    try (Stream<Path> all = Files.walk(Path.of("."))) { return all.skip(1).sorted().collect(Collectors.toList()); }
  }

  static void resetFiles() throws IOException {
    List<Path> all = everything();
    for (int i = all.size() - 1; i >= 0; i--) Files.delete(all.get(i));
    Files.writeString(Path.of("a.txt"), "é\r\nline\n");
    Files.write(Files.createDirectory(Path.of("dir")).resolve("b.bin"), new byte[] {1, -1});
  }

  void files() throws IOException {
    for (Path path : everything()) note(path + "=" + (Files.isDirectory(path) ? "" : plain(Files.readAllBytes(path))));
  }

  static String plain(Object value) {
    if (value instanceof Double d) return "d" + Long.toHexString(Double.doubleToLongBits(d));
    if (value instanceof Float f) return "f" + Integer.toHexString(Float.floatToIntBits(f));
    if (value instanceof byte[] bytes) return Arrays.toString(bytes);
    if (value instanceof Throwable thrown) return thrown.getClass().getName() + ": " + thrown.getMessage();
    if (value instanceof java.util.regex.MatchResult found) return found.start() + found.group();
    return String.valueOf(value);
  }

  /** A port must know a Long from an Integer wherever the library gives one, and inside what holds one. */
  static String classes(Object value) {
    if (value instanceof Long) return "L";
    if (value instanceof Optional<?> held) return classes(held.orElse(null));
    if (value instanceof Map.Entry<?, ?> entry) return classes(entry.getKey()) + classes(entry.getValue());
    if (value instanceof Map<?, ?> map) return classes(map.entrySet());
    StringBuilder found = new StringBuilder();
    if (value instanceof Collection<?> all) for (Object each : all) found.append(classes(each));
    return found.toString();
  }

  void note(Object value) {
    for (char c : (plain(value) + classes(value)).toCharArray()) log.append(c < ' ' || c > '~' ? "\\" + (int) c : "" + c);
    log.append(" | ");
  }

  interface Case { void run(Values g) throws Throwable; }

  static boolean ends(int member, Values g, Case body) {
    boolean hasEnded = false;
    try {
      body.run(g);
      hasEnded = true;
    } catch (Throwable thrown) {
      // The documented difference: we may throw the parent of these two.
      g.note("throws " + thrown.getClass().getName().replaceAll("(Array|String)Index", "Index"));
      g.note("says " + thrown.getMessage());
    }
    System.out.println(member + " " + g.log + plain(g.sink.toByteArray()) + g.page.toString().hashCode());
    return hasEnded;
  }

  /** Every second call is made again with a null, if that is then its only fault. */
  static void check(int member, int count, Case body) {
    for (int i = 0; i < count; i++) {
      boolean isSound = ends(member, new Values(member * 1000L + i), body);
      Values again = new Values(member * 1000L + i);
      again.absent = isSound ? i / 2 : -1;
      if (i % 2 == 0) ends(member, again, body);
    }
  }
}
