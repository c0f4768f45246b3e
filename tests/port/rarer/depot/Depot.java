package depot;

public class Depot {
  public enum Size { SMALL, LARGE }

  public static String label(Object value) { return "<" + value + ">"; }
}
