import java.util.*;

/** Cases that are constants by name, share a body or fall through, and jumps out of blocks. */
public class Switches {
  interface Codes { int ONE = 1; char LETTER = 'x'; String WORD = "w" + ONE; }
  enum Size { S, M, L }

  static String byConstant(int code) {
    final int local = 3;
    switch (code) {
      case Codes.ONE: return "one";
      case local: return "local";
      case 'a': return "letter";
      case -2: case 2 * 4: return "either";
      case Integer.MAX_VALUE: return "most";
      case (int) 9L: default: return "other";
    }
  }

  static String byChar(char unit) {
    return switch (unit) {
      case 65 -> "A";
      case Codes.LETTER, (char) ('x' + 1) -> "x or y";
      default -> "?";
    };
  }

  static String byText(String text) {
    String out = "";
    switch (text) {
      case "first":
      default:
      case "second":
        out += "rest ";
      case Codes.WORD:
        out += "word ";
        if (text.length() > 5) break;
      case "":
        out += "empty";
    }
    return out;
  }

  static String inLoop(Size... sizes) {
    StringBuilder out = new StringBuilder();
    all:
    for (Size size : sizes) {
      for (int i = 0; i < 3; i++) {
        switch (size) {
          case S: if (i == 1) continue all; break;
          case M: if (i == 0) continue; if (i == 2) break; out.append('m'); break;
          case L: if (i > 1) break all;
        }
        out.append(i);
      }
      out.append(' ');
    }
    return out.toString();
  }

  static String blocks(int n) {
    String out = "";
    outer: {
      if (n > 0) {
        out += "a";
        if (n > 1) break outer;
        out += "b";
      } else if (n < -1) {
        out += "c";
        break outer;
      }
      out += "d";
    }
    guarded: try {
      if (n == 2) break guarded;
      out += 10 / n;
    } catch (ArithmeticException e) {
      if (out.isEmpty()) break guarded;
      out += "e";
    } finally {
      out += "f";
    }
    looping: {
      for (int i = 0; i < 3; i++) {
        if (i == n) break looping;
        out += i;
      }
      out += "g";
    }
    last: {
      out += "h";
      while (out.length() < 9) {
        out += "i";
        if (n == 1) break last;
      }
    }
    locked: synchronized (Switches.class) {
      if (n < 0) break locked;
      out += "j";
    }
    int k = 0;
    rows: do {
      for (int i = 0; i < 3; i++) {
        if (i == n) continue rows;
        if (k + i == 3) break rows;
        if (i == n + 3) continue rows;
      }
      out += "k";
    } while (++k < 3);
    return out + k;
  }

  public static void main(String[] args) {
    for (int code : new int[] {1, 3, 97, -2, 8, Integer.MAX_VALUE, 9, 0}) System.out.println(byConstant(code));
    for (char unit : "Axyz".toCharArray()) System.out.println(byChar(unit));
    for (String text : List.of("first", "second", "w1", "", "zz")) System.out.println(byText(text));
    System.out.println(inLoop(Size.S, Size.M, Size.L, Size.M));
    for (int n = -3; n < 4; n++) System.out.println(blocks(n));
  }
}
