package shelf;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.*;
import java.util.List;

public class Shelf {
  public static List<String> titles() throws IOException, URISyntaxException {
    return Files.readAllLines(Path.of(Shelf.class.getResource("/all titles.txt").toURI()));
  }
}
