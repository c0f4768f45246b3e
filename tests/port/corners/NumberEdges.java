import com.google.common.primitives.*;
import java.math.*;
import java.text.*;
import java.util.*;
import java.util.stream.*;

public class NumberEdges {
  interface Step { Object get() throws Exception; }
  interface Act { void run() throws Exception; }

  static void show(Step step) {
    try {
      System.out.println(step.get());
    } catch (Exception e) {
      System.out.println(e);
    }
  }

  static void act(Act act) { show(() -> { act.run(); return "done"; }); }

  static void all(Object... values) { System.out.println(Arrays.deepToString(values)); }

  static class Half extends Number {
    @Override public int intValue() { return 70000; }
    @Override public long longValue() { return 1; }
    @Override public float floatValue() { return 1; }
    @Override public double doubleValue() { return 1; }
    @Override public short shortValue() { return 5; }
    @Override public byte byteValue() { return 6; }
  }

  static void radixes() {
    for (int radix : new int[] {1, 2, 10, 11, 36, 37}) {
      all(Integer.toString(71, radix), new BigInteger("71").toString(radix), (int) Character.forDigit(1, radix), Character.digit('1', radix));
      show(() -> Integer.parseInt("10", radix));
      show(() -> new BigInteger("10", radix));
      show(() -> Ints.tryParse("10", radix));
      show(() -> UnsignedLongs.toString(-1, radix));
      show(() -> new Scanner("10 1,000").nextInt(radix));
    }
    for (String text : List.of("0", "-2147483648", "2147483647", "+7", "4294967295", "18446744073709551615", "18446744073709551616", "\uffff", "\ud835\udfd8")) {
      show(() -> Integer.parseInt(text) + " " + Integer.decode(text));
      show(() -> Integer.parseUnsignedInt(text));
      show(() -> Long.parseUnsignedLong(text));
    }
    show(() -> Ints.checkedCast(1L << 31));
    show(() -> UnsignedLongs.parseUnsignedLong("+1"));
    for (String text : List.of("1+2", "1-2", "--1", "12345678901234x678901234", "x2345678901", "123456789x")) {
      show(() -> new BigInteger(text));
      show(() -> new BigInteger(text, 16));
    }
    show(() -> new BigInteger("1".repeat(40) + "2" + "1".repeat(30), 2));
  }

  static void bigIntegers() {
    all(IntStream.range(-3, 60).filter(n -> BigInteger.valueOf(n).isProbablePrime(40)).toArray());
    for (String text : List.of("3215031751", "3825123056546413051", "318665857834031151167461", "3317044064679887385961981", "65537", "2147483647",
        "18446744073709551557", "170141183460469231731687303715884105727", "6553600001", "39916801"))
      all(new BigInteger(text).isProbablePrime(80));
    all(new BigInteger(20, new Random(1)), new BigInteger(0, new Random(1)), BigInteger.valueOf(-300).toByteArray(), BigInteger.valueOf(40).getLowestSetBit());
    for (int bits : new int[] {31, 32, 63, 64, 127, 128, 200, 1100}) {
      BigInteger edge = BigInteger.ONE.shiftLeft(bits);
      for (BigInteger each : List.of(edge.subtract(BigInteger.ONE), edge, edge.negate(), edge.not())) {
        all(each.hashCode(), Float.floatToIntBits(each.floatValue()), new BigDecimal(each).longValue());
        show(() -> each.intValueExact());
        show(() -> each.longValueExact());
        show(() -> new BigDecimal(each).intValueExact());
        show(() -> new BigDecimal(each).longValueExact());
      }
    }
    show(() -> BigInteger.TWO.pow(Integer.MAX_VALUE).signum());
    show(() -> BigInteger.ONE.shiftLeft(Integer.MAX_VALUE).signum());
    all(BigInteger.ONE.pow(Integer.MAX_VALUE), BigInteger.ZERO.shiftLeft(Integer.MAX_VALUE), BigInteger.ONE.negate().pow(Integer.MAX_VALUE));
  }

  static void bigDecimals() {
    BigDecimal one = BigDecimal.ONE, same = new BigDecimal("1.0");
    all(one.min(same), same.min(one), one.max(same), new BigDecimal("1E+63").longValue(), new BigDecimal("1E+64").longValue(), new BigDecimal("1E+999999999").longValue());
    all(one.divide(new BigDecimal("8192")), new BigDecimal("123E+4").toEngineeringString(), new BigDecimal("1.25", MathContext.UNLIMITED), new BigDecimal("1.25", new MathContext(2)));
    all(new MathContext(3).hashCode() == new MathContext(3).hashCode(), new MathContext(3).hashCode() == new MathContext(4).hashCode(), one.pow(0));
    show(() -> RoundingMode.valueOf(7));
    show(() -> RoundingMode.valueOf(8));
    show(() -> new BigDecimal(new char[] {'1'}, 0, 2));
    show(() -> new BigDecimal("1E-2147483648"));
    show(() -> new BigDecimal(Double.NaN));
    show(() -> one.divide(new BigDecimal(3)));
    show(() -> one.divide(BigDecimal.ZERO, RoundingMode.UP));
    show(() -> one.pow(1_000_000_000));
    show(() -> new BigDecimal("1E-2147483647").multiply(new BigDecimal("0.1")));
    show(() -> new BigDecimal("1E+2147483647").multiply(new BigDecimal("1E+9")));
  }

