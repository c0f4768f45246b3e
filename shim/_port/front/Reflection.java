package protoshim;

import java.util.*;
import org.objectweb.asm.*;

/** Finds whether some methods of a library can reach reflection, by way of that library's own calls. */
public final class Reflection extends ClassVisitor {
  private static final String REFLECTS = "java/lang/Class\\.get(Declared)?(Field|Method|Annotation|RecordComponent)s?\\(.*"
      + "|java/beans/Introspector\\..*|java/io/ObjectOutputStream\\.writeObject.*";
  private final Map<String, Set<String>> calls = new HashMap<>(), parents = new HashMap<>(), heirs = new HashMap<>();
  private String current;

  public Reflection() {
    super(Opcodes.ASM9);
  }

  public void add(byte[] classFile) {
    new ClassReader(classFile).accept(this, ClassReader.SKIP_DEBUG);
  }

  private static Set<String> at(Map<String, Set<String>> table, String key) {
    return table.computeIfAbsent(key, absent -> new HashSet<>());
  }

  @Override
  public void visit(int version, int access, String name, String signature, String parent, String[] interfaces) {
    at(parents, current = name).addAll(List.of(interfaces));
    if (parent != null) at(parents, name).add(parent);
    for (String each : parents.get(name)) at(heirs, each).add(name);
  }

  @Override
  public MethodVisitor visitMethod(int access, String name, String descriptor, String signature, String[] thrown) {
    Set<String> called = at(calls, current + "." + name + descriptor);
    return new MethodVisitor(Opcodes.ASM9) {
      @Override
      public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
        called.add(owner + "." + name + descriptor);
      }

      @Override
      public void visitInvokeDynamicInsn(String name, String descriptor, Handle maker, Object... constants) {
        for (Object each : constants) if (each instanceof Handle to) called.add(to.getOwner() + "." + to.getName() + to.getDesc());
      }
    };
  }

  /** Each of `methods` is `a/b/Owner.name(`, and stands for all its overloads. */
  public boolean isReachedFrom(String[] methods) {
    Deque<String> waiting = new ArrayDeque<>();
    for (String method : calls.keySet()) if (Arrays.stream(methods).anyMatch(method::startsWith)) waiting.add(method);
    for (Set<String> seen = new HashSet<>(); !waiting.isEmpty(); ) {
      String method = waiting.pop(), owner = method.substring(0, method.indexOf('.')), rest = method.substring(owner.length());
      if (method.matches(REFLECTS)) return true;
      if (!seen.add(method) || !parents.containsKey(owner)) continue;
      if (calls.containsKey(method)) waiting.addAll(calls.get(method));
      else for (String parent : parents.get(owner)) waiting.add(parent + rest);
      if (!rest.startsWith(".<init>")) for (String heir : at(heirs, owner)) waiting.add(heir + rest);
    }
    return false;
  }
}
