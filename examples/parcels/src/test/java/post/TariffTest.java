package post;

import static org.junit.jupiter.api.Assertions.*;

import java.nio.file.*;
import java.util.List;
import org.junit.jupiter.api.*;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TariffTest {
  private final Parcel.Builder parcel = Parcel.newBuilder().setZone("home");
  private Tariff tariff;
  @TempDir Path folder;

  @BeforeEach
  void load() throws Exception {
    tariff = new Tariff();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 1000})
  void upToAKiloIsOne(int grams) {
    assertEquals(120, tariff.cents(parcel.setGrams(grams).build()));
  }

  @Test
  void anUnknownZoneIsNamed() {
    var error = assertThrows(IllegalArgumentException.class, () -> tariff.cents(parcel.setZone("moon").build()));
    assertEquals("no such zone: moon", error.getMessage());
  }

  @Test
  void zonesAreSorted() {
    assertEquals(List.of("home", "world"), tariff.zones(), () -> "found " + tariff.zones());
  }

  @Test
  void aSavedParcelIsTheSame() throws Exception {
    Path file = Files.write(folder.resolve("parcel.pb"), parcel.build().toByteArray());
    assertArrayEquals(new byte[] {10, 4, 'h', 'o', 'm', 'e'}, Files.readAllBytes(file));
  }

  @Test
  @Disabled("no rate yet")
  void lettersAreCheaper() {
    fail("not priced");
  }
}
