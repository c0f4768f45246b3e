import java.util.*;

/** Turns names from camel case to snake case, and counts their parts. */
public class Words {
  static String snake(String name) {
    StringBuilder result = new StringBuilder();
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      if (Character.isUpperCase(c)) result.append('_').append(Character.toLowerCase(c));
      else result.append(c);
    }
    return result.toString();
  }

  public static void main(String[] args) {
    long start = System.nanoTime();
    Map<String, Integer> counts = new HashMap<>();
    for (int n = 0; n < 20_000; n++) {
      String name = snake("encoderLayer" + n % 50 + "SelfAttention/queryKernel");
      for (String part : name.substring(name.indexOf('_') + 1).split("_")) {
        counts.put(part, counts.getOrDefault(part, 0) + 1);
      }
    }
    System.out.println(counts);
    System.err.println(System.nanoTime() - start);
  }
}
