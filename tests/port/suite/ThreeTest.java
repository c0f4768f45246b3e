import junit.framework.TestCase;

public class ThreeTest extends TestCase {
  private Stock stock;

  public ThreeTest(String name) { super(name); }
  @Override protected void setUp() { stock = new Stock(); }
  @Override protected void tearDown() { assertNotNull(stock); }
  public void testEmpty() { assertEquals(0, stock.total()); }
  public void notATest() { fail(); }
}
