import com.google.common.base.*;
import com.google.common.collect.*;
import java.io.*;
import java.nio.*;
import java.nio.channels.*;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.logging.*;
import java.util.zip.*;

/** What goes through one object to another: views, iterators, and streams around streams. */
public class Views {
  interface Step { Object run() throws Exception; }
  interface Action { void run() throws Exception; }

  static Step done(Action action) { return () -> { action.run(); return "done"; }; }

  static void show(Step... steps) {
    for (Step step : steps) {
      try {
        System.out.print(step.run() + "; ");
      } catch (Exception e) {
        System.out.print(e.getClass().getSimpleName() + "; ");
      }
    }
    System.out.println();
  }

  static class Fixed extends AbstractList<Integer> {
    final List<Integer> all = new ArrayList<>(List.of(1, 2, 3, 4));
    public Integer get(int index) { return all.get(index); }
    public int size() { return all.size(); }
  }

  static class Growing extends Fixed {
    public Integer set(int index, Integer element) { return all.set(index, element); }
    public void add(int index, Integer element) { all.add(index, element); modCount++; }
    public Integer remove(int index) { modCount++; return all.remove(index); }
  }

  static class Pairs extends AbstractMap<String, Integer> {
    final Map<String, Integer> all = new LinkedHashMap<>();
    public Set<Entry<String, Integer>> entrySet() { return all.entrySet(); }
  }

  static void lists() {
    List<Integer> four = List.of(1, 2, 3, 4);
    for (List<Integer> list : List.of(new Fixed(), new Growing(), new ArrayList<>(four), new LinkedList<>(four), new Vector<>(four))) {
      ListIterator<Integer> at = list.listIterator(1);
      show(done(at::remove), at::previous, at::previous, done(() -> at.set(7)), at::next, done(() -> at.add(8)), done(() -> at.set(9)));
      show(at::nextIndex, at::previous, done(at::remove), at::previousIndex, at::next, list::toString);
      List<Integer> part = list.subList(1, 3);
      show(() -> part.set(1, 5), done(() -> part.add(2, 6)), part::size, () -> part.remove(0), part::toString, list::toString, () -> list.add(0));
      show(at::next, part::size, () -> new HashSet<>(List.of(list, new ArrayList<>(list))).size());
    }
  }

  static void maps() {
    Pairs own = new Pairs();
    for (Map<String, Integer> map : List.of(own, new ConcurrentHashMap<String, Integer>(), new TreeMap<String, Integer>(), new HashMap<String, Integer>())) {
      for (int i = 0; i < 7; i++) (map == own ? own.all : map).put("k" + i, i);
      Iterator<String> keys = map.keySet().iterator();
      show(done(keys::remove), keys::next, done(keys::remove), done(keys::remove), map.keySet()::size, () -> map.keySet().contains("k2"));
      show(() -> map.values().remove(1), () -> map.values().removeIf(n -> n == 2), () -> map.keySet().remove("k3"), () -> map.keySet().retainAll(List.of("k5", "k6")));
      show(() -> map.remove("k5"), () -> map.put("z", 1), map::toString, done(map.values()::clear), map::isEmpty);
    }
    Set<String> shared = ConcurrentHashMap.newKeySet();
    show(() -> shared.add("a"), () -> shared.add("a"), () -> shared.addAll(List.of("a", "b")), () -> shared.remove("a"), () -> shared.remove("a"), shared::toString);
    Map<String, Integer> recent = new LinkedHashMap<>(4, 0.75f, true) {
      @Override protected boolean removeEldestEntry(Map.Entry<String, Integer> eldest) { return size() > 2; }
    };
    show(() -> recent.put("a", 1), () -> recent.put("b", 2), () -> recent.get("a"), () -> recent.put("c", 3), () -> recent.put("a", 4), recent::toString);
    TreeMap<Integer, Integer> sorted = new TreeMap<>(Map.of(1, 1, 3, 3, 5, 5));
    NavigableMap<Integer, Integer> middle = sorted.subMap(1, false, 5, true);
    show(() -> middle.put(1, 0), () -> middle.put(5, 0), () -> middle.put(6, 0), () -> middle.headMap(6), () -> middle.tailMap(0), () -> middle.tailMap(1, false));
    show(() -> sorted.descendingMap().comparator().compare(1, 2), () -> sorted.descendingMap().descendingMap().firstKey());
    Deque<Integer> one = new LinkedBlockingDeque<>(1);
    show(done(() -> one.addFirst(1)), done(() -> one.addFirst(2)), done(() -> { var at = one.iterator(); at.next(); at.remove(); }), one::size);
  }

