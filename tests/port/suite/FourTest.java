import static org.junit.Assert.*;

import java.io.File;
import java.util.*;
import org.junit.*;
import org.junit.experimental.runners.Enclosed;
import org.junit.rules.*;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.junit.runners.Parameterized.*;

@RunWith(Enclosed.class)
public class FourTest {
  public static class Rules {
    @ClassRule public static TemporaryFolder shared = new TemporaryFolder();
    @Rule public final TemporaryFolder folder = new TemporaryFolder();
    @Rule public ExpectedException thrown = ExpectedException.none();

    @Test public void files() throws Exception {
      File file = folder.newFile("a.txt");
      assertTrue(file.isFile() && folder.newFolder("b", "c").isDirectory() && shared.newFile().exists());
      assertEquals(2, folder.getRoot().list().length);
      assertThrows(java.io.IOException.class, () -> folder.newFile("a.txt"));
    }

    @Test public void expected() {
      thrown.expect(IllegalArgumentException.class);
      thrown.expectMessage("of nut");
      new Stock().add("nut", -1);
    }

    @Test public void failsWithOtherWords() { thrown.expectMessage("of bolt"); new Stock().add("nut", -1); }
    @Test public void failsWithNothingThrown() { thrown.expect(Exception.class); }
    @Test(expected = NullPointerException.class, timeout = 60_000) public void nullKey() { new Stock().add(null, 1); }
    @Test public void actions() {
      assertThrows(IllegalArgumentException.class, new org.junit.function.ThrowingRunnable() {
        @Override public void run() { new Stock().add("nut", -2); }
      });
    }

    @Ignore @Test public void ignored() { fail(); }
  }

  @RunWith(Parameterized.class)
  public static class ByConstructor {
    private final int count;
    private final String name;

    @Parameters(name = "{1}") public static Collection<Object[]> data() { return Arrays.asList(new Object[][] {{1, "a"}, {2, "b"}}); }
    public ByConstructor(int count, String name) { this.count = count; this.name = name; }
    @Test public void adds() { assertEquals(count, new Stock().add(name, count)); }
    @Test public void failsForTwo() { assertEquals(1, count); }
  }

  @RunWith(Parameterized.class)
  public static class ByField {
    @Parameter public String name;

    @Parameters public static Object[] data() { return new Object[] {"", "\t"}; }
    @Test public void isBlank() { assertTrue(Stock.isBlank(name)); }
  }

  public abstract static class Base {
    protected String order = "";

    @Before public void first() { order += "base "; }
    @After public void last() { assertEquals("base heir done", order); }
    @Test public void inherited() { assertEquals("base heir", order); }
  }

  public static class Heir extends Base {
    @Before public void second() { order += "heir"; }
    @After public void early() { order += " done"; }
  }
}
