package protoshim;

import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.stream.Stream;

/** Runs the test classes that are listed, each with its JUnit, and writes what each test came to. */
public final class Results {
  private static final PrintStream LOG = World.opened("results");

  public static void main(String[] unused) throws Exception {
    ByteArrayOutputStream out = new ByteArrayOutputStream(), err = new ByteArrayOutputStream();
    PrintStream errors = System.err;
    System.setOut(new PrintStream(out, true, StandardCharsets.UTF_8));
    System.setErr(new PrintStream(err, true, StandardCharsets.UTF_8));
    try {
      for (String line : World.lines("tests")) {
        String[] words = line.split(" ");
        Class<?> tests = Class.forName(words[1], false, Results.class.getClassLoader());
        Class.forName("protoshim." + words[0]).getMethod("run", Class.class).invoke(null, tests);
        write(words[1], out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
        out.reset();
        err.reset();
      }
    } catch (ReflectiveOperationException | LinkageError error) {
      errors.println(error.getCause() == null ? error : error.getCause());
      System.exit(1);
    }
    write();
    System.exit(0);
  }

  private static void write(String... parts) {
    LOG.println(Describer.list(Stream.of(parts).map(Describer::quoted)));
  }

  static void ended(String tests, String method, String outcome, Throwable error) {
    write(tests, method, outcome, error == null ? "" : error.toString());
    World.segment++;
  }
}
