package post;

import static org.junit.Assert.*;

import org.junit.*;

/** JUnit 4. */
public class WorldTest {
  private static Tariff tariff;
  private static int open;

  @BeforeClass
  public static void load() throws Exception {
    tariff = new Tariff();
  }

  @Before
  public void enter() {
    assertEquals("the last test has left", 1, ++open);
  }

  @After
  public void leave() {
    open--;
  }

  private static Parcel testParcel(String zone) {
    return Parcel.newBuilder().setZone(zone).setGrams(2001).build();
  }

  @Test
  public void aBegunKiloCounts() {
    assertEquals(13.5, tariff.cents(testParcel("world")) / 100.0, 1e-9);
    assertNotEquals((Object) 1350L, (Object) tariff.cents(testParcel("world")));
  }

  @Test(expected = IllegalArgumentException.class)
  public void noZoneIsRefused() {
    tariff.cents(testParcel(""));
  }
}
