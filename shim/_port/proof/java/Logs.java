package protoshim;

import java.lang.reflect.*;
import java.util.*;

/** In the place of the project's binding for slf4j. It prints as `world.py` has the port do. */
public final class Logs {
  private static final List<String> SHOWN = List.of("info", "warn", "error");

  public static Object logger(Object owner) throws ClassNotFoundException {
    String name = owner instanceof Class<?> named ? named.getName() : (String) owner;
    Class<?>[] logger = {Class.forName("org.slf4j.Logger")};
    return Proxy.newProxyInstance(logger[0].getClassLoader(), logger, (self, method, given) -> {
      String called = method.getName();
      if (called.endsWith("Enabled")) return SHOWN.contains(called.replaceAll("^is|Enabled", "").toLowerCase());
      if (method.getDeclaringClass() == Object.class) return method.invoke(name, given);
      if (SHOWN.contains(called)) System.err.println(name + ": " + formatted(method, given));
      return called.equals("getName") ? name : null;
    });
  }

  private static Object formatted(Method method, Object[] given) throws ReflectiveOperationException {
    Object values = method.isVarArgs() ? given[1] : Arrays.copyOfRange(given, 1, given.length);
    Method format = Class.forName("org.slf4j.helpers.MessageFormatter").getMethod("arrayFormat", String.class, Object[].class);
    Object parts = format.invoke(null, given[0], values);
    return parts.getClass().getMethod("getMessage").invoke(parts);
  }
}
