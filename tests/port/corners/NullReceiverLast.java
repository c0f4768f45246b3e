import java.util.*;

public class NullReceiverLast {
  static int calls;
  static String noisy(String text) { System.out.println("evaluated " + text); return text; }
  static int counted() { return ++calls; }
  static void deep(StringBuilder none) { none.append(counted()); }

  public static void main(String[] args) {
    Map<String, String> names = new HashMap<>();
    List<Long> longs = calls > 0 ? new ArrayList<>() : null;
    int at = 0;
    try { names.get("k").equals(List.of("a").get(3)); } catch (RuntimeException e) { System.out.println(e instanceof NullPointerException); }
    try { names.get("k").concat(noisy("first")); } catch (NullPointerException e) { System.out.println("then threw"); }
    try { longs.add((long) (at += 2)); } catch (Exception e) { System.out.println(at); }
    try { deep(null); } catch (NullPointerException e) { System.out.println(calls); }
    names.put("k", "v");
    System.out.println(names.get("k").replace(noisy("v"), noisy("w")));
  }
}
