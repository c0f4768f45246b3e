import java.util.*;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.*;
import org.tensorflow.proto.NodeDef;

public class Sequenced {
  static class Own extends AbstractList<String> {
    final List<String> held = new ArrayList<>();
    Own(List<String> first) { held.addAll(first); }
    public String get(int index) { return held.get(index); }
    public int size() { return held.size(); }
    public String set(int index, String element) { return held.set(index, element); }
    public void add(int index, String element) { held.add(index, element); }
    public String remove(int index) { return held.remove(index); }
  }

  static String tried(List<String> list, Function<List<String>, Object> action) {
    try {
      return action.apply(list) + " " + list;
    } catch (UnsupportedOperationException | NoSuchElementException | IndexOutOfBoundsException e) {
      return e instanceof IndexOutOfBoundsException ? "outside" : e.getClass().getSimpleName();
    }
  }

  public static void main(String[] args) {
    List<Function<List<String>, List<String>>> kinds = List.of(ArrayList::new, LinkedList::new, Own::new, List::copyOf, CopyOnWriteArrayList::new,
        x -> Arrays.asList(x.toArray(new String[0])), x -> Collections.unmodifiableList(new ArrayList<>(x)),
        x -> NodeDef.newBuilder().addAllInput(x).build().getInputList());
    List<Function<List<String>, Object>> actions = List.of(List::getFirst, List::getLast, List::removeFirst, List::removeLast, List::reversed,
        x -> { x.addFirst("<"); x.addLast(">"); return x.size(); },
        x -> x.reversed().get(0), x -> x.reversed().get(3), x -> x.reversed().set(0, "s"), x -> x.reversed().remove(1),
        x -> { x.reversed().add(1, "i"); return x.reversed().reversed(); },
        x -> { List<String> back = x.reversed(); x.set(0, "new"); return back; });
    for (var kind : kinds)
      for (List<String> first : List.of(List.<String>of(), List.of("a", "b", "c"))) {
        StringJoiner row = new StringJoiner(" | ");
        for (var action : actions) row.add(tried(kind.apply(first), action));
        System.out.println(row);
      }
  }
}
