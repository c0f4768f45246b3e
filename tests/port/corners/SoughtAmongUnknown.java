import java.util.*;
import org.tensorflow.proto.Int64List;

/** An Integer is not found among Longs, though their class is not known where it is sought. */
public class SoughtAmongUnknown {
  static String seek(Collection<?> all) {
    Object first = all.iterator().next();
    return all.contains(1) + " " + all.contains(1L) + " " + all.contains(1.0) + " "
        + all.contains(1f) + " " + first.equals(1) + " " + Objects.equals(first, 1.0);
  }

  public static void main(String[] args) {
    System.out.println(seek(new ArrayList<>(List.of(1L))));
    System.out.println(seek(new HashSet<>(List.of(1L))));
    System.out.println(seek(Int64List.newBuilder().addValue(1).build().getValueList()));
    System.out.println(seek(new LinkedHashSet<>(List.of(1))));
    System.out.println(seek(List.of(1f)) + " " + seek(List.of(1.0)) + " " + seek(List.of((short) 1)));
    Map<?, String> names = new HashMap<>(Map.of(1L, "long"));
    Map<?, String> others = new HashMap<>(Map.of(1, "int"));
    System.out.println(names.get(1) + " " + names.get(1L) + " " + others.get(1) + " " + others.remove(1));
  }
}
