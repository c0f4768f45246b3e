import static java.util.stream.Collectors.*;

import java.util.*;
import java.util.concurrent.Callable;
import java.util.stream.*;
import org.tensorflow.proto.*;

public class GroupsAndQueries {
  static void show(Callable<Object> step) {
    try {
      System.out.println(step.call());
    } catch (Exception e) {
      System.out.println(e.getClass().getName());
    }
  }

  public static void main(String[] args) {
    show(() -> Stream.of("a", "A").collect(groupingBy(x -> x, () -> new TreeMap<String, List<String>>(String.CASE_INSENSITIVE_ORDER), toList())));
    show(() -> Stream.<Object>of(1, 1L, true, 0.0, -0.0).collect(groupingBy(x -> x, counting())).values());
    show(() -> List.of("a").contains(null));
    show(() -> Set.of("a").contains(null));
    show(() -> Map.of("a", 1).get(null));
    show(() -> Stream.of("a").flatMap(x -> null).count());
    show(() -> Stream.of("a").map(x -> (String) null).max(Comparator.naturalOrder()));
    List<Long> longs = List.of(1L);
    show(() -> longs.equals(List.of(1)) + " " + List.of(1).equals(longs) + new ArrayList<Object>(longs).contains(1));
    show(() -> new ArrayList<Object>(List.of('x')).contains("x"));
    Int64List ids = Int64List.newBuilder().addValue(1).build();
    List<?> reflected = (List<?>) ids.getField(Int64List.getDescriptor().findFieldByNumber(1));
    show(() -> reflected.indexOf(1L) + " " + reflected.equals(longs) + longs.containsAll(ids.getValueList()));
    List<Float> reals = FloatList.newBuilder().addValue(-0f).addValue(Float.NaN).build().getValueList();
    show(() -> reals.contains(0f) + " " + reals.contains(Float.NaN));
  }
}
