package dev.colonnade.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.colonnade.processor.model.Binding;

/** A frame on the chunked layout, where a view is a cursor that a loop moves from row to row. */
abstract class ChunkFrame extends Frame {

  private final CodeBlock.Builder release = CodeBlock.builder();

  ChunkFrame(Members members) {
    super(members);
  }

  /**
   * Makes a cursor before the loop. It is made in the loop's own method, where the JIT can replace
   * it by its fields and then vectorise.
   */
  final String cursor(Binding.OfComponent use, CodeBlock block) {
    ClassName type = use.component().cursor();
    String cursor = local(setUp, type, nameFor(use, ""), "new $T($L, -1)", type, block);

    release.addStatement("$N.row = -1", cursor);
    return cursor;
  }

  /**
   * Makes a cursor that is null if the variable {@code block} is. No second variable may hold it,
   * for the reason that {@code Run.pin} gives.
   */
  final String cursorIfPresent(Binding.OfComponent use, String block) {
    ClassName type = use.component().cursor();
    CodeBlock value = ifPresent(use, block, "new $T($N, -1)", type, block);
    String cursor = local(setUp, type, nameFor(use, ""), "$L", value);
    release.add(moveIfPresent(cursor, "-1"));
    return cursor;
  }

  static CodeBlock moveIfPresent(String cursor, String row) {
    return CodeBlock.builder()
        .beginControlFlow("if ($N != null)", cursor)
        .addStatement("$N.row = $L", cursor, row)
        .endControlFlow()
        .build();
  }

  /** The whole loop, after which its cursors are stale. */
  final CodeBlock loop(String counter, String from, String to, CodeBlock call) {
    return setUp.build().toBuilder()
        .beginControlFlow("for (int $1N = $2N; $1N < $3N; $1N++)", counter, from, to)
        .add(fetch.build())
        .addStatement(call)
        .endControlFlow()
        .add(release.build())
        .build();
  }
}
