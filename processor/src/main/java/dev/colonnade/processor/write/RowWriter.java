package dev.colonnade.processor.write;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.model.RowModel;

/** Writes the companion of a {@code @Row} record, which makes its rows on both layouts. */
final class RowWriter {
  private RowWriter() {}

  static TypeSpec write(RowModel row) {
    Members members = new Members(row.type(), "terms");
    Call call = Call.of(row.type(), row.signature(), members);
    members.addCode(TermsCode.filters(members.source(), row.filters()));

    ClassName name = row.companion().nestedClass(row.type().simpleName() + "_Reader");
    TypeSpec.Builder reader =
        TypeSpec.classBuilder(name)
            .addModifiers(PRIVATE, STATIC, FINAL)
            .addSuperinterface(Spi.ROW_READER);
    return Specs.companion(row.companion(), row.type())
        .addField(
            Specs.typeConstant(
                Spi.ROW_TYPE,
                CodeBlock.of("new $T($T.class, $T::new)", Spi.ROW_TYPE, row.type(), name)))
        .addMethod(Specs.privateConstructor())
        .addType(
            members
                .addTo(reader, Spi.TERMS)
                .addMethod(new LocationFrame(members, false).fromChunk(call))
                .addMethod(new ObjectFrame(members, false).fromObject(call))
                .build())
        .build();
  }
}
