package depot;

import org.junit.runner.RunWith;
import org.junit.runners.BlockJUnit4ClassRunner;

@RunWith(BlockJUnit4ClassRunner.class)
public class PlainRunnerTest {
  @org.junit.Test public void runs() { Asserting.same("<1>", Depot.label(1)); }

  public static class NestedTest { @org.junit.Test public void apart() { Asserting.same("", ""); } }
}

/** It has no tests, and is still not part of the program. */
class Asserting { static void same(String a, String b) { org.junit.Assert.assertEquals(a, b); } }
