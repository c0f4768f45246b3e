package example.geo;

/** Conversions between <b>degrees</b> and radians. */
public final class Angles {
  public static final double FULL_TURN = 360;

  private Angles() {}

  /**
   * Converts an angle, as {@link Math#toRadians} does for {@code d < 360}.
   *
   * <p>Whole turns are &quot;dropped&quot;.
   *
   * @param inDegrees the angle
   * @return the same in radians
   * @throws IllegalArgumentException if it is negative
   */
  public static double toRadians(double inDegrees) {
    if (inDegrees < 0) throw new IllegalArgumentException("negative");
    return inDegrees % FULL_TURN / 180 * Math.PI;
  }
}
