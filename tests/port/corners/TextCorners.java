import java.nio.charset.*;
import java.util.*;

public class TextCorners {
  public static void main(String[] args) throws Exception {
    System.out.println("a\uD83D\uDE00".split("").length + " " + "\uD83D\uDE00".replaceAll("", "-").length());
    System.out.println("aaa".replaceFirst("a", "b"));
    try {
      System.out.printf("before %d%n", "x");
    } catch (IllegalFormatException e) {
      System.out.println("refused");
    }
    try {
      Charset.forName("no-such");
    } catch (UnsupportedCharsetException e) {
      System.out.println(e.getMessage());
    }
    for (Character c : List.of('a')) System.out.println(Objects.equals(String.valueOf(c), "a"));
    Exception outer = new RuntimeException("outer", new java.io.IOException("inner"));
    var page = new java.io.StringWriter();
    outer.printStackTrace(new java.io.PrintWriter(page));
    page.toString().lines().filter(line -> !line.startsWith("\t")).forEach(System.out::println);
  }
}
