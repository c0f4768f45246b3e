package depot.schemas;

import java.util.stream.*;
import org.junit.jupiter.params.provider.Arguments;

public class Cases {
  public static Stream<Arguments> packed() { return Stream.of(Arguments.of(new Object[] {"a", 1})); }

  public static Object first(Arguments given) { return given.get()[0]; }
}
