package dev.colonnade.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.model.Binding;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.lang.model.element.Modifier;

/** One entity of an iterator of record rows, which keeps the blocks of its chunk in fields. */
final class IteratorFrame extends QueryFrame {
  private final List<FieldSpec> fields = new ArrayList<>();

  // With every block known not to be null before any view is made, JDK 17 allocates fewer views.
  private final CodeBlock.Builder blocks = CodeBlock.builder();

  IteratorFrame(Members members) {
    super(members);
  }

  @Override
  String blockVariable(Binding.OfComponent use, CodeBlock found) {
    if (use.optional()) {
      return super.blockVariable(use, found);
    }
    String field = newName(nameFor(use, "Block"));
    fields.add(FieldSpec.builder(blockType(use.component()), field, Modifier.PRIVATE).build());
    setUp.addStatement("$N = $L", field, found);
    return local(
        blocks,
        blockType(use.component()),
        "current",
        "$T.requireNonNull($N)",
        Objects.class,
        field);
  }

  /** Fills in a {@code RowIterator} that makes instances of a record. */
  void addTo(TypeSpec.Builder iterator, Call call, ClassName type) {
    String location = newName("location");
    fetch.addStatement("int $N = $T.chunkOf($N)", chunk, Spi.STORE, location);
    fetch.addStatement("int $N = $T.rowOf($N)", row, Spi.STORE, location);
    CodeBlock made = call.constructIn(this, type);
    iterator
        .addFields(fields)
        .addMethod(
            Specs.override("enter", TypeName.VOID)
                .addParameter(int.class, chunk)
                .addCode(setUp.build())
                .build())
        .addMethod(
            Specs.override("at", ClassName.OBJECT)
                .addParameter(int.class, location)
                .addCode(blocks.build())
                .addCode(fetch.build())
                .addStatement("return $L", made)
                .build());
  }
}
