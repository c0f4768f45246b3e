// Copyright the makers of Acme.
package acme;

import java.util.*;

/** What a port takes from source, or replaces. */
public class Ruler {
  public interface Scale { int apply(int length); }

  public static class TooLong extends RuntimeException {
    public TooLong(String text) { super(text); }
  }

  enum Unit { CM(1); final int size; Unit(int size) { this.size = size; } }
  record Mark(int at) { static final Mark START = new Mark(0); }
  static class NeverNamed {}

  static final List<String> LOG = new ArrayList<>(List.of("loaded"));
  public final int unit;

  public Ruler(int unit) { this.unit = unit; }

  public static Ruler metric() { return new Folding(10); }

  public int measure(String text) {
    if (text.length() > 9) throw new TooLong(text);
    return text.length() * unit;
  }

  public int measure(String text, Scale scale) { return scale.apply(measure(text)); }

  public int neverCalled() { return Mirror.fieldsOf(this); }

  static class Folding extends Ruler {
    Folding(int unit) { super(unit); }
    @Override public int measure(String text) { 
      class Local { int extra() { return Unit.CM.size + new Mark(-1).at(); } }
      return super.measure(text) + LOG.size() + new Local().extra();
    }
    @Override public String toString() { return getClass().getName(); }
  }
}
