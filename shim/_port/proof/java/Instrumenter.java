package protoshim;

import java.util.*;
import java.util.stream.*;
import org.objectweb.asm.*;
import org.objectweb.asm.commons.*;

/** Copies class files, through the Redirector. Each method that is listed tells the Recorder of its calls. */
public final class Instrumenter {
  private static final Type RECORDER = Type.getObjectType("protoshim/Recorder");

  /** A method is listed as `owner.name(types)`. */
  public static byte[] instrumented(byte[] file, Set<String> listed, boolean isGuarded) {
    ClassReader reader = new ClassReader(file);
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    String owner = reader.getClassName().replace('/', '.');
    reader.accept(new ClassVisitor(Opcodes.ASM9, writer) {
      @Override
      public MethodVisitor visitMethod(int access, String name, String descriptor, String signature, String[] thrown) {
        MethodVisitor written = super.visitMethod(access, name, descriptor, signature, thrown);
        MethodVisitor plain = new Redirector(written, name.equals("<clinit>") ? owner : null, isGuarded);
        String types = Stream.of(Type.getArgumentTypes(descriptor)).map(Type::getClassName).collect(Collectors.joining(","));
        String key = owner + "." + name + "(" + types + ")";
        boolean isListed = listed.contains(key) && (access & Opcodes.ACC_SYNTHETIC) == 0;
        return isListed ? new Telling(plain, access, name, descriptor, key) : plain;
      }
    }, ClassReader.EXPAND_FRAMES);
    return writer.toByteArray();
  }

  private static final class Telling extends AdviceAdapter {
    private final String key;
    private final Label start = new Label();

    Telling(MethodVisitor plain, int access, String name, String descriptor, String key) {
      super(Opcodes.ASM9, plain, access, name, descriptor);
      this.key = key;
    }

    @Override
    protected void onMethodEnter() {
      push(key);
      if ((methodAccess & ACC_STATIC) == 0) loadThis();
      else visitInsn(ACONST_NULL);
      loadArgArray();
      invokeStatic(RECORDER, Method.getMethod("void enter(String, Object, Object[])"));
      mark(start);
    }

    @Override
    protected void onMethodExit(int opcode) {
      if (opcode == ATHROW) return; // the method itself may catch it
      if (opcode == RETURN) {
        visitInsn(ACONST_NULL);
      } else {
        if (getReturnType().getSize() == 2) dup2();
        else dup();
        valueOf(getReturnType());
      }
      invokeStatic(RECORDER, Method.getMethod("void returned(Object)"));
    }

    @Override
    public void visitMaxs(int stack, int locals) {
      Label handler = mark();
      mv.visitTryCatchBlock(start, handler, handler, null); // last, so that it is the outermost
      mv.visitFrame(F_NEW, 0, new Object[0], 1, new Object[] {"java/lang/Throwable"});
      mv.visitInsn(DUP);
      mv.visitMethodInsn(INVOKESTATIC, RECORDER.getInternalName(), "threw", "(Ljava/lang/Throwable;)V", false);
      mv.visitInsn(ATHROW);
      super.visitMaxs(stack, locals);
    }
  }
}
