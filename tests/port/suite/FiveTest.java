import static org.junit.jupiter.api.Assertions.*;
import static org.junit.jupiter.api.Assumptions.*;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.File;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;
import org.junit.jupiter.api.*;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.*;

class FiveTest {
  static int starts;
  @TempDir static Path shared;
  @TempDir File own;
  final Stock stock = new Stock();
  final List<String> order = new ArrayList<>();

  @BeforeAll static void start() { starts++; System.out.println("started"); }
  @AfterAll static void stop() { System.out.println("stopped after " + starts); }
  @BeforeEach void fill() { stock.add("nut", 1); order.add("outer"); }

  @Test void foldersAreEmptyAndApart(@TempDir Path given) {
    assertEquals(0, own.list().length);
    assertTrue(Files.isDirectory(shared) && Files.isDirectory(given));
    assertNotEquals(given, own.toPath());
  }

  @ParameterizedTest
  @CsvSource({"SMALL, 2, 2", "LARGE,0x10, 4_0.0"})
  void csv(Stock.Size size, long count, double weight) { assertEquals(weight, Stock.weight(size, count)); }

  @ParameterizedTest
  @CsvSource(delimiter = '|', nullValues = "NIL", textBlock = """
      # a comment
      ' '   | true
      ''    | true
            | true
      NIL   | true
      'a|''' | false
      """)
  void block(String name, boolean isBlank) { assertEquals(isBlank, Stock.isBlank(name)); }

  @ParameterizedTest @NullAndEmptySource @ValueSource(strings = {" ", "a"})
  void blank(String input) { assertTrue(Stock.isBlank(input), "fails for a"); }

  @ParameterizedTest @EnumSource(value = Stock.Size.class, mode = EnumSource.Mode.EXCLUDE, names = "LARGE")
  void light(Stock.Size size) { assertEquals(3, Stock.weight(size, 3)); }

  @ParameterizedTest @EnumSource
  void nothingWeighsNothing(Stock.Size size) { assertEquals(0, Stock.weight(size, 0)); }

  static Stream<Arguments> pairs() { return Stream.of(arguments(1, 2.5f, "spare"), Arguments.of(2L, 5)); }

  @ParameterizedTest @MethodSource
  void pairs(long count, double weight) { assertEquals("" + weight, "" + Stock.weight(Stock.Size.LARGE, count)); }

  static IntStream counts() { return IntStream.range(0, 3); }

  @ParameterizedTest @MethodSource("counts")
  void adds(int request) { assertEquals(request + 1, stock.add("nut", request)); }

  @RepeatedTest(2) void again() { assertEquals(1, stock.total()); }
  @Test void assumes() { assumeTrue(stock.total() > 1, "too few"); fail(); }
  @Test void javasAssertIsOn() { assert stock.total() == 2 : "fails"; }
  @Test void theClockIsTheSame() { System.out.println(System.nanoTime() + " " + new Random().nextLong()); }

  @Nested class WhenFilled {
    final int before = stock.total();

    @BeforeEach void more() { stock.add("bolt", 2); order.add("inner"); }
    @Test void hasBoth() { assertEquals(List.of(0, 3, 1), List.of(before, stock.total(), starts)); }

    @Nested class Deeper {
      @Test void outerComesFirst() { assertEquals(List.of("outer", "inner"), order); }
    }
  }
}
