package acme;

public class Mirror {
  public static int fieldsOf(Object value) { return value.getClass().getDeclaredFields().length; }
}
