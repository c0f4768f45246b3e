package shelf;

public class ShelfChecks {
  @org.junit.Test
  public void hasTitles() throws Exception {
    org.junit.Assert.assertFalse(Shelf.titles().isEmpty());
  }
}
