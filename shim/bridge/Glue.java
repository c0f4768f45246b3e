package protoshim.bridge;

import java.io.*;
import java.lang.invoke.*;
import java.lang.ref.WeakReference;
import java.lang.reflect.*;
import java.util.*;
import java.util.stream.*;

/** The JVM's half of the bridge. It is loaded beside the port's jars, so that they see one another. */
public final class Glue {
  private static final ClassLoader LOADER = Glue.class.getClassLoader();
  private static final List<Class<?>> PRIMITIVES = List.of(
      boolean.class, byte.class, short.class, char.class, int.class, long.class, float.class, double.class, void.class);
  /** What a callback gives for a default method that Python does not override. */
  public static final Object INHERITED = new Object();

  /** Python holds each object so, since JPype would link every method of its class. */
  public static final class Ref {
    public final Object value;
    public final String type;
    public final boolean isThrown;

    public Ref(Object value, boolean isThrown) {
      this.value = unwrapped(value);
      this.type = this.value.getClass().getTypeName();
      this.isThrown = isThrown;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Ref ref && ref.value == value;
    }

    @Override
    public int hashCode() {
      return System.identityHashCode(value);
    }

    /** Its class and all above it, each before its own parents. */
    public String[] lineage() {
      return Glue.lineage(value.getClass());
    }

    /** The Python object for which it stands, if there is one. */
    public Back back() {
      Object holder = Proxy.isProxyClass(value.getClass()) ? Proxy.getInvocationHandler(value) : value;
      return holder instanceof Standing standing ? standing.back() : null;
    }

    public Weak weakly() {
      return new Weak(value);
    }
  }

  public static final class Weak extends WeakReference<Object> {
    Weak(Object value) {
      super(value);
    }

    public Ref ref() {
      return wrapped(get());
    }
  }

  public interface Back {
    Object call(String method, Ref[] arguments);
  }

  private interface Standing {
    Back back();

    default Object ask(String method, Object... arguments) {
      Object result = back().call(method, Stream.of(arguments).map(Glue::wrapped).toArray(Ref[]::new));
      return result instanceof Ref ref && ref.isThrown ? sneak((Throwable) ref.value) : unwrapped(result);
    }
  }

  @SuppressWarnings("unchecked")
  private static <T extends Throwable> Object sneak(Throwable error) throws T {
    throw (T) error;
  }

  private static Ref wrapped(Object value) {
    return value == null ? null : new Ref(value, false);
  }

  private static Object unwrapped(Object value) {
    return value instanceof Ref ref ? ref.value : value;
  }

  public static Class<?> type(String name) throws ClassNotFoundException {
    if (name.endsWith("[]")) return type(name.substring(0, name.length() - 2)).arrayType();
    for (Class<?> each : PRIMITIVES) if (each.getName().equals(name)) return each;
    return Class.forName(name, false, LOADER);
  }

  public static String[] lineage(Class<?> type) {
    Set<Class<?>> found = new LinkedHashSet<>();
    for (List<Class<?>> waiting = new ArrayList<>(List.of(type)); !waiting.isEmpty(); ) {
      Class<?> each = waiting.remove(0);
      found.remove(each);
      found.add(each);
      if (each.getSuperclass() != null) waiting.add(each.getSuperclass());
      waiting.addAll(List.of(each.getInterfaces()));
    }
    return found.stream().map(Class::getTypeName).toArray(String[]::new);
  }

  private static String key(Class<?> owner, Method method) {
    Stream<String> parameters = Stream.of(method.getParameterTypes()).map(Class::getTypeName);
    return owner.getName() + "." + method.getName() + parameters.collect(Collectors.joining(", ", "(", ")"));
  }

  /** The public methods of its objects. */
  public static String[] methods(Class<?> owner) {
    Stream<Method> all = Stream.of(owner.getMethods()).filter(m -> !Modifier.isStatic(m.getModifiers()) && !m.isSynthetic());
    return all.filter(m -> m.getDeclaringClass() != Object.class).map(m -> key(owner, m)).toArray(String[]::new);
  }

  /** A method, a constructor, or the reading or writing of a field. */
  public static final class Member {
    public final String[] parameters;
    public final String result;
    public final boolean isAbstract;
    private final MethodHandle handle;

    /** `key` is `Owner.name(types)`, `Owner.new(types)`, `Owner.field` or `Owner.field=`. */
    public Member(String key) throws ReflectiveOperationException {
      String[] parts = key.split("[()]|, ");
      Class<?> owner = type(parts[0].substring(0, parts[0].lastIndexOf('.')));
      String name = parts[0].substring(parts[0].lastIndexOf('.') + 1);
      Class<?>[] types = new Class<?>[parts.length - 1];
      for (int i = 0; i < types.length; i++) types[i] = type(parts[i + 1]);
      MethodHandles.Lookup lookup = MethodHandles.lookup();
      if (owner.getModule() == Glue.class.getModule()) lookup = MethodHandles.privateLookupIn(owner, lookup);
      Method method = key.endsWith(")") && !name.equals("new") ? method(owner, name, types) : null;
      isAbstract = method != null && Modifier.isAbstract(method.getModifiers());
      handle = (method != null ? ofMethod(lookup, owner, method)
          : name.equals("new") ? lookup.unreflectConstructor(owner.getDeclaredConstructor(types))
          : name.endsWith("=") ? lookup.unreflectSetter(owner.getDeclaredField(name.replace("=", "")))
          : lookup.unreflectGetter(owner.getDeclaredField(name))).asFixedArity();
      parameters = handle.type().parameterList().stream().map(Class::getTypeName).toArray(String[]::new);
      result = handle.type().returnType().getTypeName();
    }

