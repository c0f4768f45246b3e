import java.io.*;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.zip.*;

public class MarksAndPushback {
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

  /** Gives two characters at a time, and says what it is asked for. */
  static class Trickle extends Reader {
    final String text;
    int at;
    Trickle(String text) { this.text = text; }
    @Override public int read(char[] into, int offset, int length) {
      System.out.print("<" + length + ">");
      if (at == text.length()) return -1;
      int count = Math.min(Math.min(length, 2), text.length() - at);
      for (int i = 0; i < count; i++) into[offset + i] = text.charAt(at++);
      return count;
    }
    @Override public boolean ready() { return at < text.length(); }
    @Override public void close() {}
  }

  static class Counting extends InputStream {
    int next;
    @Override public int read() { return next < 5 ? next++ : -1; }
  }

  static class Upper extends StringReader {
    Upper(String text) { super(text); }
    @Override public int read(char[] into, int offset, int length) throws IOException {
      int count = super.read(into, offset, length);
      for (int i = 0; i < count; i++) into[offset + i] = Character.toUpperCase(into[offset + i]);
      return count;
    }
  }

  static InputStream bytes(int count) {
    byte[] data = new byte[count];
    for (int i = 0; i < count; i++) data[i] = (byte) i;
    return new ByteArrayInputStream(data);
  }

  static void readers() throws Exception {
    Reader own = new Trickle("\0bcdefg");
    all(own.read(), own.read(), own.skip(3), own.read(CharBuffer.allocate(5)), own.read());
    act(() -> own.mark(1));
    act(() -> own.reset());
    show(() -> new BufferedReader(new Upper("ab\ncd")).readLine());
    Reader back = new StringReader("abcdef");
    all(back.skip(2), back.skip(9), back.read(), back.skip(-1));

    for (int size : new int[] {2, 4}) {
      for (int start = 0; start < 3; start++) {
        for (int limit = 0; limit < 6; limit++) {
          StringBuilder row = new StringBuilder();
          for (int count = 0; count < 8; count++) {
            BufferedReader in = new BufferedReader(new StringReader("abcdefghijklmn"), size);
            in.skip(start);
            in.mark(limit);
            for (int i = 0; i < count; i++) in.read();
            try {
              in.reset();
              row.append((char) in.read()).append((char) in.read()).append(' ');
            } catch (IOException e) {
              row.append(e.getMessage()).append(' ');
            }
          }
          System.out.println(row);
        }
      }
    }
    act(() -> new BufferedReader(new StringReader("a")).reset());
    BufferedReader slow = new BufferedReader(new Trickle("abcdefghi\r\n\nj"), 4);
    char[] room = new char[9];
    all(slow.read(room, 1, 1), slow.read(room, 2, 5), new String(room, 1, 6), slow.skip(0));
    all(slow.ready(), slow.readLine(), slow.ready(), slow.read(), slow.read(), slow.ready(), slow.read());
    BufferedReader ending = new BufferedReader(new StringReader("a\r\n\n\nb"));
    all(ending.readLine(), ending.read(), ending.read(), ending.read());

    PushbackReader pushed = new PushbackReader(new StringReader("wxyz"), 3);
    pushed.unread(new char[] {'a', 'b'});
    act(() -> pushed.unread(new char[] {'c', 'd'}));
    char[] target = "........".toCharArray();
    all(pushed.read(target, 2, 4), new String(target), pushed.read());
    Reader decoded = new InputStreamReader(new ByteArrayInputStream("h\u00e9llo".getBytes("UTF-8")), "UTF-8");
    all(decoded.ready(), decoded.read(target, 1, 3), decoded.read(target, 4, 4), decoded.ready(), (int) target[2]);
  }

  static void streams() throws Exception {
    byte[] room = new byte[4];
    InputStream own = new Counting();
    all(own.read(room, 1, 3), room, own.readAllBytes(), new Counting().readNBytes(2));
    act(() -> new Counting().skipNBytes(5));
    act(() -> new Counting().skipNBytes(6));
    for (int start = 0; start < 3; start++) {
      for (int limit = 0; limit < 8; limit++) {
        InputStream in = new BufferedInputStream(bytes(20), 4);
        in.skip(start);
        in.mark(limit);
        byte[] first = in.readNBytes(limit);
        in.reset();
        all(first, in.available(), in.read(), in.readNBytes(9), in.available());
      }
    }
    InputStream far = new BufferedInputStream(bytes(40), 4);
    far.read();
    far.mark(2);
    for (int i = 0; i < 20; i++) far.read();
    act(() -> far.reset());
    act(() -> new BufferedInputStream(bytes(1)).reset());
    DataInputStream data = new DataInputStream(bytes(9));
    all(data.readBoolean(), data.readBoolean(), data.markSupported(), new DataInputStream(new Counting()).markSupported());
    data.mark(5);
    all(data.skip(3), data.read());
    data.reset();
    all(data.read(), data.available());
    PushbackInputStream pushed = new PushbackInputStream(bytes(9), 3);
    pushed.unread(new byte[] {7, 8});
    act(() -> pushed.unread(new byte[] {5, 6}));
    all(pushed.read(room, 0, 4), room, pushed.read());
    new DataInputStream(new Counting() { @Override public void close() { System.out.println("closed"); } }).close();
    show(() -> new ByteArrayOutputStream(0).size());
    show(() -> new ByteArrayOutputStream(-1));
    show(() -> new StringWriter(0).toString());
    show(() -> new DataInputStream(new ByteArrayInputStream(new byte[] {0, 2, 65, -1})).readUTF());
  }

