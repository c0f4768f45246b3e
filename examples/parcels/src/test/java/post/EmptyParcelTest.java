package post;

import junit.framework.TestCase;

/** JUnit 3. */
public class EmptyParcelTest extends TestCase {
  private Tariff tariff;

  @Override
  protected void setUp() throws Exception {
    super.setUp();
    tariff = new Tariff();
  }

  public void testItIsFree() {
    assertTrue(tariff.cents(Parcel.newBuilder().setZone("home").build()) == 0);
  }
}
