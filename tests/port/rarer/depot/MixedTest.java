package depot;

import org.junit.runner.RunWith;
import org.junit.runners.JUnit4;

/** With a runner, JUnit goes by annotations and not by names. */
@RunWith(JUnit4.class)
public class MixedTest extends junit.framework.TestCase {
  @org.junit.Test public void annotated() { assertEquals("<>", Depot.label("")); }
  public void testByName() { fail(); }
  @Override protected void tearDown() { System.out.println("torn down"); }
}
