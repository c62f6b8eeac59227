package dev.colonnade.processor.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.colonnade.processor.model.Binding;
import dev.colonnade.processor.model.ComponentModel;
import dev.colonnade.processor.model.Storage;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The loop of a system whose entities are listed, and may be anywhere in the chunks.
 *
 * <p>Unless the list is sorted by value, it has long stretches from one chunk. An inner loop then
 * goes through each stretch with the same blocks.
 */
final class LocationFrame extends ChunkFrame {
  private final String location = newName("location");
  private final String parents = newName("parents");
  private final String index = newName("i");
  private final String locations = newName("locations");
  private final boolean inStretches;

  /** Statements that run whenever the chunk of the entity, or of its parent, may have changed. */
  private final CodeBlock.Builder enter = CodeBlock.builder();

  /** The variable with the current chunk, for each list of locations that is used. */
  private final Map<String, String> chunks = new LinkedHashMap<>();

  private @Nullable String parent;

  LocationFrame(Members members, boolean inStretches) {
    super(members);
    this.inStretches = inStretches;
  }

  @Override
  CodeBlock entity() {
    return entityAt(location);
  }

  @Override
  CodeBlock entityView() {
    return entityCursor(CodeBlock.of("$N.indexAt($N)", run, location));
  }

  @Override
  CodeBlock parentEntity(boolean optional) {
    CodeBlock entity = entityAt(parent());
    return optional ? CodeBlock.of("$N < 0 ? null : $L", parent(), entity) : entity;
  }

  @Override
  CodeBlock component(Binding.OfComponent use, String store) {
    ComponentModel component = use.component();
    String at = use.fromParent() ? parent() : location;
    if (component.storage() == Storage.TAG || component.isFamily()) {
      return CodeBlock.of("($T) $N.valueAt($N)", component.type(), store, at);
    }
    CodeBlock row = CodeBlock.of("$T.rowOf($N)", Spi.STORE, at);
    CodeBlock found = findBlock(use, store, chunkIn(use.fromParent() ? parents : locations), row);
    // Whether an optional component is there may differ from row to row.
    CodeBlock.Builder statements = use.optional() ? fetch : enter;
    String block = local(statements, blockType(component), nameFor(use, "Block"), "$L", found);
    if (!use.isView()) {
      return ifPresent(use, block, "$L", read(component, block, row));
    }
    CodeBlock none = CodeBlock.of("null");
    String cursor = use.optional() ? pinnedCursor(use, none) : cursor(use, none);
    statements.addStatement("$N.block = $N", cursor, block);
    fetch.addStatement("$N.row = $L", cursor, row);
    if (use.writesInPlace()) {
      statements.addStatement("$N.marks = $T.marksOf($N)", cursor, Spi.CURSOR, block);
    }
    return ifPresent(use, block, "$N", cursor);
  }

  private CodeBlock entityAt(String variable) {
    return CodeBlock.of("$1N.entities().entityAt($1N.indexAt($2N))", run, variable);
  }

  private CodeBlock chunkIn(String list) {
    String wish = list.equals(parents) ? "parentChunk" : "chunk";
    return CodeBlock.of(
        "$N",
        chunks.computeIfAbsent(
            list,
            unused ->
                local(enter, TypeName.INT, wish, "$T.chunkOf($N[$N])", Spi.STORE, list, index)));
  }

  private CodeBlock loops(String from, String to, CodeBlock call) {
    CodeBlock visit = fetch.build().toBuilder().addStatement(call).build();
    CodeBlock.Builder code = setUp.build().toBuilder();
    if (inStretches && !chunks.isEmpty()) {
      List<CodeBlock> goesOn = new ArrayList<>(List.of(CodeBlock.of("++$N < $N", index, to)));
      chunks.forEach(
          (list, chunk) ->
              goesOn.add(CodeBlock.of("$T.chunkOf($N[$N]) == $N", Spi.STORE, list, index, chunk)));
      code.beginControlFlow("for (int $1N = $2N; $1N < $3N; )", index, from, to)
          .add(enter.build())
          .beginControlFlow("do")
          .add(visit)
          .endControlFlow("while ($L)", CodeBlock.join(goesOn, "$W&& "));
    } else {
      code.beginControlFlow("for (int $1N = $2N; $1N < $3N; $1N++)", index, from, to)
          .add(enter.build())
          .add(visit);
    }
    return code.endControlFlow().add(release.build()).build();
  }

  private String parent() {
    if (parent == null) {
      parent = local(fetch, TypeName.INT, "parent", "$N[$N]", parents, index);
    }
    return parent;
  }

  /** {@code SystemBody.runLocations}. */
  MethodSpec runLocations(Call call) {
    String from = newName("from");
    String to = newName("to");
    fetch.addStatement("int $N = $N[$N]", location, locations, index);
    return Specs.override("runLocations", TypeName.VOID)
        .addParameter(Spi.RUN, run)
        .addParameter(int[].class, locations)
        .addParameter(int[].class, parents)
        .addParameter(int.class, from)
        .addParameter(int.class, to)
        .addCode(loops(from, to, call.invokeIn(this)))
        .build();
  }
}
