package protoshim;

import java.util.*;
import org.objectweb.asm.*;

/** Sends a method's readings of the clock and of chance to the World, and may put it under the Guard. */
final class Redirector extends MethodVisitor {
  private static final String WORLD = "protoshim/World", GUARD = "protoshim/Guard";
  private static final Set<String> READINGS = Set.of(
      "java/lang/System.currentTimeMillis()J", "java/lang/System.nanoTime()J", "java/lang/Math.random()D",
      "java/time/Instant.now()Ljava/time/Instant;", "java/util/UUID.randomUUID()Ljava/util/UUID;",
      "java/time/Clock.systemUTC()Ljava/time/Clock;", "java/time/Clock.systemDefaultZone()Ljava/time/Clock;",
      "java/time/Clock.system(Ljava/time/ZoneId;)Ljava/time/Clock;", "java/util/Collections.shuffle(Ljava/util/List;)V");
  private static final Map<String, String> STARTED_WITH = Map.of("java/util/Random", "seed", "java/util/Date", "currentTimeMillis");
  private static final String OPENS = "java/io/(File(Input|Output)Stream|FileReader|FileWriter|PrintStream|PrintWriter|RandomAccessFile)";
  private static final String ONLY_NAMES = "<init>|get(Name|Path|Parent.*|Absolute.*)|to(Path|String)|equals|hashCode|compareTo|isAbsolute";
  /** No frame mentions a local this high, so none has to be rewritten. */
  private static final int SPARE = 2000;
  private final String initialized;
  private final boolean isGuarded;

  /** `initialized` names the class if this is its static initializer. */
  Redirector(MethodVisitor next, String initialized, boolean isGuarded) {
    super(Opcodes.ASM9, next);
    this.initialized = initialized;
    this.isGuarded = isGuarded;
  }

  private void call(String owner, String name, String descriptor) {
    super.visitMethodInsn(Opcodes.INVOKESTATIC, owner, name, descriptor, false);
  }

  private void tell(String event) {
    if (initialized == null) return;
    super.visitLdcInsn(initialized);
    call(WORLD, event, "(Ljava/lang/String;)V");
  }

  @Override
  public void visitCode() {
    super.visitCode();
    tell("initializing");
  }

  @Override
  public void visitInsn(int opcode) {
    if (opcode == Opcodes.RETURN) tell("initialized");
    super.visitInsn(opcode);
  }

  @Override
  public void visitJumpInsn(int opcode, Label label) {
    if (isGuarded) call(GUARD, "step", "()V");
    super.visitJumpInsn(opcode, label);
  }

  @Override
  public void visitInvokeDynamicInsn(String name, String descriptor, Handle maker, Object... constants) {
    Object[] changed = constants.clone();
    for (int i = 0; i < changed.length; i++) {
      if (changed[i] instanceof Handle to && READINGS.contains(to.getOwner() + "." + to.getName() + to.getDesc())) {
        changed[i] = new Handle(Opcodes.H_INVOKESTATIC, WORLD, to.getName(), to.getDesc(), false);
      }
    }
    super.visitInvokeDynamicInsn(name, descriptor, maker, changed);
  }

  @Override
  public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
    if (READINGS.contains(owner + "." + name + descriptor)) {
      call(WORLD, name, descriptor);
    } else if (STARTED_WITH.containsKey(owner) && (name + descriptor).equals("<init>()V")) {
      call(WORLD, STARTED_WITH.get(owner), "()J");
      super.visitMethodInsn(opcode, owner, name, "(J)V", false);
    } else if (owner.startsWith("java/time/") && name.equals("now") && !descriptor.contains("Clock")) {
      boolean hasZone = !descriptor.startsWith("()");
      call(WORLD, hasZone ? "system" : "systemDefaultZone", (hasZone ? "(Ljava/time/ZoneId;)" : "()") + "Ljava/time/Clock;");
      call(owner, name, "(Ljava/time/Clock;)L" + owner + ";");
    } else if ((owner + "." + name).equals("org/slf4j/LoggerFactory.getLogger")) {
      call("protoshim/Logs", "logger", "(Ljava/lang/Object;)Ljava/lang/Object;");
      super.visitTypeInsn(Opcodes.CHECKCAST, "org/slf4j/Logger");
    } else if ((owner + "." + name).equals("com/google/protobuf/util/Timestamps.now")) {
      call(WORLD, "nanos", "()J");
      call(owner, "fromNanos", "(J)Lcom/google/protobuf/Timestamp;");
    } else {
      if (isGuarded) guard(opcode, owner, name, descriptor);
      super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
    }
  }

  private void guard(int opcode, String owner, String name, String descriptor) {
    boolean opens = name.equals("<init>") && owner.matches(OPENS);
    boolean isOfFile = owner.equals("java/io/File") && !name.matches(ONLY_NAMES);
    if (!(opens || isOfFile || owner.matches("java/nio/(file/Files|channels/FileChannel)"))) return;
    List<Type> operands = new ArrayList<>(List.of(Type.getArgumentTypes(descriptor)));
    if (isOfFile && opcode != Opcodes.INVOKESTATIC) operands.add(0, Type.getObjectType(owner));
    for (int i = operands.size() - 1; i >= 0; i--) super.visitVarInsn(operands.get(i).getOpcode(Opcodes.ISTORE), SPARE + 2 * i);
    for (int i = 0; i < operands.size(); i++) {
      super.visitVarInsn(operands.get(i).getOpcode(Opcodes.ILOAD), SPARE + 2 * i);
      String type = operands.get(i).getClassName();
      if (type.equals("java.io.File") || type.equals("java.nio.file.Path") || opens && i == 0 && type.equals("java.lang.String")) {
        super.visitInsn(Opcodes.DUP);
        super.visitInsn(name.matches("delete.*|move|copy|renameTo") ? Opcodes.ICONST_1 : Opcodes.ICONST_0);
        call(GUARD, "check", "(Ljava/lang/Object;Z)V");
      }
    }
  }
}