  static void writers() throws Exception {
    for (String charset : List.of("UTF-8", "UTF-16", "UTF-16LE", "UTF-32", "ISO-8859-1")) {
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      Writer writer = new OutputStreamWriter(out, charset);
      writer.write("ab\ud83d");
      writer.flush();
      writer.write("\ude00c");
      writer.write(new char[] {'d', '\udfff', '\ud800', 'e'});
      writer.write('\ud83d');
      writer.close();
      all(HexFormat.of().formatHex(out.toByteArray()), out.toString(charset).chars().toArray());
      act(() -> writer.write("late"));
    }
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    new DataOutputStream(out).writeChars("a\ud83d");
    try (PrintStream print = new PrintStream(out, true, StandardCharsets.ISO_8859_1)) { print.print("\u00e9"); }
    try (PrintWriter print = new PrintWriter(out, true, StandardCharsets.UTF_16BE)) { print.print("\u00e9"); }
    all(out.toByteArray());
    all(new String(new byte[] {-1, -2, 65, 0}, "UTF-16"), new String(new byte[] {0, 65}, "UTF-16"));
    all(new String(new byte[] {-1, -2, 0, 0, 65, 0, 0, 0}, "UTF-32"), new String(new byte[] {0, 0, 0, 65}, "UTF-32"));
    all(new String(new byte[] {65, -19, -96, -128, -128, 66}, "UTF-8").chars().toArray());
  }

  static byte[] zipped(String text) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (OutputStream zip = new GZIPOutputStream(out)) { zip.write(text.getBytes("UTF-8")); }
    return out.toByteArray();
  }

  static String unzipped(byte[]... parts) throws IOException {
    ByteArrayOutputStream whole = new ByteArrayOutputStream();
    for (byte[] part : parts) whole.write(part);
    return new String(new GZIPInputStream(new ByteArrayInputStream(whole.toByteArray())).readAllBytes(), "UTF-8");
  }

  static void compressed() throws Exception {
    byte[] first = zipped("one "), damaged = zipped("two");
    damaged[damaged.length - 6] ^= 1;
    show(() -> unzipped(first, zipped(""), zipped("two "), first, new byte[] {1, 2, 3}));
    show(() -> unzipped(damaged));
    show(() -> unzipped(Arrays.copyOf(first, 12)));
    GZIPOutputStream finished = new GZIPOutputStream(new ByteArrayOutputStream());
    finished.finish();
    act(() -> finished.write(1));
    for (boolean isBare : new boolean[] {false, true}) {
      Deflater deflater = new Deflater(6, isBare);
      deflater.setInput("abcabcabcabcabcabc".getBytes());
      deflater.finish();
      byte[] packed = new byte[60], plain = new byte[30];
      int size = deflater.deflate(packed, 0, 4);
      size += deflater.deflate(packed, 4, 50, Deflater.NO_FLUSH);
      Inflater inflater = new Inflater(isBare);
      inflater.setInput(packed, 0, 5);
      int got = inflater.inflate(plain);
      inflater.setInput(packed, 5, size - 2);
      while (!inflater.finished()) got += inflater.inflate(plain, got, 4);
      all(size, deflater.getBytesWritten(), inflater.getBytesRead(), inflater.getBytesWritten(), inflater.getRemaining(), new String(plain, 0, got));
      inflater.end();
      show(() -> inflater.inflate(plain));
      if (isBare) continue;
      InputStream in = new InflaterInputStream(new ByteArrayInputStream(packed, 0, size));
      all(in.available(), in.readAllBytes().length, in.read(), in.available());
      in.close();
      show(() -> in.available());
    }
    act(() -> new Deflater().setLevel(-2));
    Inflater inflater = new Inflater();
    inflater.setInput(new byte[] {1, 2, 3});
    show(() -> inflater.inflate(new byte[9]));
    for (Checksum sum : List.of(new CRC32(), new Adler32())) {
      sum.update(1);
      sum.update(new byte[] {2, 3}, 0, 2);
      all(sum.getValue());
    }
  }

  static void tokens(String text, java.util.function.Consumer<StreamTokenizer> setUp) throws IOException {
    StreamTokenizer in = new StreamTokenizer(new StringReader(text));
    setUp.accept(in);
    System.out.print(in.sval + " ");
    while (in.nextToken() != StreamTokenizer.TT_EOF) {
      String value = in.ttype == StreamTokenizer.TT_NUMBER ? "" + in.nval : "" + in.sval;
      System.out.print(in.ttype + ":" + value.replaceAll("[^ -~]", "?") + "@" + in.lineno() + " ");
    }
    System.out.println(in.lineno());
  }

  public static void main(String[] args) throws Exception {
    readers();
    streams();
    writers();
    compressed();
    tokens("\nz{ Z[ \u00a0\u00ff\u0100 a\0b !X -X -.5 1.25X 1.2.3 - 0.125", in -> {});
    tokens("\na\r\nb\rc\n\nd", in -> in.eolIsSignificant(true));
    tokens("a /* x\r\ny\rz\n* **/ b // X\nc / d", in -> { in.ordinaryChar('/'); in.slashStarComments(true); in.slashSlashComments(true); });
    tokens("X1 \0\u00ff\u0100 2", in -> { in.resetSyntax(); in.wordChars(-5, 0); in.wordChars('1', '9'); in.parseNumbers(); });
    tokens("a\u00ffb \u00fe", in -> in.ordinaryChars(255, 300));
  }
}
