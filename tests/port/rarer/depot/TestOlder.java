package depot;

import static org.junit.Assert.*;

import org.junit.*;
import org.junit.runner.RunWith;
import org.junit.runners.*;

@RunWith(Parameterized.class)
public class TestOlder {
  @Parameterized.Parameter(1) public int count;
  @Parameterized.Parameter public String name;

  @Parameterized.Parameters public static Object[][] data() { return new Object[][] {{"a", 1}}; }
  @Test public void inOrder() { assertEquals("<a1>", Depot.label(name + count)); }
}
