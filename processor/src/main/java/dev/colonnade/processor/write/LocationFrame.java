package dev.colonnade.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.Binding;
import org.jspecify.annotations.Nullable;

/** Entities anywhere in the chunks: a list of them for a system, or a single one for a row. */
final class LocationFrame extends ChunkFrame {
  private final String location = newName("location");
  private final String id = newName("id");
  private final String parents = newName("parents");
  private final String index = newName("i");
  private final boolean inLoop;
  private @Nullable String parent;

  LocationFrame(Members members, boolean inLoop) {
    super(members);
    this.inLoop = inLoop;
  }

  @Override
  CodeBlock entity() {
    return inLoop
        ? CodeBlock.of("$N.entityAt($N)", run, location)
        : CodeBlock.of("new $T($N)", Api.ENTITY, id);
  }

  @Override
  CodeBlock component(Binding.OfComponent use, String store) {
    ClassName type = use.component().type();
    String at = use.fromParent() ? parent() : location;
    CodeBlock chunk = CodeBlock.of("$T.chunkOf($N)", Spi.STORE, at);
    CodeBlock row = CodeBlock.of("$T.rowOf($N)", Spi.STORE, at);
    return switch (use.component().storage()) {
      case VALUE -> value(use, CodeBlock.of("$N.block($L)", store, chunk), row);
      case REFERENCE -> {
        String column =
            local(fetch, Specs.OBJECTS, nameFor(use, "Column"), "$N.references($L)", store, chunk);
        yield ifPresent(use, column, "($T) $N[$L]", type, column, row);
      }
      case TAG, FAMILY -> CodeBlock.of("($T) $N.valueAt($N)", type, store, at);
    };
  }

  private CodeBlock value(Binding.OfComponent use, CodeBlock findBlock, CodeBlock row) {
    ClassName type = use.component().block();
    String block = local(fetch, type, nameFor(use, "Block"), "($T) $L", type, findBlock);
    if (!use.isView()) {
      return ifPresent(use, block, "$N.read($L)", block, row);
    }
    if (!inLoop) {
      return ifPresent(use, block, "new $T($N, $L)", use.component().cursor(), block, row);
    }
    String cursor = cursor(use, CodeBlock.of("null"));
    if (use.optional()) {
      setUp.addStatement("$N.pin($N)", run, cursor);
    }
    fetch.addStatement("$N.block = $N", cursor, block).addStatement("$N.row = $L", cursor, row);
    if (use.writesInPlace()) {
      fetch.addStatement("$N.marks = $T.marksOf($N)", cursor, Spi.CURSOR, block);
    }
    return ifPresent(use, block, "$N", cursor);
  }

  private String parent() {
    if (parent == null) {
      parent = local(fetch, TypeName.INT, "parent", "$N[$N]", parents, index);
    }
    return parent;
  }

  /** {@code SystemBody.runLocations}. */
  MethodSpec runLocations(Call call) {
    String locations = newName("locations");
    String from = newName("from");
    String to = newName("to");
    fetch.addStatement("int $N = $N[$N]", location, locations, index);
    return Specs.override("runLocations", TypeName.VOID)
        .addParameter(Spi.RUN, run)
        .addParameter(int[].class, locations)
        .addParameter(int[].class, parents)
        .addParameter(int.class, from)
        .addParameter(int.class, to)
        .addCode(loop(index, from, to, call.invokeIn(this)))
        .build();
  }

  /** {@code RowReader.fromChunk}. */
  MethodSpec fromChunk(Call call) {
    CodeBlock row = call.constructIn(this);
    return Specs.override("fromChunk", ClassName.OBJECT)
        .addParameter(int.class, location)
        .addParameter(long.class, id)
        .addCode(fetch.build())
        .addStatement("return $L", row)
        .build();
  }
}
