package dev.colonnade.processor.write;

import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Calls on one variable, of which there may be any number. HotSpot does not compile a method of
 * 8,000 bytes and javac refuses one of 65,536, so a long list is spread over several methods.
 */
final class Statements {
  private static final int BYTES_PER_METHOD = 6000;
  private static final int BYTES_PER_CALL = 30;
  private static final int BYTES_PER_VARARG = 8;

  private final TypeName type;
  private final String variable;
  private final List<CodeBlock.Builder> batches = new ArrayList<>(List.of(CodeBlock.builder()));
  private int bytes;

  Statements(TypeName type, String variable) {
    this.type = type;
    this.variable = variable;
  }

  /** Adds a call of a method on the variable, given from the method's name on. */
  void call(String format, Object... arguments) {
    add(CodeBlock.of(format, arguments), 0);
  }

  /** Adds a call whose last arguments are variable in number. */
  void callWithVarargs(String method, CodeBlock fixed, List<CodeBlock> varargs) {
    List<CodeBlock> arguments = Stream.concat(Stream.of(fixed), varargs.stream()).toList();
    add(CodeBlock.of("$N($L)", method, Specs.commas(arguments)), varargs.size());
  }

  private void add(CodeBlock call, int varargs) {
    int size = BYTES_PER_CALL + varargs * BYTES_PER_VARARG;
    if (bytes > 0 && bytes + size > BYTES_PER_METHOD) {
      batches.add(CodeBlock.builder());
      bytes = 0;
    }
    bytes += size;
    batches.get(batches.size() - 1).addStatement("$N.$L", variable, call);
  }

  /**
   * The code that makes all the calls. The methods that it needs, named after {@code stem}, go to
   * {@code helpers}.
   */
  CodeBlock toCode(String stem, List<MethodSpec> helpers) {
    if (batches.size() == 1) {
      return batches.get(0).build();
    }
    CodeBlock.Builder code = CodeBlock.builder();
    for (int i = 0; i < batches.size(); i++) {
      MethodSpec helper =
          MethodSpec.methodBuilder(stem + "Part" + i)
              .addModifiers(PRIVATE, STATIC)
              .addParameter(type, variable)
              .addCode(batches.get(i).build())
              .build();
      helpers.add(helper);
      code.addStatement("$N($N)", helper, variable);
    }
    return code.build();
  }
}
