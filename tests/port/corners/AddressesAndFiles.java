import java.io.*;
import java.net.*;
import java.nio.*;
import java.nio.channels.*;
import java.nio.charset.*;
import java.nio.file.*;
import java.util.*;
import java.util.zip.*;

/** Every pair of some odd URIs and paths, and files and streams in odd states. */
public class AddressesAndFiles {
  interface Case { Object get() throws Exception; }

  static void show(Object label, Case each) {
    try {
      System.out.println(label + ": " + each.get());
    } catch (Exception e) {
      System.out.println(label + ": " + e.getClass().getName() + (e instanceof NullPointerException ? "" : " " + e.getMessage()));
    }
  }

  /** Where each JDK has its own words. */
  static void kind(Object label, Case each) {
    try {
      System.out.println(label + ": " + each.get());
    } catch (Exception e) {
      System.out.println(label + ": " + e.getClass().getName());
    }
  }

  static void addresses() {
    List<String> all = List.of("", "#f", "?q", "a", "../a/./b", "/", "//h", "mailto:x@y#f", "http://H", "HTTP://h/%7E", "http://h/%7e",
        "http://u@h:80/a/b/../c?q%20#f%20", "file:///a", "file:/a", "file:/", "file://h/a", "file:/a?q", "file:/a#f", "http://h_h/", "a\u2003b", "é");
    for (String text : all) {
      show(text, () -> {
        URI uri = new URI(text);
        return Arrays.asList(uri.getScheme(), uri.getAuthority(), uri.getRawAuthority(), uri.getUserInfo(), uri.getHost(), uri.getPort(),
            uri.getPath(), uri.getQuery(), uri.getFragment(), uri.normalize());
      });
      show(text, () -> new File(new URI(text)));
      for (String other : all.subList(1, 19)) show(text + " " + other, () -> URI.create(text).equals(URI.create(other)) + " " + new URI(text).resolve(other));
    }
    List<String> urls = List.of("file:/a", "http://h/a", "http://H:80/a", "http://h:81/a", "url:https://u@h?q#r", "nothing", "odd://h");
    for (String text : urls) show(text, () -> { URL url = new URL(text); return Arrays.asList(url, url.getHost(), url.getPort(), url.getFile(), url.getRef()); });
    show("ports", () -> new URL("file://:80/a").equals(new URL("file:/a")) + " " + new URL("http:///a").equals(new URL("http://:80/a")));
    show("folder", () -> new File("/").toURI() + " " + new File("").toURI().toString().endsWith("/"));
  }

  static void paths() {
    List<String> all = List.of("", ".", "..", "/", "a", "a/..", "a/b", "/a", "../a", "b");
    for (String text : all) {
      Path path = Path.of(text);
      show(text, () -> Arrays.asList(path.getParent(), path.getFileName(), path.getNameCount(), path.normalize(), path.resolveSibling("s"),
          new File(text, "c"), new File(new File(text), "c"), new File((String) null, text), new File(text).getParent()));
      for (String other : all) show(text + " " + other, () -> path.startsWith(other) + " " + path.endsWith(other) + " " + path.relativize(Path.of(other)));
    }
  }

