package dev.colonnade.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.Binding;
import dev.colonnade.processor.model.ComponentModel;
import dev.colonnade.processor.model.Storage;

/** One entity of a query on chunks, at a chunk and a row. Each of its views is a new one. */
class QueryFrame extends ChunkFrame {
  final String matches = newName("matches");
  final String chunk = newName("chunk");
  final String row = newName("row");

  QueryFrame(Members members) {
    super(members);
  }

  /** For a method of a {@code RowCursor}, which has the matches and the chunk as fields. */
  static QueryFrame inCursor(Members members) {
    QueryFrame frame = new QueryFrame(members);
    frame.fetch.addStatement("int $N = $T.row(this)", frame.row, Spi.ROW_CURSOR);
    return frame;
  }

  @Override
  CodeBlock entity() {
    return CodeBlock.of("new $T($N.idAt($L))", Api.ENTITY, matches, location());
  }

  @Override
  CodeBlock component(Binding.OfComponent use, String store) {
    ComponentModel component = use.component();
    if (component.storage() == Storage.TAG || component.isFamily()) {
      return CodeBlock.of("($T) $N.valueAt($L)", component.type(), store, location());
    }
    CodeBlock at = CodeBlock.of("$N", row);
    CodeBlock found = findBlock(use, store, CodeBlock.of("$N", chunk), at);
    String block = blockVariable(use, found);
    if (!use.isView()) {
      return ifPresent(use, block, "$L", read(component, block, at));
    }
    // A view that is made before its record is stored in it without the collector's barriers.
    CodeBlock view = ifPresent(use, block, "new $T($N, $N)", component.cursor(), block, row);
    return CodeBlock.of("$N", local(fetch, component.cursor(), nameFor(use, ""), "$L", view));
  }

  /** {@code RowReader.fromChunk}, which makes an instance of {@code type}. */
  MethodSpec fromChunk(Call call, ClassName type) {
    CodeBlock made = call.constructIn(this, type);
    return Specs.override("fromChunk", ClassName.OBJECT)
        .addParameter(Spi.MATCHES, matches)
        .addParameter(int.class, chunk)
        .addParameter(int.class, row)
        .addCode(fetch.build())
        .addStatement("return $L", made)
        .build();
  }

  /** Declares the variable that holds a block, and returns its name. */
  String blockVariable(Binding.OfComponent use, CodeBlock found) {
    return local(fetch, blockType(use.component()), nameFor(use, "Block"), "$L", found);
  }

  private CodeBlock location() {
    return CodeBlock.of("$T.locationOf($N, $N)", Spi.STORE, chunk, row);
  }
}
