/** CRC-32C by a table, and a rolling hash, over a megabyte. */
public class Checksums {
  private static final int[] TABLE = table();

  private static int[] table() {
    int[] table = new int[256];
    for (int n = 0; n < 256; n++) {
      int entry = n;
      for (int bit = 0; bit < 8; bit++) entry = (entry & 1) != 0 ? (entry >>> 1) ^ 0x82F63B78 : entry >>> 1;
      table[n] = entry;
    }
    return table;
  }

  static int crc(byte[] data, int offset, int length) {
    int crc = -1;
    for (int i = offset; i < offset + length; i++) crc = (crc >>> 8) ^ TABLE[(crc ^ data[i]) & 0xff];
    return ~crc;
  }

  static long rolling(byte[] data) {
    long hash = 17;
    for (byte each : data) hash = hash * 31 + (each & 0xff);
    return hash;
  }

  public static void main(String[] args) {
    long start = System.nanoTime();
    byte[] data = new byte[1 << 20];
    for (int i = 0; i < data.length; i++) data[i] = (byte) (i * 131 >> 3);
    System.out.println(crc(data, 0, data.length) + " " + rolling(data));
    System.err.println(System.nanoTime() - start);
  }
}
