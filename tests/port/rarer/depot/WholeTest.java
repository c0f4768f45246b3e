package depot;

import org.testng.Assert;

/** TestNG takes each public method without a result for a test. */
@org.testng.annotations.Test
public class WholeTest {
  public void runs() { Assert.assertEquals(Depot.label("a"), "<a>"); }
  public int givesSomething() { throw new IllegalStateException(); }
  void hidden() { throw new IllegalStateException(); }
  public WholeTest() {}
  private static class Helper { @org.junit.Test public void never() { throw new IllegalStateException(); } }

  @org.testng.annotations.Test(timeOut = 60000) public void limited() { Assert.assertNotNull(Depot.label(null)); }
}
