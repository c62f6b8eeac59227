package dev.colonnade.processor.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.colonnade.processor.model.Binding;
import dev.colonnade.processor.model.ComponentModel;
import dev.colonnade.processor.model.Storage;
import org.jspecify.annotations.Nullable;

/** The loop of a system whose entities are listed, and may be anywhere in the chunks. */
final class LocationFrame extends ChunkFrame {
  private final String location = newName("location");
  private final String parents = newName("parents");
  private final String index = newName("i");
  private @Nullable String parent;

  LocationFrame(Members members) {
    super(members);
  }

  @Override
  CodeBlock entity() {
    return CodeBlock.of("$1N.entities().entityAt($1N.indexAt($2N))", run, location);
  }

  @Override
  CodeBlock entityView() {
    return entityCursor(CodeBlock.of("$N.indexAt($N)", run, location));
  }

  @Override
  CodeBlock component(Binding.OfComponent use, String store) {
    ComponentModel component = use.component();
    String at = use.fromParent() ? parent() : location;
    if (component.storage() == Storage.TAG || component.isFamily()) {
      return CodeBlock.of("($T) $N.valueAt($N)", component.type(), store, at);
    }
    CodeBlock row = CodeBlock.of("$T.rowOf($N)", Spi.STORE, at);
    CodeBlock found = findBlock(use, store, CodeBlock.of("$T.chunkOf($N)", Spi.STORE, at), row);
    String block = local(fetch, blockType(component), nameFor(use, "Block"), "$L", found);
    if (!use.isView()) {
      return ifPresent(use, block, "$L", read(component, block, row));
    }
    CodeBlock none = CodeBlock.of("null");
    String cursor = use.optional() ? pinnedCursor(use, none) : cursor(use, none);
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
        .addCode(loop(index, from, to, call))
        .build();
  }
}