  static void files() throws IOException {
    Path deep = Files.createDirectories(Path.of("top", "middle", "deep")), file = Files.writeString(Path.of("top", "file"), "abc");
    show("made", () -> deep.isAbsolute() + " " + Files.createDirectories(Path.of("alone")).getFileName() + Files.createDirectories(Path.of("alone")));
    for (int depth = 0; depth < 3; depth++) System.out.println(Files.walk(Path.of("top"), depth).map(Path::toString).sorted().toList());
    show("temporary", () -> {
      Path named = Files.createTempFile(deep, "p", ".s"), bare = Files.createTempFile(deep, null, null), inner = Files.createTempDirectory(deep, "d");
      Path elsewhere = Files.createTempFile("p", null), folder = Files.createTempDirectory(null);
      File old = File.createTempFile("old", null, deep.toFile());
      Files.delete(elsewhere);
      Files.delete(folder);
      return Arrays.asList(named.getParent(), named.getFileName().toString().matches("p.+\\.s"), bare.toString().endsWith(".tmp"), inner.getParent(),
          inner.getFileName().toString().startsWith("d"), elsewhere.isAbsolute(), folder.isAbsolute(), old.getName().endsWith(".tmp"));
    });
    show("folder", () -> Files.readAllBytes(deep));
    show("empty", () -> { try (InputStream in = new FileInputStream(Files.createFile(Path.of("empty")).toFile())) { return in.available(); } });
    show("closed", () -> { InputStream in = Files.newInputStream(file); in.close(); return in.read(); });
    try (FileChannel in = FileChannel.open(file); FileChannel out = FileChannel.open(Path.of("copy"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      show("transfer", () -> in.transferTo(1, 9, out) + Files.readString(Path.of("copy")));
      show("read-only", () -> in.transferTo(0, 1, in));
      show("huge", () -> in.map(FileChannel.MapMode.READ_ONLY, 0, 1L << 31));
      show("beyond", () -> in.map(FileChannel.MapMode.READ_ONLY, 0, 4));
    }
    show("half", () -> { try (Writer out = Files.newBufferedWriter(Path.of("half"))) { out.write("\uDC00a"); } return 0; });
  }

  /** Each overload that a subclass has is the one that Java calls. */
  static class Loud extends Writer {
    @Override public void write(char[] units, int from, int count) { System.out.print("range "); }
    @Override public void write(String text, int from, int count) { System.out.print("part "); }
    @Override public void flush() {}
    @Override public void close() {}
  }

  static void streams() throws IOException {
    new Loud().append("a").append('b').write("c");
    System.out.format("%d%n", 1);
    ByteArrayOutputStream sink = new ByteArrayOutputStream();
    PrintWriter writer = new PrintWriter(sink, true), later = new PrintWriter(new StringWriter());
    writer.printf("%d", 1);
    System.out.println(sink.size());
    writer.close();
    writer.print("lost");
    writer.flush();
    later.close();
    later.write("lost");
    BufferedInputStream buffered = new BufferedInputStream(new ByteArrayInputStream(new byte[] {1, 2}));
    show("unmarked", () -> { buffered.reset(); return 0; });
    buffered.mark(5);
    show("marked", () -> { buffered.read(); buffered.reset(); return buffered.read(); });
    buffered.close();
    buffered.close();
    BufferedReader lines = new BufferedReader(new InputStreamReader(new ByteArrayInputStream("a\r\nb\r\n".getBytes())));
    for (int i = 0; i < 3; i++) System.out.println(lines.ready() + lines.readLine());
    PushbackReader pushed = new PushbackReader(new InputStreamReader(new ByteArrayInputStream(new byte[] {'x', 'y'})));
    System.out.println(pushed.read() + " " + pushed.ready() + pushed.read() + pushed.ready() + pushed.read());
    pushed.unread('z');
    System.out.println(pushed.ready() + " " + sink + CharBuffer.wrap("abcd", 1, 3) + CharBuffer.wrap("").read(CharBuffer.allocate(1)) + ByteBuffer.allocateDirect(2));
    for (String name : List.of("UTF-16", "UTF-16LE", "UTF-32", "US-ASCII")) {
      for (byte[] data : new byte[][] {{}, {-1, -2, 97, 0}, {0, 0, 0, 97}, {-1, -2, 0, 0, 97, 0, 0, 0}, {(byte) 0xED, (byte) 0xA0}}) {
        show(name, () -> Arrays.toString(new String(data, name).chars().toArray()) + "".getBytes(name).length);
        if (!name.equals("UTF-32")) show(name, () -> new InputStreamReader(new ByteArrayInputStream(data), name).read());
      }
    }
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (GZIPOutputStream out = new GZIPOutputStream(packed, true)) { out.write(1); out.flush(); out.flush(); out.write(2); out.flush(); }
    byte[] broken = packed.toByteArray();
    System.out.println(Arrays.toString(Arrays.copyOfRange(broken, 10, broken.length)));
    broken[10] = 7;
    show("block", () -> new GZIPInputStream(new ByteArrayInputStream(broken)).read());
  }

  static void tokens() throws IOException {
    StreamTokenizer tokens = new StreamTokenizer(new StringReader("a // b\n/* c\r\n * d **/ 'e\\1011\\477\\18' / f -x 1.5.5 \"g\\"));
    tokens.ordinaryChar('/');
    tokens.slashSlashComments(true);
    tokens.slashStarComments(true);
    while (tokens.nextToken() != StreamTokenizer.TT_EOF) System.out.print(tokens.lineno() + ":" + tokens.ttype + ":" + tokens.sval + " ");
    Scanner scanner = new Scanner(new StringReader("1,234 FALSE maybe\nrest\r"));
    System.out.println(scanner.nextInt() + " " + scanner.nextBoolean() + scanner.hasNextBoolean() + scanner.hasNextLine() + scanner.nextLine()
        + scanner.nextLine() + scanner.hasNextLine() + scanner.hasNext());
    Scanner parts = new Scanner("x".repeat(8191) + ",,y,").useDelimiter(",+"), rows = new Scanner("x".repeat(8191) + "\r\ny");
    System.out.println(parts.next().length() + parts.next() + parts.hasNext() + rows.nextLine().length() + rows.nextLine());
    show("none", () -> new StringTokenizer(" ").nextToken());
    Properties defaults = new Properties(), given = new Properties(defaults);
    defaults.setProperty("d", "default");
    given.setProperty("é ", " €");
    ByteArrayOutputStream stored = new ByteArrayOutputStream();
    given.store(stored, "one €\n#two\n!three\nfour");
    StringWriter text = new StringWriter();
    given.store(text, null);
    List<String> written = new ArrayList<>(stored.toString("ISO-8859-1").lines().toList());
    written.remove(4);
    given.put("number", 1);
    System.out.println(written + text.toString().lines().toList().get(1) + given.getProperty("d") + given.getProperty("number") + new TreeSet<>(given.stringPropertyNames()));
    kind("store", () -> { given.store(new StringWriter(), ""); return 0; });
  }

  public static void main(String[] args) throws IOException {
    addresses();
    paths();
    files();
    streams();
    tokens();
  }
}
