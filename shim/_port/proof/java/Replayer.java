package protoshim;

import com.google.protobuf.Message;
import com.google.protobuf.UnknownFieldSet;
import java.io.*;
import java.lang.reflect.*;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.concurrent.*;
import java.util.stream.*;

/** Makes the calls that `recipes.py` spells, a line each. `replaying.py` does the same. */
public final class Replayer {
  private static final int BUDGET = 1000, MOST_DRAINED = 200;
  private static final Map<String, Class<?>> PRIMITIVES = Stream.<Class<?>>of(
      boolean.class, byte.class, short.class, char.class, int.class, long.class, float.class, double.class)
      .collect(Collectors.toMap(Class::getName, each -> each));
  private static final ByteArrayOutputStream OUT = new ByteArrayOutputStream(), ERR = new ByteArrayOutputStream();
  private static URL program;
  private static ClassLoader loader;

  private final Iterator<String> words;
  /** What keeps the calls made on the arguments, however deep inside them it is. */
  private final List<Object> sinks = new ArrayList<>();

  private record Call(Executable callee, Object self, Object[] arguments) {
    Object make() throws ReflectiveOperationException {
      return callee instanceof Method method ? method.invoke(self, arguments) : ((Constructor<?>) callee).newInstance(arguments);
    }
  }

  private Replayer(String line) {
    words = List.of(line.split(" ")).iterator();
  }

  public static void main(String[] given) throws Exception {
    program = new File(given[0]).toURI().toURL();
    PrintStream replies = System.out;
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    System.setIn(InputStream.nullInputStream());
    System.setOut(new PrintStream(OUT, true, StandardCharsets.UTF_8));
    System.setErr(new PrintStream(ERR, true, StandardCharsets.UTF_8));
    // This thread goes on reading, so that a call which hangs does not outlive its asker.
    ExecutorService caller = Executors.newSingleThreadExecutor();
    for (String line; (line = requests.readLine()) != null; ) {
      Replayer replayer = new Replayer(line);
      caller.execute(() -> replies.println(replayer.reply()));
    }
    Runtime.getRuntime().halt(0);
  }

  /** A list for an answer, `null` for none, `false` for no call, and a text for our own failure. */
  private String reply() {
    try {
      String request = words.next();
      if (request.equals("call")) return called();
      if (request.equals("known")) return "[\"" + HexFormat.of().formatHex(known((Message) value()).toByteArray()) + "\"]";
      loader = new URLClassLoader(new URL[] {program}, Replayer.class.getClassLoader());
      return "null";
    } catch (InvocationTargetException | VirtualMachineError | ExceptionInInitializerError | NoClassDefFoundError error) {
      return "false"; // a constructor has refused its arguments
    } catch (Throwable error) {
      return Guard.hasRefused ? "null" : Describer.quoted(error.toString());
    }
  }

  /** Without the fields that this Java does not have. */
  private static Message known(Message message) {
    Message.Builder builder = message.toBuilder().setUnknownFields(UnknownFieldSet.getDefaultInstance());
    message.getAllFields().forEach((field, value) -> {
      if (value instanceof Message inner) builder.setField(field, known(inner));
      for (int i = 0; value instanceof List<?> all && i < all.size(); i++) {
        if (all.get(i) instanceof Message inner) builder.setRepeatedField(field, i, known(inner));
      }
    });
    return builder.buildPartial();
  }

  private String called() throws Exception {
    Guard.start();
    World.segment = number();
    World.count = 0;
    OUT.reset();
    ERR.reset();
    List<String> statics = Stream.generate(words::next).limit(number()).toList();
    words.next();
    Call call = call(null);
    String before = state(call, statics), outcome;
    try {
      outcome = Describer.object("gives", Describer.of(drained(call.make()), BUDGET));
    } catch (InvocationTargetException | RuntimeException | IOException wrapped) {
      Throwable error = wrapped instanceof InvocationTargetException ? wrapped.getCause() : wrapped;
      if (error instanceof VirtualMachineError) return "null";
      if (wrapped instanceof IllegalArgumentException && wrapped.getStackTrace()[0].getClassName().contains("reflect")) throw wrapped;
      outcome = Describer.ofThrown(error);
    }
    Stream<String> printed = Stream.of(OUT, ERR).map(each -> Describer.quoted(each.toString(StandardCharsets.UTF_8)));
    String reply = Describer.list(Stream.concat(Stream.of(before, outcome, state(call, statics)), printed));
    return Guard.hasRefused ? "null" : reply;
  }

  private String state(Call call, List<String> statics) {
    Map<String, String> others = Describer.ofStatics(statics, loader, BUDGET);
    others.put("the calls made on its arguments", Describer.of(sinks, BUDGET));
    return Describer.ofCall(call.self, call.arguments, others, BUDGET);
  }

