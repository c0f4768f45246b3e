package depot;

import static org.junit.jupiter.api.Assertions.*;
import static org.junit.jupiter.api.Assumptions.*;

import java.util.*;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.*;

/** Each case prints what it is given, and both sides' output is compared. */
@DisplayName("Sources") @Tag("quick")
class SourcesTests {
  static { System.out.println("loaded"); }

  static void show(Object... values) { System.out.println(Depot.label(Arrays.deepToString(values))); }

  @ParameterizedTest @CsvSource({"a, b, c, 0.1, DAYS, TRUE"})
  void converted(CharSequence text, Object any, char unit, float single, TimeUnit time, boolean flag) { show(text, any, unit, single, time, flag); }

  @ParameterizedTest @CsvSource(value = {"a::''", "::b"}, delimiterString = "::", emptyValue = "none")
  void delimited(String first, String second) { show(first, second); }

  @ParameterizedTest @CsvSource({"1", "0x10"})
  void alone(int n) { show(n); }

  @ParameterizedTest @ValueSource(classes = {String.class, Depot.class})
  void classes(Class<?> type) { show(type.getSimpleName()); }

  @ParameterizedTest @EnumSource(names = "LARGE")
  void named(Depot.Size size) { show(size); }

  @ParameterizedTest @MethodSource("depot.schemas.Cases#packed")
  void elsewhere(String text, int n) { show(text, n, depot.schemas.Cases.first(Arguments.of("x"))); }

  @ParameterizedTest @EmptySource void noList(List<String> given) { show(given); }
  @ParameterizedTest @EmptySource void noSet(Set<String> given) { show(given); }
  @ParameterizedTest @EmptySource void noMap(Map<String, String> given) { show(given); }
  @ParameterizedTest @EmptySource void noArray(int[] given) { show(given); }
  @ParameterizedTest @NullSource void nothing(String given) { show(given); }

  @Test @Timeout(60) void limited() { assertEquals("<1>", Depot.label(1)); }
  @Test void assumes() { assumeTrue(false); }
  void testThatIsNone() { fail(); }

  @Nested class Inside { @Test void runs() { show("inside"); } }

  static final String GREETING = "set up".trim();
  @BeforeAll static void first() { System.out.println(GREETING); }

  enum Tone { LOW; static Tone[] values(int n) { return null; } }
  static int[] unnamed() { System.out.println("asked after " + GREETING); return new int[] {4}; }
  @ParameterizedTest @EnumSource void everyTone(Tone tone) { show(tone); }
  @ParameterizedTest @MethodSource("") @Deprecated void unnamed(long n) { show(n); }
  @ParameterizedTest @CsvSource("1, 2, 3, 4") void likeFixtures(int self, int tmp_path_factory, int each_test, int all_tests) { show(self, tmp_path_factory, each_test, all_tests); }
  @ParameterizedTest @CsvSource({"a,", "b,''"}) void blanks(String first, String second) { show(first, second); }
}
