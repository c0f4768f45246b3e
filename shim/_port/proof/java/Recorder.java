package protoshim;

import java.io.PrintStream;
import java.util.*;
import java.util.stream.Stream;

/** Writes a line of JSON for each call on the main thread. `recording.py` does the same. */
public final class Recorder {
  private static final int MOST_CALLS = 1000, BUDGET = 150;
  private static final Map<String, List<String>> STATICS = new HashMap<>();
  private static final Map<String, Integer> COUNTS = new HashMap<>();
  private static final LinkedList<Call> OPEN = new LinkedList<>();
  private static final PrintStream LOG = World.opened("calls");
  private static boolean isDescribing;

  private record Call(String key, Object self, Object[] arguments, String before) {}

  static {
    for (String line : World.lines("statics")) {
      List<String> words = List.of(line.split(" "));
      STATICS.put(words.get(0), words.subList(1, words.size()));
    }
  }

  private static boolean isWatched() {
    return Thread.currentThread().getName().equals("main") && !isDescribing;
  }

  public static void enter(String key, Object self, Object[] arguments) {
    if (!isWatched()) return;
    int count = COUNTS.merge(World.segment + key, 1, Integer::sum);
    if (count == MOST_CALLS + 1) write(key);
    // A constructor gets here only after that of its superclass, which may change static fields.
    OPEN.push(count > MOST_CALLS ? null : new Call(key, self, arguments, key.contains(".<init>(") ? described("", null, arguments) : described(key, self, arguments)));
  }

  public static void returned(Object result) {
    Call call = isWatched() ? OPEN.poll() : null;
    if (call == null) return;
    isDescribing = true;
    String outcome = Describer.object("gives", Describer.of(result, BUDGET));
    write(call.key, call.before, outcome, described(call.key, call.self, call.arguments));
  }

  public static void threw(Throwable error) {
    Call call = isWatched() ? OPEN.poll() : null;
    if (call == null || error instanceof VirtualMachineError) return;
    isDescribing = true;
    String outcome = Describer.ofThrown(error);
    write(call.key, call.before, outcome, described(call.key, call.key.contains(".<init>(") ? null : call.self, call.arguments));
  }

  /** With no parts, it says that further calls are left out. */
  private static void write(String key, String... parts) {
    LOG.println(Describer.list(Stream.concat(Stream.of("" + World.segment, Describer.quoted(key)), Stream.of(parts))));
  }

  private static String described(String key, Object self, Object[] arguments) {
    isDescribing = true;
    try {
      var statics = Describer.ofStatics(STATICS.getOrDefault(key, List.of()), Recorder.class.getClassLoader(), BUDGET);
      return Describer.ofCall(self, arguments, statics, BUDGET);
    } finally {
      isDescribing = false;
    }
  }
}
