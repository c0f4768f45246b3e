package shelf;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.Assert.assertThrows;

import java.io.File;
import java.net.URL;
import java.nio.file.*;
import model.*;
import org.junit.Test;

public class ShelfTest {
  @Test
  public void resourcesAreFound() throws Exception {
    assertThat(Shelf.titles()).containsExactly("Emma", "Ulysses").inOrder();
    URL found = getClass().getClassLoader().getResource("all titles.txt");
    assertThat(found.getPath()).endsWith("/all%20titles.txt");
    assertThat(found.openStream().readAllBytes()).hasLength((int) new File(found.toURI()).length());
    assertThat(Shelf.class.getResource("all titles.txt")).isNull();
  }

  @Test
  public void booksAreValues() {
    Book.Builder emma = Book.builder().setTitle("Emma");
    assertThat(assertThrows(IllegalStateException.class, emma::build)).hasMessageThat().contains("pages");
    assertThat(emma.setPages(474).build()).isEqualTo(emma.build());
    assertThat(emma.build().toString()).isEqualTo("Book{title=Emma, pages=474, printed=}");
  }

  @Test
  public void loansHaveADefault() throws Exception {
    Loan loan = Loan.builder().reader(Files.readString(Path.of("samples/reader.txt"))).build();
    assertThat(loan.toString()).isEqualTo("Loan(reader=Ada, days=14)");
    assertThrows(NullPointerException.class, () -> Loan.builder().build());
  }
}
