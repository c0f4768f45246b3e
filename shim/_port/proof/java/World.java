package protoshim;

import java.io.*;
import java.nio.file.*;
import java.time.*;
import java.util.*;
import java.util.concurrent.ConcurrentHashMap;

/** What a program calls in the place of the clock and of chance. `world.py` has the other side. */
public final class World {
  static final Set<String> INITIALIZING = ConcurrentHashMap.newKeySet();
  private static final Map<String, Queue<Long>> TAPE = new HashMap<>();
  private static final Random CHANCE = new Random();
  private static PrintStream taping;
  /** The number of the test or of the generated call. */
  public static volatile int segment;
  /** For generated calls the readings are computed, from their count. */
  static long count = -1;

  static {
    String tape = System.getProperty("protoshim.tape");
    if (tape != null && !Files.exists(file(tape))) taping = opened(tape);
    else if (tape != null) {
      for (String line : lines(tape)) {
        int last = line.lastIndexOf(' ');
        TAPE.computeIfAbsent(line.substring(0, last), key -> new ArrayDeque<>()).add(Long.valueOf(line.substring(last + 1)));
      }
    }
  }

  private static Path file(String name) {
    return Path.of(System.getProperty("protoshim.folder"), name);
  }

  public static List<String> lines(String name) {
    try {
      return Files.readAllLines(file(name));
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  public static PrintStream opened(String name) {
    try {
      PrintStream file = new PrintStream(new BufferedOutputStream(Files.newOutputStream(file(name))));
      Runtime.getRuntime().addShutdownHook(new Thread(file::flush));
      return file;
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  private static synchronized long reading(String kind, long real) {
    if (count >= 0) return computed(kind, segment * 1009L + count++);
    Queue<Long> taped = TAPE.get(segment + " " + kind);
    if (taping != null) taping.println(segment + " " + kind + " " + real);
    return taped == null || taped.isEmpty() ? real : taped.remove();
  }

  private static long computed(String kind, long number) {
    return kind.equals("seed") ? number * 0x9E3779B97F4A7C15L >>> 11 : 1_700_000_000_000_000_000L + number * 1_234_567_891L;
  }

  public static Instant now() {
    Instant real = Instant.now();
    return Instant.ofEpochSecond(0, reading("clock", real.getEpochSecond() * 1_000_000_000 + real.getNano()));
  }

  public static Clock system(ZoneId zone) {
    return ((InstantSource) World::now).withZone(zone);
  }

  public static Clock systemUTC() {
    return system(ZoneOffset.UTC);
  }

  public static Clock systemDefaultZone() {
    return system(ZoneId.systemDefault());
  }

  /** From three seeds of 53 bits, the lowest first. */
  public static UUID randomUUID() {
    long first = seed(), second = seed(), third = seed();
    long high = second >>> 11 | third << 42, low = first | second << 53;
    return new UUID(high & ~0xF000 | 0x4000, low << 2 >>> 2 | Long.MIN_VALUE);
  }

  public static long currentTimeMillis() {
    return now().toEpochMilli();
  }

  public static long nanoTime() {
    return reading("ticks", System.nanoTime());
  }

  public static long seed() {
    return reading("seed", CHANCE.nextLong() >>> 11);
  }

  public static double random() {
    return seed() / 0x1p53;
  }

  public static void shuffle(List<?> list) {
    Collections.shuffle(list, new Random(seed()));
  }

  public static long nanos() {
    Instant now = now();
    return now.getEpochSecond() * 1_000_000_000 + now.getNano();
  }

  public static void initializing(String name) {
    INITIALIZING.add(name);
  }

  public static void initialized(String name) {
    INITIALIZING.remove(name);
  }
}
