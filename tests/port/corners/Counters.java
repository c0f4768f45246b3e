public class Counters {
  static int calls = Integer.MAX_VALUE - 1;
  public static void main(String[] args) {
    int turns = 0, last = Integer.parseInt("2147483647");
    for (int i = last - 1; i <= last; i++) { System.out.println(i / 2); if (++turns == 4) break; }
    for (int i = 1 << 30; i < last; i += 1 << 29) { System.out.println(i); if (i < 0) break; }
    calls++;
    calls++;
    System.out.println(calls);
  }
}