  static void floats() {
    all(-Float.MAX_VALUE, (float) 3.4028235677973366E38, (float) -1e39, 1e-3, 1e7, 9999999.0, 9.99e-4, 1e-322, 9e-323, Double.MIN_VALUE, -1.0e10, 1.05e20);
    for (int bits = 1; bits < 400; bits += 9) all(Float.intBitsToFloat(bits), bits / 7f, 1f / bits);
    all(Float.parseFloat("1.00000005960464477539062500"), Float.parseFloat("1.00000005960464477539062501"), Float.parseFloat("1.00000017881393432617187499"), Double.parseDouble("\1 2 \0"));
    for (int bits : new int[] {0x7fc00001, 0xffc00000, 0xffe00002, 0x7f800000}) all(Integer.toHexString(Float.floatToRawIntBits(Float.intBitsToFloat(bits))));
    all(Math.nextUp(0f), Math.nextUp(-0f), Math.nextDown(0f), Math.pow(-0.5, 0.5), Math.pow(0.0, 0.5), Math.pow(0.5, 0.5), Math.pow(-0.0, -3), Math.pow(-0.0, -2), Math.sinh(-1000), Math.cosh(-1000));
    all(Math.floor(-0.0), Math.ceil(-0.5), Math.rint(2.5), Math.floor(1.5), Math.subtractExact(Integer.MIN_VALUE, 1L));
    all(DoubleStream.of(1e100, 1, 1, -1e100).sum(), DoubleStream.of(0.1, 0.2, 0.3, 1e16, 1.1).sum(), DoubleStream.of(1 / 0.0, 1).sum(), DoubleStream.of(1 / 0.0, -1 / 0.0).sum());
    Number half = new Half();
    all(half.shortValue(), half.byteValue(), Integer.numberOfTrailingZeros(40));
    for (Object box : new Object[] {(byte) 1, (short) 1, 1, 1L, 1f, 1.0, 'a', "a", true}) {
      all(box instanceof Byte, box instanceof Short, box instanceof Integer, box instanceof Long, box instanceof CharSequence);
      show(() -> String.format("%d", box));
      show(() -> String.format("%.1f", box));
    }
  }

  static void formats() {
    for (String pattern : List.of("%d", "%+d", "%(x", "%#o", "% x")) for (int n = -1; n < 2; n++) all(String.format(pattern, BigInteger.valueOf(n)));
    for (String n : List.of("-0.5", "0", "0.5")) all(String.format("%+.1f %<(e", new BigDecimal(n)), new DecimalFormat("#.#").format(new BigDecimal(n)));
    all(String.format("%08.1f %(08.1f %x %x %.1f", 1 / 0.0, -1 / 0.0, -1L, (short) -1, -0.0), String.format("%c%c", 0, 0x10FFFF).chars().toArray());
    for (String pattern : List.of("%+x", "%c", "%q", "%", "%s %s")) show(() -> String.format(pattern, -2));
    show(() -> String.format("%c", 0x110000));
    for (char letter : "bsScdxXoefG%n".toCharArray()) {
      Object value = "efG".indexOf(letter) < 0 ? (Object) 65 : (Object) 1.5;
      for (String middle : List.of("", "-", "1$-", "#", "0", ",", "(", "3", ".2", "-.2", "+ 3", "0-3", "++", "#3", "-3", "( 3"))
        show(() -> String.format("%" + middle + letter, value).replace(System.lineSeparator(), "|"));
    }
    all(new DecimalFormat("#.##").format(100), new DecimalFormat("00.0#%").format(0.5), new DecimalFormat("#.#").format(-0.0), new DecimalFormat("#.#").format(new BigDecimal("1E+2")));
  }

  static void randoms() {
    Random random = new Random(5);
    long mixed = 0;
    for (int i = 0; i < 4000; i++) mixed = mixed * 31 + Double.doubleToLongBits(random.nextGaussian());
    all(mixed, random.ints(12, -3, 5).toArray(), random.ints(12, 0, 3).toArray(), random.longs(4, 0, 1L << 40).toArray());
    all(random.ints(6, -2_000_000_000, 2_000_000_000).toArray(), random.ints(9, 0, 1_500_000_000).toArray(), random.nextInt(4, 9), random.nextInt(16), random.nextFloat(2));
    all(new Random(418928).nextGaussian()); // which takes the logarithm of nearly 0.25
    show(() -> random.nextDouble(1, 1));
    List<Integer> cards = new ArrayList<>(List.of(1, 2, 3, 4, 5));
    Collections.shuffle(cards, random);
    Collections.rotate(cards, 1);
    all(cards);
    Collections.shuffle(cards);
    all(new TreeSet<>(cards), UUID.randomUUID().version(), UUID.randomUUID().equals(UUID.randomUUID()), Math.random() < 1);
  }

  public static void main(String[] args) {
    radixes();
    bigIntegers();
    bigDecimals();
    floats();
    formats();
    randoms();
  }
}
