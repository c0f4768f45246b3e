import static java.nio.file.StandardOpenOption.*;

import java.io.*;
import java.net.*;
import java.nio.*;
import java.nio.channels.*;
import java.nio.charset.*;
import java.nio.file.*;
import java.util.*;

public class FilesAndBuffers {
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

  static Path folder;

  /** The folder's name varies, and the system's words with its language. */
  static void refused(Act act) {
    try {
      act.run();
      System.out.println("done");
    } catch (FileSystemException e) {
      System.out.println(e.getClass().getSimpleName() + " " + e.getMessage().contains("absent"));
    } catch (Exception e) {
      System.out.println(e);
    }
  }

  static void files() throws Exception {
    Path file = folder.resolve("file"), absent = folder.resolve("absent").resolve("inner");
    Files.writeString(file, "0123456789");
    Files.writeString(file, "abcd");
    Files.writeString(file, "X", WRITE);
    Files.writeString(file, "ef", APPEND);
    try (OutputStream out = new FileOutputStream(file.toFile(), true)) { out.write('g'); }
    try (Writer out = new FileWriter(file.toFile(), true)) { out.write('h'); }
    try (FileChannel out = FileChannel.open(file, APPEND)) { out.write(ByteBuffer.wrap(new byte[] {'i'})); }
    all(Files.readString(file));
    refused(() -> FileChannel.open(file, APPEND, READ));
    refused(() -> FileChannel.open(file, APPEND, TRUNCATE_EXISTING));
    refused(() -> Files.newOutputStream(file, READ));
    refused(() -> Files.readAllBytes(folder));
    refused(() -> Files.createDirectory(absent));
    refused(() -> Files.createTempFile(absent, "a", "b"));
    refused(() -> Files.createTempDirectory(absent, "a"));
    refused(() -> Files.delete(absent));
    refused(() -> Files.move(absent, folder.resolve("moved")));
    refused(() -> Files.walk(folder, -1));
    try (FileChannel both = FileChannel.open(file, READ, WRITE)) {
      both.write(ByteBuffer.wrap(new byte[] {'Y'}), 1);
      ByteBuffer three = ByteBuffer.allocate(3);
      ByteArrayOutputStream copy = new ByteArrayOutputStream();
      all(both.read(three, 0), three.array(), both.transferTo(6, 99, Channels.newChannel(copy)), copy.toString());
      all(both.map(FileChannel.MapMode.READ_ONLY, 2, 7).get(6), both.map(FileChannel.MapMode.READ_ONLY, 2, 0).remaining());
      Channels.newOutputStream(both).write(new byte[] {'Z'});
    }
    try (FileChannel reading = FileChannel.open(file)) { all(reading.map(FileChannel.MapMode.READ_ONLY, 0, 9).get()); }
    try (InputStream in = new FileInputStream(file.toFile())) {
      all(in.available(), in.readNBytes(2), in.available(), in.skip(20), in.available());
    }
    try (PrintWriter out = new PrintWriter(file.toFile(), "ISO-8859-1")) { out.print("\u00e9"); }
    try (PrintStream out = new PrintStream(new FileOutputStream(file.toFile(), true), true, "UTF-16BE")) { out.print("\u00e9"); }
    all(Files.readAllBytes(file));
    show(() -> { try (BufferedReader in = Files.newBufferedReader(file)) { return in.readLine(); } });
    Files.createDirectories(folder.resolve("a/b/c"));
    for (int depth = 0; depth < 4; depth++) try (var found = Files.walk(folder, depth)) { all(found.count()); }
    File made = File.createTempFile("abc", ".x", folder.toFile());
    made.deleteOnExit();
    all(made.getName().endsWith(".x"), File.createTempFile("abc", null, folder.toFile()).getName().endsWith(".tmp"));
    all(Files.createTempFile(folder, null, "").getFileName().toString().startsWith("null"));
    all(new File("", "a"), new File((String) null, "a"), new File("").getName(), new File("/").getName(), new File(new File(""), "a"));
    all(new HashSet<>(List.of(Path.of("a/b"), Path.of("a", "b"), Path.of("b"))).size());
    Files.writeString(folder.resolve("a b;c=d"), "spaced");
    URI address = folder.resolve("a b;c=d").toUri();
    try (InputStream in = address.toURL().openStream()) {
      all(new String(in.readAllBytes()), address.toString().endsWith("/a%20b;c=d"), Path.of(address).getFileName());
    }
    all(Path.of(new URI("FILE:/a:/b")));
  }

  static void addresses() throws Exception {
    for (String text : List.of("a/./b/", "a/b/..", "/a/./", "./a:b", "./a/b:c", "a/../b:c/d", "http://h", "\u00a0", "a\u00a1", "%\u0661\u0661"))
      show(() -> new URI(text).normalize().toASCIIString());
    all(new URI("e\u0301/\u00e9?\u4e2d").toASCIIString());
    List<URI> alike = List.of(new URI("HTTP://Host/Host%aB"), new URI("http://hOST/Host%Ab"), new URI("http://host/host%ab"), new URI("//h/p"), new URI("a"));
    for (URI each : alike) all(alike.indexOf(each), alike.lastIndexOf(each), Set.of(alike.get(0)).contains(each));
    all(new URL("\1 url:file:/a \1"), new URL("file://:0/a").getPort(), new URL("file://:0/a").equals(new URL("file:///a")));
    all(Set.of(new URL("file:/a")).contains(new URL("FILE:/a")), Set.of(new URL("file:/a")).contains(new URL("file:/b")));
    show(() -> new URL("http://[::1]x/"));
  }

  static void buffers() {
    ByteBuffer bytes = ByteBuffer.wrap(new byte[] {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11});
    bytes.position(3).mark().position(3);
    show(() -> bytes.position(5).reset());
    show(() -> bytes.position(2).reset());
    show(() -> bytes.mark().rewind().reset());
    show(() -> bytes.put(bytes));
    show(() -> bytes.asReadOnlyBuffer().compact());
    bytes.order(ByteOrder.LITTLE_ENDIAN).position(2);
    ByteBuffer part = bytes.slice(), inner = part.position(1).slice(), chosen = part.slice(3, 2);
    all(part.order(), part.arrayOffset(), inner.arrayOffset(), chosen.arrayOffset(), inner.get(), chosen.get(), chosen.remaining());
    IntBuffer numbers = bytes.asIntBuffer();
    all(numbers.order(), numbers.slice().order(), numbers.get(), numbers.slice().get(), bytes.asShortBuffer().get(1), bytes.asLongBuffer().get());
    numbers.put(0, -1);
    all(bytes.array(), bytes.compareTo(bytes.duplicate()), bytes.compareTo(bytes.duplicate().limit(5)));
    CharBuffer text = CharBuffer.wrap("abcdef").position(2).slice();
    all(text, text.hasArray(), text.isReadOnly(), text.slice(1, 2), text.get(new char[0]));
    show(() -> new StringReader("a").read(text));
    IntBuffer own = IntBuffer.wrap(new int[] {1, 2, 3}).position(1).slice();
    all(own.arrayOffset(), own.get());
    show(() -> own.asReadOnlyBuffer().slice().put(0, 1));
  }

  public static void main(String[] args) throws Exception {
    folder = Files.createTempDirectory("corners");
    files();
    addresses();
    buffers();
  }
}
