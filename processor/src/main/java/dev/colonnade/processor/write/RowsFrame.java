package dev.colonnade.processor.write;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.colonnade.processor.model.Binding;
import dev.colonnade.processor.model.ComponentModel;
import dev.colonnade.processor.model.Storage;

/**
 * The hot loop: consecutive rows of one chunk. All that is the same for each row is fetched before
 * it.
 */
final class RowsFrame extends ChunkFrame {
  private final String chunk = newName("chunk");
  private final String indexes = newName("indexes");
  private final String from = newName("from");
  private final String to = newName("to");
  private final String row = newName("row");

  RowsFrame(Members members) {
    super(members);
  }

  @Override
  CodeBlock entity() {
    String entities = local(setUp, Spi.ENTITY_INDEX, "entities", "$N.entities()", run);
    return CodeBlock.of("$N.entityAt($N[$N])", entities, indexes, row);
  }

  @Override
  CodeBlock entityView() {
    return entityCursor(CodeBlock.of("$N[$N]", indexes, row));
  }

  @Override
  CodeBlock component(Binding.OfComponent use, String store) {
    ClassName type = use.component().type();
    if (use.optional() && use.component().sparse() && !use.component().isFamily()) {
      return sparseIfPresent(use, store);
    }
    return switch (use.component().storage()) {
      case VALUE -> value(use, store);
      case REFERENCE -> {
        String column =
            local(
                setUp,
                ArrayTypeName.of(type),
                nameFor(use, "Column"),
                "($T[]) $N.references($N)",
                type,
                store,
                chunk);
        yield ifPresent(use, column, "$N[$N]", column, row);
      }
      case TAG ->
          CodeBlock.of(
              "$N", local(setUp, type, nameFor(use, ""), "$L", valueAt(type, store, from)));
      case FAMILY -> valueAt(type, store, row);
    };
  }

  /** Only some of a chunk's rows have a sparse component, so each is tested. */
  private CodeBlock sparseIfPresent(Binding.OfComponent use, String store) {
    ComponentModel component = use.component();
    ClassName type = blockType(component);
    String block =
        local(setUp, type, nameFor(use, "Block"), "($T) $N.block($N)", type, store, chunk);
    CodeBlock value;
    if (use.isView()) {
      String cursor = pinnedCursor(use, CodeBlock.of("$N", block));
      fetch.addStatement("$N.row = $N", cursor, row);
      value = CodeBlock.of("$N", cursor);
    } else {
      value =
          component.storage() == Storage.TAG
              ? valueAt(component.type(), store, row)
              : read(component, block, CodeBlock.of("$N", row));
    }
    return CodeBlock.of("$T.has($N, $N) ? $L : null", Spi.BLOCK, block, row, value);
  }

  private CodeBlock valueAt(ClassName type, String store, String at) {
    return CodeBlock.of(
        "($T) $N.valueAt($T.locationOf($N, $N))", type, store, Spi.STORE, chunk, at);
  }

  private CodeBlock value(Binding.OfComponent use, String store) {
    ClassName type = use.component().block();
    String block =
        local(setUp, type, nameFor(use, "Block"), "($T) $N.block($N)", type, store, chunk);
    if (!use.isView()) {
      return ifPresent(use, block, "$N.read($N)", block, row);
    }
    if (use.optional()) {
      String cursor = cursorIfPresent(use, block);
      fetch.add(moveIfPresent(cursor, row));
      return CodeBlock.of("$N", cursor);
    }
    String cursor = cursor(use, CodeBlock.of("$N", block));
    fetch.addStatement("$N.row = $N", cursor, row);
    return CodeBlock.of("$N", cursor);
  }

  MethodSpec runRows(Call call) {
    return Specs.override("runRows", TypeName.VOID)
        .addParameter(Spi.RUN, run)
        .addParameter(int.class, chunk)
        .addParameter(int[].class, indexes)
        .addParameter(int.class, from)
        .addParameter(int.class, to)
        .addCode(loop(row, from, to, call))
        .build();
  }
}
