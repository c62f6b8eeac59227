package dev.colonnade.tests.failures;

import dev.colonnade.internal.util.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Loads a second copy of Colonnade in which any allocation can fail, the limit on chunks is {@link
 * Faults#chunkLimit}, and a chunk is so small that a few hundred entities fill several.
 */
final class FaultyLoader extends ClassLoader {
  static final int ROW_BITS = 6;

  private static final int REAL_ROW_BITS = 14;
  private static final String FAULTS = Type.getInternalName(Faults.class);

  /** The methods of the JDK that the runtime calls and that may allocate. */
  private static final Set<String> ALLOCATING =
      Set.of(
          "add",
          "addAll",
          "asList",
          "collect",
          "computeIfAbsent",
          "copyOf",
          "ensureCapacity",
          "format",
          "iterator",
          "newInstance",
          "of",
          "or",
          "put",
          "set",
          "sort",
          "stream",
          "subList",
          "toArray",
          "toList",
          "valueOf");

  private int sites;

  FaultyLoader() {
    super(FaultyLoader.class.getClassLoader());
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (!name.startsWith("dev.colonnade.") || name.equals(Faults.class.getName())) {
      return super.loadClass(name, resolve);
    }
    Class<?> loaded = findLoadedClass(name);
    if (loaded != null) {
      return loaded;
    }
    try (InputStream in = getResourceAsStream(name.replace('.', '/') + ".class")) {
      if (in == null) {
        throw new ClassNotFoundException(name);
      }
      // Generated classes have an underscore in their names.
      boolean ours = !name.startsWith("dev.colonnade.tests.") || name.contains("_");
      byte[] code = ours ? rewrite(name, in.readAllBytes()) : in.readAllBytes();
      return defineClass(name, code, 0, code.length);
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
  }

  private byte[] rewrite(String className, byte[] code) {
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    new ClassReader(code)
        .accept(
            new ClassVisitor(Opcodes.ASM9, writer) {
              @Override
              public MethodVisitor visitMethod(
                  int access,
                  String name,
                  String descriptor,
                  String signature,
                  String[] exceptions) {
                return new Rewriter(
                    className, super.visitMethod(access, name, descriptor, signature, exceptions));
              }
            },
            0);
    return writer.toByteArray();
  }

  private final class Rewriter extends MethodVisitor {
    private final String className;

    Rewriter(String className, MethodVisitor next) {
      super(Opcodes.ASM9, next);
      this.className = className;
    }

    @Override
    public void visitTypeInsn(int opcode, String type) {
      // Afterwards, since frames name an object that is not yet constructed by its instruction.
      super.visitTypeInsn(opcode, type);
      if (opcode == Opcodes.NEW || opcode == Opcodes.ANEWARRAY) {
        askFaults();
      }
    }

    @Override
    public void visitIntInsn(int opcode, int operand) {
      if (opcode == Opcodes.NEWARRAY) {
        askFaults();
      }
      boolean inStore = className.equals("dev.colonnade.spi.Store");
      super.visitIntInsn(
          opcode,
          inStore && operand == REAL_ROW_BITS
              ? ROW_BITS
              : inStore && operand == (1 << REAL_ROW_BITS) - 1 ? (1 << ROW_BITS) - 1 : operand);
    }

    @Override
    public void visitLdcInsn(Object value) {
      if (className.contains(".chunk.")
          && value instanceof Number number
          && number.longValue() == Limits.CHUNKS) {
        super.visitFieldInsn(Opcodes.GETSTATIC, FAULTS, "chunkLimit", "I");
        if (value instanceof Long) {
          super.visitInsn(Opcodes.I2L);
        }
      } else {
        super.visitLdcInsn(value);
      }
    }

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String name, String descriptor, boolean isInterface) {
      // The runtime declares a list as an ArrayList only to ensure its capacity ahead.
      boolean hasRoom = owner.equals("java/util/ArrayList") && name.equals("add");
      if (owner.startsWith("java/") && ALLOCATING.contains(name) && !hasRoom) {
        askFaults();
      }
      super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
    }

    @Override
    public void visitInvokeDynamicInsn(
        String name, String descriptor, Handle bootstrap, Object... arguments) {
      // A lambda that captures nothing is made once.
      if (!descriptor.startsWith("()")) {
        askFaults();
      }
      super.visitInvokeDynamicInsn(name, descriptor, bootstrap, arguments);
    }

    private void askFaults() {
      super.visitLdcInsn(sites++);
      super.visitMethodInsn(Opcodes.INVOKESTATIC, FAULTS, "allocating", "(I)V", false);
    }
  }
}
