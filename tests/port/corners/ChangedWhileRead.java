import com.google.common.collect.Sets;
import java.util.*;
import org.tensorflow.proto.*;

public class ChangedWhileRead {
  static void attempt(Runnable step) {
    try {
      step.run();
      System.out.println("done");
    } catch (ConcurrentModificationException | ArrayStoreException | IndexOutOfBoundsException e) {
      System.out.println(e instanceof IndexOutOfBoundsException ? e.getMessage() : e.getClass().getName());
    }
  }

  static <T> List<T> same(List<T> list) { return list; }

  public static void main(String[] args) {
    List<Integer> list = new ArrayList<>(List.of(1, 2, 3));
    attempt(() -> { for (Integer n : list) { list.remove(n); list.add(n); } });
    for (Set<Integer> set : List.of(new HashSet<>(list), new LinkedHashSet<>(list)))
      attempt(() -> { for (Integer n : set) { set.remove(n); set.add(n + 100); } });
    NodeDef.Builder node = NodeDef.newBuilder().addInput("a").addInput("b");
    attempt(() -> { for (String input : node.getInputList()) node.addInput(input); });
    attempt(() -> GraphDef.getDefaultInstance().getNode(0));
    attempt(() -> NodeDef.getDefaultInstance().getInput(0));
    attempt(() -> { Object[] view = new String[1]; view[0] = 1; });
    Int64List.Builder ids = Int64List.newBuilder().addValue(1);
    List<Long> live = same(ids.getValueList());
    ids.addValue(-1);
    Set<Integer> first = new TreeSet<>(list), rest = Sets.difference(first, Set.of(1));
    first.add(9);
    System.out.println(live + " " + live.hashCode() + rest);
  }
}
