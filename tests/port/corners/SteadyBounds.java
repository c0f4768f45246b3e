import java.util.*;
import org.tensorflow.proto.NodeDef;

/** A loop's bound is read once, and an index goes unchecked, only where that cannot show. */
public class SteadyBounds {
  private static int limit = 3;
  private final List<String> held = new ArrayList<>(List.of("a", "b"));
  private final int[] cells = {1, 2};

  static void show(Object value) { System.out.println(value); }

  static int bounds(List<String> given, NodeDef.Builder node, int[] sizes, String text) {
    int turns = 0;
    List<String> own = new ArrayList<>(), other = new ArrayList<>();
    own.add("x");
    for (int i = 0; i < own.size(); i++) other.add("y");
    for (int i = 0; i < given.size(); i++) other.add("y");
    for (int i = 0; i < own.size(); i++) if (i == 0) own.add("y");
    for (int i = 0; i < given.size(); i++) sizes[0] = i;
    for (int i = 0; i < given.size(); i++) System.out.print(i);
    for (int i = 0; i < given.size(); i++) NodeDef.newBuilder().setName("a").addInput("b");
    for (int i = 0; i < node.getInputCount(); i++) if (i == 0) node.setName("a").addInput("b");
    for (int i = 0; i < text.length(); i++) given.add("z");
    for (int i = 0; i < sizes[0]; i++) turns++;
    for (int i = 0; i < sizes[0]; i++) sizes[0] = 1;
    for (int i = 0; i < limit; i++) turns++;
    for (int i = 0; i < limit; i++) limit = 1;
    for (int i = 0; i < -(short) sizes.length + 3; i++) turns++;
    for (int i = 0; i < given.size(); i++) other.forEach(each -> { if (given.size() < 6) given.add(each); });
    return turns + other.size() + node.getInputCount() + given.size();
  }

  static int aliases(List<String> given) {
    List<String> made = new ArrayList<>(), wrapped = new ArrayList<>(given), named = new ArrayList<>();
    List<String> view = Collections.unmodifiableList(named);
    named.add("a");
    for (int i = 0; i < view.size(); i++) if (i < 2) named.add("b");
    for (int i = 0; i < given.size(); i++) if (i < 2) wrapped.add("b");
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < given.size(); i++) text.append(i).append(',');
    given = made;
    made.add("a");
    for (int i = 0; i < given.size(); i++) if (i < 2) made.add("b");
    return view.size() + given.size() + wrapped.size() + text.length();
  }

  String indexes(SteadyBounds twin, int at) {
    StringBuilder out = new StringBuilder();
    for (int i = 0; i < cells.length - 1; i++) out.append(cells[i]);
    for (int i = 0; i <= cells.length - 1; i++) out.append(cells[i]);
    for (int i = cells.length - 1; i >= 0; i--) out.append(cells[i]);
    for (int i = 0; i < this.cells.length; i++) out.append(twin.cells[i]);
    for (int i = 0; i < twin.cells.length; i++) out.append(twin.cells[i]);
    if (at >= 0 && held.size() > at) out.append(held.get(at));
    if (at >= 0 && at < twin.held.size()) out.append(held.get(at));
    if (!held.isEmpty()) out.append(held.get(0));
    if (held.size() == 2) out.append(held.get(1));
    int[] made = new int[2], listed = {4, 5}, varying = new int[(at & 1) + 1];
    return out.append(made[1]).append(listed[1]).append(varying[0]).toString();
  }

  static void beyond(int way) {
    int[] first = {1}, second = {1}, third = new int[1], fourth = {1}, fifth = {1}, sixth = new int[way & 1];
    List<String> few = new ArrayList<>(), one = new ArrayList<>();
    one.add("a");
    try {
      if (way == 0) for (int i = 0; i <= first.length - 0; i++) show(first[i]);
      if (way == 1) for (int i = second.length; i >= 0; i--) show(second[i]);
      if (way == 2) show(third[1]);
      if (way == 3) show(fourth[1]);
      if (way == 4) for (int i = -1; i < fifth.length; i++) show(fifth[i]);
      if (way == 5 && few.size() >= 0) show(few.get(0));
      if (way == 6) show(sixth[0]);
      if (way == 7 && one.size() == 1) show(one.get(1));
    } catch (IndexOutOfBoundsException e) {
      show(e.getMessage());
    }
  }

  public static void main(String[] args) {
    show(bounds(new ArrayList<>(List.of("a", "b", "c")), NodeDef.newBuilder().addInput("a"), new int[1], "ab"));
    show(aliases(new ArrayList<>(List.of("a"))));
    show(new SteadyBounds().indexes(new SteadyBounds(), 1));
    for (int way = 0; way < 8; way++) beyond(way);
  }
}