    private static Method method(Class<?> owner, String name, Class<?>[] types) throws NoSuchMethodException {
      try {
        return owner.getMethod(name, types);
      } catch (NoSuchMethodException hidden) {
        return owner.getDeclaredMethod(name, types);
      }
    }

    private static MethodHandle ofMethod(MethodHandles.Lookup lookup, Class<?> owner, Method method) throws ReflectiveOperationException {
      MethodType type = MethodType.methodType(method.getReturnType(), method.getParameterTypes());
      boolean isStatic = Modifier.isStatic(method.getModifiers());
      return isStatic ? lookup.findStatic(owner, method.getName(), type) : lookup.findVirtual(owner, method.getName(), type);
    }

    public Ref call(Object[] arguments) {
      Thread.currentThread().setContextClassLoader(LOADER);
      try {
        return wrapped(handle.invokeWithArguments(Stream.of(arguments).map(Glue::unwrapped).toArray()));
      } catch (Throwable error) {
        return new Ref(error, true);
      }
    }
  }

  /** An array, with what it held when Python last saw it. */
  public static final class Shared {
    public final Ref ref;
    private Object seen;

    public Shared(Object array) {
      ref = wrapped(array);
    }

    public Shared(String element, int length) throws ClassNotFoundException {
      this(Array.newInstance(type(element), length));
    }

    private Object copy() {
      Object copy = Array.newInstance(ref.value.getClass().componentType(), Array.getLength(ref.value));
      System.arraycopy(ref.value, 0, copy, 0, Array.getLength(copy));
      return copy;
    }

    /** Its elements, or null if they have not changed. */
    public Object read() {
      boolean isSame = seen instanceof Object[] old
          ? Arrays.equals(old, (Object[]) ref.value, (a, b) -> a == b ? 0 : 1) : Objects.deepEquals(seen, ref.value);
      if (isSame) return null;
      seen = copy();
      return seen instanceof Object[] all ? Stream.of(all).map(Glue::wrapped).toArray(Ref[]::new) : seen;
    }

    public void write(Object elements) {
      if (elements instanceof Object[] all) Arrays.setAll((Object[]) ref.value, i -> unwrapped(all[i]));
      else System.arraycopy(elements, 0, ref.value, 0, Array.getLength(elements));
      seen = copy();
    }
  }

  private record Handler(Back back) implements InvocationHandler, Standing {
    @Override
    public Object invoke(Object self, Method method, Object[] given) throws Throwable {
      Object[] arguments = given == null ? new Object[0] : given;
      Object result = ask(key(method.getDeclaringClass(), method), arguments);
      return result == INHERITED ? InvocationHandler.invokeDefault(self, method, arguments) : result;
    }
  }

  public static Ref proxy(Back back, String[] interfaces) throws ClassNotFoundException {
    Class<?>[] types = new Class<?>[interfaces.length];
    for (int i = 0; i < types.length; i++) types[i] = type(interfaces[i]);
    return wrapped(Proxy.newProxyInstance(LOADER, types, new Handler(back)));
  }

  /** No proxy can stand for an abstract class, so each of the four streams has a class here. */
  public static Ref stream(Back back, String kind) {
    class In extends InputStream implements Standing {
      public Back back() { return back; }
      public int read() { return (int) ask(kind + ".read()"); }
      public int read(byte[] to, int at, int length) { return (int) ask(kind + ".read(byte[], int, int)", to, at, length); }
      public long skip(long count) { return (long) ask(kind + ".skip(long)", count); }
      public int available() { return (int) ask(kind + ".available()"); }
      public boolean markSupported() { return (boolean) ask(kind + ".markSupported()"); }
      public void mark(int limit) { ask(kind + ".mark(int)", limit); }
      public void reset() { ask(kind + ".reset()"); }
      public void close() { ask(kind + ".close()"); }
    }
    class Out extends OutputStream implements Standing {
      public Back back() { return back; }
      public void write(int one) { ask(kind + ".write(int)", one); }
      public void write(byte[] from, int at, int length) { ask(kind + ".write(byte[], int, int)", from, at, length); }
      public void flush() { ask(kind + ".flush()"); }
      public void close() { ask(kind + ".close()"); }
    }
    class Reading extends Reader implements Standing {
      public Back back() { return back; }
      public int read() { return (int) ask(kind + ".read()"); }
      public int read(char[] to, int at, int length) { return (int) ask(kind + ".read(char[], int, int)", to, at, length); }
      public boolean ready() { return (boolean) ask(kind + ".ready()"); }
      public boolean markSupported() { return (boolean) ask(kind + ".markSupported()"); }
      public void mark(int limit) { ask(kind + ".mark(int)", limit); }
      public void reset() { ask(kind + ".reset()"); }
      public void close() { ask(kind + ".close()"); }
    }
    class Writing extends Writer implements Standing {
      public Back back() { return back; }
      public void write(int one) { ask(kind + ".write(int)", one); }
      public void write(char[] from, int at, int length) { ask(kind + ".write(char[], int, int)", from, at, length); }
      public void write(String text) { ask(kind + ".write(java.lang.String)", text); }
      public void flush() { ask(kind + ".flush()"); }
      public void close() { ask(kind + ".close()"); }
    }
    return wrapped(switch (kind) {
      case "java.io.InputStream" -> new In();
      case "java.io.OutputStream" -> new Out();
      case "java.io.Reader" -> new Reading();
      default -> new Writing();
    });
  }
}