  private static Object drained(Object result) throws IOException {
    if (result instanceof InputStream source) return source.readNBytes(MOST_DRAINED);
    if (result instanceof BaseStream<?, ?> stream) result = stream.iterator();
    if (!(result instanceof Iterator<?> rest)) return result;
    List<Object> found = new ArrayList<>();
    while (found.size() < MOST_DRAINED && rest.hasNext()) found.add(rest.next());
    return found;
  }

  private int number() {
    return Integer.parseInt(words.next());
  }

  private byte[] bytes() {
    return HexFormat.of().parseHex(words.next().substring(1));
  }

  private static Class<?> type(String name) throws ClassNotFoundException {
    if (name.endsWith("[]")) return type(name.substring(0, name.length() - 2)).arrayType();
    return PRIMITIVES.containsKey(name) ? PRIMITIVES.get(name) : Class.forName(name, false, loader);
  }

  private Object[] values() throws ReflectiveOperationException {
    Object[] found = new Object[number()];
    for (int i = 0; i < found.length; i++) {
      found[i] = value();
      if (found[i] == this) found[i] = found[0];
    }
    return found;
  }

  /** Its receiver is `self`, or else the first of its values. */
  private Call call(Object self) throws ReflectiveOperationException {
    Class<?> owner = type(words.next());
    String name = words.next();
    Class<?>[] types = new Class<?>[number()];
    for (int i = 0; i < types.length; i++) types[i] = type(words.next());
    Executable callee = name.equals("<init>") ? owner.getDeclaredConstructor(types) : owner.getDeclaredMethod(name, types);
    callee.trySetAccessible();
    Object[] values = values();
    int first = values.length - types.length;
    return new Call(callee, first == 1 ? values[0] : self, Arrays.copyOfRange(values, first, values.length));
  }

  private Object made() throws ReflectiveOperationException {
    Object made = call(null).make();
    if (made instanceof ByteArrayOutputStream || made instanceof StringWriter) sinks.add(made);
    for (int steps = number(); steps > 0; steps--) {
      Call step = call(made);
      try {
        step.make();
      } catch (InvocationTargetException error) { // what it has changed up to then stays
        if (error.getCause() instanceof VirtualMachineError) throw error;
      }
    }
    return made;
  }

  /** It gives its results by turns, and keeps what it is given. */
  private Object function(Class<?> type, Object[] results) {
    List<Object> given = new ArrayList<>();
    sinks.add(given);
    return Proxy.newProxyInstance(loader, new Class<?>[] {type}, (self, method, arguments) -> {
      if (method.isDefault()) return InvocationHandler.invokeDefault(self, method, arguments);
      if (method.getDeclaringClass() == Object.class) return method.getName().equals("equals") ? self == arguments[0] : method.invoke(this);
      given.add(arguments == null ? new Object[0] : arguments);
      return results.length == 0 ? null : results[(given.size() - 1) % results.length];
    });
  }

  @SuppressWarnings("unchecked")
  private Object filled(Class<?> type, Object[] values) throws ReflectiveOperationException {
    Object made = type.isArray() ? Array.newInstance(type.componentType(), values.length) : type.getConstructor().newInstance();
    for (int i = 0; i < values.length; i++) {
      if (made instanceof Map<?, ?>) ((Map<Object, Object>) made).put(values[i], values[++i]);
      else if (made instanceof Collection<?>) ((Collection<Object>) made).add(values[i]);
      else Array.set(made, i, values[i]);
    }
    return made;
  }

  private Object value() throws ReflectiveOperationException {
    return switch (words.next()) {
      case "null" -> null;
      case "first" -> this;
      case "boolean" -> number() != 0;
      case "byte" -> (byte) number();
      case "short" -> (short) number();
      case "char" -> (char) number();
      case "int" -> number();
      case "long" -> Long.parseLong(words.next());
      case "float" -> (float) ByteBuffer.wrap(bytes()).getDouble();
      case "double" -> ByteBuffer.wrap(bytes()).getDouble();
      case "string" -> ByteBuffer.wrap(bytes()).asCharBuffer().toString();
      case "bytes" -> bytes();
      case "message" -> type(words.next()).getMethod("parseFrom", byte[].class).invoke(null, (Object) bytes());
      case "elements" -> filled(type(words.next()), values());
      case "function" -> function(type(words.next()), values());
      case "constant" -> {
        Field field = type(words.next()).getDeclaredField(words.next());
        field.trySetAccessible();
        yield field.get(null);
      }
      default -> made();
    };
  }
}
