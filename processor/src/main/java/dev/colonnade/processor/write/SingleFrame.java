package dev.colonnade.processor.write;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.Binding;

/**
 * A single call, the same on both layouts: a hook, a condition, a {@code @Once} or a
 * {@code @ForEachChunk}.
 */
final class SingleFrame extends Frame {
  private final String entity = newName("entity");
  private final String cause = newName("cause");
  private final String chunk = newName("chunk");
  private final String blocks = newName("blocks");
  private int blocksTaken;

  SingleFrame(Members members) {
    super(members);
  }

  @Override
  CodeBlock entity() {
    return CodeBlock.of("$N", entity);
  }

  @Override
  CodeBlock component(Binding.OfComponent use, String lookup) {
    return CodeBlock.of("$N.$N($N)", lookup, use.optional() ? "find" : "get", entity);
  }

  CodeBlock cause() {
    return CodeBlock.of("$N", cause);
  }

  CodeBlock chunk() {
    return CodeBlock.of("$N", chunk);
  }

  CodeBlock nextColumns(Binding.OfComponent use) {
    return CodeBlock.of("($T) $N[$L]", use.component().block(), blocks, blocksTaken++);
  }

  MethodSpec shouldRun(Call call) {
    return method("shouldRun", TypeName.BOOLEAN, call).build();
  }

  MethodSpec runOnce(Call call) {
    return method("runOnce", TypeName.VOID, call).build();
  }

  MethodSpec runHook(Call call) {
    return method("runHook", TypeName.VOID, call)
        .addParameter(Api.ENTITY, entity)
        .addParameter(Api.CAUSE, cause)
        .build();
  }

  MethodSpec runColumns(Call call) {
    return method("runColumns", TypeName.VOID, call)
        .addParameter(Api.CHUNK, chunk)
        .addParameter(ArrayTypeName.of(Spi.BLOCK), blocks)
        .build();
  }

  private MethodSpec.Builder method(String name, TypeName returns, Call call) {
    CodeBlock invocation = call.invokeIn(this);
    return Specs.override(name, returns)
        .addParameter(Spi.RUN, run)
        .addCode(setUp.build())
        .addStatement(returns.equals(TypeName.VOID) ? "$L" : "return $L", invocation);
  }
}
