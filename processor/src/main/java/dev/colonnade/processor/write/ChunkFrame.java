package dev.colonnade.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.colonnade.processor.model.Binding;
import dev.colonnade.processor.model.ComponentModel;

/** A frame on the chunked layout, where a view is a cursor that a loop moves from row to row. */
abstract class ChunkFrame extends Frame {

  ChunkFrame(Members members) {
    super(members);
  }

  /**
   * Makes a cursor before the loop. It is made in the loop's own method, where the JIT can replace
   * it by its fields and then vectorise.
   */
  final String cursor(Binding.OfComponent use, CodeBlock block) {
    ClassName type = use.component().cursor();
    String cursor = local(setUp, type, nameFor(use, ""), "new $T($L)", type, block);

    release.addStatement("$N.row = -1", cursor);
    return cursor;
  }

  /** Makes a cursor that a loop passes for some entities, and replaces by null for others. */
  final String pinnedCursor(Binding.OfComponent use, CodeBlock block) {
    String cursor = cursor(use, block);
    setUp.addStatement("$N.pin($N)", run, cursor);
    return cursor;
  }

  /**
   * Makes a cursor that is null if the variable {@code block} is. No second variable may hold it,
   * for the reason that {@code Run.pin} gives.
   */
  final String cursorIfPresent(Binding.OfComponent use, String block) {
    ClassName type = use.component().cursor();
    CodeBlock value = ifPresent(use, block, "new $T($N)", type, block);
    String cursor = local(setUp, type, nameFor(use, ""), "$L", value);
    release.add(moveIfPresent(cursor, "-1"));
    return cursor;
  }

  static ClassName blockType(ComponentModel component) {
    return switch (component.storage()) {
      case VALUE -> component.block();
      case REFERENCE -> Spi.REFERENCE_BLOCK;
      case TAG, FAMILY -> Spi.BLOCK;
    };
  }

  /** The copy of a value, or the object of a by-reference component, in a row of a block. */
  static CodeBlock read(ComponentModel component, String block, CodeBlock row) {
    return component.hasViews()
        ? CodeBlock.of("$N.read($L)", block, row)
        : CodeBlock.of("($T) $N.values[$L]", component.type(), block, row);
  }

  /**
   * An expression for the block of a row, which is null if the component is optional and absent.
   */
  static CodeBlock findBlock(
      Binding.OfComponent use, String store, CodeBlock chunk, CodeBlock row) {
    ClassName type = blockType(use.component());
    return use.optional()
        ? CodeBlock.of("($T) $N.blockIfPresent($L, $L)", type, store, chunk, row)
        : CodeBlock.of("($T) $N.block($L)", type, store, chunk);
  }

  static CodeBlock moveIfPresent(String cursor, String row) {
    return CodeBlock.builder()
        .beginControlFlow("if ($N != null)", cursor)
        .addStatement("$N.row = $L", cursor, row)
        .endControlFlow()
        .build();
  }

  /** The whole loop around a call. */
  final CodeBlock loop(String counter, String from, String to, Call call) {
    CodeBlock invocation = call.invokeIn(this);
    return loop(counter, from, to, CodeBlock.builder().addStatement(invocation).build());
  }

  /** The whole loop, after which its cursors are stale. */
  final CodeBlock loop(String counter, String from, String to, CodeBlock statements) {
    return setUp.build().toBuilder()
        .beginControlFlow("for (int $1N = $2N; $1N < $3N; $1N++)", counter, from, to)
        .add(fetch.build())
        .add(statements)
        .endControlFlow()
        .add(release.build())
        .build();
  }
}
