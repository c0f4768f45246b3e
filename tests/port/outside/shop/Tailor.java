package shop;

import acme.Ruler;
import java.text.Normalizer;

public class Tailor {
  static String cut(String cloth) {
    try {
      Ruler ruler = new Ruler(2);
      return ruler.measure(cloth) + " " + ruler.measure(cloth, length -> length + ruler.unit) + " " + Ruler.metric().measure(cloth);
    } catch (Ruler.TooLong error) {
      return "too long: " + error.getMessage();
    }
  }

  static int accents(String text) {
    if (text.isEmpty()) return -1;
    return Normalizer.normalize(text, Normalizer.Form.NFD).length() - text.length();
  }

  public static void main(String[] args) {
    for (String each : args) System.out.println(cut(each) + " " + accents(each));
  }
}