  static void guava() {
    List<Integer> source = new ArrayList<>(List.of(1, 2, 3));
    List<String> texts = Lists.transform(source, n -> "n" + n);
    show(texts::size, () -> texts.get(1), () -> texts.remove(0), source::toString, () -> Sets.union(Set.of(1), Set.of(2)).contains(2));
    show(() -> Joiner.on(",").skipNulls().useForNull("x"), () -> Joiner.on(",").skipNulls().withKeyValueSeparator("="));
    show(() -> Splitter.onPattern("x*").split("abxxc"), () -> com.google.common.primitives.Ints.asList(1, 2));
  }

  static void streams() throws IOException {
    InputStream counting = new InputStream() {
      int next = 250;
      @Override public int read() { return next < 256 ? next++ : -1; }
    };
    show(counting::available, () -> Arrays.toString(counting.readNBytes(2)), () -> counting.skip(1), () -> Arrays.toString(counting.readAllBytes()));
    Reader passing = new FilterReader(new StringReader("abcd")) {};
    show(passing::markSupported, () -> passing.skip(1), done(() -> passing.mark(9)), passing::read, done(passing::reset), passing::read);
    ByteArrayOutputStream sink = new ByteArrayOutputStream();
    OutputStream buffered = new BufferedOutputStream(sink, 3);
    for (int size : new int[] {2, 1, 1, 2, 1, 3, 4}) show(done(() -> buffered.write(new byte[size])), sink::size, done(() -> buffered.write(1)), sink::size);
    StringWriter page = new StringWriter();
    Writer lines = new BufferedWriter(page, 3);
    for (String text : List.of("ab", "c", "def")) show(done(() -> lines.write(text)), page::toString);
    sink.reset();
    DataOutputStream data = new DataOutputStream(sink);
    show(done(() -> data.writeUTF("é\0\uD83D\uDE00")), done(() -> data.writeUTF("x".repeat(65536))), done(() -> data.writeUTF("x".repeat(65535))), sink::size);
    show(() -> new DataInputStream(new ByteArrayInputStream(sink.toByteArray())).readUTF().chars().sum());
    show(() -> new DataInputStream(new ByteArrayInputStream(new byte[] {0, 1, -1})).readUTF());
    sink.reset();
    GZIPOutputStream zip = new GZIPOutputStream(sink);
    show(done(() -> zip.write(7)), done(zip::finish), done(() -> zip.write(8)));
    byte[] whole = sink.toByteArray(), spoilt = whole.clone();
    spoilt[whole.length - 5] ^= 1;
    for (byte[] each : List.of(whole, spoilt, Arrays.copyOf(whole, 11))) show(() -> new GZIPInputStream(new ByteArrayInputStream(each)).readAllBytes().length);
    ReadableByteChannel channel = Channels.newChannel(new ByteArrayInputStream(whole));
    ByteBuffer buffer = ByteBuffer.allocate(4);
    show(() -> channel.read(buffer), () -> buffer.put(buffer), done(channel::close), channel::isOpen, () -> channel.read(buffer));
    Path file = Path.of("file");
    show(() -> Files.notExists(file), () -> Files.createFile(file), () -> Files.createFile(file), () -> Files.notExists(file), () -> Files.walk(file, -1));
    show(() -> Files.move(file, Path.of("moved"), StandardCopyOption.ATOMIC_MOVE), () -> FileChannel.open(file, StandardOpenOption.APPEND, StandardOpenOption.READ));
    show(() -> Files.createTempFile(Path.of(""), "a", ".b").toString().matches("a.+\\.b"), () -> Files.createTempFile(Path.of(""), null, null).toString().endsWith(".tmp"));
    show(() -> Path.of("/a").relativize(Path.of("a")), () -> Path.of("/a").endsWith("/a"), () -> Path.of("/a/a").endsWith("/a"), () -> Set.of(Path.of("a")).contains(Path.of("a/")));
  }

  static void logs() {
    System.setProperty("java.util.logging.SimpleFormatter.format", "%4$s: %5$s%n");
    System.setErr(System.out);
    Logger log = Logger.getLogger("views");
    List<Level> levels = List.of(Level.OFF, Level.SEVERE, Level.WARNING, Level.INFO, Level.CONFIG, Level.FINE, Level.FINER, Level.FINEST, Level.ALL);
    for (Level level : levels) {
      log.setLevel(level);
      show(level::getName, level::intValue, log::getName, () -> log.isLoggable(Level.INFO), () -> log.isLoggable(Level.FINE));
      log.severe("a");
      log.warning(() -> "b");
      log.info("c {0}");
      log.fine("d");
    }
    log.log(Level.INFO, "{0} {1} {2} {3} {4} '{0}' it''s {9}", new Object[] {1234567, 1234.56789, true, null, 1.0 / 0});
    log.log(Level.INFO, "{0} and {0}", 2.0);
    log.log(Level.INFO, "it's plain", "x");
    show(() -> System.setProperty("k", "a"), () -> System.setProperty("k", "b"), () -> System.clearProperty("k"), () -> System.getProperty("k", "none"));
  }

  public static void main(String[] args) throws IOException {
    lists();
    maps();
    guava();
    streams();
    logs();
  }
}
