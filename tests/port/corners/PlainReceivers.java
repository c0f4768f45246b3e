import java.io.*;
import java.util.function.*;

public class PlainReceivers {
  interface Step { int apply(int n); }

  static class Doubling extends FilterOutputStream {
    Doubling(OutputStream target) { super(target); }
    @Override public void write(int b) throws IOException { out.write(b); out.write(b); }
  }

  static class Skipping extends FilterInputStream {
    Skipping(InputStream source) { super(source); }
    @Override public int read() throws IOException { in.read(); return in.read(); }
  }

  public static void main(String[] args) throws IOException {
    Step step = n -> n + 1;
    Supplier<String> text = () -> "a";
    System.out.println(step.equals(step) + " " + text.equals(step) + (step.hashCode() == step.hashCode()));
    var sink = new ByteArrayOutputStream();
    new Doubling(sink).write(7);
    System.out.println(sink.size() + " " + new Skipping(new ByteArrayInputStream(new byte[] {1, 2})).read());
  }
}
