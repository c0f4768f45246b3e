package protoshim;

import java.nio.file.*;

/** Ends a generated call that leaves its scratch folder, or that runs for long. */
public final class Guard {
  private static final int MOST_STEPS = 50_000;
  private static final Path FOLDER = Path.of("").toAbsolutePath();
  private static int steps;
  static boolean hasRefused;

  static void start() {
    steps = 0;
    hasRefused = false;
    World.INITIALIZING.clear();
  }

  private static void refuse() {
    hasRefused = true;
    throw new Error("this call gives no answer");
  }

  public static void step() {
    if (World.INITIALIZING.isEmpty() && ++steps > MOST_STEPS) refuse();
  }

  /** Before a file, a path or a file's name is used. */
  public static void check(Object place, boolean removes) {
    if (place == null) return;
    try {
      Path path = FOLDER.resolve(place.toString()).normalize();
      // An empty name is the folder for `Path` and nothing for `File`, up to JDK 24.
      if (!path.startsWith(FOLDER) || removes && path.equals(FOLDER) || place.toString().isEmpty()) refuse();
    } catch (InvalidPathException error) {
      refuse();
    }
  }
}
